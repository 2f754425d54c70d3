#version 150
// Hazard stripes, as on the banner that announces the boss.

#pragma include "beam_edge.glsl"

float fringe(float along, float away, float clock) {
    return inside(abs(repeated(along + away - clock * 260.0, 26.0)) - 6.5) * stroke(away - 7.0, 10.0);
}
