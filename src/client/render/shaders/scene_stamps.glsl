// Reads a quad that marks.c makes. extra.x is 1 for a sprite and 0 for a shape, extra.z how much
// colour it has lost, and extra.w how much relief it has.

uniform sampler2D albedo_atlas, surface_atlas, shapes;

struct Stamp {
    vec3 albedo;
    vec2 tilt;
    float cover, glow;
};

Stamp stamp()
{
    vec4 shape = texture(shapes, uv);
    vec4 sprite = texture(albedo_atlas, uv), surface = texture(surface_atlas, uv);
    bool is_sprite = extra.x > 0.5;
    vec3 albedo = is_sprite ? to_linear(sprite.rgb / max(sprite.a, 0.004)) : shape.rrr;
    return Stamp(mix(albedo, vec3(0.1 + 0.75 * luminance(albedo)), extra.z) * colour.rgb,
                 turn((is_sprite ? surface.xy : shape.gb) * 2.0 - 1.0, axis),
                 is_sprite ? sprite.a : shape.a, is_sprite ? surface.w : 0.0);
}
