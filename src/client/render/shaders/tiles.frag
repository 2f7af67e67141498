// Paints the tops of built tiles, other than slabs.

// Steel with a raised tread, and rust.
void lay_plates(inout Ground ground, vec2 at, Wear wear)
{
    const float TREAD = 8.0;
    vec2 cell = floor(at / TREAD), off = (fract(at / TREAD) - 0.5) * TREAD;
    vec2 way = vec2(0.707, mod(cell.x + cell.y, 2.0) < 0.5 ? 0.707 : -0.707);
    off -= way * clamp(dot(off, way), -2.2, 2.2);
    float rib = (1.0 - smoothstep(0.5, 1.6, length(off))) * visible(2.5);
    ground.albedo *= 0.9 + 0.16 * dice(floor(at / CELL), 63u).x + 0.3 * wear.broad.x + 0.14 * rib;
    ground.slope -= 0.75 * off * rib;
    float rust = smoothstep(0.12, 0.42, wear.broad.x + 0.6 * wear.middle.x + 0.35 * wear.fine.x);
    ground.albedo = mix(ground.albedo, vec3(0.16, 0.09, 0.05), 0.65 * rust);
    joint(ground, at, CELL, 1.2, 0.4);
}

void lay_steps(inout Ground ground, vec2 at, vec2 cell, Tile own)
{
    const float TREAD = CELL / 3.0;
    vec4 rises = vec4(tile_at(cell - vec2(1, 0)).top, tile_at(cell - vec2(0, 1)).top,
                      tile_at(cell + vec2(1, 0)).top, tile_at(cell + vec2(0, 1)).top) -
                 own.top;
    rises *= step(abs(rises), vec4(STEP_RISE)); // walls and cliffs say nothing of a flight's way
    vec2 fall = rises.xy - rises.zw;
    vec2 down = abs(fall.x) > abs(fall.y) ? vec2(sign(fall.x), 0) : vec2(0, fall.y < 0.0 ? -1 : 1);
    float along = fract(dot(at, down) / TREAD), riser = smoothstep(0.62, 0.7, along);
    ground.albedo *= mix(0.7 + 0.9 * along, 0.22, riser);
    ground.slope -= 0.5 * down * riser;
}

void main()
{
    vec2 at = uv, cell = floor(at / CELL);
    Tile own = tile_at(cell);
    Wear wear = wear_at(at);
    Ground ground = worn(paint_of(own, COLOUR), wear);
    if (own.pattern == PLATES) {
        lay_plates(ground, at, wear);
    } else if (own.pattern == MOSAIC) {
        ground.albedo *= 0.85 + 0.3 * dice(floor(at / 20.0), 64u).x;
        joint(ground, at, 20.0, 1.2, 0.5);
    } else if (own.pattern == STEPS) {
        lay_steps(ground, at, cell, own);
    } else if (own.pattern == DARK) {
        ground.albedo = vec3(0.026, 0.03, 0.044) * (1.0 + 0.4 * wear.broad.x + 0.2 * wear.fine.x);
    }
    lay(ground, wear, 1.0);
}
