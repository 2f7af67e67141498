/* Every command and flag, and the help that is made from them. */
#include "cli/usage.h"

#include "net/address.h"
#include "run/request.h"

#include <stdlib.h>
#include <string.h>

#define QUOTED(text) #text
#define FIGURES(number) QUOTED(number)

static const char *const shell_words[] = {
    [MD_SHELL_BASH] = "bash", [MD_SHELL_ZSH] = "zsh", [MD_SHELL_FISH] = "fish", NULL};
static const char *const quality_words[] = {
    [MD_CLI_QUALITY_AUTO] = "auto",
    [MD_CLI_QUALITY_LOW] = "low",
    [MD_CLI_QUALITY_MEDIUM] = "medium",
    [MD_CLI_QUALITY_HIGH] = "high",
    NULL,
};

#define FLAG(option, name_, value_, type_, member, ...)             \
    [MD_OPTION_##option] = {.name = (name_),                        \
                            .value = (value_),                      \
                            .type = MD_FLAG_##type_,                \
                            .offset = offsetof(md_options, member), \
                            .help = __VA_ARGS__}

const md_flag md_flags[MD_OPTION_COUNT] = {
    FLAG(MODE, "--mode", "ID", TEXT, mode, "The mode to play.", .initial = MD_DEFAULT_MODE),
    FLAG(LEVEL, "--level", "ID", TEXT, level,
         "The level to play, in its own mode unless --mode is given."),
    FLAG(DIFFICULTY, "--difficulty", "ID", TEXT, difficulty,
         "For a mission: easy, normal (the default) or hard."),
    FLAG(SEED, "--seed", "N", SEED, seed, "Decides the run; play picks a fresh one.",
         .high = UINT64_MAX, .initial = "1"),
    FLAG(PLAYERS, "--players", "N", COUNT, players, "How many play.", .low = 1,
         .high = MD_MAX_PLAYERS, .initial = "1"),
    FLAG(MOD, "--mod", "PATH", REPEATED, mods, "A mod's folder or zip, loaded after the base mod."),
    FLAG(BOT, "--bot", "NAME", WORD, bot, "Which bot plays.", .words = md_bot_names),
    FLAG(GIVE, "--give", "[KIND.]ID", REPEATED, gifts,
         "A weapon, perk, item or status to start with."),
    FLAG(INVULNERABLE, "--invulnerable", NULL, SWITCH, invulnerable, "Players lose no health."),
    FLAG(WORDS, "--words", "FILE", TEXT, words, "Your own words, for a mode that is typed."),
    FLAG(CREATURES, "--creatures", "N", COUNT, creatures, "The size of the crowd.", .low = 2,
         .high = MD_MAX_CREATURES, .initial = "10000"),
    FLAG(CASE, "--case", "NAME", TEXT, worst_case, "Time a worst case: blast, pile, fire or war."),
    FLAG(FROM, "--from", "TICK", COUNT, from, "The tick to start at.", .high = INT32_MAX),
    FLAG(TICKS, "--ticks", "N", COUNT, ticks, "How many ticks to run, at 60 to a second.",
         .high = INT32_MAX),
    FLAG(RUNS, "--runs", "N", COUNT, runs, "Play N seeds, counting up from --seed, on all cores.",
         .low = 1, .high = 1000000),
    FLAG(EVENTS, "--events", "FILE", TEXT, events, "Write every event there as JSON Lines."),
    FLAG(RECORD, "--record", "FILE", TEXT, record, "Write the run there as a replay (.mdr)."),
    FLAG(OUT, "--out", "FILE", TEXT, out, "The file to write."),
    FLAG(ONLY, "--only", "ID", TEXT, only, "A sound or a piece of music, in place of a run."),
    FLAG(INTENSITY, "--intensity", "N", COUNT, intensity,
         "That piece's, in percent. Without it, it rises from 0 to 100.", .high = 100),
    FLAG(SIZE, "--size", "WxH", SIZE, size, "The window's or picture's size in pixels.", .low = 64,
         .high = 8192, .initial = "1280x720"),
    FLAG(QUALITY, "--quality", "NAME", WORD, quality, "How richly to draw.",
         .words = quality_words),
    FLAG(SCREEN, "--screen", "NAME[:TAB]", TEXT, screen,
         "A screen in place of a tick. Several, with commas between, or all."),
    FLAG(SCALE, "--scale", "PERCENT", COUNT, scale, "The interface's scale, with --screen.",
         .low = 75, .high = 150, .initial = "100"),
    FLAG(FRAMES, "--frames", "N", COUNT, frames,
         "How many frames: shot lays them out in rows, bench times them.", .low = 1, .high = 10000,
         .initial = "1"),
    FLAG(EVERY, "--every", "K", COUNT, every, "The ticks from one frame to the next.", .low = 1,
         .high = 1000000, .initial = "1"),
    FLAG(ZOOM, "--zoom", "Z", FACTOR, zoom, "Follow the player at Z pixels to a unit, with no HUD.",
         .low = 50, .high = 16),
    FLAG(AT, "--at", "X,Y", PLACE, at, "Look at this place in the world, with no HUD.",
         .high = 1000000),
    FLAG(OVERVIEW, "--overview", NULL, SWITCH, overview,
         "Show the whole level with no HUD, at tick 0 unless --ticks is given."),
    FLAG(KERNELS, "--kernels", "NAME", WORD, kernels,
         "Use no quicker instructions than these. The results are the same.",
         .words = md_vectors_names),
    FLAG(SHELL, "--shell", "NAME", WORD, shell, "The shell to complete for.", .words = shell_words),
    FLAG(WHY, "--why", "KIND.ID.FIELD", TEXT, why, "Tell which files and lines set that value."),
    FLAG(PORT, "--port", "N", COUNT, port, "The UDP port to listen on; 0 picks a free one.",
         .high = UINT16_MAX, .initial = FIGURES(MD_DEFAULT_PORT)),
    FLAG(BIND, "--bind", "ADDRESS", TEXT, bind, "Listen on only this address of the machine."),
    FLAG(NAME, "--name", "NAME", TEXT, name, "What the others see you as."),
    FLAG(PASSWORD, "--password", "TEXT", TEXT, password,
         "The game's password. Other users of the machine can see it here."),
    FLAG(PASSWORD_FILE, "--password-file", "FILE", TEXT, password_file,
         "A file whose first line is the password. MADDER_PASSWORD does as well."),
    FLAG(HEADLESS, "--headless", NULL, SWITCH, headless, "A bot plays one game, with no window."),
    FLAG(DEV, "--dev", NULL, SWITCH, dev, "Reload mods when they are saved, and offer a sandbox."),
    FLAG(JSON, "--json", NULL, SWITCH, json, "Print one JSON object."),
};

