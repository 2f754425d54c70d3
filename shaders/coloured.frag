#version 150
// For a hull that was shaded at its vertices.

in vec4 o_color;

out vec4 colour;

void main() {
    colour = vec4(o_color.rgb, 1.0);
}
