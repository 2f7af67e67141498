#include "sim/crowd/habits.h"

#include "sim/goals.h"
#include "sim/guns.h"
#include "sim/map/map.h"
#include "sim/stats.h"

#define ARRIVAL 24.0f /* from the middle of an area, within which a traveller in it stops */

static bool is_shooting(const md_world *world, uint32_t player)
{
    const md_gun *gun = md_gun_of(world, world->rows.id[player]);
    return gun &&
           (gun->cooldown > 0.0f || (world->state->players[player].buttons & MD_BUTTON_FIRE));
}

static bool notices(md_world *world, uint32_t row, uint32_t player)
{
    const md_sleep_def *sleep = &md_level_of(world)->sleep;
    md_vec here = md_position(world, row);
    float distance = md_distance(here, md_position(world, player));
    if (distance <= sleep->sight && md_sees(world, here, md_position(world, player)))
        return true;
    /* Sound takes the way that a walker would, so a shut door keeps it out. */
    return distance <= sleep->hearing && is_shooting(world, player) &&
           (float)md_steps_to_player(world, here, player) * MD_CELL <= sleep->hearing;
}

void md_wake(md_world *world, uint32_t row)
{
    world->rows.marks[row] &= ~(uint32_t)MD_MARK_ASLEEP;
}

bool md_sleeps_on(md_world *world, uint32_t row)
{
    const md_body *body = md_body_at(world, row);
    bool roused = body->attacker || body->health < body->max_health;
    for (uint32_t player = 0; player < MD_MAX_PLAYERS && !roused; player++)
        roused = !md_marked(world, player, MD_MARK_DEAD) && notices(world, row, player);
    if (roused)
        md_wake(world, row);
    return !roused;
}

/* MD_MAX_PLAYERS if none lives. */
static uint32_t nearest_player(const md_world *world, md_vec from, float *distance)
{
    uint32_t nearest = MD_MAX_PLAYERS;
    *distance = MD_MOST;
    for (uint32_t row = 0; row < MD_MAX_PLAYERS; row++) {
        float apart = md_distance(from, md_position(world, row));
        if (!md_marked(world, row, MD_MARK_DEAD) && apart < *distance) {
            *distance = apart;
            nearest = row;
        }
    }
    return nearest;
}

/* These two return false if it is to stand still. */
static bool follow(md_world *world, uint32_t row, const md_journey_def *journey)
{
    float distance = 0.0f;
    md_vec here = md_position(world, row);
    uint32_t player = nearest_player(world, here, &distance);
    if (player == MD_MAX_PLAYERS ||
        (distance <= journey->follow &&
         md_way_is_open(world, here, md_position(world, player), md_flies(world, row))))
        return false;
    if (!md_find_way(world, row, md_position(world, player), player))
        return false;
    if (!md_marked(world, row, MD_MARK_DETOUR))
        md_set_detour(world, row, md_position(world, player));
    return true;
}

static bool make_for_area(md_world *world, uint32_t row, md_ref area)
{
    md_vec here = md_position(world, row);
    uint32_t fixture = md_nearest_fixture(world, area, here);
    md_vec goal = md_heart_of(world, fixture);
    if (!fixture ||
        (md_cell_at(world, here)->fixture == fixture && md_distance(here, goal) <= ARRIVAL))
        return false;
    return md_find_long_way(world, row, goal, fixture);
}

static bool has_prey_in_sight(const md_world *world, uint32_t row)
{
    md_vec here = md_position(world, row);
    md_vec there = md_position(world, world->target_rows[row]);
    return world->target_rows[row] != row &&
           md_distance(here, there) <= md_body_type(world, row)->sight &&
           md_sees(world, here, there);
}

bool md_travel(md_world *world, uint32_t row)
{
    const md_journey_def *journey = md_journey_of(world, md_body_at(world, row));
    if (journey->fights && has_prey_in_sight(world, row))
        return false;
    float company = 0.0f;
    nearest_player(world, md_position(world, row), &company);
    bool moves =
        (journey->leash == 0.0f || company <= journey->leash) &&
        (journey->area ? make_for_area(world, row, journey->area) : follow(world, row, journey));
    if (!moves)
        world->rows.marks[row] =
            (world->rows.marks[row] & ~(uint32_t)MD_MARK_DETOUR) | MD_MARK_WAITING;
    return true;
}
