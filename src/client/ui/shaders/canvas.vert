/* One instance is one md_shape; its four vertices are made here. */
layout(location = 0) in vec4 rect;
layout(location = 1) in vec4 detail;
layout(location = 2) in uvec3 paint; /* top colour, bottom colour, kind */
layout(location = 3) in vec4 more_detail;
layout(location = 4) in vec2 clip;

uniform vec2 target;

out vec2 local; /* pixels from the shape's centre */
out vec2 texel;
out vec4 colour;
flat out vec2 extent;
flat out vec4 form, more_form;
flat out uint kind;

vec4 premultiplied(uint rgba)
{
    vec4 straight = vec4(uvec4(rgba >> 24, rgba >> 16, rgba >> 8, rgba) & 255u) / 255.0;
    return vec4(straight.rgb * straight.a, straight.a);
}

void main()
{
    kind = paint.z;
    form = detail;
    more_form = more_detail;
    extent = rect.zw / 2.0;

    vec2 fringe = vec2(0.0);
    if (kind == BOX)
        fringe = vec2(1.0 + detail.z + abs(detail.w) / 2.0, 1.0 + detail.z);
    else if (kind == ARC || kind == QUAD)
        fringe = vec2(1.0);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 span = rect.y + extent.y + vec2(-1.0, 1.0) * (extent.y + fringe.y);
    float y = clamp(mix(span.x, span.y, corner.y), clip.x, clip.y);
    corner.y = (y - span.x) / max(span.y - span.x, 1e-3);
    local = (corner * 2.0 - 1.0) * (extent + fringe);
    texel = mix(detail.xy, detail.zw, corner);
    colour = mix(premultiplied(paint.x), premultiplied(paint.y), corner.y);

    vec2 position = (rect.xy + extent + local) / target * 2.0 - 1.0;
    gl_Position = vec4(position.x, -position.y, 0.0, 1.0);
}
