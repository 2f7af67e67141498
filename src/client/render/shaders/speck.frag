// A far body: a bead that is lit from the upper left, on its shadow.

out vec4 result;

void main()
{
    vec2 off = gl_PointCoord * 2.0 - 1.0, own = off + 0.15;
    float body = clamp(2.4 - 3.6 * dot(own, own), 0.0, 1.0);
    float shadow = 0.6 * clamp(2.4 - 2.0 * dot(off, off), 0.0, 1.0);
    float lit = 0.85 - (DIRECT == 1 ? 0.25 : 0.5) * (own.x + own.y);
    result = vec4(colour.rgb * lit * body, max(body, shadow));
}
