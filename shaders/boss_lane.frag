#version 150
// Where a boss's shot or torpedo will fly. Its arcs point the way, and it lights up outward as time runs out.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

void main() {
    float progress = params.x;
    float scroll = params.y;
    float fading = params.z;  // The length over which its far end fades out.
    float half_width = reach.z - 0.5;
    float aside = abs(place.y);

    float band = inside(aside - half_width);
    float arcs = stroke(repeated(place.x + aside * aside / half_width - scroll, 26.0), 1.2 + half_width * 0.5);
    float lit = clamp((progress * 1.25 * reach.y - place.x) / 30.0, 0.0, 1.0);
    float line = stroke(aside, 1.1);

    float fade = strength * min((reach.y - place.x) / fading, 1.0);
    float light = (0.06 + 0.12 * lit + max(arcs, line * 0.65) * (0.6 + 0.45 * lit)) * band;
    colour = blended((deepened(tint) + 0.03 + 0.09 * lit) * light * fade * fade, band * 0.5 * fade);
}
