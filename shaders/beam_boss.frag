#version 150
// A white core with two cables wound round it, and swells that roll along the band's edges.

const vec2 GRAIN = vec2(0.02, 0.22);

#pragma include "beam.glsl"

float jet(float along, float across, float clock, vec3 noise) {
    float turn = ridge((along - clock * 7.0) / 2.6);
    float coil = 0.66 * turn * (2.0 - turn);
    float aside = abs(across);
    float cables = fill(abs(aside - coil) - 0.035) * 0.75 + halo((aside - coil) * 5.0) * 0.5;
    float core = halo(aside * (1.5 + noise.b)) * 1.5;
    float swell = clamp((aside - 0.8 - (0.5 - turn) * 0.22) * 30.0, 0.0, 1.0) * 0.3;
    return 0.36 + noise.b * 0.34 + max(cables, core) + swell;
}
