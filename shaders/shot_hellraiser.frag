#version 150
// A lump of magma in a sheet of flame.

#pragma include "shot.glsl"

float shot(vec2 point, float left) {
    vec3 noise = noise_at(vec2(point.x * 0.014 + CLOCK * 0.9, point.y * 0.05 + FLOWN * 0.0002));
    float ball = radial(point / vec2(by_player(1.25, 1.1), by_player(0.95, 1.1)));
    float across = abs(point.y) + (noise.b - 0.5) * (1.2 + 5.0 * left * (1.0 - left));
    float flame = (left * 2.3 - 0.45 - across) * clamp(0.3 - point.x, 0.0, 1.0) * min(left * 6.0, 1.0);
    float fire = fill(0.1 - flame) * (0.6 + 0.42 * flame);
    float crust = smoothstep(0.45, 0.52, noise.b) * clamp(-0.3 - point.x * 1.6, 0.0, 1.0);
    return mix(fire, glowing(ball) * (1.0 - 0.7 * crust), fill(ball - 1.0));
}
