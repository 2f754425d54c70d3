#version 150
// A returned shot: a black blade with a bright edge, forked for player 1 and a crescent for player 2.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

void main() {
    float player = params.x;
    float radius = params.y;
    vec2 point = vec2(place.x, abs(place.y));

    float fork = max(point.x * 0.5 + point.y * 0.87 - radius * 0.4, -(point.x * 0.7 + point.y * 0.72) - radius * 0.42);
    float crescent = max(length(point + vec2(radius * 0.4, 0.0)) - radius, radius * 1.05 - length(point + vec2(radius * 1.25, 0.0)));
    float blade = max(mix(fork, crescent, player), -point.x - radius * 3.0);
    float left = 1.0 - clamp(-place.x / reach.x, 0.0, 1.0);
    float tails = bell((point.y - radius * 0.8 * left) / (0.4 + 2.0 * left)) * left * inside(place.x + radius);
    float glow = halo(length(place / vec2(place.x > 0.0 ? reach.y : reach.x, reach.z)));

    vec3 light = deepened(tint) * (tails * 1.8 + glow * 1.2) + tails * tails * tails;
    light = mix(light, mix(tint * 2.0 + 1.6, vec3(0.004), inside(blade + 1.9)), inside(blade));
    colour = blended(light * strength, max(glow, inside(blade)) * strength);
}