#define WITH(option) MD_OPTION_BIT(MD_OPTION_##option)
#define RUN                                                                                 \
    (WITH(MODE) | WITH(LEVEL) | WITH(DIFFICULTY) | WITH(SEED) | WITH(PLAYERS) | WITH(MOD) | \
     WITH(BOT) | WITH(GIVE) | WITH(INVULNERABLE) | WITH(WORDS))
#define ONLINE                                                                          \
    (WITH(NAME) | WITH(PASSWORD) | WITH(PASSWORD_FILE) | WITH(HEADLESS) | WITH(TICKS) | \
     WITH(EVENTS) | WITH(RECORD) | WITH(SIZE) | WITH(QUALITY) | WITH(JSON))

static const md_cli_argument address = {"HOST[:PORT]", offsetof(md_options, address), false};
static const md_cli_argument replay = {"FILE", offsetof(md_options, replay), false};
static const md_cli_argument mod = {"PATH", offsetof(md_options, mod_path), false};
static const md_cli_argument mod_or_none = {"PATH", offsetof(md_options, mod_path), true};

const md_cli_command md_cli_commands[] = {
    {"play", md_cli_play, "Opens the game.",
     .takes =
         RUN | WITH(TICKS) | WITH(EVENTS) | WITH(RECORD) | WITH(SIZE) | WITH(QUALITY) | WITH(DEV)},
    {"sim", md_cli_sim, "Lets a bot play without a window, until the run ends or the ticks pass.",
     .takes =
         RUN | WITH(TICKS) | WITH(RUNS) | WITH(EVENTS) | WITH(RECORD) | WITH(KERNELS) | WITH(JSON)},
    {"shot", md_cli_shot, "Lets a bot play, and saves the picture at one tick. Needs no display.",
     .takes = RUN | WITH(TICKS) | WITH(OUT) | WITH(SIZE) | WITH(QUALITY) | WITH(FRAMES) |
              WITH(EVERY) | WITH(ZOOM) | WITH(AT) | WITH(OVERVIEW) | WITH(SCREEN) | WITH(SCALE) |
              WITH(JSON),
     .needs = WITH(OUT)},
    {"sound", md_cli_sound, "Lets a bot play, and saves what is heard. Needs no audio device.",
     .takes = RUN | WITH(TICKS) | WITH(OUT) | WITH(ONLY) | WITH(INTENSITY) | WITH(JSON),
     .needs = WITH(OUT)},
    {"bench", md_cli_bench, "Times the ticks of a packed crowd, or with --frames whole frames.",
     .takes = WITH(MODE) | WITH(LEVEL) | WITH(FRAMES) | WITH(OUT) | WITH(SIZE) | WITH(QUALITY) |
              WITH(SEED) | WITH(MOD) | WITH(CREATURES) | WITH(CASE) | WITH(TICKS) | WITH(KERNELS) |
              WITH(JSON)},
    {"host", md_cli_host, "Opens a game for others to join over the network.",
     .takes = RUN | ONLINE | WITH(PORT) | WITH(BIND)},
    {"join", md_cli_join, "Joins the game at an address.", .takes = ONLINE | WITH(BOT),
     .argument = &address},
    {"scores", md_cli_scores, "Prints your tables of high scores.", .takes = WITH(JSON)},
    {"replay play", md_cli_replay_play, "Opens a replay in the viewer.",
     .takes = WITH(MOD) | WITH(SIZE) | WITH(QUALITY), .argument = &replay},
    {"replay verify", md_cli_replay_verify,
     "Plays a replay again, and gives its true score or where it differs.", .takes = WITH(JSON),
     .argument = &replay},
    {"replay info", md_cli_replay_info, "Says what a replay holds, without playing it.",
     .takes = WITH(JSON), .argument = &replay},
    {"replay video", md_cli_replay_video, "Makes an MP4 file of a replay, with ffmpeg.",
     .takes = WITH(MOD) | WITH(FROM) | WITH(TICKS) | WITH(OUT) | WITH(SIZE) | WITH(QUALITY) |
              WITH(EVERY) | WITH(JSON),
     .argument = &replay},
    {"mod new", md_cli_mod_new, "Makes a small working mod in a new folder at PATH.",
     .takes = WITH(JSON), .argument = &mod},
    {"mod check", md_cli_mod_check,
     "Loads the base mod and the one at PATH, and lists every error.",
     .takes = WITH(MOD) | WITH(JSON), .argument = &mod_or_none},
    {"mod test", md_cli_mod_test, "Runs tests/*.lua of the mod at PATH, or of the base mod.",
     .takes = WITH(MOD) | WITH(JSON), .argument = &mod_or_none},
    {"mod dump", md_cli_mod_dump, "Prints the merged definitions as JSON.",
     .takes = WITH(MOD) | WITH(WHY) | WITH(JSON), .argument = &mod_or_none},
    {"mod zip", md_cli_mod_zip, "Checks the mod at PATH, and packs it into a zip to pass on.",
     .takes = WITH(MOD) | WITH(OUT) | WITH(JSON), .argument = &mod},
    {"mod annotations", md_cli_mod_annotations,
     .help = "Prints what gives an editor completion, through the Lua language server."},
    {"mod reference", md_cli_mod_reference, .help = "Prints the modders' reference as Markdown."},
    {"manual", md_cli_manual, .help = "Prints the man page."},
    {"completion", md_cli_completion, "Prints a shell's script for completing with the Tab key.",
     .takes = WITH(SHELL), .needs = WITH(SHELL)},
    {0},
};

