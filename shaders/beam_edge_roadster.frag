#version 150
// Speed lines.

#pragma include "beam_edge.glsl"

float fringe(float along, float away, float clock) {
    float lane = floor(away / 5.0);
    float trail = fract((along - clock * (1500.0 - 350.0 * lane)) / (190.0 - 45.0 * lane) + lane * 0.37);
    return stroke(away - lane * 5.0 - 3.0, 4.0 * trail - 0.6) * (0.6 + 0.6 * trail);
}
