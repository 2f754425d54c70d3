#version 150
// A deflector's bubble: hexagonal cells light up in a ripple from the point that was struck.

#pragma include "display.glsl"
#pragma include "sprite.glsl"

void main() {
    vec2 struck = params.xy;  // On the unit circle.
    float age = params.z;
    vec2 point = place / reach.yz * 1.06;
    float radius = length(point);
    float bulge = sqrt(max(1.0 - radius * radius, 0.0));

    // The cells crowd toward the edge, as they would on a ball.
    const vec2 PITCH = vec2(1.0, 1.732);
    vec2 surface = point / (1.0 + bulge * 0.7) * vec2(6.5, 4.6);
    vec2 even = mod(surface, PITCH) - PITCH * 0.5;
    vec2 odd = mod(surface + PITCH * 0.5, PITCH) - PITCH * 0.5;
    vec2 cell = abs(dot(even, even) < dot(odd, odd) ? even : odd);
    float wall = smoothstep(0.38, 0.5, max(cell.x, dot(cell, PITCH * 0.5)));

    float distance = length(vec3(point - struck, bulge * 0.8));
    float ripple = bell((distance - 0.25 - age * 2.1) * 2.4);
    float near = bell(distance * 0.62);
    float left = 1.0 - age;
    float skin = bell((radius - 1.0) * 22.0);
    float inside = clamp((1.0 - radius) * 40.0, 0.0, 1.0);
    float cells = wall * (ripple * 1.1 + near * left * 0.7) + ripple * 0.1 + (1.0 - bulge) * (1.0 - bulge) * 0.3;
    vec3 light = tint * (cells * inside + skin * (0.45 + near * 2.0)) + skin * near * near * left * 2.5;
    colour = additive(light * left * strength);
}
