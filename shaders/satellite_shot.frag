#version 150
// A satellite's shot: a needle of light through a row of hoops, behind a head in the player's shape.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

void main() {
    float player = params.x;
    float radius = params.y;
    float left = 1.0 - clamp(-place.x / reach.x, 0.0, 1.0);
    float behind = inside(place.x);

    float head = player_shape(place * vec2(mix(0.45, 0.85, player), 1.0), player) / radius;
    float needle = bell(place.y / (radius * (0.15 + 0.75 * left))) * left * behind;
    vec2 hoop = vec2(repeated(place.x, 17.0) * 3.0, place.y);
    float hoops = stroke(player_shape(hoop, player) - radius * (2.1 - left * 0.9), 2.2) * left * inside(place.x + 17.0);
    float glow = halo(length(place / vec2(place.x > 0.0 ? reach.y : reach.x, reach.z)));

    vec3 light = deepened(tint) * (inside((head - 1.2) * radius) * 1.6 + needle * 1.6 + hoops * 1.4 + glow * 0.8);
    light += inside((head - 0.75) * radius) * 3.0 + needle * needle * needle * 2.0;
    colour = blended(light * strength, min(glow * 2.5, 0.8) * strength);
}
