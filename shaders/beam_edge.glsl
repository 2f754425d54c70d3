// The top or bottom of a beam's band. A line lies just within it, so the line's outer side is the true edge.
// A fringe runs along the line: inside it during the wind-up, and dimly outside it once the beam is live.

#pragma include "look.glsl"

const float FRINGE = 15.0;

// A look's fringe, from 0 to about 1. `along` the edge and `away` from it, up to FRINGE, are in arena units.
float fringe(float along, float away, float clock);

void main() {
    float clock = params.y;
    float progress = params.z;  // Of the wind-up: 1 once the beam is live.
    bool live = progress >= 1.0;
    // The quad reaches 3 units into a live band, and 1 unit out of a warning's. `params.x` points outward.
    float inward = (live ? 3.0 - reach.z : reach.z - 1.0) - place.y * params.x;

    // A live fringe grows with the distance from the nose, and surges.
    float grown = clamp(place.x / 130.0, 0.001, 1.0);
    float away = live ? -inward / (grown * (1.0 - 0.4 * ridge(place.x / 260.0 - clock * 4.0))) : inward - 2.0;
    float pattern = fringe(place.x, away, clock) * step(0.0, away) * step(away, FRINGE);
    float line = inside(-inward) * inside(inward - (live ? 1.0 + 1.4 * grown : 1.5));

    vec2 heats = live ? vec2(0.57, 1.5 * sqrt(grown)) : vec2(0.55, 0.9) + 0.4 * progress;
    colour = blended(heated(max(pattern * heats.x, line * heats.y)) * strength, max(line * (live ? grown : 1.0), pattern * 0.4) * strength);
}
