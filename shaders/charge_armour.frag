#version 150
// A charging ship's plough: steel plates with a striped back. Player 1's is a wedge and player 2's a dome.

#pragma include "display.glsl"
#pragma include "sprite.glsl"
#pragma include "shapes.glsl"

const float PLATES = 3.0;  // To each side.

void main() {
    float player = params.x;
    float closed = params.y;  // From 0 to 1, as the plates slide into place.
    float heat = params.z;
    float up = params.w;  // -1 when the sprite points left, and so is upside down.
    float half_height = reach.z - 1.0;

    float share = abs(place.y) / half_height;
    float row = floor(share * PLATES);
    float loose = clamp(1.0 + row * 0.4 - closed * 1.8, 0.0, 1.0);
    float dome = 1.15 * (1.0 - sqrt(max(1.0 - share * share * 0.96, 0.0)));
    float depth = -place.x - half_height * 0.85 * mix(share, dome, player) - loose * loose * 26.0;  // Behind the edge.
    float thickness = 21.0 - row * 2.5;
    float margin = min(min(depth, thickness - depth) * 0.75, half_height - abs(place.y));
    float seam = stroke((ridge(share * PLATES) - 1.0) * half_height / PLATES * 0.5, 0.9) * step(0.15, share);

    float shade = 0.75 + 0.3 * clamp(place.y * up * mix(1.0, 0.06, player), -1.0, 1.0);
    vec3 steel = vec3(0.6, 0.64, 0.7) * shade * mix(0.55, 1.0, inside(depth - 5.0));
    steel += (tint * 1.5 + 1.4 * heat) * heat * halo(depth / 11.0);
    vec3 stripes = tint * inside(abs(repeated(place.y * up + depth, 10.0)) - 2.8) + 0.01;
    vec3 paint = mix(stripes, steel * (1.0 - seam * 0.85), inside(depth - thickness + 8.0)) * inside(0.9 - margin);

    float cover = inside(-margin) * min((1.0 - loose) * 4.0, 1.0) * strength;
    colour = blended(paint * cover, cover);
}
