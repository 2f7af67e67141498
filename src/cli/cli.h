/* What the commands share: their parsed options, loading a game, and reporting a run. */
#ifndef MD_CLI_CLI_H
#define MD_CLI_CLI_H

#include "core/errors.h"
#include "mod/mod.h"
#include "profile/word_file.h"
#include "run/request.h"
#include "run/run.h"

#include <limits.h>

typedef enum {
    MD_EXIT_OK,
    MD_EXIT_FAILED, /* bad input or a failed check */
    MD_EXIT_USAGE
} md_exit;

/* The values of --quality. */
typedef enum {
    MD_CLI_QUALITY_AUTO,
    MD_CLI_QUALITY_LOW,
    MD_CLI_QUALITY_MEDIUM,
    MD_CLI_QUALITY_HIGH
} md_cli_quality;

/* The values of --shell. */
typedef enum {
    MD_SHELL_BASH,
    MD_SHELL_ZSH,
    MD_SHELL_FISH
} md_shell;

typedef enum {
    MD_OPTION_MODE,
    MD_OPTION_LEVEL,
    MD_OPTION_DIFFICULTY,
    MD_OPTION_SEED,
    MD_OPTION_PLAYERS,
    MD_OPTION_MOD,
    MD_OPTION_BOT,
    MD_OPTION_GIVE,
    MD_OPTION_INVULNERABLE,
    MD_OPTION_WORDS,
    MD_OPTION_CREATURES,
    MD_OPTION_CASE,
    MD_OPTION_FROM,
    MD_OPTION_TICKS,
    MD_OPTION_RUNS,
    MD_OPTION_EVENTS,
    MD_OPTION_RECORD,
    MD_OPTION_OUT,
    MD_OPTION_ONLY,
    MD_OPTION_INTENSITY,
    MD_OPTION_SIZE,
    MD_OPTION_QUALITY,
    MD_OPTION_SCREEN,
    MD_OPTION_SCALE,
    MD_OPTION_FRAMES,
    MD_OPTION_EVERY,
    MD_OPTION_ZOOM,
    MD_OPTION_AT,
    MD_OPTION_OVERVIEW,
    MD_OPTION_KERNELS,
    MD_OPTION_SHELL,
    MD_OPTION_WHY,
    MD_OPTION_PORT,
    MD_OPTION_BIND,
    MD_OPTION_NAME,
    MD_OPTION_PASSWORD,
    MD_OPTION_PASSWORD_FILE,
    MD_OPTION_HEADLESS,
    MD_OPTION_DEV,
    MD_OPTION_JSON,
    MD_OPTION_COUNT
} md_option;

#define MD_MAX_REPEATS 256

/* The values of a flag that can be repeated, in order. */
typedef struct {
    const char *items[MD_MAX_REPEATS];
    uint32_t count;
} md_repeats;

typedef struct {
    uint32_t width, height;
} md_cli_size;

/* A command line, checked but for the names of content. Its text is borrowed from argv. What was
 * not given is zero or null, unless a default stands here. */
typedef struct {
    const char *program; /* argv[0] */
    bool given[MD_OPTION_COUNT];
    const char *mode; /* the default mode if not given */
    const char *level, *difficulty;
    uint64_t seed;    /* 1 */
    uint32_t players; /* 1 */
    md_repeats mods, gifts;
    md_bot_kind bot;
    uint32_t creatures, from, ticks, runs;
    const char *words, *events, *record, *out;
    const char *only;
    uint32_t intensity;
    md_cli_size size; /* 1280 by 720 */
    md_cli_quality quality;
    const char *screen;
    uint32_t scale;         /* 100 */
    uint32_t frames, every; /* 1 */
    float zoom;
    md_vec at;
    bool overview, invulnerable, json;
    md_vectors kernels;
    md_shell shell;
    const char *worst_case;
    const char *why;
    uint32_t port; /* MD_DEFAULT_PORT */
    const char *bind, *name, *password, *password_file;
    bool headless, dev;
    /* The argument of a command that takes one. */
    const char *mod_path, *replay, *address;
} md_options;

/* The origin of an error that is in no file. */
#define MD_COMMAND_LINE ((md_origin){.file = "madder"})

/* These print to standard error, for one thread at a time. The first two print "madder: " and a
 * line, where an indented second line is the fix. md_cli_fail() returns MD_EXIT_FAILED. */
md_exit md_cli_fail(const char *format, ...) MD_PRINTF(1, 2);
void md_cli_warn(const char *format, ...) MD_PRINTF(1, 2);
void md_cli_tell(const md_errors *errors);

