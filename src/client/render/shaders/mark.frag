// Stamps a mark, but not on walls or heaps. extra.y is when it will have sunk.

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec4 out_time;

void main()
{
    Stamp it = stamp();
    vec2 solids = smoothstep(vec2(0.47, 0.3), vec2(0.5, 0.6), kinds_at(world_of(screen)).xy);
    float cover = it.cover * (1.0 - min(plan.x, 1.0) * max(solids.x, solids.y));
    // Marks keep no normals, so the sun's modelling goes into their colour.
    float modelling = mix(1.0, 0.3 + max(dot(normal_of(it.tilt), TO_SUN), 0.0), extra.w);
    out_colour = vec4(to_srgb(it.albedo * modelling), 1.0) * cover * colour.a;
    // What is under a faint mark keeps its own age.
    out_time = vec4(clamp(extra.y / MARK_SPAN, 0.0, 1.0), 0.0, 0.0, 1.0) *
               smoothstep(0.02, 0.4, cover * colour.a);
}
