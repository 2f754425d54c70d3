// The mean of four filtered samples, each `reach` texels from `centre` along a diagonal.
vec3 blurred(sampler2D image, vec2 centre, float reach) {
    vec2 rising = reach / vec2(textureSize(image, 0));
    vec2 falling = vec2(rising.x, -rising.y);
    return 0.25 * (texture(image, centre + rising).rgb + texture(image, centre - rising).rgb
                 + texture(image, centre + falling).rgb + texture(image, centre - falling).rgb);
}
