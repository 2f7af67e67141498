/* madder sound: writes what a bot's run sounds like, or one sound or piece of music, to a file. */
#include "cli/cli.h"

#include "cli/json.h"
#include "client/audio/audio.h"
#include "client/audio/sequencer.h"
#include "client/audio/wav_file.h"
#include "defs/fields.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define USUAL_TICKS (60 * MD_TICK_RATE)
#define ENDING_TICKS (5 * MD_TICK_RATE) /* in which the last sting rings out */

static uint32_t ticks_of(const md_options *options, uint32_t usual)
{
    uint32_t ticks = options->given[MD_OPTION_TICKS] ? options->ticks : usual;
    return md_min_u32(ticks, MD_WAV_SECONDS * MD_TICK_RATE);
}

static void play_run(md_run *run, md_audio *audio, uint32_t ticks, md_wav_file *wav)
{
    const md_world *world = md_run_world(run);
    md_audio_wait(audio);
    md_audio_set_music(audio, MD_MUSIC_RUN);
    for (uint32_t tick = 0, ending = 0; tick < ticks && ending < ENDING_TICKS; tick++) {
        if (tick % MD_TICK_RATE == 0)
            md_cli_progress("Ticks", tick, ticks);
        if (md_view_run(world).outcome == MD_RUNNING) {
            md_run_step(run, NULL);
            md_audio_hear(audio, world, md_view_events(world),
                          (md_ears){md_view_body_at(world, 0).position, MD_USUAL_VIEW});
        } else {
            ending++;
        }
        float stereo[2 * MD_TICK_FRAMES];
        md_audio_mix(audio, stereo, MD_TICK_FRAMES);
        md_wav_file_write(wav, stereo, MD_TICK_FRAMES);
    }
    md_cli_progress("Ticks", ticks, ticks);
}

/* This and the others that record give false if out of memory. */
static bool record_run(const md_cli_game *game, const md_options *options, md_wav_file *wav,
                       md_errors *warnings)
{
    md_run *run = md_run_create(game->defs, &game->setup, 0, options->bot);
    md_audio *audio = md_audio_create(game->defs, warnings);
    if (run && audio)
        play_run(run, audio, ticks_of(options, USUAL_TICKS), wav);
    bool made = run && audio;
    md_audio_destroy(audio);
    md_run_destroy(run);
    return made;
}

static void record_sound(const md_clip *clip, md_wav_file *wav)
{
    for (size_t i = 0; i < clip->frames; i++) {
        const float pair[2] = {clip->stereo[2 * i] / MD_CLIP_FULL,
                               clip->stereo[2 * i + 1] / MD_CLIP_FULL};
        md_wav_file_write(wav, pair, 1);
    }
}

static bool record_music(const md_defs *defs, const md_clips *clips, md_ref music,
                         const md_options *options, md_wav_file *wav)
{
    md_sequencer *sequencer = malloc(sizeof *sequencer);
    if (!sequencer)
        return false;
    md_sequencer_open(sequencer, defs, clips);
    uint32_t once = (uint32_t)(md_music_seconds(&defs->music[music]) * MD_TICK_RATE);
    uint32_t frames = ticks_of(options, once ? once : USUAL_TICKS) * MD_TICK_FRAMES;
    md_music_wish wish = {.pieces = &(md_refs){&music, 1}};
    md_limiter limiter = {0};
    for (uint32_t done = 0; done < frames; done += MD_BLOCK_FRAMES) {
        wish.intensity = options->given[MD_OPTION_INTENSITY] ? (float)options->intensity / 100.0f
                                                             : (float)done / (float)frames;
        md_audio_block block;
        md_sequencer_render(sequencer, wish, &block);
        md_limiter_pass(&limiter, &block);
        md_wav_file_write(wav, block.frames[0], MD_BLOCK_FRAMES);
    }
    free(sequencer);
    return true;
}

static bool record_one(const md_defs *defs, md_cause only, const md_options *options,
                       md_wav_file *wav, md_errors *warnings)
{
    md_clips *clips = md_clips_create(defs, warnings);
    if (!clips)
        return false;
    bool made = true;
    if (only.kind == MD_KIND_SOUND) {
        md_clips_render(clips, only.ref);
        record_sound(md_clip_of(clips, only.ref), wav);
    } else {
        const md_music_def *music = &defs->music[only.ref];
        for (uint32_t i = 0; i < music->layers.count; i++)
            md_clips_render(clips, music->layers.items[i].sound);
        made = record_music(defs, clips, only.ref, options, wav);
    }
    md_clips_destroy(clips);
    return made;
}

/* Its ref is 0, after an error, if there is no such thing. Music wins an id that both have. */
static md_cause find_one(const md_defs *defs, const char *id)
{
    static const md_kind kinds[] = {MD_KIND_MUSIC, MD_KIND_SOUND};
    md_nearest nearest = {.typed = id};
    for (size_t i = 0; i < MD_COUNT(kinds); i++) {
        md_ref ref = md_defs_find(defs, kinds[i], id);
        if (ref)
            return (md_cause){(uint16_t)kinds[i], ref};
        md_offer_ids(&nearest, defs, kinds[i]);
    }
    md_cli_fail("there is no sound or music \"%s\"\n  Did you mean \"%s\"?", id,
                nearest.best ? nearest.best : "");
    return (md_cause){0};
}

static double decibels(double power)
{
    return 10.0 * log10(power + 1e-12);
}

static void report(const md_wav_file *wav, const md_options *options)
{
    double seconds = (double)wav->frames / MD_AUDIO_RATE;
    double peak = decibels((double)wav->peak * wav->peak);
    double mean = decibels(wav->frames ? wav->energy / (2.0 * wav->frames) : 0.0);
    if (!options->json) {
        printf("Wrote %.2f s, with a peak of %.1f dB and a mean of %.1f dB.\n", seconds, peak,
               mean);
        return;
    }
    md_cli_begin_answer();
    printf("\"seconds\": %.2f, \"peak_db\": %.1f, \"mean_db\": %.1f", seconds, peak, mean);
    md_json_print_member("out", options->out, stdout);
}

static md_exit record(const md_cli_game *game, const md_options *options)
{
    md_cause only = options->only ? find_one(game->defs, options->only) : (md_cause){0};
    if (options->only && !only.ref)
        return MD_EXIT_FAILED;
    md_wav_file wav;
    if (!md_wav_file_open(&wav, options->out))
        return md_cli_fail("cannot write %s: %s", options->out, strerror(errno));
    md_errors warnings = {0};
    bool made = only.ref ? record_one(game->defs, only, options, &wav, &warnings)
                         : record_run(game, options, &wav, &warnings);
    md_cli_tell(&warnings);
    md_errors_free(&warnings);
    if (!md_wav_file_close(&wav))
        return md_cli_fail("cannot write %s: %s", options->out, strerror(errno));
    if (!made)
        return md_cli_fail("out of memory");
    report(&wav, options);
    return MD_EXIT_OK;
}

md_exit md_cli_sound(const md_options *options)
{
    if (options->given[MD_OPTION_INTENSITY] && !options->only) {
        md_cli_fail("--intensity is for one piece of music\n  Name it with --only ID.");
        return MD_EXIT_USAGE;
    }
    md_cli_game game;
    if (!md_cli_game_open(&game, options))
        return MD_EXIT_FAILED;
    md_exit status = record(&game, options);
    md_cli_game_close(&game);
    return status;
}
