/* Times Continue, from the press to the pause screen, without the picture: after a quit, and after
 * a crash at the worst moment, which is just before a checkpoint is whole.
 *
 * Usage: bench_continue BASE_MOD, with MADDER_HOME set to an empty folder. */
#include "client/platform/system.h"
#include "client/screens/screens.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define LONGEST (60 * 60 * MD_TICK_RATE)

/* An invulnerable bot plays until both are reached. */
static const struct {
    const char *mode;
    uint32_t ticks, alive;
} cases[] = {{"survival", 10 * 60 * MD_TICK_RATE, 0}, {"horde", 0, 100000}};

static void require(bool condition, const char *trouble)
{
    if (condition)
        return;
    fprintf(stderr, "continue: %s\n", trouble);
    exit(1);
}

/* Returns what it cost this thread, in seconds. */
static double tick(md_app *app)
{
    require(!md_match_has_ended(app->match) && app->match->standing.tick < LONGEST,
            "the run ended too soon");
    double start = md_system_thread_seconds();
    md_app_tick(app, (md_vec){0});
    return md_system_thread_seconds() - start;
}

static ino_t identity_of(const md_path *file)
{
    struct stat about;
    return stat(file->text, &about) == 0 ? about.st_ino : 0;
}

typedef struct {
    double mean, longest; /* seconds */
} tick_costs;

static tick_costs play_to_checkpoint(md_app *app, const md_path *checkpoint)
{
    tick_costs costs = {0};
    uint32_t ticks = 0;
    for (ino_t last = identity_of(checkpoint); identity_of(checkpoint) == last; ticks++) {
        double cost = tick(app);
        costs.mean += cost;
        costs.longest = cost > costs.longest ? cost : costs.longest;
    }
    costs.mean /= md_max_u32(ticks, 1);
    return costs;
}

static void time_continue(md_app *app, const char *mode, const char *after)
{
    md_app_show_title(app);
    double start = md_system_seconds();
    clock_t processor = clock();
    md_app_continue(app, app->keeping.suspended);
    while (app->keeping.restorer) {
        md_system_sleep(0.001);
        md_app_tend_continue(app);
    }
    require(md_app_in_run(app), "the run did not come back");
    printf("| %s | %s | %s | %u | %u | %.2f | %.2f |\n", mode, after,
           md_figure_time(app->match->standing.tick).text, app->match->standing.alive,
           app->keeping.replayed, md_system_seconds() - start,
           (double)(clock() - processor) / CLOCKS_PER_SEC);
}

/* Leaves the files as a crash would that came as a checkpoint was about to replace the last. */
static tick_costs crash(md_app *app)
{
    md_path older,
        checkpoint = md_archive_checkpoint_path(md_recording_hold(app->match->recording)->name);
    require(md_path_with_suffix(&older, checkpoint.text, ".older"), "the path is too long");
    play_to_checkpoint(app, &checkpoint);
    require(link(checkpoint.text, older.text) == 0, "cannot link the checkpoint");
    tick_costs costs = play_to_checkpoint(app, &checkpoint);
    md_match_destroy(app->match);
    app->match = NULL;
    require(rename(older.text, checkpoint.text) == 0, "cannot put the checkpoint back");
    return costs;
}

static tick_costs measure(md_app_desc desc, size_t index)
{
    const char *mode = cases[index].mode;
    desc.plan.setup.mode = md_defs_find(desc.defs, MD_KIND_MODE, mode);
    md_app *app = md_app_create(&desc);
    md_app_start(app);
    require(md_app_in_run(app) && app->match->checkpointer &&
                md_run_seat_bot(app->match->run, 0, MD_BOT_DEFAULT),
            "cannot start a run that is recorded");
    while (app->match->standing.tick < cases[index].ticks ||
           app->match->standing.alive < cases[index].alive)
        tick(app);
    tick_costs costs = crash(app);
    time_continue(app, mode, "a crash");
    md_app_suspend(app);
    time_continue(app, mode, "a quit");
    md_app_settle(app);
    md_app_destroy(app);
    return costs;
}

int main(int count, char **words)
{
    require(count == 2 && md_system_variable("MADDER_HOME"),
            "name the base mod's folder, and set MADDER_HOME to an empty one");
    const char *base = words[1];
    md_errors errors = {0};
    md_defs *defs = md_mods_load(&(md_mod_list){.paths = &base, .path_count = 1}, &errors);
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    require(defs != NULL, "cannot load the base mod");
    md_app_desc desc = {
        .defs = defs,
        .plan.setup = {.seed = 1, .players = 1, .invulnerable = true, .all_unlocked = true},
        .straight = true,
    };
    tick_costs costs[MD_COUNT(cases)];
    puts("| Continue | After | At | Alive | Ticks played again | Seconds | Of a processor |\n"
         "|-|-|-|-|-|-|-|");
    for (size_t i = 0; i < MD_COUNT(cases); i++)
        costs[i] = measure(desc, i);
    puts("\n| From one checkpoint to the next | Mean tick, ms | Longest, ms |\n|-|-|-|");
    for (size_t i = 0; i < MD_COUNT(cases); i++)
        printf("| %s | %.2f | %.2f |\n", cases[i].mode, 1e3 * costs[i].mean,
               1e3 * costs[i].longest);
    md_defs_destroy(defs);
    return 0;
}
