#version 150
// A blurred, half-size copy.

#pragma include "blur.glsl"

uniform sampler2D source;

in vec2 place;

out vec4 colour;

void main() {
    colour = vec4(blurred(source, place, 0.9), 1.0);
}
