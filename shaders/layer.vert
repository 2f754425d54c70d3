#version 150
// The card that shows a layer of the interface.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 part;  // Of the picture: left, bottom, width and height.

in vec4 p3d_Vertex;

out vec2 place;

void main() {
    place = part.xy + p3d_Vertex.xz * part.zw;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
