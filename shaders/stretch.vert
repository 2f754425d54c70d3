#version 150
// A quad that covers its whole display region with a smaller picture.

uniform vec2 inset;  // Half a texel. Filtering that reaches a picture's edge is slow on software GL.

in vec4 p3d_Vertex;

out vec2 place;

void main() {
    place = p3d_Vertex.xz * (0.5 - inset) + 0.5;
    gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0);
}
