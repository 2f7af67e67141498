/* Which sounds a real world's events start, and how they are placed. */
#include "client/audio/cues.h"
#include "support/fixture.h"

#include <stdlib.h>

static const char sounds[] =
    "for _, id in ipairs { 'bang', 'clip', 'ready', 'spit', 'ouch', 'chomp', 'boom', 'ding', "
    "  'fanfare', 'death_a', 'death_b', 'death_c' } do "
    "  sound(id) { pitch_variation = 0, interval = 0 } end "
    "patch.weapon 'gun' { fire_sound = 'bang', reload_sound = 'clip' } "
    "patch.sound 'ready' { role = 'reloaded' } patch.sound 'fanfare' { role = 'level' } "
    "patch.body 'monster' { sounds = { hurt = 'ouch', bite = 'chomp', "
    "  death = { 'death_a', 'death_b', 'death_c' } } } ";

typedef struct {
    fixture f;
    md_roles *roles;
    md_cuer *cuer;
    float reach;
    uint32_t heard[16]; /* by sound */
    md_cue last;
} ear;

static ear ear_with(const char *lua)
{
    ear e = {.f = fixture_with("%s %s", sounds, lua), .reach = 1};
    e.roles = md_roles_create(e.f.defs);
    e.cuer = md_cuer_create(e.f.defs, e.roles);
    assert_non_null(e.cuer);
    return e;
}

static void ear_destroy(ear *e)
{
    md_cuer_destroy(e->cuer);
    free(e->roles);
    fixture_destroy(&e->f);
}

static uint32_t hear(ear *e, md_events events, float time_scale)
{
    md_listener listener = {{1000, 1000}, e->reach, time_scale};
    md_cues cues = md_cuer_hear(e->cuer, events, (md_noise_list){0}, listener);
    for (uint32_t i = 0; i < cues.count; i++) {
        e->last = cues.items[i];
        e->heard[e->last.sound]++;
    }
    return cues.count;
}

static void listen_for(ear *e, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        fixture_run(&e->f, 1);
        hear(e, md_view_events(e->f.world), 1.0f);
    }
}

static uint32_t heard(const ear *e, const char *sound)
{
    return e->heard[fixture_ref(&e->f, MD_KIND_SOUND, sound)];
}

static md_event event_of(const ear *e, md_event_kind kind, const char *id, float x)
{
    return (md_event){.kind = (uint8_t)kind,
                      .ref = fixture_ref(&e->f, md_event_ref_kind(kind), id),
                      .position = {x, 1000}};
}

static void test_W1_a_weapon_plays_its_fire_and_reload_sounds(void **state)
{
    (void)state;
    ear e = ear_with("patch.weapon 'gun' { pellets = 8 }");
    fixture_aim(&e.f, 0, 1500, 1000);
    e.f.input[0].buttons = MD_BUTTON_FIRE;
    listen_for(&e, 45);
    expect_equal("a sound for each shot, not each pellet", heard(&e, "bang"), 5);
    expect_equal("reloads begun", heard(&e, "clip"), 1);
    expect_equal("reloads done", heard(&e, "ready"), 0);
    listen_for(&e, 60);
    expect_equal("reloads done later", heard(&e, "ready"), 1);
    ear_destroy(&e);
}

static void test_C11_a_ranged_creature_plays_its_fire_sound(void **state)
{
    (void)state;
    ear e = ear_with("creature 'archer' { body = 'monster', health = 10, "
                     "  ranged = { projectile = 'slug', interval = 0.5, sound = 'spit' } }");
    md_body_id archer = fixture_spawn_facing(&e.f, "archer", (md_vec){1200, 1000}, MD_PI);
    listen_for(&e, 150);
    uint32_t shots = fixture_count(&e.f, MD_EVENT_FIRE, archer);
    expect_between("shots", shots, 4, 6);
    expect_equal("sounds", heard(&e, "spit"), shots);
    expect_equal("the player's gun", heard(&e, "bang"), 0);
    ear_destroy(&e);
}

static void test_C13_a_body_type_has_banks_for_hurt_and_contact(void **state)
{
    (void)state;
    ear e = ear_with("creature 'biter' { body = 'monster', health = 100, bite = 1 }");
    md_body_id biter = fixture_spawn(&e.f, "biter", 1015, 1000);
    listen_for(&e, 100);
    uint32_t bites = fixture_count(&e.f, MD_EVENT_BITE, biter);
    expect_between("bites", bites, 3, 4);
    expect_equal("contact sounds", heard(&e, "chomp"), bites);
    expect_equal("hurt sounds, of which the player's type has none", heard(&e, "ouch"), 0);

    fixture_place(&e.f, biter, 1100, 1000);
    fixture_shoot(&e.f, 1100, 1000);
    listen_for(&e, 20);
    expect_equal("hurt sounds after a hit", heard(&e, "ouch"), 1);
    ear_destroy(&e);
}

