// From linear light to what the screen shows.

uniform float direct;  // 1 when the fight is drawn straight to the window, 0 when to the float buffer.

// The identity up to the knee, so that stages look as painted; then a shoulder that never reaches white.
vec3 tone_map(vec3 light) {
    const float KNEE = 0.6;
    vec3 over = max(light - KNEE, 0.0);
    return min(light, KNEE) + over * (1.0 - KNEE) / (over + 1.0 - KNEE);
}

// Within one step in 255 of the sRGB curve, without its costly power.
vec3 to_srgb(vec3 light) {
    return min(light * 12.92, 1.13 * sqrt(max(light - 0.00228, 0.0008)) - 0.1345 * light + 0.0057);
}

vec3 displayed(vec3 light) {
    return to_srgb(tone_map(light));
}

// The window blends after the curve, so what is drawn there is made to be exact over a typical dusk sky.
const float SKY = 0.02;
const float SKY_SHOWN = 0.1534;

// Light over a share `cover` of darkness, for premultiplied blending.
// In the window bright light must cover too, or it would clip to white.
vec4 blended(vec3 light, float cover) {
    vec3 shown = displayed(light + SKY * (1.0 - cover));
    float hidden = max(cover, max(shown.r, max(shown.g, shown.b)) - SKY_SHOWN);
    return mix(vec4(light, cover), vec4(shown - SKY_SHOWN * (1.0 - hidden), hidden), direct);
}

// Light that hides nothing. It is added in the float buffer, and screened in the window.
vec4 additive(vec3 light) {
    return vec4(mix(light, (displayed(light + SKY) - SKY_SHOWN) / (1.0 - SKY_SHOWN), direct), 0.0);
}
