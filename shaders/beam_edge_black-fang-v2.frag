#version 150
// A saw's teeth.

#pragma include "beam_edge.glsl"

float fringe(float along, float away, float clock) {
    float up = away / FRINGE;
    float behind = fract((clock * 520.0 - along) / 34.0) - by_player(up, up * (0.5 + 0.5 * up));
    return inside(-behind * 14.0) * inside((behind - 0.62 * (1.0 - up)) * 14.0);
}
