// What the shots and the beams share. Each draws a "heat", which `heated` turns into its player's colour.
// Their `params.w` is the player.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

uniform sampler2D plasma;  // Medium, broad and fine noise.

// Indices into `LOOKS` of `game/duel/rules.py`, for the small sprites that draw every look with one shader.
const int SPACEX = 0;
const int THUG = 1;
const int FANG = 2;
const int ROADSTER = 3;
const int BOSS = 5;  // It follows them.

// Player 1's shapes are pointed, and player 2's are round.
float by_player(float pointed, float rounded) {
    return mix(pointed, rounded, params.w);
}

float radial(vec2 point) {
    return player_shape(point, params.w);
}

// How far the player's arrowhead or arc has swept back at `across`, which runs from -1 to 1.
float sweep(float across) {
    return by_player(abs(across), 1.0 - sqrt(max(1.0 - across * across, 0.0)));
}

// Dark at 0, a deep shade of the tint at 0.5, the tint at 1, and white from about 1.6.
vec3 heated(float heat) {
    float white = max(heat - 0.9, 0.0);
    return heat * heat * (tint * mix(tint * tint, vec3(1.0), min(heat * heat, 1.0)) * 1.2 + min(white * white, 0.8));
}

vec3 noise_at(vec2 point) {
    return textureLod(plasma, point, 0.0).rgb;
}
