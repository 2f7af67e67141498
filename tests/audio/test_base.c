/* The base game's sounds: nothing is mute, every clip is clean, and a fight stays in balance. */
#include "audio/listening.h"
#include "bot/bot.h"

#include <stdlib.h>

static void test_W1_C11_C13_everything_has_its_sounds(void **state)
{
    (void)state;
    fixture f = fixture_base("survival", "");
    const md_defs *defs = f.defs;
    for (uint32_t i = 1; i < defs->count[MD_KIND_WEAPON]; i++) {
        const md_weapon_def *weapon = &defs->weapons[i];
        bool thrown = i == defs->modes[f.setup.mode].grenade;
        expect_equal(weapon->id, weapon->fire_sound && (weapon->reload_sound || thrown), true);
    }
    for (uint32_t i = 1; i < defs->count[MD_KIND_CREATURE]; i++) {
        const md_creature_def *creature = &defs->creatures[i];
        const md_body_sounds *banks = &defs->bodies[creature->body].sounds;
        expect_equal(creature->id, creature->ranged.sound != 0, creature->ranged.projectile != 0);
        expect_equal(creature->id, banks->hurt.count > 1 && banks->death.count > 1, true);
        expect_equal(creature->id, banks->contact.count > 1 || md_formula_is_zero(&creature->bite),
                     true);
    }
    for (uint32_t i = 1; i < defs->count[MD_KIND_ITEM]; i++)
        expect_equal(defs->items[i].id, defs->items[i].sound != 0, true);
    for (uint32_t i = 1; i < defs->count[MD_KIND_LIQUID]; i++)
        expect_equal(defs->liquids[i].id, defs->liquids[i].sound != 0, true);
    for (uint32_t i = 1; i < defs->count[MD_KIND_AREA]; i++) {
        const md_area_def *area = &defs->areas[i];
        bool works = area->kind != MD_AREA_PLAIN || area->on[MD_ON_PRESS].count > 0;
        expect_equal(area->id, area->sound != 0, works);
    }
    fixture_destroy(&f);
}

static void test_every_clip_is_clean(void **state)
{
    (void)state;
    fixture f = fixture_base("survival", "");
    md_clips *clips = clips_of(&f);
    for (uint32_t i = 1; i < f.defs->count[MD_KIND_SOUND]; i++) {
        const md_sound_def *sound = &f.defs->sounds[i];
        recording tape = record_clip(md_clip_of(clips, (md_ref)i));
        float seconds = (float)tape.frames / MD_AUDIO_RATE;
        expect_within(sound->id, peak_of(tape), sound->volume, 0.001);
        expect_between(sound->id, loudness_of(tape), -34, -4);
        expect_within(sound->id, offset_of(tape), 0, 0.0005);
        expect_within(sound->id, balance_of(tape), 0, 1.5);
        expect_within(sound->id, tape.stereo[0], 0, 0.001);
        expect_between(sound->id, peak_of(excerpt(tape, seconds - 0.015f, seconds - 0.001f)), 0,
                       0.005);
        free(tape.stereo);
    }
    md_clips_destroy(clips);
    fixture_destroy(&f);
}

/* Kills that many in one tick, in a ring round the player. */
static recording record_deaths(const char *const *species, uint32_t kinds, uint32_t deaths)
{
    fixture f =
        fixture_base("survival", "item 'slay' { on = { pickup = damage { "
                                 "  to = { who = 'creatures', radius = 200 }, amount = 1e9, "
                                 "  pure = true, no_drop = true, no_experience = true } } }");
    md_audio *audio = audio_of(&f);
    md_body_view player = fixture_body(&f, fixture_player(&f, 0));
    for (uint32_t i = 0; i < deaths; i++) {
        md_vec at = md_add(player.position, md_scale(md_direction((float)i), 140));
        fixture_spawn(&f, species[i % kinds], at.x, at.y);
    }
    fixture_act(&f, "slay", player.id, 0);
    recording tape = {0};
    record_ticks(&tape, &f, audio, 60);
    expect_equal("deaths", fixture_count(&f, MD_EVENT_DEATH, ANYBODY), deaths);
    md_audio_destroy(audio);
    fixture_destroy(&f);
    return tape;
}

static void test_K5_two_hundred_deaths_neither_clip_nor_jump(void **state)
{
    (void)state;
    static const char *const species[] = {"zombie", "lizard", "spider", "alien", "trooper"};
    recording one = record_deaths(species, 1, 1);
    recording many = record_deaths(species, MD_COUNT(species), 200);
    print_message("200 deaths: peak %.2f, %+.1f dB over one\n", (double)peak_of(many),
                  (double)(loudness_of(many) - loudness_of(one)));
    expect_between("peak", peak_of(many), 0.1, 0.8);
    expect_between("decibels over one death", loudness_of(many) - loudness_of(one), 0, 5);
    free(one.stereo);
    free(many.stereo);
}

static void test_a_minute_of_fighting_stays_in_range(void **state)
{
    (void)state;
    fixture f = fixture_base("survival", "");
    md_audio *audio = audio_of(&f);
    md_bot *bot = md_bot_create(MD_BOT_DEFAULT, 0, 1);
    assert_non_null(bot);
    recording tape = {0};
    for (int tick = 0; tick < 60 * MD_TICK_RATE; tick++) {
        f.input[0] = md_bot_play(bot, f.world);
        record_ticks(&tape, &f, audio, 1);
    }
    expect_between("peak", peak_of(tape), 0.4, 0.9);
    expect_between("loudness", loudness_of(tape), -18, -5);
    expect_within("offset", offset_of(tape), 0, 0.0005);
    free(tape.stereo);
    md_bot_destroy(bot);
    md_audio_destroy(audio);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_W1_C11_C13_everything_has_its_sounds),
        cmocka_unit_test(test_every_clip_is_clean),
        cmocka_unit_test(test_K5_two_hundred_deaths_neither_clip_nor_jump),
        cmocka_unit_test(test_a_minute_of_fighting_stays_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
