uniform sampler2D glyphs;
uniform sampler2D picture;

in vec2 local;
in vec2 texel;
in vec4 colour;
flat in vec2 extent;
flat in vec4 form, more_form;
flat in uint kind;

out vec4 result;

/* The share of this pixel within an edge, from its signed distance in pixels. */
float within(float distance, float blur)
{
    float share = clamp(0.5 - distance / (1.0 + 2.0 * blur), 0.0, 1.0);
    return blur > 0.0 ? smoothstep(0.0, 1.0, share) : share;
}

float box(float radius, float stroke, float blur, float slant)
{
    radius = min(radius, min(extent.x, extent.y));
    vec2 upright = vec2(local.x + slant * local.y / (2.0 * extent.y), local.y);
    vec2 beyond = abs(upright) - extent + radius;
    float distance = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    float hole = stroke > 0.0 ? within(distance + stroke, blur) : 0.0;
    return within(distance, blur) - hole;
}

float arc(float start, float stroke, float sweep)
{
    const float TAU = 6.28318531;
    float radius = length(local);
    float hole = stroke < extent.x ? within(radius - extent.x + stroke, 0.0) : 0.0;
    float ring = within(radius - extent.x, 0.0) - hole;
    if (sweep >= 1.0)
        return ring;
    float angle = atan(local.x, 1e-4 - local.y); /* which is undefined at the very centre */
    float from_middle = abs(fract(angle / TAU - start - sweep / 2.0 + 0.5) - 0.5);
    return ring * within((from_middle - sweep / 2.0) * TAU * radius, 0.0);
}

/* How far outside the line from one corner to the next this pixel lies. */
float beyond_edge(vec2 from, vec2 to)
{
    vec2 along = to - from;
    float span = length(along);
    return span < 1e-3 ? -1e6 : dot(local - from, vec2(along.y, -along.x)) / span;
}

float quad(vec2 a, vec2 b, vec2 c, vec2 d)
{
    return within(max(max(beyond_edge(a, b), beyond_edge(b, c)),
                      max(beyond_edge(c, d), beyond_edge(d, a))), 0.0);
}

void main()
{
#if BOXES_ONLY
    result = colour * box(form.x, form.y, form.z, form.w);
#else
    /* Taken outside the branches, where derivatives are defined. */
    vec2 across = dFdx(texel), down = dFdy(texel);
    if (kind == BOX)
        result = colour * box(form.x, form.y, form.z, form.w);
    else if (kind == ARC)
        result = colour * arc(form.x, form.y, form.z);
    else if (kind == QUAD)
        result = colour * quad(form.xy, form.zw, more_form.xy, more_form.zw);
    else if (kind == GLYPH)
        result = colour * texelFetch(glyphs, ivec2(texel), 0).r;
    else
        result = colour * textureGrad(picture, texel, across, down);
#endif
}
