// Paints where a tile drops to a lower one: a trim round its top, and its face to the south.

const float WALL_TRIM = 11.0, FLOOR_TRIM = 5.0;

// `down` runs from 0 at its top to 1 at its foot.
Ground face_of(Tile tile, vec2 at, float down, float depth, Wear wear)
{
    Ground face = Ground(paint_of(tile, SIDE), vec2(0.0, -0.22), 0.0);
    float along = (fract(at.x / CELL) - 0.5) * CELL;
    float streaks = noise(vec2(at.x, 0.0), 5.0, 0u).x;
    face.albedo *= 1.0 + 0.5 * streaks * down + 0.3 * wear.middle.x;
    if (tile.wall) {
        float stripe = 1.0 - smoothstep(1.6, 2.4, abs(down - 0.36) * depth);
        stripe *= smoothstep(-0.42, -0.2, wear.middle.x + 0.6 * wear.fine.x);
        face.albedo = mix(face.albedo, paint_of(tile, STRIPE), 0.9 * stripe);
    } else if (tile.pattern == PLATES) {
        // A girder in each cell, with darkness between its struts.
        vec2 own = vec2(abs(along), down * depth);
        float strut = abs(own.x * (depth - 4.0) / 17.0 - own.y + 2.0) - 2.0;
        float frame = min(17.0 - own.x, min(own.y - 2.5, depth - 2.0 - own.y));
        face.albedo *= 1.0 - 0.88 * smoothstep(-0.4, 0.4, min(strut, frame));
    }
    face.albedo *= 1.0 - 0.5 * smoothstep(18.8, 19.6, abs(along));
    face.albedo *= mix(1.15, 0.36, down);
    return face;
}

// The way from a point of a tile's top to the nearest drop, as a direction and a distance.
// A flight of steps has drops only at its sides.
vec3 nearest_drop(vec2 at, vec2 cell, Tile own)
{
    Tile near[9];
    for (int i = 0; i < 9; i++)
        near[i] = tile_at(cell + vec2(i % 3, i / 3) - 1.0);
    vec3 nearest = vec3(0.0, 0.0, CELL);
    for (int i = 0; i < 9; i++) {
        float drop = own.top - near[i].top, climb = near[8 - i].top - own.top;
        bool foot = (i & 1) == 0 || (drop <= STEP_RISE && climb > 0.0 && climb <= STEP_RISE);
        bool flight =
            (near[i].pattern == STEPS && drop <= STEP_RISE) || (own.pattern == STEPS && foot);
        vec2 low = (cell + vec2(i % 3, i / 3) - 1.0) * CELL;
        vec2 off = outside_of(at, low - vec2(0.0, i >= 6 ? face_depth(drop) : 0.0), low + CELL);
        if (drop >= 1.0 && !flight && max(off.x, off.y) < nearest.z)
            nearest = vec3(sign(low + 0.5 * CELL - at) * step(off.yx, off.xy), max(off.x, off.y));
    }
    return nearest;
}

void main()
{
    vec2 at = uv, cell = floor(at / CELL);
    Tile own = tile_at(cell), south = tile_at(cell + vec2(0, 1));
    Wear wear = wear_at(at);

    vec3 edge = nearest_drop(at, cell, own);
    float width = own.wall ? WALL_TRIM : FLOOR_TRIM;
    float trimmed = 1.0 - smoothstep(width - 0.4, width + 0.4, edge.z);
    float bevel = 1.0 - smoothstep(0.8, 2.2, edge.z);
    float recess = 1.0 - smoothstep(width, width + (own.wall ? 6.0 : 1.5), edge.z);
    vec3 trim =
        paint_of(own, TRIM) * (1.0 + 0.35 * wear.broad.x + 0.3 * wear.middle.x + 0.3 * bevel);
    Ground ground = Ground(trim * trimmed, 0.1 * wear.fine.yz - 0.7 * edge.xy * bevel, 0.0);
    float cover = max(trimmed, recess * (own.pattern == DARK ? 0.35 : 0.12));

    float drop = own.top - south.top, depth = face_depth(drop);
    float down = at.y - ((cell.y + 1.0) * CELL - depth);
    if (down > 0.0 && !(drop <= STEP_RISE && (own.pattern == STEPS || south.pattern == STEPS))) {
        ground = face_of(own, at, down / depth, depth, wear);
        cover = 1.0;
    }
    lay(ground, wear, cover);
}
