#version 150
// Tongues of flame.

#pragma include "beam_edge.glsl"

float fringe(float along, float away, float clock) {
    float tongue = (along - away * 1.4 - clock * 420.0) * 0.0022;
    vec3 noise = noise_at(vec2(tongue, away * 0.0015 - clock * 0.25 + params.x * 0.3));
    float flame = min((noise.b + noise.r * 0.5 - 0.42) * 22.0, FRINGE) - away;
    return inside(-flame) * (0.62 + flame * 0.03);
}
