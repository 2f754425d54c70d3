#version 150
// A stage's prop, for premultiplied blending.

#pragma include "stage_curve.glsl"

uniform sampler2D painting;

in vec2 place;
in vec4 gain;

out vec4 colour;

void main() {
    vec4 texel = texture(painting, place) * gain;
    colour = vec4(decoded(texel.rgb), 1.0) * texel.a;
}
