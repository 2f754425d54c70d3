#version 150
// A ruler's marks, and a row of beads.

#pragma include "beam_edge.glsl"

float fringe(float along, float away, float clock) {
    float moved = along - clock * 240.0;
    float marks = stroke(repeated(moved, 12.0), 1.5) * inside(away - 4.5);
    float bead = repeated(moved, 60.0);
    float beads = stroke(radial(vec2(bead, away - 8.5)) - 4.2, 1.8);
    return max(max(marks, beads), stroke(away - 8.5, 1.4) * step(19.0, abs(bead))) * 1.15;
}
