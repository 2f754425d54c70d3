#version 150
// A painted layer of a stage. This covers the whole screen, so it has to stay trivial.

uniform sampler2D painting;
uniform vec4 beam_glow;    // The laser's colour, then its height.
uniform float glow_share;  // How much of that light this layer catches.

in vec3 place;

out vec4 colour;

// A painting holds sqrt(light / PEAK): finer steps in the dark than sRGB, and cheaper to decode.
const float PEAK = 0.25;
const float GLOW_REACH = 420.0;

void main() {
    vec4 texel = texture(painting, place.xy);
    float nearness = max(1.0 - abs(place.z - beam_glow.w) / GLOW_REACH, 0.0);
    vec3 light = PEAK + beam_glow.rgb * (PEAK * glow_share * nearness);
    colour = vec4(texel.rgb * texel.rgb * light, texel.a);
}
