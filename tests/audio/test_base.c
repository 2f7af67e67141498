/* The base game's sounds: nothing is mute, every clip is clean, and a fight stays in balance. */
#include "audio/listening.h"
#include "bot/bot.h"
#include "cli/program.h"
#include "client/audio/roles.h"
#include "client/audio/sequencer.h"

#include <math.h>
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
        expect_equal(creature->id, banks->bite.count > 1 || md_formula_is_zero(&creature->bite),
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

static bool is_instrument(const md_defs *defs, uint32_t sound)
{
    for (uint32_t music = 1; music < defs->count[MD_KIND_MUSIC]; music++)
        for (uint32_t i = 0; i < defs->music[music].layers.count; i++)
            if (defs->music[music].layers.items[i].sound == sound)
                return true;
    return false;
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
        expect_between(sound->id, loudness_of(tape), is_instrument(f.defs, i) ? -42 : -34, -4);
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
                                 "  pure = true, no_drop = true, no_experience = true } } } "
                                 "patch.mode 'survival' { limits = { creatures = 12000 } } "
                                 "patch.level 'scrubland' { sounds = { ambience = {} } }");
    md_audio *audio = audio_of(&f);
    md_body_view player = fixture_body(&f, fixture_player(&f, 0));
    for (uint32_t i = 0; i < deaths; i++) {
        md_vec at = md_add(player.position, md_scale(md_direction((float)i), 140));
        fixture_spawn(&f, species[i % kinds], at.x, at.y);
    }
    fixture_act(&f, "slay", player.id, 0);
    recording tape = {0};
    record_ticks(&tape, &f, audio, 60);
    expect_equal("deaths", md_view_run(f.world).kills, deaths);
    md_audio_destroy(audio);
    fixture_destroy(&f);
    return tape;
}

static void test_K5_thousands_of_deaths_neither_clip_nor_jump(void **state)
{
    (void)state;
    static const char *const species[] = {"zombie", "lizard", "spider", "alien", "trooper"};
    recording one = record_deaths(species, 1, 1);
    for (uint32_t deaths = 200; deaths <= 10000; deaths *= 50) {
        recording many = record_deaths(species, MD_COUNT(species), deaths);
        print_message("%u deaths: peak %.2f, %+.1f dB over one\n", deaths, (double)peak_of(many),
                      (double)(loudness_of(many) - loudness_of(one)));
        expect_between("peak", peak_of(many), 0.1, 0.8);
        expect_between("decibels over one death", loudness_of(many) - loudness_of(one), 0, 5);
        free(many.stereo);
    }
    free(one.stereo);
}

static void test_a_minute_of_a_fight_neither_clips_nor_falls_silent(void **state)
{
    (void)state;
    md_path out = scratch_path("fight.wav");
    const json_t *report = MADDER_JSON("sound", "--invulnerable", "--out", out.text);
    recording tape = record_file(out.text);
    expect_equal("frames", tape.frames, 60 * MD_AUDIO_RATE);
    expect_between("peak", peak_of(tape), 0.4, 0.891);
    expect_between("loudness", loudness_of(tape), -18, -5);
    expect_within("offset", offset_of(tape), 0, 0.0005);
    expect_within("the mean that it reports", number_at(report, "mean_db"), level_of(tape), 0.1);
    float faintest = 0.0f;
    for (int quarter = 2; quarter < 239; quarter++) {
        float from = (float)quarter / 4;
        faintest = md_min(faintest, level_of(excerpt(tape, from, from + 0.25f)));
    }
    print_message("a minute: mean %.1f dB, faintest quarter second %.1f dB\n",
                  (double)level_of(tape), (double)faintest);
    expect_between("the faintest quarter of a second", faintest, -42, 0);
    free(tape.stereo);
}

#define SLICES 24 /* of 25 ms */
#define BANDS 8
#define DEPTH 45.0f /* decibels under a sound's loudest part that still count */

typedef struct {
    float decibels[SLICES][BANDS];
} fingerprint;

