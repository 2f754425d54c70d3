#version 150
// Bloom's last pass: three blurs of different widths make one glare.
// It is kept as its square root in 8 bits, which software GL filters far faster than floats.

#pragma include "blur.glsl"

uniform sampler2D fine;
uniform sampler2D middle;
uniform sampler2D coarse;

in vec2 place;

out vec4 colour;

const float BRIGHTEST = 3.2;  // All that bloom_pick.frag lets through.

void main() {
    vec3 glare = 0.5 * blurred(fine, place, 0.5) + 0.3 * blurred(middle, place, 0.5);
    colour = vec4(sqrt((glare + 0.2 * blurred(coarse, place, 0.5)) / BRIGHTEST), 1.0);
}
