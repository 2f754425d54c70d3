#version 150
// Four brackets round a target: a square's corners for player 1, and a circle's arcs for player 2.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

void main() {
    float player = params.x;
    float radius = params.y;
    float locked = params.z;
    vec2 point = abs(place);
    float aside = min(point.x, point.y);
    float outside = player_shape(point, player) - radius;

    float width = 1.4 + 1.2 * locked;
    float corner = inside(aside - radius * 0.4);
    float brackets = stroke(outside, width) * corner;
    float shade = stroke(outside, width + 2.5) * corner;
    colour = blended((tint + 0.25 * locked) * brackets * strength, max(shade * 0.7, brackets) * strength);
}
