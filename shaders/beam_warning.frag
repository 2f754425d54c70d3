#version 150
// The band during the wind-up: chevrons run along it, and two fronts close on its edges as time runs out.

#pragma include "display.glsl"
#pragma include "sprite.glsl"

void main() {
    float seconds = params.x;
    float progress = params.y;
    float height = abs(place.y);
    float to_edge = reach.z - height;

    float chevron = abs(fract((place.x + height * 0.8 - seconds * 110.0) / 36.0) - 0.5);
    float hazard = clamp(min(chevron * 28.0 - 6.5, 6.25 - abs(to_edge - 9.25)), 0.0, 1.0);
    float behind_front = progress * reach.z - height;
    float swept = clamp(behind_front, 0.0, 1.0) * max(0.22 - behind_front * 0.007, 0.06);
    float aim = max(1.0 - height / (2.0 + 3.5 * progress), 0.0);

    // This covers much of the screen for seconds on end, so it works in the window's terms and skips the curve.
    float shown = (0.11 + swept + hazard * (0.36 + 0.15 * progress) + aim * (0.4 + 0.4 * progress)) * strength;
    colour = mix(vec4(tint * shown * shown, 0.4), vec4((tint * 0.8 + 0.2) * shown, 0.3), direct);
}
