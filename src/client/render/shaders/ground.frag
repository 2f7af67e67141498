// Lights a chunk of ground, whose side is extra.x texels and whose epoch was extra.y seconds ago.

uniform sampler2D first;  // sRGB colour, and how much sun gets there
uniform sampler2D second; // tilt; shine, from glossy at 0 to glowing at 1; dryness of liquid
uniform sampler2D marks, mark_times;
uniform sampler2D shadows; // of bodies: from the sun; from contact

out vec4 result;

// Unfiltered where that is much faster and hardly shows.
vec4 roughly(sampler2D layer)
{
#if DIRECT
    return texelFetch(layer, ivec2(uv * extra.x), 0);
#else
    return texture(layer, uv);
#endif
}

// All in sRGB. Blood is stamped in its dry colour: while it is wet, its strongest channel shines.
// Whatever has sunk is much the same brown, and only tints the soil, whose grain shows again.
vec3 marked(vec3 soil, vec4 mark, float wet, float standing)
{
    vec3 hue = (mark.rgb + 0.004) / (highest(mark.rgb) + 0.004), squared = hue * hue;
    vec3 fresh = mark.rgb * (1.0 + 0.6 * wet * squared * squared);
    vec3 sunk = soil * mark.a * (vec3(0.93, 0.87, 0.85) + (0.05 + 0.35 * standing) * (hue - 0.6));
    return soil * (1.0 - mark.a) + mix(sunk, fresh, standing);
}

void main()
{
    vec4 soil = texture(first, uv), mark = roughly(marks);
    vec3 surface = roughly(second).rgb * 2.0 - 1.0;
    float left = roughly(mark_times).r * MARK_SPAN - extra.y;
    float wet = clamp((left - SINKING) / DRYING, 0.0, 1.0);
    float standing = clamp(left / SINKING, 0.0, 1.0);
    standing *= 0.4 + 0.6 * standing;
    vec3 albedo = to_linear(marked(soil.rgb, mark, wet, standing));
    vec3 normal = normal_of(surface.xy * (1.0 - 0.6 * wet * mark.a));
    float shine = surface.z * (1.0 - standing * mark.a);
    float glow = MOST_GLOW * max(shine - 0.01, 0.0);

    // Pale ground takes less of the lamps, or their colour would drown the shots that cast it.
    float taken = 1.6 / (1.0 + 6.0 * albedo.g * sun.g);
    vec3 direct = sun.rgb * max(dot(normal, TO_SUN), 0.0);
#if DIRECT
    vec3 light =
        albedo * (direct * (0.05 + 0.95 * soil.a) + sky_light(normal) + taken * lamp_light(normal) + glow);
#else
    vec2 shade = texture(shadows, screen).rg;
    float sunlit = (0.05 + 0.95 * min(soil.a, 1.0 - shade.r)) * (1.0 - overcast());
    float gloss = max(0.7 * wet * mark.a, -shine);
    Lamps lamps = lamps_here();
    vec3 light = albedo * (direct * sunlit + sky_light(normal) + glow +
                           taken * lamp_light(lamps, normal) * lamps.past_bodies * (1.0 - 0.3 * shade.r));
    light += sun.rgb * sunlit * highlight(normal, HALFWAY, gloss) +
             0.5 * lamps.past_bodies * lamp_glint(lamps, normal, gloss);
    light *= 1.0 - 0.7 * shade.g;
#endif
    result = vec4(developed(light, screen), 1.0);
}
