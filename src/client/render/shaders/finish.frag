// Turns the lit world into the picture.

uniform sampler2D first, bloom_near, bloom_middle, bloom_far;

out vec4 result;

void main()
{
    vec3 light = texture(first, uv).rgb;
#if DIRECT
    result = vec4(light, 1.0);
#else
    light += 0.2 * texture(bloom_near, uv).rgb + 0.13 * texture(bloom_middle, uv).rgb +
             0.1 * texture(bloom_far, uv).rgb;
    result = vec4(tone(max(light, 0.0) * vignette(screen)), 1.0);
#endif
}
