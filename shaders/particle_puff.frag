#version 150
// Smoke, dust and fire. They overlap many times over, so the vertex shader has done all that it can.

uniform sampler2D puffs;  // Four billows: density, light from above, heat.
uniform float direct;     // As in display.glsl.

in vec2 billow;
flat in vec4 form;
flat in vec4 shadow;
flat in vec4 highlight;

out vec4 colour;

void main() {
    vec3 puff = texture(puffs, billow).rgb;
    // An old billow is eaten away from its thin parts.
    float density = clamp(puff.r * 1.5 - form.y * 0.5, 0.0, 1.0);
    float lit = mix(puff.g, puff.b, form.w);
    // In the window the two colours are already past the curve, which is about a square root.
    colour = mix(shadow, highlight, lit * max(lit, direct)) * density;
}
