/* The tick, in the order of rule T2. Rules that a phase triggers run before the next phase. */
#include "sim/crowd/crowd.h"
#include "sim/damage.h"
#include "sim/factions.h"
#include "sim/items.h"
#include "sim/map/map.h"
#include "sim/pickups.h"
#include "sim/players.h"
#include "sim/progress.h"
#include "sim/rescues.h"
#include "sim/rules/rules.h"
#include "sim/shots.h"
#include "sim/stats.h"
#include "sim/statuses.h"
#include "sim/typing.h"

static void begin_tick(md_world *world)
{
    world->event_count = 0;
    world->events_lost = 0;
    md_rules_begin_tick(world);
    md_crowd_arrange(world);
}

void md_tidy_up(md_world *world)
{
    md_statuses_end_tick(world);
    md_items_sweep(world);
    md_apply_stances(world);
    md_check_errands(world);
}

static void end_tick(md_world *world)
{
    md_state *state = world->state;
    md_tidy_up(world);
    world->deaths_done = false;
    state->clock += (uint32_t)md_floor(state->time_scale * MD_CLOCK_UNITS + 0.5f);
    md_count_up(&state->tick, 1);
}

void md_world_step(md_world *world, const md_input inputs[MD_MAX_PLAYERS])
{
    static void (*const later_phases[])(md_world *) = {
        md_phase_creatures, md_phase_shots,  md_phase_fixtures, md_phase_floors,   md_phase_items,
        md_phase_statuses,  md_phase_deaths, md_phase_progress, md_phase_revivals, md_phase_names,
    };
    begin_tick(world);
    md_phase_commands(world, inputs);
    md_phase_derive(world);
    md_phase_postponed_hits(world);
    md_rules_run(world);
    md_phase_players(world, inputs);
    for (size_t i = 0; i < MD_COUNT(later_phases); i++) {
        later_phases[i](world);
        md_rules_run(world);
    }
    end_tick(world);
}
