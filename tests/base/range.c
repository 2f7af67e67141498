#include "base/range.h"

#include <stdio.h>

static const char prelude[] =
    "patch.mode 'survival' { on = { start = {} }, drops = {}, handling = { min_heat = 0 } }\n"
    "patch.mode 'survival' { level = unset }\n"
    "body 'dummy' { radius = 17, knock_back = 0, factions = { 'horde' }, bite_type = 'bite' }\n"
    "creature 'dummy' { body = 'dummy', health = 10000 }\n"
    "creature 'straw' { body = 'dummy', health = 100, reward = 9 }\n"
    "creature 'biter' { body = 'dummy', health = 10000, bite = 6 }\n";

static void take_position(fixture *f)
{
    fixture_place(f, range_player(f), RANGE_X, RANGE_Y);
    fixture_aim(f, 0, RANGE_X + 1000.0f, RANGE_Y);
}

fixture range_with(const char *lua, ...)
{
    char text[4096];
    int used = snprintf(text, sizeof text, "%s", prelude);
    va_list arguments;
    va_start(arguments, lua);
    used += vsnprintf(text + used, sizeof text - (size_t)used, lua, arguments);
    va_end(arguments);
    assert_true((size_t)used < sizeof text);

    fixture f = fixture_base("survival", text);
    take_position(&f);
    return f;
}

fixture range_open(void)
{
    return range_with("\n");
}

void range_restart(fixture *f)
{
    fixture_restart(f);
    take_position(f);
}

md_body_id range_player(const fixture *f)
{
    return fixture_player(f, 0);
}

md_player_view range_gunner(const fixture *f)
{
    return md_view_player(f->world, 0);
}

uint32_t range_xp(const fixture *f)
{
    return md_view_run(f->world).xp;
}

md_body_id range_spawn(fixture *f, const char *creature, float distance)
{
    md_vec player = fixture_body(f, range_player(f)).position;
    return fixture_spawn_facing(f, creature, (md_vec){player.x + distance, player.y}, MD_PI);
}

md_body_id range_target(fixture *f, const char *creature, float flight)
{
    const md_defs *defs = f->defs;
    const md_creature_def *target = &defs->creatures[fixture_ref(f, MD_KIND_CREATURE, creature)];
    float radii = defs->bodies[target->body].radius +
                  defs->projectiles[defs->weapons[range_gunner(f).weapon].projectile].radius;
    return range_spawn(f, creature, defs->modes[f->setup.mode].handling.muzzle + flight + radii);
}

void range_equip(fixture *f, const char *weapon)
{
    fixture_give(f, range_player(f), MD_KIND_WEAPON, weapon);
}

void range_perk(fixture *f, const char *perk)
{
    fixture_give(f, range_player(f), MD_KIND_PERK, perk);
}

void range_bonus(fixture *f, const char *item)
{
    fixture_give(f, range_player(f), MD_KIND_ITEM, item);
}

static void act(fixture *f, md_action action, md_body_id other)
{
    action.when.constant = 1.0f;
    action.to.where.constant = 1.0f;
    md_stage_act(f->world, &(md_actions){&action, 1}, range_player(f), other);
}

void range_wound(fixture *f, md_body_id id, float amount)
{
    md_action wound = {
        .verb = MD_DO_DAMAGE,
        .to.who = MD_WHO_OTHER,
        .amount.constant = amount,
        .flags.pure = true,
    };
    act(f, wound, id);
}

uint32_t range_kill(fixture *f, const char *creature)
{
    uint32_t before = range_xp(f);
    range_wound(f, range_spawn(f, creature, 300.0f), 1e6f);
    fixture_run(f, 1);
    return range_xp(f) - before;
}

void range_earn(fixture *f, float xp)
{
    act(f, (md_action){.verb = MD_DO_EXPERIENCE, .amount.constant = xp}, 0);
    fixture_run(f, 1);
}

void range_fire(fixture *f, int ticks)
{
    f->input[0].buttons = MD_BUTTON_FIRE;
    fixture_run(f, ticks);
    f->input[0].buttons = 0;
}

float range_hit(fixture *f, md_body_id victim)
{
    fixture_forget(f);
    range_fire(f, 1);
    fixture_run(f, 2 * MD_TICK_RATE);
    for (uint32_t nth = 0;; nth++) {
        md_event hurt = fixture_event(f, MD_EVENT_HURT, victim, nth);
        if (hurt.flags & MD_EVENT_DIRECT)
            return hurt.amount;
    }
}

void range_reload(fixture *f)
{
    range_fire(f, 1);
    f->input[0].buttons = MD_BUTTON_RELOAD;
    fixture_run(f, 1);
    f->input[0].buttons = 0;
    assert_true(range_gunner(f).reloading);
}

float range_walk(fixture *f, int ticks)
{
    md_vec from = fixture_body(f, range_player(f)).position;
    f->input[0].move_y = MD_AXIS_FULL;
    fixture_run(f, ticks);
    f->input[0].move_y = 0;
    md_vec to = fixture_body(f, range_player(f)).position;
    return md_distance(from, to) * MD_TICK_RATE / (float)ticks;
}
