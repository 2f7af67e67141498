/* madder play: the game in a window or, with no display, a bot's run and a picture of it. And
 * madder replay play, host and join, which are the same window. */
#include "cli/picture.h"

#include "cli/record.h"
#include "cli/replay_facts.h"
#include "client/app/online.h"
#include "client/platform/system.h"
#include "client/play.h"

#include <inttypes.h>
#include <pthread.h>
#include <string.h>

/* An invulnerable bot would otherwise play for ever. */
#define LONGEST_DEMONSTRATION (15 * 60 * MD_TICK_RATE)
#define IN_PICTURE 420.0f    /* world units from the player */
#define EXAMPLES "/examples" /* beside the base mod */

/* Flushed, so that whatever follows the log keeps up with the game. */
static void log_tick(void *user, const md_world *world)
{
    const md_event_log *log = user;
    md_event_log_write(log, world);
    if (log->file)
        fflush(log->file);
}

static void print_result(void *user, const md_world *world)
{
    (void)user;
    md_summary summary = md_summary_of(world);
    md_summary_warn_of_overrun(&summary);
    md_summary_print(&summary, stdout);
    fflush(stdout);
}

static bool play_in_window(const md_cli_game *game, const md_options *options, md_event_log *log,
                           const md_call *call)
{
    md_cli_mods mods;
    md_errors errors = {0};
    md_play_desc desc = {
        .app = {.defs = game->defs,
                .plan = {.setup = game->setup, .bot = options->bot},
                .straight = options->given[MD_OPTION_MODE] || options->given[MD_OPTION_LEVEL],
                .seeded = options->given[MD_OPTION_SEED],
                .ticks = options->given[MD_OPTION_TICKS] ? md_max_u32(options->ticks, 1) : 0,
                .record = options->record,
                .replay = options->replay,
                .call = call,
                .networked = true,
                .on_tick = log_tick,
                .on_end = print_result,
                .user = log},
        .quality = options->quality,
    };
    if (options->given[MD_OPTION_SIZE])
        desc.size = (md_pixel_size){options->size.width, options->size.height};
    md_request request = md_cli_request(options);
    request.seed = game->setup.seed;
    desc.app.dev = options->dev ? &request : NULL;
    md_play *play = NULL;
    char examples[sizeof mods.base + sizeof EXAMPLES];
    if (md_cli_find_mods(&mods, options, &errors)) {
        int parent = (int)(strrchr(mods.base, '/') - mods.base);
        snprintf(examples, sizeof examples, "%.*s" EXAMPLES, parent, mods.base);
        desc.app.examples = examples;
        desc.app.mods = mods.list;
        play = md_play_open(&desc, &errors);
    }
    for (bool open = play != NULL; open;)
        open = md_play_frame(play);
    bool played = play && !errors.errors;
    md_play_close(play);
    md_cli_tell(&errors);
    md_errors_free(&errors);
    return played;
}

/* How much a picture of this tick would show: a crowd round a living player who is firing. */
static uint32_t spectacle(const md_world *world)
{
    md_body_view player = md_view_body(world, md_view_player(world, 0).body);
    md_events events = md_view_events(world);
    bool firing = false;
    for (uint32_t i = 0; i < events.count; i++)
        firing |= events.items[i].kind == MD_EVENT_FIRE && events.items[i].subject == player.id;
    if (!firing || !player.alive)
        return 0;

    md_bodies_view bodies = md_view_bodies(world);
    uint32_t near = 0;
    for (uint32_t row = MD_MAX_PLAYERS; row < bodies.count; row++)
        near += md_distance((md_vec){bodies.x[row], bodies.y[row]}, player.position) < IN_PICTURE;
    /* The last moments, under a heap of bodies, show less of the fight than their count says. */
    return (uint32_t)((float)near * md_clamp(md_divide(player.health, player.max_health), 0, 1));
}

/* Plays the run through, and returns the tick most worth a picture. */
static uint32_t demonstrate(md_run *run, uint32_t ticks, const md_event_log *log,
                            md_recorder *recorder)
{
    const md_world *world = md_run_world(run);
    uint32_t best_tick = 0, best = 0;
    md_event_log_write(log, world);
    for (uint32_t tick = 1; tick <= ticks && md_view_run(world).outcome == MD_RUNNING; tick++) {
        md_run_step(run, NULL);
        md_recorder_add(recorder, md_run_last_turn(run), world);
        md_event_log_write(log, world);
        uint32_t worth = spectacle(world);
        if (worth >= best) {
            best = worth;
            best_tick = tick;
        }
    }
    return best_tick;
}

static bool screenshot_path(const md_setup *setup, md_path *path)
{
    char name[48];
    snprintf(name, sizeof name, "seed-%" PRIu64 ".png", setup->seed);
    return (md_user_folder(MD_FOLDER_DATA, path) || md_temporary_folder(path)) &&
           md_path_append(path, name);
}

