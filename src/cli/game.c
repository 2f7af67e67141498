/* From a command line to a game: finds the base mod, loads the mods and resolves names. */
#include "cli/cli.h"

#include "defs/fields.h"

#include <stdlib.h>
#include <string.h>

/* Looks beside the program, then where the source tree lay from it when it was built. Both are
 * relative, so a checkout can be moved. */
static bool find_base(const char *argv0, char base[PATH_MAX], md_errors *errors)
{
    static const char *const places[] = {"mods", MD_MODS_FROM_PROGRAM};
    char folder[PATH_MAX];
    if (!realpath("/proc/self/exe", folder) && !realpath(argv0, folder)) {
        md_error_at(errors, MD_COMMAND_LINE, "cannot tell where the program is");
        md_error_fix(errors, "Start it by its path, as in build/madder.");
        return false;
    }
    *strrchr(folder, '/') = '\0';
    for (size_t i = 0; i < MD_COUNT(places); i++) {
        char path[2 * PATH_MAX];
        snprintf(path, sizeof path, "%s/%s/base", folder, places[i]);
        if (realpath(path, base))
            return true;
    }
    md_error_at(errors, MD_COMMAND_LINE, "cannot find the base mod");
    md_error_fix(errors, "Copy the folder \"mods\" into %s.", folder);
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
    mods->list = (md_mod_list){.paths = mods->paths, .path_count = 1};
    for (uint32_t i = 0; i <= options->mods.count; i++) {
        const char *path = i < options->mods.count ? options->mods.items[i] : options->path;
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

static md_ref resolve(const md_defs *defs, md_kind kind, const char *id, md_errors *errors)
{
    md_ref found = md_defs_find(defs, kind, id);
    if (found)
        return found;
    const char *nearest = md_defs_nearest(defs, kind, id);
    md_error_at(errors, MD_COMMAND_LINE, "unknown %s \"%s\"", md_kind_name(kind), id);
    if (nearest)
        md_error_fix(errors, "Did you mean \"%s\"?", nearest);
    return 0;
}

static md_ref resolve_mode(const md_defs *defs, const md_options *options, md_ref level,
                           md_errors *errors)
{
    if (!options->given[MD_OPTION_MODE] && defs->levels[level].mode)
        return defs->levels[level].mode;
    return resolve(defs, MD_KIND_MODE, options->mode, errors);
}

/* A lone id is tried in this order, so an item wins over the status that it grants. */
static const md_kind gift_kinds[] = {MD_KIND_WEAPON, MD_KIND_PERK, MD_KIND_ITEM, MD_KIND_STATUS};

static md_cause resolve_gift(const md_defs *defs, const char *typed, md_errors *errors)
{
    bool with_kind = strchr(typed, '.') != NULL;
    char best[256] = "";
    uint32_t fewest_edits = UINT32_MAX;
    for (size_t i = 0; i < MD_COUNT(gift_kinds); i++) {
        md_kind kind = gift_kinds[i];
        for (uint32_t row = 1; row < defs->count[kind]; row++) {
            md_cause gift = {(uint16_t)kind, (md_ref)row};
            if (md_defs_is_copy(defs, kind, gift.ref))
                continue;
            char full[sizeof best];
            snprintf(full, sizeof full, "%s.%s", md_kind_name(kind),
                     md_defs_id(defs, kind, gift.ref));
            const char *name = with_kind ? full : md_defs_id(defs, kind, gift.ref);
            if (strcmp(typed, name) == 0)
                return gift;
            md_nearest nearest = {.typed = typed};
            md_nearest_offer(&nearest, name);
            if (nearest.edits < fewest_edits) {
                fewest_edits = nearest.edits;
                snprintf(best, sizeof best, "%s", name);
            }
        }
    }
    md_error_at(errors, MD_COMMAND_LINE, "--give: no weapon, perk, item or status is \"%s\"",
                typed);
    if (best[0])
        md_error_fix(errors, "Did you mean \"%s\"?", best);
    return (md_cause){0};
}

static void check_players(const md_mode_def *mode, uint32_t players, md_errors *errors)
{
    if (players <= (uint32_t)mode->players)
        return;
    md_error_at(errors, MD_COMMAND_LINE, "mode \"%s\" has room for %d player%s", mode->status.id,
                mode->players, md_plural((uint64_t)mode->players));
    md_error_fix(errors, "Lower --players, or choose another mode.");
}

static md_ref resolve_difficulty(const md_defs *defs, const md_mode_def *mode, const char *id,
                                 md_errors *errors)
{
    md_ref found = resolve(defs, MD_KIND_DIFFICULTY, id, errors);
    for (uint32_t i = 0; i < mode->difficulties.count; i++)
        if (mode->difficulties.items[i] == found)
            return found;
    if (found) {
        md_error_at(errors, MD_COMMAND_LINE, "mode \"%s\" has no difficulty \"%s\"",
                    mode->status.id, id);
        md_error_fix(errors, "Leave out --difficulty, or name a mission with --level.");
    }
    return 0;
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

bool md_cli_game_open(md_cli_game *game, const md_options *options)
{
    md_errors errors = {0};
    *game = (md_cli_game){.defs = md_cli_load_mods(options, &errors)};
    if (game->defs) {
        md_ref level =
            options->level ? resolve(game->defs, MD_KIND_LEVEL, options->level, &errors) : 0;
        game->setup = (md_setup){
            .mode = resolve_mode(game->defs, options, level, &errors),
            .level = level,
            .seed = options->seed,
            .players = options->players,
            .invulnerable = options->invulnerable,
            .all_unlocked = true,
            .gifts = {game->gifts, options->gifts.count},
            .vectors = options->kernels,
        };
        for (uint32_t i = 0; i < options->gifts.count; i++)
            game->gifts[i] = resolve_gift(game->defs, options->gifts.items[i], &errors);
        check_players(&game->defs->modes[game->setup.mode], options->players, &errors);
        if (options->difficulty && game->setup.mode)
            game->setup.difficulty = resolve_difficulty(
                game->defs, &game->defs->modes[game->setup.mode], options->difficulty, &errors);
        if (options->words && game->setup.mode)
            take_words(game, options, &errors);
    }
    md_errors_print(&errors, stderr);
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
