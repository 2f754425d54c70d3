#version 150
// A painted layer of a stage on the direct preset, which keeps it ready for the window.

#pragma include "display.glsl"
#pragma include "dither.glsl"

uniform sampler2D painting;

in vec3 place;

out vec4 colour;

const float PEAK = 0.25;  // As in stage.frag. It is below the tone curve's knee.

void main() {
    vec4 texel = texture(painting, place.xy);
    colour = vec4(to_srgb(texel.rgb * texel.rgb * PEAK) + dither(), texel.a);
}
