#version 150
// A long neon tube between two speed lines.

#pragma include "shot.glsl"

float shot(vec2 point, float left) {
    float cap = radial(vec2(max(point.x, 0.0) * by_player(0.5, 1.0), point.y));
    float girth = 0.1 + left * left * 0.3 + by_player(0.36, 0.55) * clamp(point.x * 0.35 + 1.4, 0.0, 1.0);
    float tube = fill(cap - girth) * min(0.3 + left, 1.05) + fill(cap - girth * 0.6) * left * left * left;
    float dash = fract(point.x / 9.0 + CLOCK * 4.0 + step(0.0, point.y) * 0.4);
    float lines = fill(abs(abs(point.y) - 1.3) - 0.22 * dash) * clamp(-point.x - 1.0, 0.0, 1.0);
    return max(tube, lines * min(dash * 2.0, 1.15) * min(left * 2.5, 1.0));
}
