#version 150
// The float buffer and its glare, as the screen shows them.

#pragma include "display.glsl"
#pragma include "dither.glsl"

uniform sampler2D scene;
uniform sampler2D glare;
uniform float strength;

in vec2 place;

out vec4 colour;

const float BRIGHTEST = 3.2;  // As in bloom_join.frag.

void main() {
    vec3 root = texture(glare, place).rgb;
    vec3 light = texture(scene, place).rgb + root * root * (BRIGHTEST * strength);
    colour = vec4(displayed(light) + dither(), 1.0);
}
