#version 150
// A premultiplied picture that is fading.

uniform sampler2D scene;
uniform vec4 p3d_ColorScale;

in vec2 place;

out vec4 colour;

void main() {
    // The `min` keeps it off Mesa's 8-bit path, which in version 22 multiplies by the wrong value.
    colour = min(texture(scene, place) * p3d_ColorScale.a, 1.0);
}
