#include "viewer/films.h"

#include "mod/mod.h"
#include "replay/recorder.h"
#include "run/run.h"

#include <stdlib.h>

/* Loading takes longer than filming, so the last are kept. */
static const md_defs *base_with(const char *lua, md_errors *errors)
{
    static const char *const base = MD_SOURCE_DIR "/mods/base";
    static const char *last_lua;
    static md_defs *defs;
    if (defs && lua == last_lua)
        return defs;
    md_defs_destroy(defs);
    defs = md_mods_load(&(md_mod_list){.paths = &base, .path_count = 1, .source = lua}, errors);
    last_lua = lua;
    md_errors_print(errors, stderr);
    assert_non_null(defs);
    return defs;
}

static void roll(film *made, md_run *run, md_recorder *recorder, uint32_t ticks)
{
    const md_world *world = md_run_world(run);
    uint32_t first_level = md_view_run(world).level;
    made->hashes[0] = md_world_hash(world);
    for (made->ticks = 0; made->ticks < ticks && md_view_run(world).outcome == MD_RUNNING;) {
        md_run_step(run, NULL);
        md_recorder_add(recorder, md_run_last_turn(run), world);
        made->hashes[++made->ticks] = md_world_hash(world);
    }
    made->levels = md_view_run(world).level - first_level;
}

void shoot_film(film *made, const char *name, film_desc desc)
{
    md_errors errors = {0};
    const md_defs *defs = base_with(desc.lua, &errors);
    md_setup setup = {.mode = md_defs_find(defs, MD_KIND_MODE, desc.mode ? desc.mode : "survival"),
                      .level = desc.level ? md_defs_find(defs, MD_KIND_LEVEL, desc.level) : 0,
                      .seed = desc.seed,
                      .players = desc.players};
    md_bytes opening = md_opening_write(defs, &setup);
    md_replay_label label = md_replay_label_of(defs, &setup);
    made->path = scratch_path(name);
    md_recorder *recorder = md_recorder_open(made->path.text, &label, &opening, NULL, &errors);
    md_run *run = md_run_create(defs, &setup, 0, desc.idle ? MD_BOT_IDLE : MD_BOT_DEFAULT);
    assert_true(recorder && run && desc.ticks <= LONGEST_FILM);
    roll(made, run, recorder, desc.ticks);
    md_replay_result result = md_replay_result_of(md_run_world(run));
    assert_true(md_recorder_close(recorder, desc.cut_short ? NULL : &result, &errors));
    md_run_destroy(run);
    free(opening.data);
    md_errors_free(&errors);
}

md_replay *load_film(const film *made)
{
    md_errors errors = {0};
    md_replay *replay = md_replay_load(made->path.text, &errors);
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    assert_non_null(replay);
    return replay;
}

void expect_as_filmed(const film *made, const md_world *world)
{
    uint32_t tick = md_view_run(world).tick;
    assert_in_range(tick, 0, made->ticks);
    if (md_world_hash(world) != made->hashes[tick])
        fail_msg("tick %u is not as it was filmed", tick);
}
