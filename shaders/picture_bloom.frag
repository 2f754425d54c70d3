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
    vec4 drawn = texture(scene, place);
    // What is opaque, as a hull is, takes little glare, so that it stays clear in front of a fire.
    float share = 1.0 - clamp(drawn.a * 8.0 - 6.8, 0.0, 0.85);
    vec3 light = drawn.rgb + root * root * (BRIGHTEST * strength * share);
    colour = vec4(displayed(light) + dither(), 1.0);
}
