#version 150
// The interface's one shape: a box that may be rounded, hollow, or tapered to a point.
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 p3d_Color;
in vec4 place;  // xy: this corner within the box; zw: the box's half size
in vec3 form;   // corner radius, outline width (0 fills), taper (1 is a triangle)
out vec4 colour;
out vec2 local;
flat out vec2 half_size;
flat out vec3 shape;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    colour = p3d_Color;
    local = place.xy;
    half_size = place.zw;
    shape = form;
}
