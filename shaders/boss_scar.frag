#version 150
// A hole in a boss's hull: soot round a ragged, glowing rim, and ribs across the embers inside.

#pragma include "look.glsl"

void main() {
    float seed = params.x;
    float clock = params.y;
    vec2 point = place / reach.yz;
    float away = length(point);
    float torn = (away + (noise_at(point * 0.05 + seed).b - 0.5) * 0.75 - 0.5) * reach.z;
    float embers = noise_at(point * 0.04 + vec2(seed, -clock * 0.12)).b;

    float hole = inside(torn);
    float ribs = stroke(repeated(place.x + place.y * 0.3, 5.0), 1.6);
    float heat = max(stroke(torn, 0.9) * (embers * 1.9 - 0.1), hole * (1.0 - ribs) * max(embers * 2.4 - 1.0, 0.14));
    float soot = max(hole, clamp(1.0 - torn / (reach.z * 0.5), 0.0, 0.94)) * min((1.0 - away) * 6.0, 1.0);
    colour = blended(heated(heat) * strength * step(away, 1.0), max(soot, 0.0) * strength);
}
