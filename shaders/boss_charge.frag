#version 150
// A gun that is about to fire, or the place where a wall's shot will appear: a ring closes on a growing ball.

#pragma include "look.glsl"

void main() {
    float progress = params.x;
    float radius = params.y;  // Of the ball when it is whole.
    float away = length(place);

    float ball = inside(away - radius * progress * 0.62) * (0.9 + progress);
    float ring = stroke(away - mix(reach.z - 2.0, radius, progress), 1.7) * (0.85 + 0.35 * progress);
    float glow = halo(away / reach.z) * (0.5 + 1.1 * progress);
    float disc = clamp((reach.z - away) * 0.3, 0.0, 0.5);
    colour = blended(heated(max(max(ball, ring), glow)) * strength, max(disc, max(ball, ring) * 0.7) * strength);
}
