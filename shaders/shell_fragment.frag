#version 150
// A shell's fragment: a lump of white-hot iron in the player's shape, with a ragged flame behind it.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

uniform sampler2D plasma;  // Medium, broad and fine noise.

void main() {
    float player = params.x;
    float radius = params.y;
    float seconds = params.z;
    float behind = clamp(-place.x / reach.x, 0.0, 1.0);
    float left = 1.0 - behind;

    float lump = player_shape(place * vec2(mix(0.62, 1.0, player), 1.0), player) / radius;
    vec3 noise = texture(plasma, vec2(place.x / 260.0 + seconds * 1.1, place.y / 70.0 + seconds * 0.2)).rgb;
    float plume = bell(length(vec2(max(place.x, 0.0), place.y)) / (radius * (1.9 - 0.6 * behind)));
    float heat = max(plume * left * (0.2 + 1.5 * noise.b) - 0.18, 0.0);

    vec3 light = deepened(tint) * min(heat * 4.0, 1.0) * 0.8 + tint * heat * heat * 2.0;
    light += tint * inside((lump - 1.0) * radius) * 1.2 + clamp((0.85 - lump) * 4.0, 0.0, 1.0) * 2.6;
    colour = blended(light * strength, min(plume * left * 2.0, 0.85) * strength);
}
