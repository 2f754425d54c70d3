#version 150
// A shot: a white heart in its owner's colour, on a dark smudge that keeps it plain inside a beam.
// Player 1's is a lance and player 2's a round comet, so they differ by shape as well.

#pragma include "display.glsl"
#pragma include "sprite.glsl"

void main() {
    float radius = params.x;
    float roundness = params.y;
    float clock = params.z;
    vec2 point = place / radius;
    float tail = clamp(-place.x / reach.x, 0.0, 1.0);

    vec2 head = vec2(point.x + mix(1.4, 0.6, roundness), point.y);
    float lance = abs(head.x) / (head.x > 0.0 ? 2.7 : 4.2) + abs(head.y) * 0.95;
    float comet = length(vec2(head.x / (head.x > 0.0 ? 1.15 : 2.3), head.y / 1.08));
    float away = mix(lance, comet, roundness);
    float shell = clamp((1.0 - away) * 5.0, 0.0, 1.0);
    float heart = clamp((0.62 - away) * 5.0, 0.0, 1.0);

    float left = 1.0 - tail;
    float beads = 0.8 + 0.2 * sin(point.x * 1.7 + clock * 50.0);
    float trail = bell(point.y / (0.15 + 0.85 * left * beads)) * left * left * clamp(-head.x, 0.0, 1.0);
    vec2 around = vec2(place.x + radius, place.y) / vec2(place.x > -radius ? reach.y + radius : reach.x - radius, reach.z);
    float distance = length(around);

    vec3 deep = tint * (0.55 + 0.45 * tint);  // Strong light pales a hue.
    vec3 light = deep * (shell * 1.5 + trail * 1.1 + halo(distance) * 0.55) + heart * 3.0 + trail * trail * 0.25;
    colour = blended(light * strength, min(bell(distance) * 1.5, 1.0) * params.w * strength);
}
