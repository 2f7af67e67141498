// Stamps a shape or a sprite into a chunk of ground, for good.
// extra: 1 for a sprite; how wet it is; how much colour it has lost; how much relief it leaves.

uniform sampler2D albedo_atlas, surface_atlas, shapes;
uniform vec4 setting; // y: 1 to keep it off walls and heaps

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec4 out_surface;

void main()
{
    vec4 shape = texture(shapes, uv);
    vec4 sprite = texture(albedo_atlas, uv);
    bool is_sprite = extra.x > 0.5;
    vec3 albedo = is_sprite ? to_linear(sprite.rgb / max(sprite.a, 0.004)) : shape.rrr;
    vec2 tilt = is_sprite ? texture(surface_atlas, uv).xy : shape.gb;
    float cover = (is_sprite ? sprite.a : shape.a) * colour.a;
    vec2 solids = smoothstep(vec2(0.47, 0.3), vec2(0.5, 0.6), kinds_at(world_of(screen)).xy);
    cover *= 1.0 - setting.y * max(solids.x, solids.y);

    albedo = mix(albedo, vec3(0.1 + 0.75 * luminance(albedo)), extra.z) * colour.rgb;
    out_colour = vec4(to_srgb(albedo), cover);
    out_surface = vec4(turn(tilt - 0.5, axis) + 0.5, extra.y, cover * extra.w);
}
