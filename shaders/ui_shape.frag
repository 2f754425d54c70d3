#version 150
// Edges come from a distance, so they are one pixel soft at any size without multisampling.
uniform float pixels_per_unit;
in vec4 colour;
in vec2 local;
flat in vec2 half_size;
flat in vec3 shape;
out vec4 result;

void main() {
    float slope = shape.z * half_size.y / (2.0 * half_size.x);
    vec2 past = abs(local) - half_size;
    past.y = (past.y + slope * (local.x + half_size.x)) * inversesqrt(1.0 + slope * slope);
    past += shape.x;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - shape.x;
    if (shape.y > 0.0) outside = max(outside, -outside - shape.y);
    result = vec4(colour.rgb, 1.0) * colour.a * clamp(0.5 - outside * pixels_per_unit, 0.0, 1.0);
}
