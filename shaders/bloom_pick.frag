#version 150
// Bloom's first pass: a quarter-size copy of what is nearly white or brighter.

#pragma include "blur.glsl"

uniform sampler2D source;

in vec2 place;

out vec4 colour;

const float THRESHOLD = 0.8;
const float CEILING = 4.0;  // One glint must not flood the picture.

void main() {
    vec3 light = clamp(blurred(source, place, 1.0), 0.0, CEILING);
    float brightest = max(light.r, max(light.g, light.b));
    colour = vec4(light * max(brightest - THRESHOLD, 0.0) / max(brightest, THRESHOLD), 1.0);
}
