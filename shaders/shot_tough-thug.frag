#version 150
// A riveted slug, which sheds square scraps.

#pragma include "shot.glsl"

float shot(vec2 point, float left) {
    float nose = radial(vec2(max(point.x, 0.0) * by_player(0.5, 1.1), point.y)) - by_player(0.8, 1.2);
    float rim = max(abs(point.x + 3.2) - 0.25, abs(point.y) - 1.42);
    float rivets = length(vec2(abs(point.x + 2.0) - 0.42, abs(point.y) - 0.52)) - 0.22;
    float casing = (0.5 + 0.5 * halo(point.y * 0.4)) * (1.0 - 0.7 * fill(abs(point.x + 1.05) - 0.14)) + fill(rivets) * 0.8;
    float tip = fill(max(nose, -point.x - 0.8)) * (1.15 - nose * 1.5);
    float slug = max(max(fill(max(nose, -point.x - 3.3)) * casing, fill(rim) * 1.1), tip);

    float along = point.x + CLOCK * 20.0 + step(0.0, point.y);
    float scrap = fill(max(abs(repeated(along, 2.0)), abs(abs(point.y) - 0.7)) - 0.85 * left);
    float exhaust = max(scrap * (0.6 + left), bell(point.y * 0.7) * left * 1.1);
    return max(slug, exhaust * clamp(-point.x - 3.5, 0.0, 1.0));
}
