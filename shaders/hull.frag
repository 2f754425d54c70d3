
// The finish on every model. The pipeline appends this to simplepbr's shader, whose inputs it shares.

uniform vec3 rim;    // The sky's light on edges that face up.
uniform vec4 wash;   // A beam's light on every edge, then how much of its own shading the hull keeps.
uniform vec4 flash;  // A colour, then how far the hull is turned to it.

#ifdef TEXTURED
uniform vec2 opacity;  // The alpha below which nothing is drawn, then 1 if the rest is blended by its alpha.
#endif

const float BRIGHTEST = 5.0;  // Brighter glints would sparkle, with or without anti-aliasing.

void main() {
    simplepbr();
    float alpha = o_color.a;
    vec3 normal = normalize(v_view_tbn[2]);
    float edge = 1.0 - abs(normal.z);
    edge *= edge;
    vec3 light = min(o_color.rgb, BRIGHTEST) * wash.a;
    // Away from the edges, paint takes only its own hue from the wash, or the other player's beam would grey it.
    vec3 hue = (light + 0.02) / (max(light.r, max(light.g, light.b)) + 0.02);
    light += rim * edge * edge * (0.25 + 0.75 * max(normal.y, 0.0));
    light += wash.rgb * mix(hue, vec3(1.0), edge) * (edge + 0.02);
    light = mix(light, flash.rgb * (0.45 + edge), flash.a);
    o_color = vec4(mix(light, displayed(light), direct), 1.0);
#ifdef TEXTURED
    if (alpha < opacity.x) discard;
    o_color *= mix(1.0, clamp(alpha, 0.0, 1.0), opacity.y);
#endif
}
