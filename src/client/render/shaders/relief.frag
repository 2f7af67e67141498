// Shades the ground by the heights round it, and finds the depth of liquid in a basin.

const float CORNER = 26.0; // how far from the foot of a height it is darker

void main()
{
    vec2 at = uv, cell = floor(at / CELL);
    Tile own = tile_at(cell);
    float face = face_depth(own.top - tile_at(cell + vec2(0, 1)).top);
    bool on_face = at.y > (cell.y + 1.0) * CELL - face;

    float shadow = 0.0, crowded = 0.0, from_dry = CELL;
    for (int i = 0; i < 16; i++) {
        vec2 other = cell + vec2(i & 3, i >> 2) - 2.0, low = other * CELL;
        Tile tile = tile_at(other);
        float rise = tile.top - own.top, away = length(outside_of(at, low, low + CELL));
        rise *= own.pattern == STEPS && tile.pattern == STEPS ? 0.5 : 1.0;
        // Cells overlap a little, or the sun would get between them.
        shadow = max(shadow, shadow_of(at, low - 3.0, low + CELL, rise));
        crowded =
            max(crowded, clamp(rise / 50.0, 0.0, 1.0) * (1.0 - smoothstep(0.0, CORNER, away)));
        from_dry = tile.liquid ? from_dry : min(from_dry, away);
    }
    float depth =
        own.liquid && own.pattern != POND && !on_face ? 0.04 + 0.96 * from_dry / CELL : 0.0;
    shade(0.42 * crowded * crowded, shadow, depth);
}
