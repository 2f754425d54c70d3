#version 150
// The safe way through a wall or a row of torpedoes: a soft band between two rails, with a tick in a ring.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

void main() {
    vec2 heading = params.xy;
    float within = reach.z - abs(place.y);
    float rails = stroke(within - 1.0, 1.4);
    float band = 0.03 + 0.12 * halo(within / 16.0);

    // Upright on the screen, whichever way the band runs.
    vec2 offset = place - vec2(params.z, 0.0);
    vec2 point = heading * offset.x + vec2(-heading.y, heading.x) * offset.y;
    vec2 bend = point - vec2(-2.0, -4.0);
    float tick = stroke(bend.y - abs(bend.x), 3.4) * inside(abs(bend.x + bend.y * sign(bend.x) - 4.0) - 13.0);
    float marks = max(rails, max(tick, stroke(length(point) - 12.0, 1.4)));

    float fade = strength * min((reach.y - place.x) / 70.0, 1.0);
    colour = blended(tint * (marks * 0.9 + band) * fade * fade, max(marks, 0.25) * fade);
}
