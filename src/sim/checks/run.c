/* The run as a whole. Any value will do for its counters, stances and random numbers. */
#include "sim/checks/checks.h"
#include "sim/goals.h"
#include "sim/progress.h"

#define MOST_DAMAGE 1e18

/* Every other check may then read these entries without asking. */
static const char *check_first_entries(const md_world *world)
{
    const md_state *state = world->state;
    MD_REQUIRE(state->rows >= MD_MAX_PLAYERS && state->slots >= state->rows,
               "the tables of bodies lack the players' entries");
    MD_REQUIRE(state->kits && MD_IS_BLANK(world->kits[0]) && state->statuses &&
                   MD_IS_BLANK(world->statuses[0]) && state->fixtures &&
                   MD_IS_BLANK(world->fixtures[0]),
               "a table lacks its blank first entry");
    return NULL;
}

static const char *check_run(const md_world *world)
{
    const md_state *state = world->state;
    float fastest = md_stat_infos[MD_STAT_TIME_SCALE].high;
    MD_REQUIRE(md_within(state->time_scale, 0.0f, fastest) &&
                   state->clock <= (uint64_t)(fastest * MD_CLOCK_UNITS) * state->tick,
               "the clock is out of range");
    MD_REQUIRE(state->level >= 1 && state->level <= MD_TOP_LEVEL &&
                   (uint32_t)state->ended <= MD_WON && md_is_cause(world, state->overrun),
               "the level or the outcome is out of range");
    MD_REQUIRE(MD_IS_BLANK(state->stances_changed) && MD_IS_BLANK(state->unused),
               "a tick left work behind");
    uint32_t variables = world->defs->count[MD_KIND_VARIABLE];
    MD_REQUIRE(MD_IS_BLANK_FROM(state->variables, variables), "there is no such variable");
    for (uint32_t i = 0; i < variables; i++)
        MD_REQUIRE(md_is_amount(md_abs(state->variables[i])), "a variable is out of range");
    for (uint32_t i = 0; i < state->tallies; i++) {
        MD_REQUIRE(world->tallies[i].damage >= 0.0 && world->tallies[i].damage <= MOST_DAMAGE,
                   "a tally is out of range");
    }
    return NULL;
}

static const char *check_mission(const md_world *world)
{
    const md_mission_state *mission = &world->state->mission;
    uint32_t goals = md_level_of(world)->objectives.count;
    MD_REQUIRE(mission->stage <= goals && mission->leader < MD_MAX_PLAYERS &&
                   mission->enemies <= world->capacity.bodies &&
                   mission->secrets <= world->map.secrets,
               "the mission's progress is out of range");
    MD_REQUIRE((uint32_t)mission->failure < MD_FAILURE_COUNT && mission->failed <= goals,
               "the mission's failure is unknown");
    MD_REQUIRE(MD_IS_BLANK_FROM(mission->goals, goals), "there is no such objective");
    for (const md_goal *goal = mission->goals; goal < mission->goals + goals; goal++) {
        MD_REQUIRE((uint32_t)goal->state <= MD_GOAL_FAILED && md_is_timer(goal->elapsed) &&
                       md_is_timer(goal->held),
                   "an objective's progress is out of range");
    }
    return NULL;
}

const char *md_check_state(const md_world *world)
{
    MD_CHECK(check_first_entries(world));
    MD_CHECK(check_run(world));
    MD_CHECK(check_mission(world));
    MD_CHECK(md_check_players(world));
    MD_CHECK(md_check_bodies(world));
    MD_CHECK(md_check_statuses(world));
    MD_CHECK(md_check_dying(world));
    return md_check_things(world);
}
