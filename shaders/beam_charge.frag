#version 150
// The energy at a beam's nose, inside the look's emblem, which closes or fills as the wind-up runs out.
// Each look is given the point in a circle of radius 40, and the wind-up's progress from 0 to 1.

#pragma include "look.glsl"

#define CLOCK params.y

// Two orbits, each with a satellite.
float spacex(vec2 point, float progress) {
    float size = 36.0 - 12.0 * progress;
    vec2 mirrored = point.x * point.y > 0.0 ? point : vec2(point.x, -point.y);
    vec2 tilted = vec2(dot(mirrored, vec2(0.5, 0.866)), dot(mirrored, vec2(-0.866, 0.5)) * 2.8);
    float orbits = stroke((length(tilted) - size) * 0.5, 1.4);
    vec2 satellite = size * vec2(cos(CLOCK * 11.0), sin(CLOCK * 11.0) / 2.8);
    vec2 offset = vec2(tilted.x, tilted.y / 2.8) - satellite;
    return max(orbits * 1.1, inside(length(offset) - 3.0) * 1.7);
}

// A riveted gear, which ratchets round.
float thug(vec2 point, float progress) {
    float clicks = floor(CLOCK * 8.0) + min(fract(CLOCK * 8.0) * 3.0, 1.0);
    float away = length(point) - 15.0 - 6.0 * progress;
    float aside = repeated(atan(point.y, point.x) / TURN + clicks / 24.0, 0.125) * TURN * length(point);
    float gear = max(-away, min(away - 6.5, max(away - 12.0, abs(aside) - 4.5)));
    return inside(gear) * (0.8 + 0.35 * progress) * (1.0 - 0.8 * inside(radial(vec2(aside, away - 5.0)) - 2.3));
}

// Jaws of four fangs.
float fang(vec2 point, float progress) {
    float up = abs(point.y) - 14.0 + 13.0 * progress;
    float rear = step(point.x, 2.0);
    float span = 26.0 - 8.0 * rear;
    float along = point.x - 19.0 + 22.0 * rear + up * up * 0.018;
    float tooth = max(abs(along) - up * 0.27, up - span + abs(along + 3.0) * 0.5);
    return inside(tooth) * (1.7 - up * 0.035);
}

// A rev counter, which climbs to the red line.
float roadster(vec2 point, float progress) {
    float share = 0.5 + atan(point.y, point.x) / TURN * 1.3;
    float away = length(point);
    float bars = stroke(repeated(share, 0.1) * away * 4.8, 8.0) * step(abs(share - 0.5), 0.5);
    float dial = bars * inside(21.0 - away) * inside(away - 25.0 - 11.0 * share);
    float needle = stroke((share - progress) * away * 4.8, 2.0) * inside(away - 21.0);
    return max(dial * (share < progress ? 0.9 + 0.6 * share : 0.45), needle * 1.6);
}

// A fireball, which swells.
float hellraiser(vec2 point, float progress) {
    float away = length(point);
    vec3 noise = noise_at(vec2(atan(point.y, point.x) / TURN + away * 0.003, away * 0.004 - CLOCK * 0.5));
    float flame = (17.0 + 10.0 * progress) * (0.1 + 1.9 * noise.b) - away;
    return (inside(-flame) * 0.6 + inside(6.0 - flame) * 0.3 + inside(13.0 - flame) * 0.25) * inside(away - 40.0);
}

// Rings that fall into the cannon's mouth.
float boss(vec2 point, float progress) {
    float away = length(point);
    float rings = stroke(repeated(away + CLOCK * 30.0, 11.0), 1.0 + 3.0 * progress);
    return max(rings * clamp((40.0 - away) / 12.0, 0.0, 1.0) * 1.1, inside(away - 15.0 * progress) * 1.6);
}

void main() {
    vec2 point = place / reach.z * 40.0;
    float progress = params.x;
    int look = int(params.z);
    float heat;
    if (look == SPACEX) heat = spacex(point, progress);
    else if (look == THUG) heat = thug(point, progress);
    else if (look == FANG) heat = fang(point, progress);
    else if (look == ROADSTER) heat = roadster(point, progress);
    else if (look == BOSS) heat = boss(point, progress);
    else heat = hellraiser(point, progress);

    float ball = radial(point) - 2.0 - 5.0 * progress;
    heat = max(heat, max(inside(ball) * (1.2 - ball * 0.2), halo(length(place) / reach.z) * (0.7 + progress)));
    colour = blended(heated(heat) * strength, min(heat, 0.6) * strength);
}
