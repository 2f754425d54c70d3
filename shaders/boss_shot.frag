#version 150
// A boss's shot: a white ball in a ring, on a dark disc. Dozens fly at once, so it is small and reads no texture.

#pragma include "look.glsl"

void main() {
    float radius = params.x;
    float away = length(place);
    float left = 1.0 - clamp(-place.x / reach.x, 0.0, 1.0);

    float ball = inside(away - radius * 0.62) * 1.9 + stroke(away - radius, 1.7) * 1.15;
    float tail = inside(abs(place.y) - radius * left * 0.8) * inside(place.x) * left * inside(radius - away);
    float disc = clamp((reach.z - away) * 0.4, 0.0, 0.9);
    float heat = max(max(ball, tail * 1.15), inside(away - radius) * 0.6);
    colour = blended(heated(heat) * strength, max(disc, tail) * strength);
}
