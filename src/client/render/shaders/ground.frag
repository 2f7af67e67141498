// Lights a chunk of ground, whose side is extra.x texels.

uniform sampler2D first, second; // sRGB colour and sunlight; tilt, wetness and dryness of liquid
uniform sampler2D shadows;       // from the sun; from contact

out vec4 result;

void main()
{
    vec4 texel = texture(first, uv);
    vec3 albedo = to_linear(texel.rgb);
#if DIRECT
    vec3 surface = texelFetch(second, ivec2(uv * extra.x), 0).rgb; // unfiltered, for speed
#else
    vec3 surface = texture(second, uv).rgb;
#endif
    vec3 normal = normal_of(surface.xy * 2.0 - 1.0);
    float wet = surface.z;

    // Blood is stamped in its dry colour. While it is wet, its strongest channel shines.
    vec3 hue = albedo / max(highest(albedo), 0.001);
    albedo *= 1.0 + 1.7 * wet * hue * hue * hue;

    vec3 direct = sun.rgb * max(dot(normal, TO_SUN), 0.0);
#if DIRECT
    vec3 light =
        albedo * (direct * (0.05 + 0.95 * texel.a) + sky_light(normal) + lamp_light(normal));
#else
    vec2 shade = texture(shadows, screen).rg;
    float sunlit = 0.05 + 0.95 * min(texel.a, 1.0 - shade.r);
    vec3 light =
        albedo * (direct * sunlit + sky_light(normal) + lamp_light(normal) * (1.0 - 0.5 * shade.r));
    light += sun.rgb * sunlit * highlight(normal, HALFWAY, 0.7 * wet);
    light *= 1.0 - 0.7 * shade.g;
#endif
    result = vec4(developed(light, screen), 1.0);
}
