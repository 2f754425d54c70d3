#version 150
// A guard: a spinning ring of black fangs. Player 1's are straight and player 2's are curved claws.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

const float FANGS = 12.0;

void main() {
    float player = params.x;
    float radius = params.y;
    float time_left = params.z;  // From 1 to 0.
    float flare = params.w;
    float outward = length(place) - radius;
    float turns = atan(place.y, place.x) / TURN;
    vec2 point = vec2(repeated(turns * FANGS, 1.0) * TURN * radius / FANGS, outward) * 60.0 / radius;

    float lean = point.x - point.y * 0.55;
    float spike = max(abs(lean) * 0.85 - (13.0 - point.y) * 0.36, abs(lean) * 0.7 - (point.y + 13.0) * 0.75);
    float claw = max(length(point - vec2(2.0, 1.0)) - 14.0, 13.5 - length(point - vec2(9.5, 0.0)));
    claw = max(claw, -point.y - 7.0 + 0.02 * point.x * point.x);
    float fang = mix(spike, claw, player) * radius / 60.0;
    float facet = mix(inside(lean), inside(11.0 - length(point - vec2(2.0, 1.0))), player);
    float glint = bell(ridge(turns * 2.0) * 2.5) + flare;
    vec3 enamel = mix(vec3(0.006), tint * 0.7 + 0.12 + glint * 0.9, facet);
    vec3 blade = mix(tint * 1.4 + 0.25 + flare, enamel, inside(fang + 1.1));

    float hoop = stroke(outward + 1.0, 2.0);
    float clock = stroke(outward + radius * 0.2, 1.2) * step(ridge(turns), time_left);
    float blur = bell((outward + 1.0) / (4.0 + 9.0 * flare)) * (0.25 + flare);
    vec3 light = mix(deepened(tint) * (hoop * 1.5 + blur + clock * 0.7) + hoop * 0.25, blade, inside(fang));
    float shade = bell((outward + 3.0) / 16.0) * 0.55;
    colour = blended(light * strength, max(shade, inside(fang)) * strength);
}
