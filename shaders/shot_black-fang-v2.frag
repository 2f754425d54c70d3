#version 150
// A blade, edge first, and its afterimages.

#pragma include "shot.glsl"

float shot(vec2 point, float left) {
    float across = abs(point.y) / 2.5;
    float depth = by_player(1.5, 0.8) - point.x - by_player(across * (3.0 + 1.2 * across), sweep(across) * 4.0);
    float taper = by_player(2.6 - 2.6 * across, 1.5 - 1.5 * across * across);
    float blade = fill(max(-depth, depth - taper) * 0.6) * (2.1 - depth * 0.3 - across * 0.9);
    // Each afterimage is shorter than the last.
    float image = abs(repeated(depth - 2.4, 3.0)) * 0.6 - 0.36 * (left * 1.25 - across);
    return max(blade * step(across, 1.0), fill(image) * step(2.7, depth) * min(left * 2.0, 1.05));
}
