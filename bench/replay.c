/* Measures a replay of ten minutes of invulnerable Survival: its size, and the time to load it, to
 * verify it and to seek in it. The bot plays, with a hand's tremor on its aim in every tick.
 *
 *   bench_replay FILE   where the replay is left
 *
 * It fails if a figure misses its target. Times are of the processor, on one core. */
#include "core/random.h"
#include "mod/mod.h"
#include "replay/playback.h"
#include "replay/recorder.h"
#include "replay/verify.h"

#include <stdlib.h>
#include <time.h>

#define TICKS (10 * 60 * MD_TICK_RATE)
#define TREMOR 4 /* the most that the aim is off, in units, each way */
#define SEEKS 200

static md_errors errors;
static bool missed;

static void require(bool holds, const char *problem)
{
    if (holds)
        return;
    md_errors_print(&errors, stderr);
    fprintf(stderr, "replay: %s\n", problem);
    exit(EXIT_FAILURE);
}

static double seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static void report(const char *what, double figure, const char *unit, const char *target, bool met)
{
    printf("%-24s %8.1f %-16s %s%s\n", what, figure, unit, target, met ? "" : "  MISSED");
    missed |= !met;
}

static int32_t tremor(md_rng *rng)
{
    return (int32_t)md_rng_below(rng, 2 * TREMOR + 1) - TREMOR;
}

/* Returns how many creatures were alive, on average. */
static double play(md_run *run, md_bot *bot, md_recorder *recorder)
{
    const md_world *world = md_run_world(run);
    md_rng rng = md_rng_keyed(1, 0);
    double alive = 0;
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        md_input input = md_bot_play(bot, world);
        input.aim_x += tremor(&rng);
        input.aim_y += tremor(&rng);
        md_run_step(run, &input);
        md_recorder_add(recorder, md_run_last_turn(run), world);
        alive += md_view_run(world).alive;
    }
    return alive / TICKS;
}

static void record(const char *path)
{
    const char *base = MD_SOURCE_DIR "/mods/base";
    md_defs *defs = md_mods_load(&(md_mod_list){.paths = &base, .path_count = 1}, &errors);
    require(defs != NULL, "cannot load the base mod");
    md_setup setup = {.mode = md_defs_find(defs, MD_KIND_MODE, "survival"),
                      .seed = 1,
                      .invulnerable = true,
                      .all_unlocked = true};
    md_replay_label label = md_replay_label_of(defs, &setup);
    md_bytes opening = md_opening_write(defs, &setup);
    md_recorder *recorder = md_recorder_open(path, &label, &opening, NULL, &errors);
    md_run *run = md_run_create(defs, &setup, 1, MD_BOT_IDLE);
    md_bot *bot = md_bot_create(MD_BOT_DEFAULT, 0, setup.seed);
    require(recorder && run && bot, "cannot start");

    double alive = play(run, bot, recorder);
    md_replay_result result = md_replay_result_of(md_run_world(run));
    require(md_recorder_close(recorder, &result, &errors), "cannot record");
    report("Alive, on average", alive, "creatures", "100 or more", alive >= 100);
    md_bot_destroy(bot);
    md_run_destroy(run);
    free(opening.data);
    md_defs_destroy(defs);
}

static md_replay *load_and_verify(const char *path)
{
    double start = seconds();
    md_replay *replay = md_replay_load(path, &errors);
    md_verdict verdict;
    require(replay && md_replay_verify(replay, (md_verify_progress){0}, &verdict), "cannot verify");
    double speed = TICKS / (double)MD_TICK_RATE / (seconds() - start);
    require(verdict.finding == MD_FOUND_TRUE && verdict.result.ticks == TICKS, "it is not true");
    md_verdict_free(&verdict);
    double kilobytes = (double)replay->summary.size / 1000;
    report("Size", kilobytes, "KB", "under 200", kilobytes < 200);
    report("Loading and verifying", speed, "times real time", "300 or more", speed >= 300);
    return replay;
}

static void seek(const md_replay *replay)
{
    md_playback *playback =
        md_playback_create(replay, replay->opening.defs, (size_t)MD_CHECKPOINT_MEGABYTES << 20);
    require(playback && md_playback_survey(playback, UINT32_MAX), "cannot survey");
    md_rng rng = md_rng_keyed(2, 0);
    double total = 0, longest = 0;
    for (uint32_t i = 0; i < SEEKS; i++) {
        uint32_t tick = md_rng_below(&rng, TICKS + 1);
        double start = seconds();
        require(md_playback_seek(playback, tick, UINT32_MAX), "cannot seek");
        double taken = 1000 * (seconds() - start);
        total += taken;
        longest = taken > longest ? taken : longest;
    }
    require(!md_playback_notes_of(playback)->differs, "seeking changed a hash");
    report("A seek, on average", total / SEEKS, "ms", "", true);
    report("A seek, at worst", longest, "ms", "under 20", longest < 20);
    report("Checkpoints", (double)md_playback_checkpoint_bytes(playback) / 1e6, "MB", "", true);
    md_playback_destroy(playback);
}

int main(int argc, char **argv)
{
    require(argc == 2, "usage: bench_replay FILE");
    puts("A replay of ten minutes of invulnerable Survival");
    record(argv[1]);
    md_replay *replay = load_and_verify(argv[1]);
    seek(replay);
    md_replay_destroy(replay);
    md_errors_free(&errors);
    return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
