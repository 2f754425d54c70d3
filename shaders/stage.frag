#version 150
// A part of a stage's layer that has no motion of its own.

#pragma include "stage.glsl"

void main() {
    colour = lit(texture(painting, place.xy));
}
