// Paints something that lies about into a chunk's soil.

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec4 out_surface;

void main()
{
    Stamp it = stamp();
    float cover = it.cover * colour.a;
    out_colour = vec4(to_srgb(it.albedo), cover);
    out_surface = vec4(vec3(it.tilt, it.glow) * 0.5 + 0.5, cover * extra.w);
}
