#version 150
// Where a charge will go: heavy arrows that light up from the ship outward. Player 2's are rounded.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

void main() {
    float player = params.x;
    float seconds = params.y;
    float progress = params.z;
    float aside = abs(place.y);
    float share = aside / reach.z;

    float sweep = reach.z * mix(share, 1.25 * (1.0 - sqrt(max(1.0 - share * share, 0.0))), player);
    float arrow = abs(repeated(place.x + sweep - seconds * 150.0, 34.0)) - 7.5;
    float within = inside(aside - reach.z + 3.0);
    float lit = clamp((progress * 1.3 * reach.y - place.x) / 40.0, 0.0, 1.0);
    float arrows = mix(stroke(arrow, 1.6) * 0.45, inside(arrow * 0.7) * 0.5, lit) * within;
    float edges = inside(reach.z - 1.4 - aside);

    float fade = strength * clamp(min(place.x / 25.0, (reach.y - place.x) / 25.0), 0.0, 1.0);
    colour = blended(tint * (arrows + edges * 0.8 + 0.02) * fade * fade, 0.6 * fade);
}
