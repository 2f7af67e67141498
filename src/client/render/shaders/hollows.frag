// Shades the ground by ponds and heaps, as relief.frag does by what is built.

void main()
{
    vec2 share = natural_share(uv), sunward = natural_share(uv - 17.0 * SHADOW_WAY);
    float heap = max(sunward.x, natural_share(uv - 34.0 * SHADOW_WAY).x - 0.14);
    float depth = (share.y - SHORE) / (1.0 - SHORE);
    float of_bank =
        (1.0 - smoothstep(SHORE - 0.04, SHORE + 0.08, sunward.y)) * smoothstep(-0.1, 0.0, depth);
    float of_heap = smoothstep(0.24, 0.36, heap) * (1.0 - smoothstep(0.1, 0.4, kinds_at(uv).y));
    shade(0.55 * smoothstep(0.15, 0.6, share.x), max(0.7 * of_bank, 0.85 * of_heap),
          max(depth, 0.0));
}
