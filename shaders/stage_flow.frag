#version 150
// A part of a stage's layer that flows. Two copies slide along the flow, and each starts again while unseen.

#pragma include "stage.glsl"
#pragma include "stage_motion.glsl"

const float FARTHEST = 40.0;  // Units in one cycle, as in tools/art/stages/export.py.

void main() {
    vec4 motion = motion_at(place.xy);
    vec2 slide = motion.xy * pace.zw * FARTHEST;
    vec2 travelled = fract(place.w + vec2(0.0, 0.5)) - 0.5;
    vec4 first = texture(painting, place.xy - slide * travelled.x);
    vec4 second = texture(painting, place.xy - slide * travelled.y);
    colour = lit(brightened(mix(first, second, abs(2.0 * travelled.x)), motion));
}
