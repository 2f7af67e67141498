/* What is read from the view: the intensity of a fight, and the sounds that no event asks for. */
#include "audio/listening.h"
#include "client/audio/noises.h"
#include "client/audio/tension.h"

#include <stdlib.h>

typedef struct {
    fixture f;
    md_roles *roles;
    md_audio_survey survey;
    md_noises noises;
    md_tension tension;
    uint32_t stings[8]; /* by md_sting */
} ear;

static ear ear_with(const char *lua)
{
    ear e = {.f = fixture_with("sound 'it' {} %s", lua)};
    e.roles = md_roles_create(e.f.defs);
    assert_non_null(e.roles);
    return e;
}

static void ear_destroy(ear *e)
{
    free(e->roles);
    fixture_destroy(&e->f);
}

/* Returns how often the sound "it" was asked for. */
static uint32_t listen_for(ear *e, int ticks)
{
    md_listener listener = {{1000, 1000}, 1, 1};
    uint32_t count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        fixture_run(&e->f, 1);
        md_audio_survey_advance(&e->survey, e->f.world, listener);
        count += md_noises_find(&e->noises, e->f.world, e->roles, &e->survey.found, listener).count;
        uint32_t stings = md_tension_advance(&e->tension, e->f.world, md_view_events(e->f.world),
                                             &e->survey.found);
        for (uint32_t sting = 0; sting < MD_COUNT(e->stings); sting++)
            e->stings[sting] += stings >> sting & 1;
    }
    return count;
}

static void surround(ear *e, const char *creature, uint32_t count, float distance)
{
    for (uint32_t i = 0; i < count; i++) {
        md_vec at = md_add((md_vec){1000, 1000}, md_scale(md_direction((float)i), distance));
        fixture_spawn(&e->f, creature, at.x, at.y);
    }
}

static void test_intensity_follows_the_enemies_that_are_near(void **state)
{
    (void)state;
    ear e = ear_with("creature 'friend' { body = 'hero' } "
                     "script 'clear' { damage { to = 'creatures', amount = 1e9, pure = true } }");
    surround(&e, "friend", 30, 200);
    surround(&e, "dummy", 30, 950);
    listen_for(&e, 120);
    expect_equal("among friends, with enemies far off", e.tension.intensity, 0);
    surround(&e, "dummy", 40, 200);
    listen_for(&e, 120);
    expect_between("two seconds into a fight", e.tension.intensity, 0.55, 0.75);
    fixture_act(&e.f, "clear", fixture_player(&e.f, 0), 0);
    listen_for(&e, 120);
    expect_between("two seconds after it", e.tension.intensity, 0.4, 0.75);
    listen_for(&e, 40 * MD_TICK_RATE);
    expect_between("long after it", e.tension.intensity, 0, 0.05);
    ear_destroy(&e);
}

static void test_a_boss_in_a_great_crowd_and_a_death_sting_once(void **state)
{
    (void)state;
    ear e = ear_with("creature 'boss' { body = 'monster', look = { health_bar = true } } "
                     "patch.mode 'bare' { limits = { creatures = 4000 } }");
    surround(&e, "dummy", 3 * MD_SURVEY_ROWS, 900);
    surround(&e, "boss", 1, 300);
    listen_for(&e, 3);
    expect_equal("before the survey is round", e.stings[MD_STING_BOSS], 0);
    listen_for(&e, 20);
    fixture_act(&e.f, "slay", 0, fixture_player(&e.f, 0));
    listen_for(&e, 10);
    expect_equal("boss stings", e.stings[MD_STING_BOSS], 1);
    expect_equal("defeat stings", e.stings[MD_STING_DEFEAT], 1);
    ear_destroy(&e);
}

