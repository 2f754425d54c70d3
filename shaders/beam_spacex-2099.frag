#version 150
// A rocket's shock diamonds, through a row of rings.

const vec2 GRAIN = vec2(0.008, 0.7);

#pragma include "beam.glsl"

float jet(float along, float across, float clock, vec3 noise) {
    float height = abs(across);
    float knot = radial(vec2(repeated(along - clock * 3.0, 1.0) * 0.42, across));
    float core = max(inside((knot - 0.17) * HALF_HEIGHT) * 0.35 + halo(knot * 2.0) * 1.4, halo(height * 9.0) * 1.1);
    float hoop = repeated(along - clock * 7.0, 1.5);
    float ring = abs(radial(vec2(hoop * 3.0, across)) - by_player(0.68, 0.88));
    float rings = (fill(ring * 0.5 - 0.014) * 0.5 + halo(ring * 4.0) * 0.5) * (hoop > 0.0 ? 1.0 : 0.45);
    return 0.2 + (0.22 + 0.42 * bell(across * 1.2)) * (0.7 + noise.b * 0.6) + core + rings;
}
