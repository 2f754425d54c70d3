#version 150
// The star at a live beam's nose. Its upright arms mark where the band starts, and its rays light the band's
// corners, which hurt too. Outside the band the rays are dim.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

void main() {
    float clock = params.x;
    float half_height = params.y;
    float height = abs(place.y);
    float in_band = inside(max(-place.x, height - half_height));
    vec2 share = vec2(place.x / (place.x > 0.0 ? reach.y : reach.x), height / reach.z);
    float left = max(1.0 - dot(share, share), 0.0);

    float taper = 1.0 - share.y;
    float bearing = place.x / (abs(place.x) + height + 0.001);
    float ray = ridge(bearing * 6.0 + clock * 5.0) * (0.8 + 0.5 * ridge(bearing * 2.3 - clock * 7.0));
    float rays = ray * ray * mix(place.x > 0.0 ? 0.75 : taper * taper, 1.1, in_band) + in_band * 0.45;
    rays *= left * (1.0 - bearing * bearing * abs(bearing));  // They fade along the jet, so that the look shows.
    float arm = halo(place.x / (0.3 + taper * taper * (place.x > 0.0 ? 30.0 : 6.0))) * min(taper * 3.5, 1.6);
    float heart = halo(length(share * vec2(1.0, 2.2))) * 2.0;

    // To be cheap, it works in the window's terms and skips the curve.
    float heat = (max(rays, arm) + heart) * strength;
    vec3 shown = min(tint * heat + heat * heat * heat * 0.3, 1.0);
    colour = vec4(mix(shown * shown * max(heat, 1.0), shown, direct), min(heat, 1.0) * mix(0.3, 1.0, direct));
}
