#include "api/api.h"
#include "core/memory.h"
#include "defs/fields.h"
#include "mod/mod.h"

#include <stdlib.h>

md_game *md_api_game_of(md_defs *defs, md_replay *replay)
{
    md_game *game = md_zeroed(sizeof *game);
    *game = (md_game){.holders = 1, .defs = defs, .replay = replay};
    return game;
}

md_game *md_api_hold(const md_game *game)
{
    md_game *held = (md_game *)game; /* the count is no part of what a caller sees */
    held->holders++;
    return held;
}

void md_game_destroy(md_game *game)
{
    if (!game || --game->holders > 0)
        return;
    if (game->replay)
        md_replay_destroy(game->replay);
    else
        md_defs_destroy(game->defs);
    free(game);
}

static md_defs *load(const md_game_setup *setup, md_errors *errors)
{
    const char *base = setup->base ? setup->base : md_library_base_mod();
    if (!base) {
        md_error_at(errors, (md_origin){0}, "cannot find the base mod");
        md_error_fix(errors, "Install Madder, or give the mod's folder as `base` in the set-up.");
        return NULL;
    }
    md_bytes paths = {0};
    md_bytes_put(&paths, &base, sizeof base);
    for (const char *const *mod = setup->mods; mod && *mod; mod++)
        md_bytes_put(&paths, mod, sizeof *mod);
    const md_mod_list list = {.paths = (const void *)paths.data,
                              .path_count = (uint32_t)(paths.size / sizeof base)};
    md_api_host host = md_api_enter();
    md_defs *defs = md_mods_load(&list, errors);
    md_api_leave(&host);
    free(paths.data);
    return defs;
}

md_game *md_game_load(const md_game_setup *setup, md_problems *problems)
{
    md_errors errors = {0};
    md_game_setup ours;
    md_defs *defs = md_api_read(&ours, sizeof ours, setup, &errors) ? load(&ours, &errors) : NULL;
    md_api_report(&errors, problems);
    return defs ? md_api_game_of(defs, NULL) : NULL;
}

const char *md_game_id(const md_game *game, const char *kind, uint32_t index)
{
    md_kind found = game && kind ? md_kind_find(kind) : MD_KIND_NONE;
    for (uint32_t row = 1; found && row < game->defs->count[found]; row++)
        if (!md_defs_is_copy(game->defs, found, (md_ref)row) && index-- == 0)
            return md_defs_id(game->defs, found, (md_ref)row);
    return NULL;
}
