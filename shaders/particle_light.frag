#version 150
// Particles of light: glows and sparks, rings with a sharp front, and four-pointed stars.

#pragma include "display.glsl"
#pragma include "particle.glsl"

void main() {
    float inside = max(1.0 - length(place), 0.0);
    float glow = inside * inside * (0.1 + 1.2 * inside);

    float wake = max(1.0 - inside * form.z / (4.0 + form.z * 0.2), 0.0);
    wake *= wake;
    float ring = wake * wake * min(inside * form.z, 1.0);

    vec2 away = abs(place);
    vec2 rays = (1.0 - away) * max(1.0 - away.yx * vec2(9.0, 15.0) - away * 0.7, 0.0);
    float heart = max(1.0 - length(place * vec2(1.9, 1.15)), 0.0);
    float star = dot(rays, rays) + heart * heart * heart * 1.4;

    colour = additive(paint.rgb * (form.x < 0.5 ? glow : form.x < 1.5 ? ring : star));
}
