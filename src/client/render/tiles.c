#include "client/render/tiles.h"

#include "client/render/marks.h"

#define WIDEST_ORNAMENT 4 /* cells */
#define BOULDER_SIZE 54.0f
#define SHORE_SIZE 27.0f
#define STONES 4 /* at the foot of a boulder, and at most on a side of a pond's cell */
#define COURSES 5

static md_tile_pattern pattern_at(const md_floor_plan *plan, int32_t x, int32_t y)
{
    return md_floor_plan_at(plan, x, y)->pattern;
}

static bool shows_ground(const md_floor_plan *plan, int32_t x, int32_t y)
{
    md_tile_pattern pattern = pattern_at(plan, x, y);
    return pattern == MD_TILE_GROUND || pattern == MD_TILE_POND || pattern == MD_TILE_HEAP;
}

bool md_tiles_show_ground(const md_floor_plan *plan, md_area area)
{
    md_span cells = md_span_of(area, 0.0f, MD_CELL);
    for (int32_t y = cells.top; y <= cells.bottom; y++)
        for (int32_t x = cells.left; x <= cells.right; x++)
            if (shows_ground(plan, x, y))
                return true;
    return false;
}

/* The cell itself or one of the eight round it that has the pattern, or null. */
static const md_floor_plan_cell *near(const md_floor_plan *plan, int32_t x, int32_t y,
                                      md_tile_pattern pattern)
{
    for (int32_t i = 4; i < 4 + 9; i++) {
        const md_floor_plan_cell *cell = md_floor_plan_at(plan, x + i % 3 - 1, y + i % 9 / 3 - 1);
        if (cell->pattern == pattern)
            return cell;
    }
    return NULL;
}

static bool has_bank(const md_floor_plan *plan, int32_t x, int32_t y)
{
    return shows_ground(plan, x, y) && near(plan, x, y, MD_TILE_POND);
}

static bool has_slabs(const md_floor_plan *plan, int32_t x, int32_t y)
{
    return pattern_at(plan, x, y) == MD_TILE_SLABS;
}

static bool has_tiles(const md_floor_plan *plan, int32_t x, int32_t y)
{
    return !shows_ground(plan, x, y) && !has_slabs(plan, x, y);
}

static bool has_edges(const md_floor_plan *plan, int32_t x, int32_t y)
{
    float top = md_floor_plan_at(plan, x, y)->top;
    for (int32_t i = 0; i < 9; i++)
        if (md_floor_plan_at(plan, x + i % 3 - 1, y + i / 3 - 1)->top < top)
            return true;
    return false;
}

/* Shadows come from up to two cells to the north and west. */
static bool has_relief(const md_floor_plan *plan, int32_t x, int32_t y)
{
    const md_floor_plan_cell *own = md_floor_plan_at(plan, x, y);
    for (int32_t i = 0; i < 16; i++)
        if (md_floor_plan_at(plan, x + i % 4 - 2, y + i / 4 - 2)->top > own->top)
            return true;
    return own->liquid && own->pattern != MD_TILE_POND;
}

static bool has_hollows(const md_floor_plan *plan, int32_t x, int32_t y)
{
    bool shaded = near(plan, x, y, MD_TILE_HEAP) || near(plan, x - 1, y - 1, MD_TILE_HEAP);
    return has_bank(plan, x, y) || (shows_ground(plan, x, y) && shaded);
}

/* A software renderer runs every branch of a shader, so each coat is a small program of its own,
 * and goes only on the cells that need it. */
void md_tiles_paint(const md_ground_desc *desc, md_gpu *gpu, md_area area, md_quads *scratch)
{
    static const struct {
        bool (*needed)(const md_floor_plan *plan, int32_t x, int32_t y);
        md_program program;
        md_blend blend;
    } coats[] = {
        {has_bank, MD_PROGRAM_BANK, MD_BLEND_STAMP},
        {has_slabs, MD_PROGRAM_SLABS, MD_BLEND_OFF},
        {has_tiles, MD_PROGRAM_TILES, MD_BLEND_OFF},
        {has_edges, MD_PROGRAM_EDGES, MD_BLEND_STAMP},
        {has_relief, MD_PROGRAM_RELIEF, MD_BLEND_MULTIPLY},
        {has_hollows, MD_PROGRAM_HOLLOWS, MD_BLEND_MULTIPLY},
    };
    md_span cells = md_span_of(area, 0.0f, MD_CELL);
    for (size_t i = 0; i < MD_COUNT(coats); i++) {
        scratch->count = 0;
        for (int32_t y = cells.top; y <= cells.bottom; y++)
            for (int32_t x = cells.left; x <= cells.right; x++)
                if (coats[i].needed(desc->plan, x, y))
                    md_quads_add(scratch, md_quad_over(md_area_of_cell(x, y)));
        md_terrain_use(desc, gpu, coats[i].program, coats[i].blend);
        md_gpu_draw(gpu, scratch->items, scratch->count);
    }
}

