/* The tick, in the order of rule T2. Rules that a phase triggers run before the next phase. */
#include "sim/crowd/crowd.h"
#include "sim/damage.h"
#include "sim/factions.h"
#include "sim/goals.h"
#include "sim/items.h"
#include "sim/map/map.h"
#include "sim/pickups.h"
#include "sim/players.h"
#include "sim/progress.h"
#include "sim/rescues.h"
#include "sim/rules/rules.h"
#include "sim/shots.h"
#include "sim/spawn.h"
#include "sim/stats.h"
#include "sim/statuses.h"
#include "sim/typing.h"

static void begin_tick(md_world *world)
{
    world->event_count = 0;
    world->events_lost = 0;
    md_rules_begin_tick(world);
    md_fade_flashes(world);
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

static void tell_watcher(const md_world *world, const char *phase)
{
    if (world->watcher.on_phase)
        world->watcher.on_phase(world->watcher.user, phase);
}

void md_world_step(md_world *world, const md_input inputs[MD_MAX_PLAYERS])
{
    static const struct {
        void (*run)(md_world *);
        const char *name;
        bool rules_wait; /* for the rest of the creatures' phase */
    } later_phases[] = {
        {md_phase_targets, "targets", true},       {md_phase_steering, "steering", true},
        {md_phase_separation, "separation", true}, {md_phase_movement, "movement", true},
        {md_phase_attacks, "attacks", true},       {md_phase_spawn_slots, "spawn_slots", false},
        {md_phase_shots, "shots", false},          {md_phase_fixtures, "fixtures", false},
        {md_phase_floors, "floors", false},        {md_phase_items, "items", false},
        {md_phase_statuses, "statuses", false},    {md_phase_deaths, "deaths", false},
        {md_phase_progress, "progress", false},    {md_phase_goals, "objectives", false},
        {md_phase_revivals, "revivals", false},    {md_phase_names, "names", false},
    };
    begin_tick(world);
    tell_watcher(world, "grid");
    md_phase_commands(world, inputs);
    md_phase_derive(world);
    md_phase_postponed_hits(world);
    md_rules_run(world);
    md_phase_players(world, inputs);
    tell_watcher(world, "players");
    for (size_t i = 0; i < MD_COUNT(later_phases); i++) {
        later_phases[i].run(world);
        if (!later_phases[i].rules_wait)
            md_rules_run(world);
        tell_watcher(world, later_phases[i].name);
    }
    end_tick(world);
    tell_watcher(world, "tidying");
}
