#include "sim/rescues.h"

#include "sim/bodies.h"
#include "sim/factions.h"
#include "sim/map/map.h"
#include "sim/party.h"
#include "sim/players.h"
#include "sim/rules/rules.h"
#include "sim/stats.h"

/* What they dropped as they fell lies at their feet, and is theirs to take again at once. */
static void reclaim_drops(md_world *world, md_body_id id)
{
    for (uint32_t i = 0; i < world->state->items; i++) {
        if (world->items[i].dropper == id)
            world->items[i].dropper = 0;
    }
}

static void revive(md_world *world, uint32_t row, md_player *player, float health)
{
    md_body *body = md_body_at(world, row);
    md_end_grudges(world, body->id);
    player->reviving = false;
    player->killed_by = (md_cause){0};
    player->rescued = 0.0f;
    body->health = health * body->max_health;
    world->rows.marks[row] &= ~(uint32_t)MD_MARK_DEAD;
    world->rows.knock[row] = 0;
    md_index_body(world, body);
    md_derive_body(world, body);
    md_emit_for(world, body, (md_event){.kind = MD_EVENT_SPAWN, .ref = world->rows.creature[row]});
    for (uint32_t perk = 1; perk < world->defs->count[MD_KIND_PERK]; perk++) {
        if (player->perks[perk])
            md_give(world, body->id, (md_cause){MD_KIND_STATUS, world->defs->perks[perk].worn});
    }
}

static bool is_in_harm(const md_world *world, uint32_t row)
{
    md_ref liquid = md_cell_at(world, md_position(world, row))->liquid;
    const md_liquid_def *def = &world->defs->liquids[liquid];
    return liquid && (def->status || !md_formula_is_zero(&def->damage.per_second));
}

static uint32_t count_helpers(const md_world *world, uint32_t fallen, md_body_id *first)
{
    md_vec here = md_position(world, fallen);
    uint32_t count = 0;
    for (uint32_t row = 0; row < MD_MAX_PLAYERS; row++) {
        md_vec there = md_position(world, row);
        if (md_marked(world, row, MD_MARK_DEAD) ||
            md_distance(here, there) > world->mode->rescue.radius || !md_sees(world, here, there))
            continue;
        if (count++ == 0)
            *first = world->rows.id[row];
    }
    return count;
}

static void tend(md_world *world, uint32_t row, md_player *player)
{
    const md_rescue_def *rescue = &world->mode->rescue;
    if (is_in_harm(world, row))
        md_body_place(world, row, player->footing);
    if (world->state->tick % MD_TICK_RATE == 0)
        md_bring_within_reach(world, row);
    md_body_id helper = 0;
    uint32_t helpers = count_helpers(world, row, &helper);
    float ticks = helpers ? (float)helpers : -rescue->fading;
    player->rescued = md_max(player->rescued + ticks, 0.0f);
    if (player->rescued < md_ticks(rescue->seconds))
        return;
    revive(world, row, player, rescue->health);
    reclaim_drops(world, world->rows.id[row]);
    md_scope scope = md_scope_of(world, world->rows.id[row]);
    scope.other = helper;
    scope.cause = (md_cause){MD_KIND_MODE, world->setup.mode};
    md_queue(world, &rescue->actions, &scope);
}

void md_phase_revivals(md_world *world)
{
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_player *player = &world->state->players[i];
        if (player->reviving) {
            md_bring_within_reach(world, i);
            revive(world, i, player, 1.0f);
        }
        if (!player->joined || world->mode->rescue.seconds == 0.0f)
            continue;
        if (!md_marked(world, i, MD_MARK_DEAD))
            player->footing = is_in_harm(world, i) ? player->footing : md_position(world, i);
        else if (!md_run_is_over(world))
            tend(world, i, player);
    }
}