/* The answer to --json is one object. A command with something to report begins it, and prints at
 * least one member. main() ends it with "ok", and the "errors" and "warnings" of those three. */
void md_cli_begin_answer(void);
void md_cli_end_answer(md_exit status);
/* For a command that has printed a whole object of another form. */
void md_cli_forgo_answer(void);

/* The base mod, each --mod, then `options->mod_path` if there is one. Do not move it. */
typedef struct {
    md_mod_list list;
    char base[PATH_MAX], mods_folder[PATH_MAX];
    const char *paths[MD_MAX_REPEATS + 2];
} md_cli_mods;

/* These print nothing, and on failure add at least one entry to `errors`. */
bool md_cli_find_mods(md_cli_mods *mods, const md_options *options, md_errors *errors);
/* Null on failure. Free with md_defs_destroy(). */
md_defs *md_cli_load_mods(const md_options *options, md_errors *errors);

/* All that a run starts from. */
typedef struct {
    md_defs *defs;
    md_setup setup; /* has everything unlocked, and points into `gifts`: do not move a game */
    md_cause gifts[MD_MAX_REPEATS];
    md_word_file *words; /* null without --words */
} md_cli_game;

/* Loads the mods and resolves the RUN options against them. Prints warnings and errors to standard
 * error. After a failure there is nothing to close. */
bool md_cli_game_open(md_cli_game *game, const md_options *options);
void md_cli_game_close(md_cli_game *game);
/* The run that they ask for, which borrows from them. */
md_request md_cli_request(const md_options *options);

/* How a run stands. It borrows the definitions, and outlives the world. */
typedef struct {
    md_run_view run;
    uint64_t hash;
    md_cause killed_by; /* of the first player */
    uint32_t objective; /* the number of the one that failed or is being waited for, or 0 */
    bool typed;         /* the mode is, and then the next is the first player's */
    md_typing_view typing;
} md_summary;

md_summary md_summary_of(const md_world *world);
/* One line for people, with its newline. */
void md_summary_print(const md_summary *summary, FILE *out);
/* The members of a JSON object, without its braces, so that a command can add its own. */
void md_summary_print_json(const md_summary *summary, FILE *out);
/* If some rule went over a tick's budget, warns of it and returns true. */
bool md_summary_warn_of_overrun(const md_summary *summary);

/* The file of --events: JSON Lines, an event to a line. */
typedef struct {
    const char *path;
    FILE *file; /* null if no log was asked for, and then every call does nothing */
} md_event_log;

/* `path` may be null. Open and close print why they failed. */
bool md_event_log_open(md_event_log *log, const char *path);
/* Writes the events of the world's last tick. */
void md_event_log_write(const md_event_log *log, const md_world *world);
bool md_event_log_close(md_event_log *log);

/* Shows how far long work has come, if standard error is a terminal. Erased when done == total. */
void md_cli_progress(const char *what, uint64_t done, uint64_t total);

/* The commands. Each is in command_NAME.c; main() checks that standard output was written. */
md_exit md_cli_play(const md_options *options);
md_exit md_cli_sim(const md_options *options);
md_exit md_cli_shot(const md_options *options);
md_exit md_cli_sound(const md_options *options);
md_exit md_cli_bench(const md_options *options);
/* Whether `bench` has a flag that only its timing of frames takes. */
bool md_cli_asks_for_frames(const md_options *options);
md_exit md_cli_bench_frames(const md_options *options);
md_exit md_cli_host(const md_options *options);
md_exit md_cli_join(const md_options *options);
/* Either of those in a window. `password` may be null. */
md_exit md_cli_play_online(const md_options *options, bool host, const char *password);
md_exit md_cli_scores(const md_options *options);
md_exit md_cli_replay_play(const md_options *options);
md_exit md_cli_replay_verify(const md_options *options);
md_exit md_cli_replay_info(const md_options *options);
md_exit md_cli_replay_video(const md_options *options);
md_exit md_cli_mod_new(const md_options *options);
md_exit md_cli_mod_zip(const md_options *options);
md_exit md_cli_mod_check(const md_options *options);
md_exit md_cli_mod_test(const md_options *options);
md_exit md_cli_mod_dump(const md_options *options);
md_exit md_cli_mod_annotations(const md_options *options);
md_exit md_cli_mod_reference(const md_options *options);
md_exit md_cli_manual(const md_options *options);
md_exit md_cli_completion(const md_options *options);

#endif
