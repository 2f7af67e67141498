// Reads the map that light.frag makes.

uniform sampler2D lamp_colour, lamp_direction;

vec3 lamp_light(vec3 normal)
{
    vec3 light = 1.5 * texture(lamp_colour, screen).rgb;
#if DIRECT
    return light;
#else
    vec4 toward = texture(lamp_direction, screen);
    float facing = dot(normal, (toward.xyz * 2.0 - toward.a) / max(toward.a, 0.02));
    return light * max(0.3 + 0.9 * facing, 0.0);
#endif
}
