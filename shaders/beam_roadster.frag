#version 150
// Lanes of light trails, each at its own speed, about a line of arrows.

const vec2 GRAIN = vec2(0.006, 0.5);

#pragma include "beam.glsl"

float jet(float along, float across, float clock, vec3 noise) {
    float luck = random(floor(across * 7.0) + 30.0);
    float trail = fract((along - clock * (11.0 + 12.0 * luck)) / (2.4 + 2.0 * luck) + luck * 7.0);
    float lit = min(trail, (1.0 - trail) * 25.0);
    float aside = abs(fract(across * 7.0) - 0.5);
    float trails = lit * lit * (fill(aside / 7.0 - 0.026 * lit) * 0.7 + bell(aside * 2.0) * 0.55);
    float arrow = fract((along - clock * 10.0 + sweep(across * 3.5) * 0.3) / 0.95);
    float road = min(arrow * arrow, (1.0 - arrow) * 40.0) * 1.1 + halo(across * 3.0) * 0.7 + 0.7;
    return mix(0.34 + noise.b * 0.2 + 0.2 * bell(across) + trails, road, fill(abs(across) - 0.275));
}
