// A shape in the air (art/shapes.h). colour.a scales what it hides, extra.x its white, and
// extra.y its heat.

uniform sampler2D shapes;

out vec4 result;

void main()
{
    vec4 texel = texture(shapes, uv);
    float cover = texel.a * colour.a;
    float heat = texel.b * extra.y;
    float cubed = heat * heat * heat;
    vec3 fire = cubed * vec3(3.6, 1.35 * heat * (0.4 + 0.6 * heat), 0.35 * cubed * heat);
    vec3 light = colour.rgb * texel.r * texel.r + extra.x * texel.g * texel.g + fire * cover;
#if DIRECT
    // Light cannot be added to sRGB, so add what it would do to ground of a typical brightness.
    const vec3 GROUND = vec3(0.12);
    light = tone(light + GROUND * (1.0 - cover)) - tone(GROUND) * (1.0 - cover);
#endif
    result = vec4(light, cover);
}
