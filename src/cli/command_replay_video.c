/* madder replay video: a replay as an MP4 file. */
#include "cli/json.h"
#include "cli/picture.h"
#include "cli/replay_facts.h"
#include "client/audio/wav_file.h"
#include "client/video.h"
#include "core/memory.h"
#include "defs/dress.h"
#include "profile/folders.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>

static volatile sig_atomic_t interrupted;

static void interrupt(int number)
{
    interrupted = number;
}

static bool show_progress(uint32_t tick, uint32_t last)
{
    if (tick % 10 == 0 || tick == last)
        md_cli_progress("Ticks", tick, last);
    return !interrupted;
}

/* Without --out it is the replay's name, in the working folder, and replaces nothing. */
static bool choose_path(const md_options *options, md_path *path, md_errors *errors)
{
    const char *name = options->out ? options->out : md_file_name_of(options->replay);
    const char *dot = options->out ? NULL : strrchr(name, '.');
    snprintf(path->text, sizeof path->text, "%.*s%s",
             (int)(dot ? (size_t)(dot - name) : strlen(name)), name, options->out ? "" : ".mp4");
    struct stat video, replay;
    if (stat(path->text, &video) != 0)
        return true;
    bool is_replay = stat(options->replay, &replay) == 0 && replay.st_dev == video.st_dev &&
                     replay.st_ino == video.st_ino;
    if (options->out && !is_replay)
        return true;
    md_error_at(errors, (md_origin){.file = path->text},
                is_replay ? "this is the replay itself" : "this file exists already");
    md_error_fix(errors, "Name the video with --out.");
    return false;
}

static bool can_film(const md_video_desc *desc, const md_options *options, uint32_t ticks,
                     md_errors *errors)
{
    md_origin replay = {.file = options->replay};
    if (desc->size.width % 2 || desc->size.height % 2) {
        md_error_at(errors, MD_COMMAND_LINE, "both sides of a video must be even");
        md_error_fix(errors, "Try --size %ux%u.", desc->size.width & ~1u, desc->size.height & ~1u);
    } else if (desc->from >= desc->to) {
        md_error_at(errors, replay, "that leaves nothing to film, of its %u ticks", ticks);
        md_error_fix(errors, "Lower --from, or raise --ticks.");
    } else if (desc->to - desc->from > MD_WAV_SECONDS * MD_TICK_RATE) {
        md_error_at(errors, replay, "a video can last %d hours", MD_WAV_SECONDS / 3600);
        md_error_fix(errors, "Film a part, with --from and --ticks.");
    } else {
        return true;
    }
    return false;
}

static void warn_of_flaws(const md_replay *replay, const md_playback *playback, const char *path,
                          md_errors *errors)
{
    const md_playback_notes *notes = md_playback_notes_of(playback);
    if (notes->differs)
        md_warning_at(errors, (md_origin){.file = path},
                      "by tick %u the video differs from what was recorded", notes->differs_at);
    if (replay->summary.cut_short)
        md_warning_at(errors, (md_origin){.file = path}, "this recording was cut short");
}

static uint32_t film(const md_replay *replay, const md_options *options, const char *path,
                     md_errors *errors)
{
    uint32_t ticks = replay->tape.ticks;
    md_video_desc desc = {
        .from = options->from,
        .to = options->given[MD_OPTION_TICKS] ? md_min_u32(options->from + options->ticks, ticks)
                                              : ticks,
        .every = options->every,
        .size = {options->size.width, options->size.height},
        .quality = md_cli_quality_of(options),
        .adapts = options->quality == MD_CLI_QUALITY_AUTO,
        .path = path,
        .progress = show_progress,
    };
    if (!can_film(&desc, options, ticks, errors))
        return 0;
    md_playback *playback = md_needed(md_playback_create(replay, replay->opening.defs, 0));
    /* SDL leaves alone a signal that is already handled. */
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);
    uint32_t frames = md_video_make(playback, &desc, errors);
    warn_of_flaws(replay, playback, options->replay, errors);
    md_playback_destroy(playback);
    return frames;
}

static void report(const md_options *options, const char *path, uint32_t frames)
{
    double seconds = (double)frames * options->every / MD_TICK_RATE;
    if (!options->json) {
        printf("Wrote %s: %u frame%s, %.1f s.\n", path, frames, md_plural(frames), seconds);
        return;
    }
    md_cli_begin_answer();
    printf("\"frames\": %u, \"seconds\": %.2f", frames, seconds);
    md_json_print_member("out", path, stdout);
}

md_exit md_cli_replay_video(const md_options *options)
{
    md_replay *replay = md_cli_load_replay(options);
    if (!replay)
        return MD_EXIT_FAILED;
    md_errors errors = {0};
    md_path path;
    uint32_t frames = 0;
    md_defs *wardrobe =
        choose_path(options, &path, &errors) ? md_cli_load_mods(options, &errors) : NULL;
    if (wardrobe) {
        md_defs_dress(replay->opening.defs, wardrobe);
        frames = film(replay, options, path.text, &errors);
    }
    md_cli_tell(&errors);
    if (frames)
        report(options, path.text, frames);
    md_errors_free(&errors);
    md_replay_destroy(replay);
    md_defs_destroy(wardrobe);
    return frames ? MD_EXIT_OK : MD_EXIT_FAILED;
}
