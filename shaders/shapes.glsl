// Crisp shapes for sprites, from distances in arena units.

uniform float pixel;  // In arena units.

const float TURN = 6.2831853;

// 1 where `distance` is below 0, with a soft edge one pixel wide.
float inside(float distance) {
    return clamp(0.5 - distance / pixel, 0.0, 1.0);
}

float stroke(float distance, float width) {
    return inside(abs(distance) - width * 0.5);
}

// The distance from the centre of a diamond for player 1, and of a circle for player 2.
float player_shape(vec2 point, float player) {
    return mix((abs(point.x) + abs(point.y)) * 0.75, length(point), player);
}

// The offset from the middle of the nearest of a row of cells.
float repeated(float along, float pitch) {
    return mod(along, pitch) - pitch * 0.5;
}

// From 0 to 1 and back, once for each whole number.
float ridge(float turns) {
    return abs(fract(turns) * 2.0 - 1.0);
}

float random(float number) {
    float bits = fract(number * 0.1031 + 0.37);
    bits *= bits + 33.33;
    return fract(bits * bits * 2.0);
}

// More saturated, since strong light pales a hue.
vec3 deepened(vec3 hue) {
    return hue * (0.55 + 0.45 * hue);
}
