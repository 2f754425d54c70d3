#version 150
// A blast from a furnace, which drives riveted collars forward in jolts.

const vec2 GRAIN = vec2(0.022, 0.3);

#pragma include "beam.glsl"

float jet(float along, float across, float clock, vec3 noise) {
    float height = abs(across);
    float jolts = floor(clock * 9.0) + min(fract(clock * 9.0) * 1.8, 1.0);
    float cell = repeated(along - jolts * 0.6 + across * across * 0.12, 1.9);
    float collar = max(abs(cell) - 0.21, height - 0.9);
    float piston = max(abs(cell + 0.35) - 0.2, height - 0.56);
    float steel = min(collar, piston);
    float rivet = radial(vec2(cell, repeated(across + 0.125, 0.25))) - 0.062;
    float ribs = fill(abs(repeated(cell, 0.11)) - 0.018) * fill(-collar);
    float metal = 0.2 + 0.36 * halo(across * 0.6) + fill(rivet) * (1.1 - rivet * 9.0) + ribs * 0.35 + fill(-steel - 0.024) * 0.9;

    float pressure = fract((0.21 - cell) / 1.9);
    float blast = 0.26 + noise.b * 0.4 + bell(across / (0.42 + 0.5 * pressure * pressure + (noise.r - 0.5) * 0.5)) * (0.5 + noise.b);
    return mix(blast + halo(steel * 3.5) * 0.4, metal, fill(steel));
}
