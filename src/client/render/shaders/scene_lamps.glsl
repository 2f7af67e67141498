// Reads the maps that light.frag and shade.frag make.

uniform sampler2D lamp_colour, lamp_direction, shade_map;

#if DIRECT

vec3 lamp_light(vec3 normal)
{
    return 1.5 * texture(lamp_colour, screen).rgb;
}

// Unfiltered, which is much faster in software, and does not show on a body.
vec3 lamp_light_on_body(vec3 normal)
{
    vec2 size = vec2(textureSize(lamp_colour, 0));
    return 1.5 * texelFetch(lamp_colour, ivec2(screen * size), 0).rgb;
}

float overcast()
{
    return 0.0;
}

float sunlight()
{
    return 1.0;
}

#else

// All the point lights that reach a pixel, as one.
struct Lamps {
    vec3 light, toward;
    float past_bodies; // the share that reaches the ground
};

Lamps lamps_here()
{
    vec4 way = texture(lamp_direction, screen);
    float weight = max(way.a, 0.02);
    vec2 toward = (way.xy * 2.0 - way.a) / weight;
    return Lamps(1.5 * texture(lamp_colour, screen).rgb,
                 vec3(toward, 0.2 + 0.8 * normal_of(toward).z), 1.0 - way.z / weight);
}

vec3 lamp_light(Lamps lamps, vec3 normal)
{
    return lamps.light * max(0.25 + 0.9 * dot(normal, lamps.toward), 0.0);
}

vec3 lamp_light(vec3 normal)
{
    return lamp_light(lamps_here(), normal);
}

vec3 lamp_light_on_body(vec3 normal)
{
    return lamp_light(normal);
}

vec3 lamp_glint(Lamps lamps, vec3 normal, float gloss)
{
    return lamps.light * highlight(normal, normalize(lamps.toward + UP), gloss);
}

// How much of the sun the clouds take.
float overcast()
{
    return texture(shade_map, screen).r;
}

// How much of it reaches a body, past clouds and heights.
float sunlight()
{
    vec4 shade = texture(shade_map, screen);
    return (1.0 - 0.4 * shade.r) * (1.0 - 0.7 * shade.a);
}

#endif
