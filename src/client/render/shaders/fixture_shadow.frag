// The shadow of a door or a lift, where the map's own heights have not already cast one. uv is in
// units from the middle of its box. `extra` is half the box's size, and the height of its top.

out vec4 result;

void main()
{
    vec2 at = world_of(screen), cell = floor(at / CELL);
    float floor_ = tile_at(cell).top;
    float taken = shadow_of(uv, -extra.xy, extra.xy, extra.z - floor_);
    for (int i = 1; i < 6; i++) {
        vec2 other = cell - vec2(i & 1, i >> 1);
        taken *=
            1.0 - shadow_of(at, other * CELL, (other + 1.0) * CELL, tile_at(other).top - floor_);
    }
    result = vec4(0.0, 0.002, 0.008, DIRECT == 1 ? 0.28 : 0.48) * taken;
}
