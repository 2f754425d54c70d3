#version 150
// Where a dash will go: a race track with kerbs and a chequered finish, which lights up from the ship outward.
// Its markings are pointed for player 1 and round for player 2.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

void main() {
    float player = params.x;
    float seconds = params.y;
    float progress = params.z;
    float aside = abs(place.y);
    float to_end = reach.y - place.x;

    float kerb = inside(reach.z - 3.0 - aside);
    float white = inside(abs(repeated(place.x + aside - seconds * 260.0, 24.0)) - 6.0);
    float along = repeated(place.x - seconds * 420.0, 46.0);
    float marking = player_shape(vec2(max(abs(along) - 9.0, 0.0) * mix(0.35, 1.0, player), aside), player) - 2.2;
    float lit = clamp((progress * 1.25 * reach.y - place.x) / 40.0, 0.0, 1.0);
    vec3 road = tint * (0.02 + 0.05 * lit) + (tint + 0.3 * lit) * inside(marking) * (0.3 + 0.7 * lit);
    vec3 light = mix(road, mix(tint, vec3(0.7), white), kerb);

    float square = reach.z * 0.5;
    float chequer = mod(floor(to_end / square) + floor(place.y / square), 2.0);
    float finish = step(to_end, square * 4.0);
    light = mix(light, vec3(0.85) * chequer, finish);
    float fade = strength * clamp(place.x / 30.0, 0.0, 1.0);
    colour = blended(light * fade, max(0.65, finish) * fade);
}
