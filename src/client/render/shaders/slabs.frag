// Paints concrete floor.

const float SLAB = 80.0;

void main()
{
    vec2 at = uv;
    Wear wear = wear_at(at);
    Ground ground = worn(paint_of(tile_at(floor(at / CELL)), COLOUR), wear);
    vec4 roll = dice(floor(at / SLAB), 60u);
    ground.albedo *= 0.86 + 0.26 * roll.x + 0.4 * wear.broad.x + 0.22 * wear.middle.x;
    float region = noise(at, 190.0, 61u).x;
    float broken = smoothstep(-0.05, 0.2, region + 0.5 * wear.broad.x + amounts.y - 0.55);
    crack(ground,
          0.5 * at + 9.0 * wear.middle.x + 2.0 * vec2(wear.fine.x, -wear.fine.x) + 9.0 * roll.yz,
          broken * (0.7 + wear.middle.x));
    joint(ground, at, SLAB, 1.6, 0.55);
    float damp = -region + 0.5 * wear.middle.x + 0.3 * wear.fine.x + 0.15 * wear.grain.x;
    ground.albedo = mix(ground.albedo, grass * (1.0 + wear.fine.x),
                        0.7 * smoothstep(-0.08, 0.14, damp + amounts.x - 0.65));
    pebble(ground, at, 24.0, 3.4, amounts.z * (0.03 + 0.3 * broken), 62u);
    lay(ground, wear, 1.0);
}
