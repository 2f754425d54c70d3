#version 150
uniform sampler2D p3d_Texture0;
uniform vec4 p3d_ColorScale;
in vec2 uv;
out vec4 result;

void main() {
    // Panda3D maps its glyphs half a texel off, which would blur them, and its pages have an opaque border.
    vec2 half_texel = 0.5 / vec2(textureSize(p3d_Texture0, 0));
    vec2 true_uv = clamp(uv + half_texel * vec2(-1.0, 1.0), half_texel, 1.0 - half_texel);
    result = vec4(p3d_ColorScale.rgb, 1.0) * p3d_ColorScale.a * texture(p3d_Texture0, true_uv).a;
}
