#version 150
// The air round a very fast ship: a bow wave, pointed for player 1 and round for player 2, and long streaks.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

void main() {
    float player = params.x;
    float seconds = params.y;
    float bow_length = params.z;
    float share = abs(place.y) / reach.z;
    float depth = -place.x - bow_length * mix(share * (0.6 + 0.4 * share), share * share * (0.45 + 0.55 * share * share), player);

    float row = floor(place.y / 3.0);
    float luck = random(row);
    float left = clamp(1.0 - depth / ((reach.x - bow_length * share) * (0.45 + 0.55 * luck)), 0.0, 1.0);
    float rush = ridge(place.x / 170.0 + seconds * (5.0 + 3.0 * luck) + luck * 7.0);
    float streaks = bell(repeated(place.y, 3.0) / (0.3 + 1.6 * left)) * left * (0.25 + rush * rush) * inside(-depth);
    float bow = halo(depth / (depth > 0.0 ? 30.0 + 26.0 * rush : reach.y));
    float edge = 1.0 - share * share;

    vec3 light = deepened(tint) * (streaks * 1.3 + bow * 2.2) + bow * bow * bow * edge * 2.2 + streaks * streaks * streaks * 0.5;
    colour = additive(light * edge * strength);
}