static void test_K5_a_death_draws_from_the_bank_and_never_repeats(void **state)
{
    (void)state;
    ear e = ear_with("");
    md_ref before = 0;
    for (int i = 0; i < 60; i++) {
        fixture_act(&e.f, "slay", fixture_player(&e.f, 0), fixture_spawn(&e.f, "dummy", 900, 900));
        listen_for(&e, 1);
        assert_int_not_equal(e.last.sound, before);
        before = e.last.sound;
    }
    expect_equal("deaths heard", heard(&e, "death_a") + heard(&e, "death_b") + heard(&e, "death_c"),
                 60);
    expect_between("of the first", heard(&e, "death_a"), 12, 28);
    expect_between("of the last", heard(&e, "death_c"), 12, 28);
    ear_destroy(&e);
}

static void test_items_effects_and_levels_play_their_sounds(void **state)
{
    (void)state;
    ear e = ear_with("item 'coin' { sound = 'ding' } effect 'blast' { sound = 'boom' }");
    md_event events[] = {
        event_of(&e, MD_EVENT_PICKUP, "coin", 1000),
        event_of(&e, MD_EVENT_EFFECT, "blast", 1000),
        {.kind = MD_EVENT_LEVEL, .position = {-5000, 0}},
    };
    events[0].subject = fixture_player(&e.f, 0);
    expect_equal("cues", hear(&e, (md_events){events, MD_COUNT(events), 0}, 1.0f), 3);
    expect_equal("the item", heard(&e, "ding"), 1);
    expect_equal("the effect", heard(&e, "boom"), 1);
    expect_equal("the level", heard(&e, "fanfare"), 1);
    expect_equal("a level has no place", e.last.gain, 1);
    ear_destroy(&e);
}

static void test_places_armour_and_the_pack_play_their_sounds(void **state)
{
    (void)state;
    static const struct {
        md_event_kind kind;
        const char *id;
        bool by_player;
        uint8_t flags;
        const char *sound; /* null for silence */
    } cases[] = {
        {MD_EVENT_WALL_IMPACT, "slug", false, 0, "bang"},
        {MD_EVENT_SPLASH, "brine", false, 0, "spit"},
        {MD_EVENT_OPERATE, "hatch", false, 0, "boom"},
        {MD_EVENT_PRESS, "hatch", true, 0, "boom"},
        {MD_EVENT_LOCKED, "token", true, 0, "chomp"},
        {MD_EVENT_USE, "token", true, 0, "ding"},
        {MD_EVENT_PICKUP, "token", true, 0, "ding"},
        {MD_EVENT_PICKUP, "token", false, 0, NULL},
        {MD_EVENT_HURT, "monster", true, MD_EVENT_ARMOURED, "clip"},
        {MD_EVENT_HURT, "monster", true, 0, "ouch"},
        {MD_EVENT_HURT, "monster", false, MD_EVENT_ARMOURED, "ouch"},
    };
    ear e =
        ear_with("patch.projectile 'slug' { wall_sound = 'bang' } "
                 "liquid 'brine' { sound = 'spit' } area 'hatch' { sound = 'boom' } "
                 "item 'token' { sound = 'ding' } "
                 "patch.sound 'chomp' { role = 'locked' } patch.sound 'clip' { role = 'armour' }");
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        md_event event = event_of(&e, cases[i].kind, cases[i].id, 1000);
        event.subject = cases[i].by_player ? fixture_player(&e.f, 0) : 0;
        event.flags = cases[i].flags;
        const char *name = md_event_name(cases[i].kind);
        expect_equal(name, hear(&e, (md_events){&event, 1, 0}, 1.0f), cases[i].sound != NULL);
        if (cases[i].sound)
            expect_equal(name, e.last.sound, fixture_ref(&e.f, MD_KIND_SOUND, cases[i].sound));
    }
    ear_destroy(&e);
}

