#include "client/render/plan.h"

#include <stdlib.h>

#define BEYOND MD_MAX_SIGNS
#define AJAR 0.3f /* the openness from which a door lets light through */
#define HEIGHT_BIAS 32768.0f
#define HEIGHT_STEPS 16.0f /* to a unit */

/* The rows of the legend's texture. */
enum {
    ROW_FORM,
    ROW_COLOUR,
    ROW_TRIM,
    ROW_SIDE,
    ROW_STRIPE,
    ROW_COUNT
};

typedef struct {
    uint8_t r, g, b, a;
} texel;

/* `base` is the height of the level's first tile, at which ponds and heaps count as lying. */
static md_floor_plan_cell cell_of(const md_defs *defs, const md_legend_entry *entry, float base)
{
    const md_tile_def *tile = &defs->tiles[entry->tile];
    const md_area_def *area = &defs->areas[entry->area];
    md_floor_plan_cell cell = {&tile->look, tile->look.pattern, entry->tile, tile->liquid,
                               .top = tile->floor};
    if (cell.pattern == MD_TILE_USUAL)
        cell.pattern = tile->wall ? MD_TILE_DARK : MD_TILE_GROUND;
    bool natural = cell.pattern == MD_TILE_POND || cell.pattern == MD_TILE_HEAP;
    cell.wall = tile->wall && !natural;
    if (natural)
        cell.top = base;
    else if (cell.wall)
        cell.top += MD_WALL_HEIGHT;
    else if (area->kind == MD_AREA_LIFT)
        cell.top = md_min(cell.top, area->height);
    cell.plain = cell.pattern == MD_TILE_GROUND && cell.top == base && !cell.liquid;
    return cell;
}

static void read_legend(md_floor_plan *plan, const md_defs *defs)
{
    const md_level_def *level = plan->level;
    float base = level->legend.count ? defs->tiles[level->legend.items[0].tile].floor : 0.0f;
    md_floor_plan_cell *beyond = &plan->signs[BEYOND];
    *beyond =
        (md_floor_plan_cell){&defs->tiles[0].look, MD_TILE_GROUND, .top = base, .plain = true};
    if (level->look.beyond)
        *beyond = cell_of(defs, &(md_legend_entry){.tile = level->look.beyond}, base);
    for (uint32_t i = 0; i < level->legend.count; i++) {
        const md_legend_entry *entry = &level->legend.items[i];
        const md_floor_plan_cell *cell = &plan->signs[i];
        plan->signs[i] = cell_of(defs, entry, base);
        plan->stops_light |= cell->wall || cell->pattern == MD_TILE_HEAP ||
                             defs->areas[entry->area].kind == MD_AREA_DOOR;
        plan->shines |=
            cell->look->lamp.radius > 0.0f || defs->liquids[cell->liquid].look.glow > 0.0f;
    }
}

