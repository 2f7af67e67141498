/* A small world in which every table of the state has something. */
#ifndef MD_TESTS_SIM_BUSY_WORLD_H
#define MD_TESTS_SIM_BUSY_WORLD_H

#include "support/fixture.h"

static inline fixture busy_world(void)
{
    fixture f = fixture_on(
        "##########\n"
        "#@...D..P#\n"
        "#....#.L.#\n"
        "#..~.S...#\n"
        "##########\n",
        "armour 'vest' { share = 0.5, most = 50 } ammo 'shells' {}"
        "creature 'knight' { body = 'monster', armour = 'vest', health = 1000, speed = 20,"
        "  ranged = { weapon = 'gun', cooldown = 0.1 } }"
        "patch.projectile 'slug' { speed = 30, seconds = 9 }"
        "status 'ache' { seconds = 60, damage = { per_second = 1 }, memory = { 'n' },"
        "  every = { { seconds = 1, set { memory = 'n', value = mem.n + 1 } } } }"
        "perk 'grit' { repeatable = true } item 'flag' { kind = 'key' }"
        "status 'brief' { seconds = 0.02 }"
        "patch.level 'here' { objectives = { { kind = 'survive', seconds = 99 } } }"
        "script 'promote' { level_up {} }"
        "patch.mode 'bare' { typing = { words = { 'alpha', 'beta', 'gamma' }, length = 1 },"
        "  every = { { seconds = 0, damage { to = 'creatures', amount = 0.01 } } } }");
    md_body_id knight = fixture_spawn(&f, "knight", 170, 100);
    md_body_id doomed[3];
    for (size_t i = 0; i < MD_COUNT(doomed); i++)
        doomed[i] = fixture_spawn(&f, "dummy", 340, 140);
    fixture_grant(&f, knight, "ache");
    fixture_grant(&f, knight, "brief");
    fixture_drop(&f, "flag", 260, 60);
    fixture_act(&f, "promote", 0, 0);
    fixture_act(&f, "slay", 0, doomed[0]);
    fixture_act(&f, "slay", 0, doomed[1]);
    fixture_run(&f, 20);
    fixture_command(&f, 0, MD_COMMAND_LETTER, md_view_name(f.world, 0, 0).text[0]);
    fixture_act(&f, "slay", 0, doomed[2]);
    return f;
}

#endif