/* A coarse spectrogram in octaves, from filters in a row, scaled to its loudest part. */
static fingerprint fingerprint_of(const md_clip *clip)
{
    double energy[SLICES][BANDS] = {0};
    float lows[BANDS][2] = {0};
    double most = 0.0;
    for (size_t i = 0; i < md_min_u32(clip->frames, SLICES * 1200); i++) {
        float rest = clip->stereo[2 * i];
        for (uint32_t band = 0; band < BANDS; band++) {
            float rate = 0.8f / (float)(1u << band);
            lows[band][0] += rate * (rest - lows[band][0]);
            lows[band][1] += rate * (lows[band][0] - lows[band][1]);
            float inside = band + 1 < BANDS ? rest - lows[band][1] : rest;
            most = fmax(most, energy[i / 1200][band] += (double)inside * inside);
            rest = lows[band][1];
        }
    }
    fingerprint print;
    for (uint32_t slice = 0; slice < SLICES; slice++)
        for (uint32_t band = 0; band < BANDS; band++)
            print.decibels[slice][band] =
                md_max((float)(10.0 * log10(energy[slice][band] / most + 1e-9)), -DEPTH);
    return print;
}

/* In decibels, over the parts where either can be heard. */
static float difference_of(const fingerprint *a, const fingerprint *b)
{
    float sum = 0.0f;
    float count = 0.0f;
    for (uint32_t slice = 0; slice < SLICES; slice++) {
        for (uint32_t band = 0; band < BANDS; band++) {
            float first = a->decibels[slice][band], second = b->decibels[slice][band];
            sum += (first - second) * (first - second);
            count += md_max(first, second) > -DEPTH ? 1.0f : 0.0f;
        }
    }
    return md_sqrt(sum / count);
}

static void test_no_two_weapons_sound_alike(void **state)
{
    (void)state;
    fixture f = fixture_base("survival", "");
    md_clips *clips = md_clips_create(f.defs, &(md_errors){0});
    const md_weapon_def *weapons = f.defs->weapons;
    fingerprint *prints = calloc(f.defs->count[MD_KIND_WEAPON], sizeof *prints);
    assert_true(clips && prints);
    float least = DEPTH;
    char pair[2 * 48 + 8] = "";
    for (uint32_t i = 1; i < f.defs->count[MD_KIND_WEAPON]; i++) {
        md_clips_render(clips, weapons[i].fire_sound);
        prints[i] = fingerprint_of(md_clip_of(clips, weapons[i].fire_sound));
        for (uint32_t other = 1; other < i; other++) {
            assert_int_not_equal(weapons[i].fire_sound, weapons[other].fire_sound);
            float difference = difference_of(&prints[i], &prints[other]);
            if (difference < least)
                snprintf(pair, sizeof pair, "%s and %s", weapons[i].id, weapons[other].id);
            least = md_min(least, difference);
        }
    }
    print_message("most alike: %s, %.1f dB apart\n", pair, (double)least);
    expect_between(pair, least, 2.5, DEPTH);
    free(prints);
    md_clips_destroy(clips);
    fixture_destroy(&f);
}

/* Strikes a second: rises of 6 dB from one 10 ms to the next, in the treble. */
static float density_of(recording tape)
{
    uint32_t strikes = 0;
    double before = 1.0;
    for (size_t start = 1; start + 480 < tape.frames; start += 480) {
        double energy = 1e-4;
        for (size_t i = start; i < start + 480; i++)
            energy += pow(tape.stereo[2 * i] - tape.stereo[2 * i - 2], 2);
        strikes += energy > 4.0 * before;
        before = energy;
    }
    return (float)strikes * MD_AUDIO_RATE / (float)tape.frames;
}

static recording record_piece(const char *id, const char *intensity)
{
    md_path out = scratch_path("piece.wav");
    assert_int_equal(MADDER("sound", "--only", id, "--intensity", intensity, "--ticks", "900",
                            "--out", out.text),
                     0);
    return record_file(out.text);
}

static bool has_sting(const md_music_def *music, md_sting sting)
{
    for (uint32_t i = 0; i < music->layers.count; i++)
        if (music->layers.items[i].sting == sting)
            return true;
    return false;
}

static void test_the_music_is_denser_in_a_fight_than_at_rest(void **state)
{
    (void)state;
    fixture f = fixture_base("survival", "");
    uint32_t pieces = 0;
    for (uint32_t i = 1; i < f.defs->count[MD_KIND_MUSIC]; i++) {
        const md_music_def *music = &f.defs->music[i];
        if (music->role == MD_PIECE_MENU || music->role == MD_PIECE_RESULTS)
            continue;
        recording rest = record_piece(music->id, "0");
        recording fight = record_piece(music->id, "85");
        print_message("%s, %.0f s: %.1f strikes a second and %.1f dB, from %.1f and %.1f\n",
                      music->id, (double)md_music_seconds(music), (double)density_of(fight),
                      (double)level_of(fight), (double)density_of(rest), (double)level_of(rest));
        expect_between(music->id, density_of(fight), 2 * density_of(rest) + 2, 30);
        expect_between(music->id, level_of(fight) - level_of(rest), 5, 15);
        expect_between(music->id, level_of(fight), -26, -19); /* well under the guns */
        for (md_sting sting = MD_STING_LEVEL; sting <= MD_STING_VICTORY; sting++)
            expect_equal(music->id, has_sting(music, sting), true);
        free(rest.stereo);
        free(fight.stereo);
        pieces++;
    }
    expect_between("pieces", pieces, 3, 100);
    fixture_destroy(&f);
}

