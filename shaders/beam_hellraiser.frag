#version 150
// A torrent of flame, which carries lumps of magma over a cracked crust.

const vec2 GRAIN = vec2(0.04, 0.24);

#pragma include "beam.glsl"

float jet(float along, float across, float clock, vec3 noise) {
    float height = abs(across);
    float side = step(0.0, across);
    // Each tongue leans forward, and ends in a point.
    float tongue = fract((along - clock * 8.0 - height * 1.9) * 0.7 + noise.g * 0.65 + side * 0.4);
    float lick = 1.0 - min(tongue * 1.35, (1.0 - tongue) * 3.8);
    float fire = 0.33 - height + lick * 0.7 * min(height * 1.7 + 0.15, 1.0) + (noise.r - 0.5) * 0.33;
    vec3 layers = clamp((fire + vec3(0.12, -0.12, -0.34)) * 30.0, 0.0, 1.0);
    float cracks = halo((noise.b - 0.5) * 10.0) * (1.0 - layers.x);
    float heat = 0.4 + cracks * 0.55 + dot(layers, vec3(0.3, 0.16, 0.15)) + fire * (0.3 + 0.35 * layers.z);
    heat += bell(height * 2.6 + (noise.b - 0.5) * 1.5) * 0.5;

    vec2 from_lump = vec2(repeated(along - clock * 5.0 + side * 1.1, 2.3), height - 0.56 - 0.1 * side);
    float lump = radial(from_lump) - 0.17 + (noise.b - 0.5) * 0.1;
    return mix(heat + halo(lump * 7.0) * 0.8, 0.22 + halo((noise.b - 0.5) * 7.0), fill(lump));
}