static float longest_side(const md_sprite *sprite)
{
    return md_max(sprite->high.x - sprite->low.x, sprite->high.y - sprite->low.y);
}

/* A rig of the tile's, about `size` across and within `spread` of the middle of its cell. */
static void add_stone(const md_ground_desc *desc, md_rng *rng, const md_floor_plan_cell *cell,
                      md_vec middle, float spread, float size, md_quads *marks)
{
    const md_sprite *sprite = md_terrain_pick(desc, &cell->look->rigs, rng);
    md_vec at = md_add(middle, md_scale(md_any_direction(rng), spread));
    float scale = size * md_rng_between(rng, 0.85f, 1.2f) / longest_side(sprite);
    md_vec axis = md_any_direction(rng);
    md_marks_add_thing(marks, sprite, at, axis, scale, md_rng_between(rng, 0.85f, 1.2f));
}

/* How many whole rings of the same tile are round a cell, up to 2. */
static int32_t rings_round(const md_floor_plan *plan, int32_t x, int32_t y)
{
    md_ref tile = md_floor_plan_at(plan, x, y)->tile;
    int32_t rings = 2;
    for (int32_t i = 0; i < 25 && rings > 0; i++) {
        int32_t east = i % 5 - 2, south = i / 5 - 2;
        if (md_floor_plan_at(plan, x + east, y + south)->tile != tile)
            rings = east * east + south * south > 2;
    }
    return rings;
}

/* A heap is laid in courses, so that each lies on the last in the next cell too: small stones at
 * its foot, a boulder on each cell, a larger one wherever three or four cells meet, and deep in a
 * wide heap two courses of crags that hide the grid. */
static void add_heap(const md_ground_desc *desc, int32_t x, int32_t y, int32_t course,
                     md_quads *marks)
{
    const md_floor_plan_cell *cell = md_floor_plan_at(desc->plan, x, y);
    md_area own = md_area_of_cell(x, y);
    md_rng rng = md_terrain_dice(desc, x, y, 1 + (uint64_t)course);
    int32_t rings = rings_round(desc->plan, x, y);
    for (uint32_t i = 0; course == 0 && rings == 0 && i < STONES; i++)
        add_stone(desc, &rng, cell, md_area_middle(own), 0.45f * MD_CELL + 2.5f * (float)i,
                  BOULDER_SIZE / (1.7f + (float)i), marks);
    if (course == 1 && rings == 0)
        add_stone(desc, &rng, cell, md_area_middle(own), 5.0f, BOULDER_SIZE, marks);
    uint32_t beside = 0;
    for (int32_t i = 1; i < 4; i++)
        beside += md_floor_plan_at(desc->plan, x + i % 2, y + i / 2)->tile == cell->tile;
    if (course == 2 && beside >= 2)
        add_stone(desc, &rng, cell, md_sub(own.high, (md_vec){4.0f, 4.0f}), 4.0f,
                  BOULDER_SIZE * (0.7f + 0.2f * (float)beside), marks);
    int32_t crag = course - 2;
    if (crag > 0 && rings >= crag && md_rng_chance(&rng, 0.4f / (float)(crag * crag)))
        add_stone(desc, &rng, cell, md_area_middle(own), 12.0f,
                  BOULDER_SIZE * (0.7f + 1.3f * (float)crag), marks);
}

static void add_shore(const md_ground_desc *desc, int32_t x, int32_t y, md_quads *marks)
{
    static const md_vec sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    md_rng rng = md_terrain_dice(desc, x, y, 1);
    for (size_t i = 0; i < MD_COUNT(sides); i++) {
        md_vec at =
            md_add(md_area_middle(md_area_of_cell(x, y)), md_scale(sides[i], 0.8f * MD_CELL));
        bool dry =
            md_floor_plan_at(desc->plan, x + md_to_int(sides[i].x), y + md_to_int(sides[i].y))
                ->plain;
        for (uint32_t n = 0; dry && n < STONES && md_rng_chance(&rng, 0.55f); n++)
            add_stone(desc, &rng, md_floor_plan_at(desc->plan, x, y), at, 11.0f,
                      SHORE_SIZE / (1.0f + 0.4f * (float)n), marks);
    }
}