/* A bar shares its time among however many steps it has, so a dropped one would load. */
static void expect_even_bars(const md_music_def *music, md_texts patterns)
{
    for (uint32_t i = 0; i < patterns.count; i++)
        for (uint32_t bar = 0; bar < md_bar_count(patterns.items[i]); bar++)
            if (12 * (uint32_t)music->beats % md_bar_of(patterns.items[i], bar).count != 0)
                fail_msg("%s: bar %u of %s", music->id, bar + 1, patterns.items[i]);
}

static void test_every_bar_keeps_time_and_every_role_is_filled(void **state)
{
    (void)state;
    fixture f = fixture_base("survival", "");
    for (const md_music_def *music = f.defs->music + 1;
         music < f.defs->music + f.defs->count[MD_KIND_MUSIC]; music++) {
        for (uint32_t i = 0; i < music->layers.count; i++) {
            expect_even_bars(music, music->layers.items[i].notes);
            expect_even_bars(music, music->layers.items[i].fills);
        }
    }
    md_roles *roles = md_roles_create(f.defs);
    assert_non_null(roles);
    for (uint32_t role = 1; role < MD_SOUND_ROLES; role++)
        assert_int_not_equal(roles->sounds[role].count, 0);
    for (uint32_t role = 1; role < MD_PIECE_ROLES; role++)
        assert_int_not_equal(roles->music[role].count, 0);
    free(roles);
    fixture_destroy(&f);
}

/* Null `volumes` is a game without sound. */
static uint64_t hash_after_a_fight(const char *lua, const md_volumes *volumes)
{
    fixture f = fixture_base("survival", lua);
    md_audio *audio = volumes ? md_audio_create(f.defs, &(md_errors){0}) : NULL;
    md_bot *bot = md_bot_create(MD_BOT_DEFAULT, 0, 1);
    assert_true(bot && (audio || !volumes));
    recording tape = {0};
    for (int tick = 0; tick < 10 * MD_TICK_RATE; tick++) {
        f.input[0] = md_bot_play(bot, f.world);
        if (!audio) {
            fixture_run(&f, 1);
            continue;
        }
        md_audio_set_volumes(audio, *volumes);
        md_audio_set_music(audio, volumes->music > 0 ? MD_MUSIC_RUN : MD_MUSIC_OFF);
        tape.frames = 0;
        record_ticks(&tape, &f, audio, 1);
    }
    uint64_t hash = md_world_hash(f.world);
    free(tape.stereo);
    md_bot_destroy(bot);
    md_audio_destroy(audio);
    fixture_destroy(&f);
    return hash;
}

static void test_no_sound_or_setting_changes_the_hash(void **state)
{
    (void)state;
    uint64_t silent = hash_after_a_fight("", NULL);
    assert_int_equal(hash_after_a_fight("", &(md_volumes){1, 1, 1}), silent);
    assert_int_equal(hash_after_a_fight("sound 'aaa' {} music 'aaa' { role = 'run' } "
                                        "patch.weapon 'pistol' { fire_sound = 'aaa' } "
                                        "patch.body 'zombie' { sounds = { step = {} } }",
                                        &(md_volumes){0.5f, 0.2f, 0}),
                     silent);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_W1_C11_C13_everything_has_its_sounds),
        cmocka_unit_test(test_every_clip_is_clean),
        cmocka_unit_test(test_K5_thousands_of_deaths_neither_clip_nor_jump),
        SCRATCH_TEST(test_a_minute_of_a_fight_neither_clips_nor_falls_silent),
        cmocka_unit_test(test_no_two_weapons_sound_alike),
        SCRATCH_TEST(test_the_music_is_denser_in_a_fight_than_at_rest),
        cmocka_unit_test(test_every_bar_keeps_time_and_every_role_is_filled),
        cmocka_unit_test(test_no_sound_or_setting_changes_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
