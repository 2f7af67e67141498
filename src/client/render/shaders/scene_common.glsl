// Comes before every stage of the scene's programs. DIRECT is 1 in those that write finished sRGB
// colours themselves, and 0 in those that write linear light for finish.frag.

layout(std140) uniform Stage {
    vec4 view; // world to clip space: a scale, then an offset
    vec4 sun;  // w: how much of it clouds take
    vec4 ambient;
    vec4 fill; // shines on the living alone, so that they can be seen in the dark
    vec4 plan; // the map's width and height in cells; 1 if it stops light anywhere; the time in seconds
};

const float TAU = 6.2831853;
const vec3 UP = vec3(0.0, 0.0, 1.0);
const vec3 TO_SUN = vec3(-0.433, -0.577, 0.692);
const vec3 HALFWAY = vec3(-0.235, -0.314, 0.920);
const float LIVING = 1.9; // the living are lit more strongly than the ground
const float MOST_GLOW = 4.0; // MD_MOST_GLOW

// In seconds, as in mark_log.h. A chunk's times run from 0 to MARK_SPAN, as in ground.c.
const float DRYING = 15.0, SINKING = 60.0, MARK_SPAN = 255.0 * 0.4;

// Within 1% of a gamma of 2.2, and much cheaper on a software renderer.
vec3 to_linear(vec3 srgb)
{
    return srgb * srgb * (0.72 + 0.28 * srgb);
}

vec3 to_srgb(vec3 light)
{
    vec3 root = sqrt(light);
    return root * (1.13 - 0.13 * root);
}

float highest(vec3 v)
{
    return max(v.r, max(v.g, v.b));
}

float luminance(vec3 colour)
{
    return dot(colour, vec3(0.3, 0.55, 0.15));
}

vec2 turn(vec2 v, vec2 by)
{
    return vec2(v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x);
}

vec3 normal_of(vec2 tilt)
{
    return vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0)));
}

// Linear up to a shoulder, then sRGB with a slight S-curve.
vec3 tone(vec3 light)
{
#if DIRECT
    light = min(light, 0.55 + 0.45 * min(light * 0.6, 1.0));
#else
    light = min(light, 0.55) + 0.45 * (1.0 - exp(-max(light - 0.55, 0.0) / 0.45));
#endif
    vec3 srgb = to_srgb(light);
    return mix(srgb, srgb * srgb * (3.0 - 2.0 * srgb), 0.16);
}

// `screen` runs from 0 to 1, here and below.
vec2 world_of(vec2 screen)
{
    return (screen * 2.0 - 1.0 - view.zw) / view.xy;
}

float vignette(vec2 screen)
{
    vec2 off = screen * 2.0 - 1.0;
    float out_ = 0.5 * dot(off, off);
    return 1.0 - 0.3 * out_ * (0.6 + 0.4 * out_);
}

// What a lit surface writes.
vec3 developed(vec3 light, vec2 screen)
{
#if DIRECT
    return tone(light * vignette(screen));
#else
    return light;
#endif
}

vec3 sky_light(vec3 normal)
{
    return ambient.rgb * (0.55 + 0.45 * normal.z);
}

// Blinn's highlight, by Schlick's approximation of the power.
float highlight(vec3 normal, vec3 halfway, float gloss)
{
    float facing = max(dot(normal, halfway), 0.0);
    float power = 6.0 + 40.0 * gloss;
    float sharp = facing / (power - power * facing + facing);
    return 0.6 * gloss * gloss * sharp * sharp * facing;
}
