#version 150
// Two rows of fangs, which bite across a razor's edge in the dark.

const vec2 GRAIN = vec2(0.015, 0.45);

#pragma include "beam.glsl"

// The fangs that hang from the edge at which `across` is 1.
float fangs(float along, float across, float reached) {
    float down = (1.0 - across) / reached;
    float aside = repeated(along - by_player(0.55 * down, 0.75 * down * down), 1.3);
    float width = by_player(0.3, 0.33 + 0.3 * down) * (1.0 - down);
    float tooth = fill((abs(aside) - width) * 0.7) * step(down, 1.0);
    return tooth * (0.38 + 0.85 * down + step(0.0, aside) * 0.26 + fill((width - aside) * 0.7 - 0.025) * 0.6);
}

float jet(float along, float across, float clock, vec3 noise) {
    float moved = along - clock * 7.0;
    float reached = 1.05 + 0.4 * ridge(clock * 5.0 - along * 0.1);
    float razor = fill(abs(across) - 0.018) + halo(across * 2.6) * (0.3 + noise.b);
    float murk = 0.27 + noise.r * noise.b * 0.55;
    return max(murk + razor, max(fangs(moved, across, reached), fangs(moved + 0.65, -across, reached)));
}
