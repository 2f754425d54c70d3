#version 150
// The ball of energy at a laser's nose, with arcs that spin in toward it and a long upright flare.

#pragma include "display.glsl"
#pragma include "sprite.glsl"

void main() {
    float radius = params.x;
    float seconds = params.y;
    float distance = length(place) / radius;
    float angle = atan(place.y, place.x);
    float boil = 1.0 + 0.07 * sin(angle * 5.0 + seconds * 31.0) + 0.05 * sin(angle * 9.0 - seconds * 43.0);
    float ball = bell(distance * boil * 0.8);
    float spiral = halo((fract(angle * 0.4775 + distance * 0.55 + seconds * 4.0) - 0.5) * 4.0);
    float corona = halo(length(place / reach.yz));
    float flare = halo(place.y / reach.z) * halo(place.x / (radius * 0.3));
    vec3 light = tint * (ball * 2.0 + corona * (0.7 + 2.0 * spiral * bell(distance * 0.3)) + flare * 2.5);
    colour = additive((light + ball * ball * ball * 4.0 + flare * flare * 2.0) * strength);
}