static void test_distance_fades_and_side_pans(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        float x, gain, pan;
    } cases[] = {
        {"on the spot", 1000, 1.0f, 0.0f},
        {"near, on the left", 850, 1.0f, -0.25f},
        {"far, on the right", 1600, 0.5f, 0.75f},
        {"almost out of earshot", 2590, 0.0f, 0.75f},
    };
    ear e = ear_with("");
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        md_event hurt = event_of(&e, MD_EVENT_HURT, "monster", cases[i].x);
        expect_equal(cases[i].name, hear(&e, (md_events){&hurt, 1, 0}, 1.0f), 1);
        expect_within(cases[i].name, e.last.gain, cases[i].gain, 0.01);
        expect_within(cases[i].name, e.last.pan, cases[i].pan, 0.01);
    }
    md_event unheard = event_of(&e, MD_EVENT_HURT, "monster", 2700);
    expect_equal("out of earshot", hear(&e, (md_events){&unheard, 1, 0}, 1.0f), 0);
    ear_destroy(&e);
}

static void test_the_nearest_is_heard_and_then_none_for_the_interval(void **state)
{
    (void)state;
    ear e = ear_with("patch.sound 'ouch' { interval = 0.5 }");
    const md_event hurts[] = {event_of(&e, MD_EVENT_HURT, "monster", 1700),
                              event_of(&e, MD_EVENT_HURT, "monster", 850),
                              event_of(&e, MD_EVENT_HURT, "monster", 1400)};
    const md_events events = {hurts, MD_COUNT(hurts), 0};
    for (int tick = 0; tick <= 60; tick++)
        expect_equal("cues", hear(&e, events, 1.0f), tick % 30 == 0);
    expect_near("pan", e.last.pan, -0.25);
    md_cuer_reset(e.cuer);
    expect_equal("after a reset", hear(&e, events, 1.0f), 1);
    ear_destroy(&e);
}

static void test_pitch_varies_and_slow_motion_spares_players(void **state)
{
    (void)state;
    ear e = ear_with("patch.sound 'ouch' { pitch_variation = 0.2 }");
    md_event event = event_of(&e, MD_EVENT_HURT, "monster", 1000);
    float lowest = 1.0f;
    float highest = 1.0f;
    for (int i = 0; i < 200; i++) {
        hear(&e, (md_events){&event, 1, 0}, 1.0f);
        lowest = md_min(lowest, e.last.speed);
        highest = md_max(highest, e.last.speed);
    }
    expect_between("lowest", lowest, 0.8, 0.82);
    expect_between("highest", highest, 1.18, 1.2);

    event = event_of(&e, MD_EVENT_BITE, "monster", 1000);
    hear(&e, (md_events){&event, 1, 0}, 0.49f);
    expect_near("a creature in slow motion", e.last.speed, 0.7);
    event.subject = fixture_player(&e.f, 0);
    hear(&e, (md_events){&event, 1, 0}, 0.49f);
    expect_near("a player in slow motion", e.last.speed, 1);
    ear_destroy(&e);
}

static void test_hearing_follows_the_zoom_and_voices_the_size(void **state)
{
    (void)state;
    ear e = ear_with("");
    md_event far = event_of(&e, MD_EVENT_HURT, "monster", 1000 + 2400);
    expect_equal("out of earshot", hear(&e, (md_events){&far, 1, 0}, 1.0f), 0);
    e.reach = 4;
    far.size = 2 * MD_NOMINAL_SIZE;
    expect_equal("from four times as high", hear(&e, (md_events){&far, 1, 0}, 1.0f), 1);
    expect_within("as at 600 units", e.last.gain, 0.5, 0.01);
    expect_within("half an octave down", e.last.speed, 0.707, 0.01);
    ear_destroy(&e);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_hearing_follows_the_zoom_and_voices_the_size),
        cmocka_unit_test(test_W1_a_weapon_plays_its_fire_and_reload_sounds),
        cmocka_unit_test(test_C11_a_ranged_creature_plays_its_fire_sound),
        cmocka_unit_test(test_C13_a_body_type_has_banks_for_hurt_and_contact),
        cmocka_unit_test(test_K5_a_death_draws_from_the_bank_and_never_repeats),
        cmocka_unit_test(test_items_effects_and_levels_play_their_sounds),
        cmocka_unit_test(test_places_armour_and_the_pack_play_their_sounds),
        cmocka_unit_test(test_distance_fades_and_side_pans),
        cmocka_unit_test(test_the_nearest_is_heard_and_then_none_for_the_interval),
        cmocka_unit_test(test_pitch_varies_and_slow_motion_spares_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
