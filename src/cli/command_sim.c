/* madder sim: bots play one run or many, without a window. */
#include "cli/cli.h"

#include "cli/statistics.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

/* An invulnerable player, or a mode without danger, would otherwise play for ever. */
#define LONGEST_RUN (60 * 60 * MD_TICK_RATE)
#define TICKS_PER_PROGRESS (10 * MD_TICK_RATE)
#define MOST_THREADS 256

/* The runs to play. Threads take them in turn, and each writes only its own summaries. */
typedef struct {
    const md_cli_game *game;
    md_bot_kind bot;
    uint32_t ticks, count;
    md_event_log log;
    md_summary *summaries;
    atomic_uint taken, finished;
    atomic_bool out_of_memory;
} run_batch;

static bool play_run(run_batch *batch, uint32_t number)
{
    md_setup setup = batch->game->setup;
    setup.seed += number;
    md_run *run = md_run_create(batch->game->defs, &setup, 0, batch->bot);
    if (!run)
        return false;
    const md_world *world = md_run_world(run);
    md_event_log_write(&batch->log, world);
    for (uint32_t tick = 0; tick < batch->ticks && md_view_run(world).outcome == MD_RUNNING;
         tick++) {
        if (batch->count == 1 && tick % TICKS_PER_PROGRESS == 0)
            md_cli_progress("Ticks", tick, batch->ticks);
        md_run_step(run, NULL);
        md_event_log_write(&batch->log, world);
    }
    batch->summaries[number] = md_summary_of(world);
    md_run_destroy(run);
    return true;
}

static void *play_runs(void *argument)
{
    run_batch *batch = argument;
    for (uint32_t number = batch->taken++; number < batch->count; number = batch->taken++) {
        if (!play_run(batch, number))
            batch->out_of_memory = true;
        md_cli_progress("Runs", ++batch->finished, batch->count);
    }
    return NULL;
}

/* This thread works too, so the batch is finished even if no other can be started. */
static void play_on_all_cores(run_batch *batch)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    uint32_t wanted = md_min_u32(cores > 1 ? (uint32_t)cores : 1, batch->count) - 1;
    pthread_t threads[MOST_THREADS];
    uint32_t started = 0;
    while (started < md_min_u32(wanted, MOST_THREADS) &&
           pthread_create(&threads[started], NULL, play_runs, batch) == 0)
        started++;
    play_runs(batch);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    md_cli_progress("Runs", batch->count, batch->count);
}

static void warn_of_overrun(const run_batch *batch)
{
    for (uint32_t i = 0; i < batch->count; i++)
        if (md_summary_warn_of_overrun(&batch->summaries[i]))
            return;
}

static void warn_of_endless_runs(const run_batch *batch)
{
    uint32_t endless = 0;
    for (uint32_t i = 0; i < batch->count; i++)
        endless += batch->summaries[i].run.outcome == MD_RUNNING;
    if (endless)
        fprintf(stderr,
                "madder: warning: stopped %u of %u runs after an hour of play\n"
                "  Set another limit with --ticks N.\n",
                endless, batch->count);
}

static const struct {
    const char *name;
    size_t offset;
} figures[] = {
    {"ticks", offsetof(md_run_view, tick)},  {"score", offsetof(md_run_view, score)},
    {"level", offsetof(md_run_view, level)}, {"xp", offsetof(md_run_view, xp)},
    {"kills", offsetof(md_run_view, kills)},
};

static double median(const run_batch *batch, size_t offset, double *scratch)
{
    for (uint32_t i = 0; i < batch->count; i++)
        scratch[i] = *(const uint32_t *)((const char *)&batch->summaries[i].run + offset);
    return md_quantile(scratch, batch->count, 0.5);
}

static void print_runs(const run_batch *batch, double *scratch)
{
    for (uint32_t i = 0; i < batch->count; i++)
        md_summary_print(&batch->summaries[i], stdout);
    fputs("median:", stdout);
    for (size_t i = 0; i < MD_COUNT(figures); i++)
        printf("%s %s %.12g", i ? "," : "", figures[i].name,
               median(batch, figures[i].offset, scratch));
    putchar('\n');
}

static void print_runs_json(const run_batch *batch, double *scratch)
{
    fputs("{\"runs\": [", stdout);
    for (uint32_t i = 0; i < batch->count; i++) {
        fputs(i ? ",\n  {" : "\n  {", stdout);
        md_summary_print_json(&batch->summaries[i], stdout);
        putchar('}');
    }
    fputs("\n], \"median\": {", stdout);
    for (size_t i = 0; i < MD_COUNT(figures); i++)
        printf("%s\"%s\": %.12g", i ? ", " : "", figures[i].name,
               median(batch, figures[i].offset, scratch));
    puts("}}");
}

static void print_run(const md_summary *summary, bool json)
{
    if (json) {
        putchar('{');
        md_summary_print_json(summary, stdout);
        puts("}");
    } else {
        md_summary_print(summary, stdout);
    }
}

static md_exit play_and_report(run_batch *batch, const md_options *options, double *scratch)
{
    if (!md_event_log_open(&batch->log, options->events))
        return MD_EXIT_FAILED;
    play_on_all_cores(batch);
    if (!md_event_log_close(&batch->log))
        return MD_EXIT_FAILED;
    if (batch->out_of_memory)
        return md_cli_fail("out of memory: lower the mode's limits");

    warn_of_overrun(batch);
    if (!options->given[MD_OPTION_TICKS])
        warn_of_endless_runs(batch);
    if (!options->given[MD_OPTION_RUNS])
        print_run(batch->summaries, options->json);
    else if (options->json)
        print_runs_json(batch, scratch);
    else
        print_runs(batch, scratch);
    return MD_EXIT_OK;
}

md_exit md_cli_sim(const md_options *options)
{
    if (options->events && options->runs > 1) {
        md_cli_fail("--events logs one run\n  Leave out --runs, and pick the run with --seed.");
        return MD_EXIT_USAGE;
    }
    md_cli_game game;
    if (!md_cli_game_open(&game, options))
        return MD_EXIT_FAILED;
    run_batch batch = {
        .game = &game,
        .bot = options->bot,
        .ticks = options->given[MD_OPTION_TICKS] ? options->ticks : LONGEST_RUN,
        .count = md_max_u32(options->runs, 1),
    };
    batch.summaries = calloc(batch.count, sizeof *batch.summaries);
    double *scratch = calloc(batch.count, sizeof *scratch);
    md_exit status = batch.summaries && scratch ? play_and_report(&batch, options, scratch)
                                                : md_cli_fail("out of memory: use fewer --runs");
    free(scratch);
    free(batch.summaries);
    md_cli_game_close(&game);
    return status;
}