/* How many cells of the same tile follow that at (x, y) in one direction. */
static int32_t run_from(const md_floor_plan *plan, int32_t x, int32_t y, int32_t east,
                        int32_t south)
{
    md_ref tile = md_floor_plan_at(plan, x, y)->tile;
    int32_t count = 0;
    while (count < WIDEST_ORNAMENT &&
           md_floor_plan_at(plan, x + (count + 1) * east, y + (count + 1) * south)->tile == tile)
        count++;
    return count;
}

/* A small square block of a tile has one ornament, which its first cell adds. In any other patch
 * each cell has its own. */
static void add_ornament(const md_ground_desc *desc, int32_t x, int32_t y, md_quads *marks)
{
    const md_floor_plan *plan = desc->plan;
    const md_floor_plan_cell *cell = md_floor_plan_at(plan, x, y);
    md_span block = {x - run_from(plan, x, y, -1, 0), y - run_from(plan, x, y, 0, -1),
                     x + run_from(plan, x, y, 1, 0), y + run_from(plan, x, y, 0, 1)};
    int32_t across = block.right - block.left;
    if (across >= WIDEST_ORNAMENT || across != block.bottom - block.top)
        block = (md_span){x, y, x, y};
    if (x != block.left || y != block.top)
        return;

    md_area top = md_area_of_cells(block);
    top.high.y -= md_face_depth(cell->top - md_floor_plan_at(plan, x, block.bottom + 1)->top);
    md_rng rng = md_terrain_dice(desc, x, y, 1);
    const md_sprite *sprite = md_terrain_pick(desc, &cell->look->rigs, &rng);
    md_vec room = md_sub(top.high, top.low), size = md_sub(sprite->high, sprite->low);
    md_quads_add(marks, md_mark_thing(sprite, md_area_middle(top), MD_EAST,
                                      md_min(room.x / size.x, room.y / size.y), 1.3f));
}

void md_tiles_add_things(const md_ground_desc *desc, md_area area, md_quads *marks)
{
    md_span cells = md_span_of(area, WIDEST_ORNAMENT * MD_CELL, MD_CELL);
    for (int32_t course = 0; course < COURSES; course++)
        for (int32_t y = cells.top; y <= cells.bottom; y++)
            for (int32_t x = cells.left; x <= cells.right; x++) {
                const md_floor_plan_cell *cell = md_floor_plan_at(desc->plan, x, y);
                if (cell->look->rigs.count == 0)
                    continue;
                if (cell->pattern == MD_TILE_HEAP)
                    add_heap(desc, x, y, course, marks);
                else if (course == 0 && cell->pattern == MD_TILE_POND)
                    add_shore(desc, x, y, marks);
                else if (course == 0)
                    add_ornament(desc, x, y, marks);
            }
}

/* Laid out as liquid.frag reads it. */
static md_quad liquid_quad(const md_liquid_look *look, md_area area, bool pond)
{
    md_quad quad = md_quad_over(area);
    quad.from = quad.to = (md_vec){pond, 0.0f};
    quad.colour = md_rgb_of(look->colour);
    quad.opacity = 1.0f - look->clearness;
    quad.extra[0] = (float)look->deep;
    quad.extra[1] = (float)look->scum;
    quad.extra[2] = look->scum_cover;
    quad.extra[3] = look->glow;
    return quad;
}

void md_tiles_add_liquids(const md_ground_desc *desc, md_area area, md_quads *liquids)
{
    md_span cells = md_span_of(area, 0.0f, MD_CELL);
    for (int32_t y = cells.top; y <= cells.bottom; y++)
        for (int32_t x = cells.left; x <= cells.right; x++) {
            const md_floor_plan_cell *cell = md_floor_plan_at(desc->plan, x, y);
            /* A pond's shore wanders into the cells round it. */
            if (!cell->liquid && has_bank(desc->plan, x, y))
                cell = near(desc->plan, x, y, MD_TILE_POND);
            md_area own = md_area_of_cell(x, y);
            own.low = (md_vec){md_max(own.low.x, area.low.x), md_max(own.low.y, area.low.y)};
            own.high = (md_vec){md_min(own.high.x, area.high.x), md_min(own.high.y, area.high.y)};
            if (cell->liquid)
                md_quads_add(liquids, liquid_quad(&desc->defs->liquids[cell->liquid].look, own,
                                                  cell->pattern == MD_TILE_POND));
        }
}
