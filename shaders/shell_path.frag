#version 150
// Where a fragment will fly: a faint lane as wide as it is, and its outline, which runs outward as the fuse burns.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

void main() {
    float player = params.x;
    float burnt = params.y;
    float radius = params.z;
    float aside = abs(place.y);
    float left = 1.0 - place.x / reach.y;

    float band = inside(aside - radius);
    float dashes = stroke(aside, 1.4) * inside(abs(repeated(place.x - burnt * 90.0, 14.0)) - 4.0);
    vec2 ghost = vec2(place.x - 34.0 - burnt * 90.0, aside);
    float outline = stroke(player_shape(ghost * vec2(mix(0.62, 1.0, player), 1.0), player) - radius + 0.5, 1.3);

    float fade = strength * min(left * 1.6, 1.0) * clamp(place.x / 16.0 - 0.7, 0.0, 1.0);
    vec3 light = deepened(tint) * band * (0.05 + 0.06 * burnt) + tint * dashes * 0.55 + (tint + 0.15) * outline;
    colour = blended(light * fade * fade, band * 0.3 * fade);
}
