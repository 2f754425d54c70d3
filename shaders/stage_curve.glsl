// A painting holds sqrt(light / 0.25): finer steps in the dark than sRGB, and cheaper to decode.

uniform vec3 curve;  // The coefficients of a quadratic from a texel to the render path's colour.

vec3 decoded(vec3 texel) {
    return (texel * curve.x + curve.y) * texel + curve.z;
}
