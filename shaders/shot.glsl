// A shot, on a dark smudge that keeps it plain inside a beam. Its white heart is at the origin, on its hit box.

#pragma include "look.glsl"

#define RADIUS params.x
#define FLOWN params.y
#define CLOCK params.z

// The heat of a look at `point`, in radii. `left` runs from 1 at the head to 0 at the end of the tail.
float shot(vec2 point, float left);

float fill(float radii) {
    return inside(radii * RADIUS);
}

// A head with its outline where `distance` is 1.
float glowing(float distance) {
    return fill(distance - 1.0) * (2.6 - 1.6 * distance);
}

void main() {
    float heat = shot(place / RADIUS, 1.0 - clamp(-place.x / reach.x, 0.0, 1.0));
    float around = bell(length(place / vec2(place.x > 0.0 ? reach.y : reach.x, reach.z)));
    // The smudge fades in, so that it does not hide the muzzle flash.
    float smudge = min(around * 1.25, 0.95) * min(FLOWN / 60.0, 1.0);
    colour = blended(heated(max(heat, around * around * 0.62)) * strength, max(smudge, min(heat, 1.0)) * strength);
}
