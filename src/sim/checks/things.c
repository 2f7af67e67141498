/* Shots, items, fixtures, names and waiting hits. Any serial will do. */
#include "sim/checks/checks.h"
#include "sim/shots.h"
#include "sim/typing.h"

#include <float.h>

#define LONGEST_DIRECTION 4.0f /* each shot that a shot fires adds its own rounding */
#define HARDEST_PUSH 1e4f

static const char *check_flight(const md_world *world, const md_shot *shot)
{
    MD_REQUIRE(md_is_far_place(world, shot->position) && md_is_far_place(world, shot->origin) &&
                   md_is_far_place(world, shot->aim),
               "a shot is nowhere near the world");
    MD_REQUIRE(
        md_is_short(shot->direction, LONGEST_DIRECTION) &&
            md_is_short(shot->step, MD_TOP_SHOT_SPEED) &&
            md_within(shot->speed, 0.0f, MD_TOP_SHOT_SPEED) && md_is_amount(shot->pierce) &&
            md_within(md_seconds(shot->age), 0.0f, world->defs->projectiles[shot->def].seconds),
        "a shot's flight is out of range");
    return NULL;
}

static const char *check_shot(const md_world *world, const md_shot *shot)
{
    MD_REQUIRE(md_is_ref(world, MD_KIND_PROJECTILE, shot->def) && md_is_cause(world, shot->cause) &&
                   shot->side < world->defs->side_count,
               "a shot names a definition that there is not");
    MD_REQUIRE(MD_IS_BLANK(shot->spent), "a shot is spent");
    MD_REQUIRE(md_is_id(world, shot->owner) && md_is_id(world, shot->target),
               "a shot's owner or target is no id");
    for (uint32_t i = 0; i < MD_SHOT_MEMORY; i++)
        MD_REQUIRE(md_is_id(world, shot->spared[i]), "what a shot spares is no id");
    return check_flight(world, shot);
}

static const char *check_item(const md_world *world, const md_item *item)
{
    MD_REQUIRE(item->def && md_is_ref(world, MD_KIND_ITEM, item->def) &&
                   md_is_ref(world, MD_KIND_AMMO, item->ammo) &&
                   md_is_ref(world, MD_KIND_WEAPON, item->placed_weapon),
               "an item names a definition that there is not");
    MD_REQUIRE(MD_IS_BLANK(item->gone), "an item is gone");
    MD_REQUIRE(md_is_bool(&item->placed) && md_is_bool(&item->hidden) &&
                   md_is_bool(&item->started) && !item->unused,
               "an item's flags are unknown");
    MD_REQUIRE(md_is_place(world, item->position) && md_abs(item->z) <= MD_HIGHEST &&
                   md_within(item->fall, 0.0f, MD_FASTEST_FALL),
               "an item is nowhere near the world");
    MD_REQUIRE(
        md_is_id(world, item->dropper) && md_within(item->amount, 0.0f, 2.0f * MD_MOST) &&
            md_is_timer(item->age) && md_is_time_left(item->left) &&
            md_is_timer(item->seconds * MD_TICK_RATE * md_stat_infos[MD_STAT_POWERUP_TIME].high),
        "an item holds a value that is out of range");
    return md_check_gun(world, &item->gun);
}

static const char *check_fixture(const md_fixture *fixture)
{
    MD_REQUIRE(md_within(fixture->openness, 0.0f, 1.0f) && md_abs(fixture->step) <= 1.0f &&
                   md_is_timer(fixture->timer),
               "a fixture's movement is out of range");
    MD_REQUIRE(md_is_bool(&fixture->opening) && md_is_bool(&fixture->spent) &&
                   md_is_bool(&fixture->visited) && md_is_bool(&fixture->pressed) &&
                   md_is_bool(&fixture->stopped) && MD_IS_BLANK(fixture->unused),
               "a fixture's flags are unknown");
    return NULL;
}

static const char *check_name(const md_world *world, const md_name *name)
{
    MD_REQUIRE(md_is_typed(world) && name->body && md_is_id(world, name->body) &&
                   md_is_timer(name->rest) && md_name_is_well_made(world, name),
               "a name is not one that could be given");
    return NULL;
}

/* The damage door limits the amount. */
const char *md_check_hit(const md_world *world, const md_hit *hit)
{
    const md_hit_flags *flags = &hit->flags;
    MD_REQUIRE(md_is_id(world, hit->victim) && md_is_id(world, hit->source) &&
                   md_is_ref(world, MD_KIND_DAMAGE_TYPE, hit->type) &&
                   md_is_cause(world, hit->cause),
               "a hit names what there is not");
    MD_REQUIRE(md_is_bool(&flags->no_dodge) && md_is_bool(&flags->no_armour) &&
                   md_is_bool(&flags->no_experience) && md_is_bool(&flags->no_drop) &&
                   md_is_bool(&flags->pure) && md_is_bool(&hit->direct) &&
                   md_is_bool(&hit->steady) && MD_IS_BLANK(hit->unused),
               "a hit's flags are unknown");
    MD_REQUIRE(md_abs(hit->amount) <= FLT_MAX && md_is_far_place(world, hit->point) &&
                   md_is_short(hit->direction, LONGEST_DIRECTION) &&
                   md_abs(hit->push) <= HARDEST_PUSH,
               "a hit holds a value that is out of range");
    return NULL;
}

const char *md_check_things(const md_world *world)
{
    const md_state *state = world->state;
    for (uint32_t i = 1; i < state->fixtures; i++)
        MD_CHECK(check_fixture(&world->fixtures[i]));
    for (uint32_t i = 0; i < state->shots; i++)
        MD_CHECK(check_shot(world, &world->shots[i]));
    for (uint32_t i = 0; i < state->items; i++)
        MD_CHECK(check_item(world, &world->items[i]));
    for (uint32_t i = 0; i < state->names; i++)
        MD_CHECK(check_name(world, &world->names[i]));
    for (uint32_t i = 0; i < state->postponed; i++)
        MD_CHECK(md_check_hit(world, &world->postponed[i]));
    return NULL;
}
