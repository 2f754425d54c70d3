// The live beam. A jet opens from the nose until it fills the band, and parts around the ship in its way.
// Before it includes this file, a look defines GRAIN: the scale of its noise along and across the jet.

#pragma include "look.glsl"

uniform float clash;    // While two beams face each other, the distance between their noses; otherwise 0.
uniform float flashes;  // 1, or less when flashes are reduced, which slows and dims the beam.

#define HALF_HEIGHT reach.z

// The heat of a look. `along` is in half-heights of the band, and `across` runs over the jet from -1 to 1.
float jet(float along, float across, float clock, vec3 noise);

float fill(float half_heights) {
    return inside(half_heights * HALF_HEIGHT);
}

void main() {
    float clock = params.x * flashes;
    float ignition = max(1.0 - params.x * 9.0, 0.0);
    vec2 to_ship = place - params.yz;
    float along = place.x / HALF_HEIGHT;
    float height = abs(place.y) / HALF_HEIGHT;

    // The jet starts as a narrow cone, and snaps open.
    float closed = 1.0 / (1.0 + along * (1.0 + along * (0.8 + along * 1.6)) * (2.2 - 1.8 * ignition));
    float width = 1.02 - closed;
    float across = place.y / (HALF_HEIGHT * width);
    vec3 noise = noise_at(vec2(along - clock * 12.0, across + clock * 0.4) * GRAIN);
    float heat = jet(along, across, clock, noise) + ignition * flashes * 0.3;

    // The corners beside the nose are left to `beam_flare.frag`.
    float beyond = height - width + (noise.r - 0.5) * closed * 0.5 * width;
    float within = fill(beyond);
    heat = heat * within + halo(beyond * (9.0 - noise.b * 7.5)) * 0.7;

    // A bow wave, and behind it a dark wake against which any hull stands out.
    float wake = length(to_ship / vec2(to_ship.x > 0.0 ? 190.0 : 60.0, 36.0)) + (noise.b - 0.5) * 0.4;
    float front = clamp(0.5 - to_ship.x / 70.0, 0.0, 1.0);
    heat = mix(0.24, heat, clamp((wake - 1.0) * (2.5 + 9.0 * front) + 1.0, 0.0, 1.0));
    heat += halo((wake - 1.08) * 2.6) * front * 1.1;

    // Where two beams overlap, each keeps what is nearer to its own nose, and they meet in a white seam.
    float contested = abs(to_ship.y) < HALF_HEIGHT && place.x < clash ? 1.0 : 0.0;
    float lead = abs(to_ship.y) - abs(place.y) + (clash - 2.0 * place.x) * 0.3;
    heat += bell((lead + (noise.b - 0.5) * 24.0) / 16.0) * contested * 1.3;
    float shown = strength * (1.0 - contested * clamp(-lead / 4.0, 0.0, 1.0));

    heat = min(heat, 1.0 + flashes) * (0.7 + 0.3 * flashes);
    colour = blended(heated(heat) * shown, 0.9 * within * shown);
}
