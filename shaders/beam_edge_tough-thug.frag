#version 150
// A rack's teeth, with a rivet in each.

#pragma include "beam_edge.glsl"

float fringe(float along, float away, float clock) {
    float tooth = repeated(along - clock * 200.0, 36.0);
    float rack = max(abs(tooth) - 11.5 + away * 0.25, away - 11.0);
    return inside(rack) * (1.0 - 0.7 * inside(radial(vec2(tooth, away - 5.5)) - 2.8));
}
