#version 150
// A dash's trail: two tyre marks that heat up, then a wall of fire on a row of coals in the player's shape.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

uniform sampler2D plasma;  // Medium, broad and fine noise.

void main() {
    float player = params.x;
    float seconds = params.y;
    float heat = params.z;  // From 0 to 1 until it ignites; then 1 more than the flames' height.
    float half_height = params.w;
    float to_end = min(place.x, reach.y - place.x);
    float edge = abs(place.y) - half_height;
    float warmth = min(heat, 1.0);
    float flames = heat - warmth;

    float pattern = player_shape(vec2(repeated(place.x, 7.0), edge + 1.6), player) - 1.2 - warmth * warmth;
    float marks = max(inside(pattern), stroke(edge + 0.5, 1.0) * warmth) * inside(edge);
    vec3 light = tint * (marks * (0.35 + warmth) * step(flames, 0.0) + inside(edge) * 0.14 * warmth * warmth);
    float cover = inside(edge) * 0.55;

    if (flames > 0.0) {
        float rise = (place.y + half_height) / (half_height + reach.z);
        vec3 noise = texture(plasma, vec2((place.x + place.y * 0.5) / 210.0, place.y / 330.0 - seconds * 0.55)).rgb;
        float tongue = ridge((place.x + noise.r * 16.0 * rise) / 15.0 + seconds * 0.8);
        float fuel = (tongue * 0.55 + noise.b * 0.4 + noise.r * 0.3 + 0.25) * flames * min(to_end / 30.0 + 0.45, 1.0);
        float fire = clamp(min(fuel, 1.0) - rise, 0.0, 1.0) * clamp(rise * 14.0 + 1.0, 0.0, 1.0);
        float body = min(fire * 9.0, 1.0);
        light += deepened(tint) * (body * 0.45 + halo(place.y / reach.z) * 0.4) + tint * fire * fire * 2.6;
        light += fire * fire * fire * fire * 2.6;
        float coal = player_shape(vec2(repeated(place.x, 17.0), place.y + half_height - 2.6), player) - 2.4;
        light = mix(light, tint * mix(1.6, 0.02, inside(coal + 0.9)), inside(coal));
        cover = max(cover, max(body * 0.8, inside(coal)));
    }
    float fade = strength * clamp(to_end / 3.0, 0.0, 1.0);
    colour = blended(light * fade, cover * fade);
}
