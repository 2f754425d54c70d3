#version 150
// An engine's jet: a white cone with shock diamonds, in a coloured plume, and the glow at its nozzle.

#pragma include "display.glsl"
#pragma include "sprite.glsl"

void main() {
    float radius = params.x;
    float clock = params.y;
    float along = clamp(place.x / params.z, 0.0, 1.0);
    float left = 1.0 - along;
    float lit = clamp(place.x / radius * 2.0 + 1.0, 0.0, 1.0) * min(left * 4.0, 1.0);
    float lick = sin(along * 11.0 - clock * 47.0) * along;
    float across = (place.y / radius + lick * 0.12) / ((1.05 + 1.3 * along) * left + 0.05);
    float diamonds = abs(fract(place.x / radius * 0.42) * 2.0 - 1.0);

    float plume = bell(across * 0.85) * left;
    float cone = bell(across * (1.25 + 2.0 * along + 0.7 * (1.0 - diamonds))) * left * left * left;
    float glow = halo(length(vec2(place.x / (place.x > 0.0 ? reach.y : reach.x), place.y / reach.z)));
    vec3 light = (tint * plume * 1.5 + cone * 2.4) * lit + tint * glow * 0.55;
    colour = additive(light * strength);
}
