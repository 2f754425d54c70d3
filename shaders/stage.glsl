// What the fragment shaders of a stage's layers share. They cover the whole screen, so it has to stay trivial.

#pragma include "stage_curve.glsl"

uniform sampler2D painting;
uniform vec4 beam_glow;    // The laser's colour, then its height.
uniform float glow_share;  // How much of that light this layer catches.

in vec4 place;  // The point in the painting, its height in the arena, and the phase of its flow.

out vec4 colour;

const float GLOW_REACH = 420.0;

vec4 lit(vec4 texel) {
    float nearness = max(1.0 - abs(place.z - beam_glow.w) / GLOW_REACH, 0.0);
    return vec4(decoded(texel.rgb) * (1.0 + beam_glow.rgb * (glow_share * nearness)), texel.a);
}
