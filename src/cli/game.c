/* From a command line to a game: finds the base mod, loads the mods and resolves names. */
#include "cli/cli.h"

#include "mod/base.h"
#include "profile/folders.h"
#include "run/request.h"

#include <stdlib.h>
#include <string.h>

static bool find_base(const char *argv0, char base[PATH_MAX], md_errors *errors)
{
    char program[PATH_MAX];
    if (!realpath("/proc/self/exe", program) && !realpath(argv0, program)) {
        md_error_at(errors, MD_COMMAND_LINE, "cannot tell where the program is");
        md_error_fix(errors, "Start it by its path, as in build/madder.");
        return false;
    }
    if (md_base_near(program, base))
        return true;
    *strrchr(program, '/') = '\0';
    md_error_at(errors, MD_COMMAND_LINE, "cannot find the base mod");
    md_error_fix(errors, "Copy the folder \"mods\" into %s.", program);
    return false;
}

static bool is_at(const char *path, const char *real_path)
{
    char resolved[PATH_MAX];
    return realpath(path, resolved) && strcmp(resolved, real_path) == 0;
}

bool md_cli_find_mods(md_cli_mods *mods, const md_options *options, md_errors *errors)
{
    if (!find_base(options->program, mods->base, errors))
        return false;
    mods->paths[0] = mods->base;
    snprintf(mods->mods_folder, sizeof mods->mods_folder, "%s",
             md_user_file(MD_FOLDER_DATA, "mods").text);
    mods->list =
        (md_mod_list){.paths = mods->paths, .path_count = 1, .mods_folder = mods->mods_folder};
    for (uint32_t i = 0; i <= options->mods.count; i++) {
        const char *path = i < options->mods.count ? options->mods.items[i] : options->mod_path;
        if (path && !is_at(path, mods->base))
            mods->paths[mods->list.path_count++] = path;
    }
    return true;
}

md_defs *md_cli_load_mods(const md_options *options, md_errors *errors)
{
    md_cli_mods mods;
    return md_cli_find_mods(&mods, options, errors) ? md_mods_load(&mods.list, errors) : NULL;
}

static void take_words(md_cli_game *game, const md_options *options, md_errors *errors)
{
    const md_mode_def *mode = &game->defs->modes[game->setup.mode];
    if (mode->typing.words.count == 0) {
        md_error_at(errors, MD_COMMAND_LINE, "mode \"%s\" has no use for --words", mode->status.id);
        md_error_fix(errors, "Name a mode that is played by typing, with --mode.");
        return;
    }
    game->words = md_word_file_load(options->words, errors);
    if (game->words)
        game->setup.words = game->words->words;
}

md_request md_cli_request(const md_options *options)
{
    return (md_request){
        .mode = options->given[MD_OPTION_MODE] ? options->mode : NULL,
        .level = options->level,
        .difficulty = options->difficulty,
        .gifts = options->gifts.items,
        .gift_count = options->gifts.count,
        .seed = options->seed,
        .players = options->players,
        .invulnerable = options->invulnerable,
        .origin = MD_COMMAND_LINE,
    };
}

bool md_cli_game_open(md_cli_game *game, const md_options *options)
{
    md_errors errors = {0};
    *game = (md_cli_game){.defs = md_cli_load_mods(options, &errors)};
    if (game->defs) {
        const md_request request = md_cli_request(options);
        game->setup = md_request_resolve(&request, game->defs, game->gifts, &errors);
        game->setup.vectors = options->kernels;
        if (options->words && game->setup.mode)
            take_words(game, options, &errors);
    }
    md_cli_tell(&errors);
    if (errors.errors)
        md_cli_game_close(game);
    md_errors_free(&errors);
    return game->defs != NULL;
}

void md_cli_game_close(md_cli_game *game)
{
    md_defs_destroy(game->defs);
    md_word_file_destroy(game->words);
    game->defs = NULL;
    game->words = NULL;
}
