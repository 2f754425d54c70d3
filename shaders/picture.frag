#version 150
// The float buffer, as the screen shows it.

#pragma include "display.glsl"
#pragma include "dither.glsl"

uniform sampler2D scene;

in vec2 place;

out vec4 colour;

void main() {
    colour = vec4(displayed(texture(scene, place).rgb) + dither(), 1.0);
}
