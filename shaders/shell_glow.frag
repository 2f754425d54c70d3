#version 150
// The heat round a shell: a corona with four sharp points for player 1, and a round one for player 2.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

void main() {
    float player = params.x;
    vec2 point = abs(place) / reach.z;
    float star = sqrt(point.x) + sqrt(point.y);
    float distance = mix(star * star * 0.5 + length(point) * 0.5, length(point) * 1.12, player);
    colour = additive(deepened(tint) * (halo(distance) * 3.0 + bell(distance) * 0.25) * strength);
}
