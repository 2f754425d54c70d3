#version 150
// A wall of fire, which carries black skulls.

const vec2 GRAIN = vec2(0.06, 0.1);

#pragma include "beam.glsl"

const float PITCH = 2.5;

// How far `point` is outside a horned skull that faces the camera. Its eyes have the player's shape.
float skull(vec2 point) {
    point.x = abs(point.x);
    float head = length(point - vec2(0.0, 0.06)) - 0.33;
    float jaw = max(point.x - 0.19, abs(point.y + 0.25) - 0.17);
    float horn = max(length(point - vec2(0.2, 0.42)) - 0.26, 0.24 - length(point - vec2(0.12, 0.51)));
    float eye = max(radial(point - vec2(0.15, 0.03)) - 0.1, point.y - point.x * 0.6);
    float nose = max(point.x + (point.y + 0.07) * 0.5, -0.18 - point.y);
    float teeth = max(abs(repeated(point.x + 0.05, 0.1)) - 0.014, point.y + 0.27);
    return max(min(min(head, jaw), horn), -min(min(eye, nose), teeth));
}

float jet(float along, float across, float clock, vec3 noise) {
    // A beam that points left is upside down.
    float up = across * sign(dFdx(place.x));
    float rise = up * 0.5 + 0.5;

    // Each tongue rises, leans forward, and ends in a point.
    float tongue = ridge((along - clock * 8.0 - rise * rise * 0.75) * 1.25 + noise.r * rise * 0.7);
    float fire = 0.06 + tongue * (0.25 + 0.4 * tongue) + noise.g * 0.6 + noise.b * 0.12 - rise;
    vec3 layers = clamp((fire - vec3(0.0, 0.17, 0.38)) * 40.0, 0.0, 1.0);
    float heat = 0.31 + noise.b * 0.12 + dot(layers, vec3(0.31, 0.16, 0.12)) + max(fire, 0.0) * 0.42;

    float bone = skull(vec2(repeated(along - clock * 5.0, PITCH), up + 0.1) / 1.15);
    return mix(max(heat, fill(bone - 0.035) * 1.5), 0.2, fill(bone));
}
