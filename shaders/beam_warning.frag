#version 150
// The band during the wind-up: two fronts close on its edges as time runs out.

#pragma include "display.glsl"
#pragma include "sprite.glsl"

void main() {
    float progress = params.x;
    float height = abs(place.y);

    float behind_front = progress * reach.z - height;
    float swept = clamp(behind_front, 0.0, 1.0) * max(0.22 - behind_front * 0.007, 0.06);
    float aim = max(1.0 - height / (2.0 + 3.5 * progress), 0.0);
    float start = clamp(2.0 - place.x, 0.0, 1.0) * 0.5;

    // This covers much of the screen for seconds on end, so it works in the window's terms and skips the curve.
    float shown = (0.11 + swept + start + aim * (0.4 + 0.4 * progress)) * strength;
    colour = mix(vec4(tint * shown * shown, 0.4), vec4((tint * 0.8 + 0.2) * shown, 0.3), direct);
}