static bool play_without_display(const md_cli_game *game, const md_options *options,
                                 const md_event_log *log)
{
    puts("There is no display to open a window on, so the bot plays a run instead.");
    fflush(stdout);
    md_recorder *recorder = options->record ? md_cli_record_bots(game, options->record) : NULL;
    if (options->record && !recorder)
        return false;
    md_run *run = md_run_create(game->defs, &game->setup, 0, options->bot);
    if (!run) {
        md_cli_finish_recording(recorder, NULL);
        md_cli_fail("out of memory: lower the mode's limits");
        return false;
    }
    uint32_t limit = options->given[MD_OPTION_TICKS] ? options->ticks : LONGEST_DEMONSTRATION;
    uint32_t tick = demonstrate(run, limit, log, recorder);
    print_result(NULL, md_run_world(run));
    md_replay_result result = md_replay_result_of(md_run_world(run));
    md_run_destroy(run);
    if (!md_cli_finish_recording(recorder, &result))
        return false;

    md_path path;
    if (!screenshot_path(&game->setup, &path)) {
        md_cli_fail("there is nowhere to save a screenshot\n  Set MADDER_HOME to a folder that "
                    "you can write to.");
        return false;
    }
    /* The same seed gives the same run, so it is simply played again as far as that tick. */
    md_summary pictured;
    if (!md_cli_screenshot(game, options, tick, path.text, &pictured))
        return false;
    printf("Screenshot of tick %u: %s\n", tick, path.text);
    return true;
}

typedef struct {
    md_cli_game *game;
    const md_options *options;
    bool opened;
} opening;

static void *open_game(void *user)
{
    opening *it = user;
    it->opened = md_cli_game_open(it->game, it->options);
    return NULL;
}

/* Each is a good part of a start, and only the display needs the main thread. */
static bool open_game_and_display(md_cli_game *game, const md_options *options, bool *display)
{
    opening it = {game, options, false};
    pthread_t loader;
    bool beside = pthread_create(&loader, NULL, open_game, &it) == 0;
    *display = md_display_present();
    if (*display)
        md_display_load_driver();
    if (beside)
        pthread_join(loader, NULL);
    else
        open_game(&it);
    return it.opened;
}

/* The app loads the mods, so that the window opens whatever is wrong with them. */
static bool open_for_dev(md_cli_game *game, const md_options *options, bool *display)
{
    *game = (md_cli_game){.setup = {.seed = options->seed, .players = options->players}};
    *display = md_display_present();
    if (!*display) {
        md_cli_fail("there is no display to open a window on\n  \"madder mod check\" and "
                    "\"madder mod test\" try a mod without one.");
        return false;
    }
    if (!options->words)
        return true;
    md_errors errors = {0};
    game->words = md_word_file_load(options->words, &errors);
    md_cli_tell(&errors);
    md_errors_free(&errors);
    if (game->words)
        game->setup.words = game->words->words;
    return game->words != NULL;
}

md_exit md_cli_play(const md_options *options)
{
    md_cli_game game;
    bool display = false;
    if (options->record && !md_cli_can_record(options->record))
        return MD_EXIT_FAILED;
    if (!(options->dev ? open_for_dev : open_game_and_display)(&game, options, &display))
        return MD_EXIT_FAILED;
    if (!options->given[MD_OPTION_SEED])
        game.setup.seed = md_system_fresh_seed();
    md_event_log log;
    bool played = md_event_log_open(&log, options->events);
    if (played) {
        played = display ? play_in_window(&game, options, &log, NULL)
                         : play_without_display(&game, options, &log);
        played &= md_event_log_close(&log);
    }
    md_cli_game_close(&game);
    return played ? MD_EXIT_OK : MD_EXIT_FAILED;
}

md_exit md_cli_replay_play(const md_options *options)
{
    /* A file that will not do is refused before any window opens. */
    md_replay *replay = md_cli_load_replay(options);
    if (!replay)
        return MD_EXIT_FAILED;
    md_replay_destroy(replay);
    md_cli_game game;
    bool display = false;
    if (!open_game_and_display(&game, options, &display))
        return MD_EXIT_FAILED;
    if (!display)
        md_cli_fail("there is no display to open a window on\n  \"madder replay verify\" plays a "
                    "replay without one.");
    bool played = display && play_in_window(&game, options, &(md_event_log){0}, NULL);
    md_cli_game_close(&game);
    return played ? MD_EXIT_OK : MD_EXIT_FAILED;
}

static bool play_online(const md_options *options, const md_call *call)
{
    md_cli_game game;
    bool display = false;
    if (!open_game_and_display(&game, options, &display))
        return false;
    if (!options->given[MD_OPTION_SEED])
        game.setup.seed = md_system_fresh_seed();
    if (!display)
        md_cli_fail("there is no display to open a window on\n  With --headless a bot plays.");
    md_event_log log;
    bool played = display && md_event_log_open(&log, options->events);
    if (played) {
        played = play_in_window(&game, options, &log, call);
        played &= md_event_log_close(&log);
    }
    md_cli_game_close(&game);
    return played;
}

md_exit md_cli_play_online(const md_options *options, bool host, const char *password)
{
    md_call call = {.hosts = host,
                    .wire = {.address = host ? options->bind : options->address,
                             .port = (uint16_t)options->port,
                             .password = password},
                    .name = options->name};
    /* An address that will not do is refused before any window opens. */
    md_errors errors = {0};
    bool valid = host || md_endpoint_parse(&(md_endpoint){0}, options->address, &errors);
    if (!valid)
        md_cli_tell(&errors);
    md_errors_free(&errors);
    return valid && play_online(options, &call) ? MD_EXIT_OK : MD_EXIT_FAILED;
}
