#version 150
// One side of a beam's outline. The line lies just within the band, so its outer side is the true edge.

#pragma include "display.glsl"
#pragma include "sprite.glsl"

uniform float pixel;  // In arena units.

void main() {
    float inward = place.y * params.x;
    float width = params.y;
    float heat = params.z;
    float within = clamp(inward / pixel + 0.5, 0.0, 1.0);
    float line = clamp((width - inward) / pixel + 0.5, 0.0, 1.0) * within;
    float glow = halo(inward / reach.z) * heat * mix(0.06, 1.0, within);
    colour = blended((tint + heat) * line + tint * glow, line);
}
