/* Where a tour can walk and see. */
#include "mod/proof/tour.h"

#include "core/maths.h"

static void note_what_exists(md_tour *tour)
{
    for (uint32_t cell = 0; cell < md_cell_count(tour->level); cell++) {
        const md_legend_entry *entry = md_entry_at(tour->level, cell);
        md_tour_meet(tour, MD_KIND_AREA, entry->area, MD_MET_EXISTS);
        md_tour_meet(tour, MD_KIND_CREATURE, entry->creature, MD_MET_EXISTS);
        md_tour_meet(tour, MD_KIND_ITEM, entry->item, MD_MET_EXISTS);
    }
}

md_tour *md_tour_create(const md_defs *defs, const md_level_def *level, md_arena *arena)
{
    md_tour *tour = md_arena_alloc(arena, 1, sizeof *tour);
    *tour = (md_tour){
        .defs = defs,
        .level = level,
        .mode = &defs->modes[level->mode],
        .walk = md_flood_create(level, arena),
        .sight = md_flood_create(level, arena),
        .round_of = md_arena_alloc(arena, md_cell_count(level), sizeof(uint32_t)),
        .closest = md_arena_alloc(arena, md_cell_count(level), 1),
        .patches = md_flood_create(level, arena),
        .made_creatures = md_arena_alloc(arena, defs->count[MD_KIND_CREATURE], 1),
        .made_items = md_arena_alloc(arena, defs->count[MD_KIND_ITEM], 1),
        .areas = md_arena_alloc(arena, defs->count[MD_KIND_AREA], sizeof(md_area_notes)),
        .worn = md_arena_alloc(arena, defs->count[MD_KIND_STATUS], sizeof(bool)),
    };
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++)
        tour->met[kind] = md_arena_alloc(arena, defs->count[kind], 1);
    tour->flies = defs->bodies[defs->creatures[tour->mode->player].body].hover > 0;
    note_what_exists(tour);
    return tour;
}

void md_tour_put(md_tour *tour, uint32_t cell)
{
    md_flood_clear(&tour->walk);
    md_flood_clear(&tour->sight);
    md_flood_add(&tour->walk, cell);
    md_flood_add(&tour->sight, cell);
    uint8_t *areas = tour->met[MD_KIND_AREA];
    for (uint32_t area = 1; area < tour->defs->count[MD_KIND_AREA]; area++) {
        areas[area] = areas[area] ? MD_MET_EXISTS : MD_MET_NOT;
        tour->areas[area].beside = false;
    }
}

uint32_t md_first_cell_of(const md_level_def *level, md_kind kind, md_ref ref)
{
    for (uint32_t cell = 0; cell < md_cell_count(level); cell++) {
        const md_legend_entry *entry = md_entry_at(level, cell);
        if ((kind == MD_KIND_AREA && entry->area == ref) ||
            (kind == MD_KIND_CREATURE && entry->creature == ref) ||
            (kind == MD_KIND_ITEM && entry->item == ref))
            return cell;
    }
    return MD_NO_CELL;
}

md_meeting md_tour_meeting(const md_tour *tour, uint32_t cell)
{
    if (md_flood_has(&tour->walk, cell))
        return MD_MET_NEAR;
    return md_flood_has(&tour->sight, cell) ? MD_MET_SEEN : MD_MET_EXISTS;
}

bool md_tour_has_key_to(const md_tour *tour, md_ref area)
{
    md_ref key = tour->defs->areas[area].key;
    return !key || tour->unhindered || tour->met[MD_KIND_ITEM][key] == MD_MET_NEAR;
}

bool md_tour_is_wall(const md_tour *tour, uint32_t cell)
{
    return tour->defs->tiles[md_entry_at(tour->level, cell)->tile].wall;
}

bool md_tour_is_solid(const md_tour *tour, uint32_t cell)
{
    md_ref area = md_entry_at(tour->level, cell)->area;
    const md_area_def *def = &tour->defs->areas[area];
    bool opens = tour->areas[area].operated || (def->automatic && md_tour_has_key_to(tour, area));
    return md_tour_is_wall(tour, cell) || (def->kind == MD_AREA_DOOR && !opens);
}

/* The lowest and the highest that a floor can be, as x and y. */
static md_vec floor_range(const md_tour *tour, uint32_t cell)
{
    const md_legend_entry *entry = md_entry_at(tour->level, cell);
    const md_area_def *area = &tour->defs->areas[entry->area];
    float floor = tour->defs->tiles[entry->tile].floor;
    bool moves =
        area->kind == MD_AREA_LIFT && (area->automatic || tour->areas[entry->area].operated);
    float other = moves ? area->height : floor;
    return (md_vec){md_min(floor, other), md_max(floor, other)};
}

float md_tour_rise(const md_tour *tour, uint32_t from, uint32_t to)
{
    return floor_range(tour, to).x - floor_range(tour, from).y;
}

bool md_tour_can_step(const void *user, uint32_t from, uint32_t to)
{
    const md_tour *tour = user;
    return tour->unhindered ||
           (!md_tour_is_solid(tour, to) &&
            (tour->flies || md_tour_rise(tour, from, to) <= tour->mode->crowd.step));
}

static bool can_see(const void *user, uint32_t from, uint32_t to)
{
    (void)from;
    const md_tour *tour = user;
    return tour->unhindered || !md_tour_is_solid(tour, to);
}

static void meet_contents(md_tour *tour, uint32_t cell, md_meeting met)
{
    const md_legend_entry *entry = md_entry_at(tour->level, cell);
    tour->closest[cell] = (uint8_t)md_max_u32(tour->closest[cell], met);
    md_tour_meet(tour, MD_KIND_AREA, entry->area, met);
    md_tour_meet(tour, MD_KIND_CREATURE, entry->creature, met);
    md_tour_meet(tour, MD_KIND_ITEM, entry->item, met);
    md_tour_meet(tour, MD_KIND_WEAPON, entry->weapon, met);
    md_tour_meet(tour, MD_KIND_LIQUID, tour->defs->tiles[entry->tile].liquid, met);
}

void md_tour_touch(md_tour *tour, uint32_t cell)
{
    meet_contents(tour, cell, MD_MET_NEAR);
    tour->areas[md_entry_at(tour->level, cell)->area].beside = true;
    for (uint32_t side = 0; side < MD_SIDES; side++) {
        uint32_t next = md_cell_beside(tour->level, cell, side);
        tour->areas[md_entry_at(tour->level, next)->area].beside = true;
    }
}

bool md_tour_round(md_tour *tour)
{
    uint32_t walked = tour->walk.spread, seen = tour->sight.spread;
    md_flood_spread(&tour->walk, md_tour_can_step, tour);
    md_flood_spread(&tour->sight, can_see, tour);
    bool moved = walked < tour->walk.count || seen < tour->sight.count;
    for (; seen < tour->sight.count; seen++)
        meet_contents(tour, tour->sight.order[seen], MD_MET_SEEN);
    for (; walked < tour->walk.count; walked++) {
        tour->round_of[tour->walk.order[walked]] = tour->round;
        md_tour_touch(tour, tour->walk.order[walked]);
    }
    md_tour_follow_rules(tour);
    tour->round++;
    return moved;
}

void md_tour_finish(md_tour *tour)
{
    while (md_tour_round(tour))
        continue;
}
