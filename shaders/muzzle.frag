#version 150
// A muzzle flash. Each look is given the point in arena units at a size of 1, and its age from 0 to 1.
// They are thin shapes with no glow, so that two ships can fire nose to nose.

#pragma include "look.glsl"

// A spike from the origin along x: negative inside.
float spike(vec2 point, float span, float width) {
    return max(abs(point.y) - width * min(point.x / span * 4.0, (1.0 - point.x / span) * 1.33), -point.x);
}

vec2 turned(vec2 point, float cosine, float sine) {
    return vec2(point.x * cosine + point.y * sine, point.y * cosine - point.x * sine);
}

// Two rings and a fine cross.
float spacex(vec2 point, float age) {
    float near = radial(vec2((point.x - 4.0 - 8.0 * age) * 3.0, point.y)) - 10.0 - 9.0 * age;
    float far = radial(vec2((point.x - 14.0 - 20.0 * age) * 3.0, point.y)) - 6.0 - 5.0 * age;
    float cross = min(abs(point.y) - 1.6 + point.x * 0.04, abs(point.x) - 1.3 + abs(point.y) * 0.08);
    return max(stroke(min(abs(near), abs(far)) * 0.6, 1.5) * 1.3, inside(cross + 2.0 * age) * 1.8);
}

// A cannon's blast, with a jet to each side from its muzzle brake.
float thug(vec2 point, float age) {
    float jets = spike(turned(vec2(point.x - 2.0, abs(point.y)), 0.26, 0.97), 17.0 + 7.0 * age, 4.5);
    float blast = min(spike(point, 30.0 + 12.0 * age, 9.0), jets) + age * age * 5.0;
    return inside(blast) + inside(blast + 2.2) * 0.7;
}

// Two cuts that cross.
float fang(vec2 point, float age) {
    vec2 cut = turned(abs(point - vec2(10.0, 0.0)), 0.64, 0.77);
    float blade = abs(cut.y) - 3.0 * (1.0 - age) * (1.0 - cut.x / (21.0 + 12.0 * age));
    return inside(blade + 0.2) * (1.8 - cut.x * 0.04);
}

// Speed lines in an arrowhead.
float roadster(vec2 point, float age) {
    float lane = floor(point.y / 5.0 + 0.5);
    float behind = 24.0 + 22.0 * age - sweep(lane / 3.2) * 24.0 - point.x;
    float line = abs(point.y - lane * 5.0) - 1.4 * (1.0 - behind / (26.0 - 16.0 * age));
    return inside(max(line, -behind)) * step(abs(lane), 3.0) * (1.5 - behind * 0.04);
}

// A belch of flame.
float hellraiser(vec2 point, float age) {
    vec3 noise = noise_at(vec2(point.x * 0.004 - age * 0.1, point.y * 0.05 / (3.0 + max(point.x, 0.0) * 0.12)));
    float flame = 1.0 - length(vec2((point.x - 15.0 - 8.0 * age) / 20.0, point.y / (3.0 + max(point.x, 0.0) * 0.4)));
    flame = (flame + (noise.b - 0.5) * 1.3 * step(-0.1, flame) - age * age * 0.8) * 8.0;
    return inside(0.8 - flame) * 0.65 + inside(2.8 - flame) * 0.4 + inside(5.0 - flame) * 0.5;
}

void main() {
    vec2 point = place / params.x;
    float age = params.y;
    int look = int(params.z);
    float heat;
    if (look == SPACEX) heat = spacex(point, age);
    else if (look == THUG) heat = thug(point, age);
    else if (look == FANG) heat = fang(point, age);
    else if (look == ROADSTER) heat = roadster(point, age);
    else heat = hellraiser(point, age);
    colour = blended(heated(heat * (1.15 - 0.45 * age)) * strength, 0.0);
}
