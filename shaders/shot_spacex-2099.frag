#version 150
// A bead on a hairline, through a row of rings.

#pragma include "shot.glsl"

float shot(vec2 point, float left) {
    float head = radial(point / vec2(by_player(1.9, 1.15), by_player(0.8, 1.1)));
    float rail = fill(abs(point.y) - 0.26 * left) * step(point.x, 0.0) * (0.5 + left);
    vec2 hoop = vec2(repeated(point.x + CLOCK * 14.0, 3.2) * 2.4, point.y);
    float rings = fill((abs(radial(hoop) - 2.1 + 1.0 * left) - 0.26) * 0.6) * clamp(-point.x - 1.8, 0.0, 1.0);
    return max(glowing(head), max(rail, rings * min(left * 2.2, 1.25)));
}
