// Turns the lit world into the picture.

uniform sampler2D first, bloom_near, bloom_middle, bloom_far;

out vec4 result;

const float CRISPNESS = 0.8;

void main()
{
#if DIRECT
    // The world is small here. Leaning toward the nearest texel keeps its edges crisp.
    vec2 size = vec2(textureSize(first, 0)), texel = uv * size - 0.5, between = fract(texel);
    texel += CRISPNESS * (smoothstep(0.0, 1.0, between) - between);
    result = vec4(texture(first, (texel + 0.5) / size).rgb, 1.0);
#else
    vec3 light = texture(first, uv).rgb;
    light += 0.2 * texture(bloom_near, uv).rgb + 0.13 * texture(bloom_middle, uv).rgb +
             0.1 * texture(bloom_far, uv).rgb;
    result = vec4(tone(max(light, 0.0) * vignette(screen)), 1.0);
#endif
}
