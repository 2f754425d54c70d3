#version 150
// A model's silhouette, a little larger than the model. Dark, it sets a hull off from what is behind it.
// With light, it is a cloaked or hidden hull: a bright edge around faint scan lines.

#pragma include "display.glsl"

uniform sampler2D scene;  // The model's impostor.
uniform vec4 paint;       // Light, then cover.
uniform vec2 width;       // The outline's, as shares of the impostor's sides.

in vec2 place;

out vec4 colour;

void main() {
    vec2 mirrored = vec2(width.x, -width.y);
    vec4 taps = vec4(
        texture(scene, place + width).a, texture(scene, place - width).a,
        texture(scene, place + mirrored).a, texture(scene, place - mirrored).a
    );
    float outer = max(max(taps.x, taps.y), max(taps.z, taps.w));
    float inner = min(min(taps.x, taps.y), min(taps.z, taps.w));
    float line = step(0.6, fract(place.y / width.y * 0.4));
    vec3 light = paint.rgb * (outer - inner + inner * line * 0.16);
    float brightest = min(max(light.r, max(light.g, light.b)), 1.0);
    colour = blended(light, max(paint.a * outer, brightest));
}
