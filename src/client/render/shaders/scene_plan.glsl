// Reads the map that plan.c makes.

uniform sampler2D plan_cells; // the sign, and whether it is a built wall or a shut door, a heap, a pond
uniform sampler2D plan_legend;

const float CELL = 40.0;
const vec2 SHADOW_WAY = vec2(0.6, 0.8);
const float SHADOW_SLANT = 0.87; // a shadow's length for each unit of height

// md_tile_pattern
const int GROUND = 1, DARK = 2, SMOOTH = 3, SLABS = 4, PLATES = 5, MOSAIC = 6, STEPS = 7, POND = 8,
          HEAP = 9;
// The legend's rows
const int COLOUR = 1, TRIM = 2, SIDE = 3, STRIPE = 4;

struct Tile {
    int sign, pattern;
    float top;
    bool wall, liquid;
};

Tile tile_at(vec2 cell)
{
    bool inside = all(greaterThanEqual(cell, vec2(0.0))) && all(lessThan(cell, plan.xy));
    ivec2 own = ivec2(mod(cell + 0.5, vec2(textureSize(plan_cells, 0))));
    int sign = inside ? int(texelFetch(plan_cells, own, 0).r * 255.0 + 0.5) : 255;
    ivec4 form = ivec4(texelFetch(plan_legend, ivec2(sign, 0), 0) * 255.0 + 0.5);
    return Tile(sign, form.z, float(form.x + 256 * form.y - 32768) / 16.0, (form.w & 1) != 0,
                (form.w & 2) != 0);
}

vec3 paint_of(Tile tile, int row)
{
    return to_linear(texelFetch(plan_legend, ivec2(tile.sign, row), 0).rgb);
}

// How much of a built wall, a heap and a pond there is at a point: 0.5 on a cell's edge.
vec3 kinds_at(vec2 at)
{
    return textureLod(plan_cells, at / (CELL * vec2(textureSize(plan_cells, 0))), 0.0).gba;
}

// As md_face_depth().
float face_depth(float drop)
{
    return clamp(drop, 0.0, min(9.0 + 0.28 * max(drop, 0.0), 23.0));
}

// How far a point is outside a box, along each axis.
vec2 outside_of(vec2 at, vec2 low, vec2 high)
{
    return max(max(low - at, at - high), 0.0);
}

// How much of the sun a box of some height takes from a point of the floor.
float shadow_of(vec2 at, vec2 low, vec2 high, float height)
{
    vec2 enters = (at - high) / SHADOW_WAY, leaves = (at - low) / SHADOW_WAY;
    float from = max(max(enters.x, enters.y), 0.0), to = min(leaves.x, leaves.y);
    float soft = 0.8 + 0.05 * from;
    return smoothstep(0.0, 2.0 * soft, to - from) * step(1.0, height) *
           smoothstep(-soft, soft, SHADOW_SLANT * height - from);
}