static texel texel_of(md_colour colour)
{
    return (texel){(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour, 0xff};
}

static GLuint legend_texture(const md_floor_plan *plan)
{
    texel rows[ROW_COUNT][MD_COUNT(plan->signs)] = {0};
    for (uint32_t i = 0; i < MD_COUNT(plan->signs); i++) {
        const md_floor_plan_cell *cell = &plan->signs[i];
        if (!cell->look)
            continue;
        int32_t top = md_to_int(cell->top * HEIGHT_STEPS + HEIGHT_BIAS);
        rows[ROW_FORM][i] = (texel){(uint8_t)top, (uint8_t)(top >> 8), (uint8_t)cell->pattern,
                                    (uint8_t)(cell->wall + 2 * (cell->liquid != 0))};
        rows[ROW_COLOUR][i] = texel_of(cell->look->colour);
        rows[ROW_TRIM][i] = texel_of(cell->look->trim);
        rows[ROW_SIDE][i] = texel_of(cell->look->side);
        rows[ROW_STRIPE][i] = texel_of(cell->look->stripe);
    }
    return md_gl_texture(GL_RGBA8, MD_COUNT(plan->signs), ROW_COUNT, rows);
}

static texel texel_of_sign(const md_floor_plan *plan, uint8_t sign, bool shut)
{
    const md_floor_plan_cell *cell = &plan->signs[sign];
    return (texel){sign, cell->wall || shut ? 0xff : 0, cell->pattern == MD_TILE_HEAP ? 0xff : 0,
                   cell->pattern == MD_TILE_POND ? 0xff : 0};
}

/* 0 if out of memory. It holds the map once, and wraps if the map repeats. */
static GLuint cells_texture(const md_floor_plan *plan)
{
    const md_level_def *level = plan->level;
    size_t count = (size_t)level->width * level->height;
    texel *texels = count ? malloc(count * sizeof *texels) : NULL;
    if (!texels)
        return 0;
    for (size_t i = 0; i < count; i++)
        texels[i] = texel_of_sign(plan, level->cells[i], false);
    GLuint texture = md_gl_texture(GL_RGBA8, (int32_t)level->width, (int32_t)level->height, texels);
    free(texels);
    GLint wrap = level->repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

void md_floor_plan_reset(md_floor_plan *plan, const md_run_view *run)
{
    const md_defs *defs = run->defs;
    md_floor_plan_free(plan);
    plan->level = &defs->levels[run->map];
    md_ref own = plan->level->look.terrain;
    plan->terrain = &defs->terrains[own ? own : defs->modes[run->mode].look.terrain];
    read_legend(plan, defs);
    plan->legend = legend_texture(plan);
    plan->cells = cells_texture(plan);
    if (!plan->cells)
        return;
    plan->width = -md_to_int(md_floor(-run->size.x / MD_CELL));
    plan->height = -md_to_int(md_floor(-run->size.y / MD_CELL));
}

static void set_door(const md_floor_plan *plan, const md_world *world, uint32_t number, md_span box)
{
    const md_level_def *level = plan->level;
    box =
        md_span_within(box, (md_span){0, 0, (int32_t)level->width - 1, (int32_t)level->height - 1});
    glBindTexture(GL_TEXTURE_2D, plan->cells);
    for (int32_t y = box.top; y <= box.bottom; y++)
        for (int32_t x = box.left; x <= box.right; x++) {
            if (md_view_cell(world, x, y).fixture != number)
                continue;
            texel own = texel_of_sign(plan, level->cells[(uint32_t)y * level->width + (uint32_t)x],
                                      plan->shut[number]);
            glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &own);
        }
}

void md_floor_plan_follow_doors(md_floor_plan *plan, const md_world *world)
{
    const md_defs *defs = md_view_run(world).defs;
    for (uint32_t number = 1; plan->cells && number <= md_view_fixture_count(world); number++) {
        md_fixture_view it = md_view_fixture(world, number);
        bool shut = defs->areas[it.area].kind == MD_AREA_DOOR && it.openness < AJAR;
        if (shut == plan->shut[number])
            continue;
        plan->shut[number] = shut;
        set_door(plan, world, number, (md_span){it.left, it.top, it.right, it.bottom});
    }
}

void md_floor_plan_free(md_floor_plan *plan)
{
    glDeleteTextures(2, (const GLuint[]){plan->cells, plan->legend});
    *plan = (md_floor_plan){0};
}

const md_floor_plan_cell *md_floor_plan_at(const md_floor_plan *plan, int32_t column, int32_t line)
{
    if (column < 0 || line < 0 || column >= plan->width || line >= plan->height)
        return &plan->signs[BEYOND];
    const md_level_def *level = plan->level;
    uint32_t x = (uint32_t)column % level->width, y = (uint32_t)line % level->height;
    return &plan->signs[level->cells[y * level->width + x]];
}

md_span md_span_of(md_area area, float margin, float side)
{
    return (md_span){md_to_int(md_floor((area.low.x - margin) / side)),
                     md_to_int(md_floor((area.low.y - margin) / side)),
                     md_to_int(md_floor((area.high.x + margin) / side)),
                     md_to_int(md_floor((area.high.y + margin) / side))};
}

md_span md_span_within(md_span a, md_span b)
{
    return (md_span){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                     a.right < b.right ? a.right : b.right,
                     a.bottom < b.bottom ? a.bottom : b.bottom};
}

md_area md_area_of_cells(md_span cells)
{
    return (md_area){{(float)cells.left * MD_CELL, (float)cells.top * MD_CELL},
                     {(float)(cells.right + 1) * MD_CELL, (float)(cells.bottom + 1) * MD_CELL}};
}

/* As face_depth() in scene_plan.glsl. */
float md_face_depth(float drop)
{
    return md_clamp(drop, 0.0f, md_min(9.0f + 0.28f * md_max(drop, 0.0f), 23.0f));
}
