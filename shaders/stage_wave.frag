#version 150
// A part of a stage's layer along which waves run, of brightness and of height.

#pragma include "stage.glsl"
#pragma include "stage_motion.glsl"

flat in vec2 lift;

void main() {
    vec4 motion = motion_at(place.xy);
    colour = lit(brightened(texture(painting, place.xy + vec2(0.0, dot(motion.zw, lift))), motion));
}