void md_cli_print_overview(FILE *out)
{
    fputs("Madder, a top-down horde shooter.\n\nUsage: madder [COMMAND] [OPTIONS]\n\n", out);
    for (const md_cli_command *command = md_cli_commands; command->name; command++)
        fprintf(out, "  %-15s %s\n", command->name, command->help);
    fprintf(out,
            "\nWith no command it runs \"%s\".\n"
            "\"madder COMMAND --help\" lists a command's options; \"madder --version\" prints the "
            "version.\nExit status: 0 fine, 1 bad input or a failed check, 2 wrong usage.\n",
            md_cli_commands[0].name);
}

char *md_flag_explain(const md_flag *flag)
{
    md_bytes text = {0};
    md_bytes_print(&text, "%s", flag->help);
    for (size_t i = 0; flag->words && flag->words[i]; i++)
        md_bytes_print(&text, i == 0 ? " One of %s" : ", %s", flag->words[i]);
    if (flag->words)
        md_bytes_print(&text, ".");
    if (flag->type == MD_FLAG_REPEATED)
        md_bytes_print(&text, " Repeatable.");
    if (flag->initial)
        md_bytes_print(&text, " Default: %s.", flag->initial);
    return (char *)text.data;
}

static void print_flag(const md_flag *flag, FILE *out)
{
    int width = 20 - (int)strlen(flag->name);
    char *help = md_flag_explain(flag);
    fprintf(out, "  %s %-*s %s\n", flag->name, width, flag->value ? flag->value : "", help);
    free(help);
}

void md_cli_print_help(const md_cli_command *command, FILE *out)
{
    fprintf(out, "Usage: madder %s", command->name);
    if (command->argument)
        fprintf(out, command->argument->optional ? " [%s]" : " %s", command->argument->name);
    for (uint32_t i = 0; i < MD_OPTION_COUNT; i++)
        if (command->needs & MD_OPTION_BIT(i))
            fprintf(out, " %s %s", md_flags[i].name, md_flags[i].value);
    fprintf(out, "%s\n\n%s\n\n", command->takes ? " [OPTIONS]" : "", command->help);
    for (uint32_t i = 0; i < MD_OPTION_COUNT; i++)
        if (command->takes & MD_OPTION_BIT(i))
            print_flag(&md_flags[i], out);
}