static void test_the_heart_beats_faster_as_health_falls(void **state)
{
    (void)state;
    ear e = ear_with("patch.sound 'it' { role = 'heartbeat' } "
                     "script 'wound' { damage { to = 'self', amount = 24, pure = true } }");
    static const uint32_t beats[] = {0, 0, 7, 11, 0};
    for (size_t i = 0; i < MD_COUNT(beats); i++) {
        fixture_act(&e.f, "wound", fixture_player(&e.f, 0), 0);
        expect_within("beats in six seconds", listen_for(&e, 360), beats[i], beats[i] ? 1 : 0);
    }
    ear_destroy(&e);
}

static void test_footsteps_keep_pace(void **state)
{
    (void)state;
    ear e = ear_with("patch.body 'hero' { sounds = { step = 'it' } } "
                     "patch.body 'monster' { sounds = { step = 'it' } } "
                     "creature 'runner' { body = 'monster', speed = 88, size = 50 }");
    expect_equal("standing", listen_for(&e, 60), 0);
    e.f.input[0].move_x = MD_AXIS_FULL;
    expect_within("walking 240 units", listen_for(&e, 120), 5, 1);
    e.f.input[0].move_x = 0;
    listen_for(&e, 60);
    surround(&e, "runner", 100, 600);
    expect_between("only the nearest of a crowd", listen_for(&e, 120), 4, 6 * MD_WALKERS);
    ear_destroy(&e);
}

static void test_a_perks_ring_makes_one_noise(void **state)
{
    (void)state;
    ear e = ear_with("patch.projectile 'slug' { perk_sound = 'it' } perk 'ring' { every = { "
                     "  { seconds = 1, fire { projectile = 'slug', count = 12, arc = 6 } } } }");
    fixture_aim(&e.f, 0, 1500, 1000);
    e.f.input[0].buttons = MD_BUTTON_FIRE;
    expect_equal("from a gun", listen_for(&e, 30), 0);
    fixture_give(&e.f, fixture_player(&e.f, 0), MD_KIND_PERK, "ring");
    expect_equal("three rings", listen_for(&e, 200), 3);
    ear_destroy(&e);
}

static void test_only_what_changes_in_a_tick_that_is_heard_makes_a_noise(void **state)
{
    (void)state;
    static const struct {
        const char *lua;
        md_input change;
    } cases[] = {
        {"patch.sound 'it' { role = 'switch' } weapon 'spare' { projectile = 'slug' } "
         "patch.mode 'bare' { guns = 2 } "
         "patch.creature 'hero' { on = { start = { equip { weapon = 'spare' } } } }",
         {.command = MD_COMMAND_SWITCH_GUN, .argument = 0}},
        {"patch.sound 'it' { role = 'letter' } "
         "patch.mode 'bare' { typing = { words = { 'aaa' }, length = 1 } }",
         {.command = MD_COMMAND_LETTER, .argument = 'a'}},
    };
    enum {
        HEARD,
        SKIPPED,
        SOUGHT,
        WAYS
    };
    for (size_t i = 0; i < MD_COUNT(cases) * WAYS; i++) {
        ear e = ear_with(cases[i / WAYS].lua);
        md_input change = cases[i / WAYS].change;
        fixture_spawn(&e.f, "dummy", 1200, 1000);
        expect_equal("at the start", listen_for(&e, 5), 0);
        e.f.input[0] = change;
        if (i % WAYS == HEARD)
            expect_equal("as it happens", listen_for(&e, 1), 1);
        else
            fixture_run(&e.f, 1);
        e.f.input[0] = (md_input){0};
        if (i % WAYS == SOUGHT)
            e.noises = (md_noises){0};
        expect_equal("afterward", listen_for(&e, 5), 0);
        ear_destroy(&e);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_intensity_follows_the_enemies_that_are_near),
        cmocka_unit_test(test_a_boss_in_a_great_crowd_and_a_death_sting_once),
        cmocka_unit_test(test_the_heart_beats_faster_as_health_falls),
        cmocka_unit_test(test_footsteps_keep_pace),
        cmocka_unit_test(test_a_perks_ring_makes_one_noise),
        cmocka_unit_test(test_only_what_changes_in_a_tick_that_is_heard_makes_a_noise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
