// Lights a body. `colour` tints it; `extra` is a colour to wash over it, and how much.

uniform sampler2D albedo_atlas, surface_atlas;
uniform vec4 setting; // y: how much of the fill light it gets

out vec4 result;

const float SHARPER = DIRECT == 1 ? -0.8 : -0.5; // than the mipmap level that never aliases
const float ON_BODIES = 0.7; // of the lamps: the living are bright already, and would lose their hue

void main()
{
    vec4 texel = texture(albedo_atlas, uv, SHARPER);
    vec4 surface = texture(surface_atlas, uv);
    vec3 albedo = to_linear(texel.rgb / max(texel.a, 0.004)) * colour.rgb;
    albedo = mix(albedo, extra.rgb * min(4.0 * luminance(albedo), 0.3 + luminance(albedo)), extra.a);
    vec3 normal = normal_of(turn(surface.xy * 2.0 - 1.0, axis));
    float glow = surface.w * MOST_GLOW;

    vec3 sunshine = LIVING * sun.rgb * sunlight() + setting.y * fill.rgb;
    vec3 light = sunshine * max(dot(normal, TO_SUN), 0.0) + LIVING * sky_light(normal);
    light = albedo * ((light + ON_BODIES * lamp_light_on_body(normal)) * clamp(1.8 - glow, 0.2, 1.0) + glow);
    float rim = max(dot(normal, vec3(0.6, 0.8, 0.1)), 0.0);
    light += 0.9 * (albedo + 0.08) * vec3(0.45, 0.65, 1.0) * rim * rim * rim;
    light += sunshine * highlight(normal, HALFWAY, surface.z);
    result = vec4(developed(light, screen), 1.0) * texel.a * colour.a;
}
