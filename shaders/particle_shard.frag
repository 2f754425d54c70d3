#version 150
// A scrap of hull. It narrows as it tumbles, catches the light on one facet, and glows along its torn edge.

#pragma include "display.glsl"
#pragma include "particle.glsl"

void main() {
    float facing = abs(fract(form.w * 0.13) * 2.0 - 1.0);
    vec2 plate = vec2(place.x, place.y / (0.4 + 0.6 * facing));
    float torn = 0.55 - plate.y - plate.x * (form.z - 0.2);
    float inside = min(min(torn, plate.y + 0.6 - 0.3 * plate.x), 0.9 - abs(plate.x + 0.3 * plate.y));
    float amount = clamp(inside * 7.0, 0.0, 1.0);
    vec3 metal = vec3(0.8, 0.85, 1.0) * (plate.x > form.z - 0.5 ? 0.04 + 0.4 * facing * facing : 0.03);
    vec3 light = metal * paint.a + paint.rgb * clamp(1.0 - torn * 2.2, 0.0, 1.0);
    colour = blended(light * amount, paint.a * amount);
}
