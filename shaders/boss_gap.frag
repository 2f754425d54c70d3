#version 150
// The way through a wall: two rails, with ticks that point inward.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

void main() {
    float within = reach.z - abs(place.y);
    float rails = stroke(within - 1.5, 2.0);
    float ticks = inside(abs(repeated(place.x + 11.0, 22.0)) + within * 0.7 - 7.0) * inside(1.0 - within);

    float fade = strength * min((reach.y - place.x) / 70.0, 1.0);
    float marks = max(rails, ticks);
    colour = blended(tint * (marks + 0.025) * fade * fade, max(marks, 0.25) * fade);
}
