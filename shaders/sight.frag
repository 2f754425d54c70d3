#version 150
// The path of a shot that is still to come: moving beads and, once the path is fixed, the shot's two edges.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

void main() {
    float player = params.x;
    float seconds = params.y;
    float locked = params.z;
    float radius = params.w;
    float aside = abs(place.y);

    vec2 bead = vec2(repeated(place.x - seconds * (70.0 + 190.0 * locked), 15.0 + 7.0 * locked), aside);
    float size = mix(1.5, radius * 0.55, locked);
    float beads = inside(player_shape(bead * vec2(mix(0.55, 1.0, player), 1.0), player) - size);
    float edges = stroke(aside - radius, 1.0) * locked;
    float band = inside(aside - radius) * locked;

    float fade = strength * min((reach.y - place.x) / 120.0, 1.0);
    vec3 light = tint * (beads + edges * 0.8 + band * 0.07) + beads * locked * 0.25;
    colour = blended(light * fade * fade, max(band * 0.5, beads) * fade);
}
