// Paints the bed of a pond, and the wet mud and pale sand of its shore.

void main()
{
    Wear wear = wear_at(uv);
    float share = natural_share(uv).y + 0.1 * wear.middle.x;
    float wetness = smoothstep(0.16, SHORE + 0.04, share + 0.1 * wear.fine.x);
    Ground ground = worn(mix(dust, 0.55 * dirt, wetness), wear);
    ground.shine = -0.45 * wetness;
    ground.slope += 0.5 * wear.fine.yz;
    pebble(ground, uv, 12.0, 3.2, 0.4 + wear.broad.x - 1.5 * abs(share - SHORE), 65u);
    lay(ground, wear, smoothstep(0.08, 0.26, share + 0.12 * wear.fine.x + 0.1 * wear.grain.x));
}
