// A layer's motion map, as tools/art/stages/export.py writes it.

uniform sampler2D motion_map;

flat in vec4 pace;  // The wave's cosine and sine, then the arena unit as a share of the painting's sides.

// The flow, then the real and imaginary parts of the wave, each from -1 to 1.
vec4 motion_at(vec2 point) {
    return texture(motion_map, point) * (255.0 / 127.0) - 128.0 / 127.0;
}

vec4 brightened(vec4 texel, vec4 motion) {
    return vec4(texel.rgb * (1.0 + dot(motion.zw, pace.xy)), texel.a);
}
