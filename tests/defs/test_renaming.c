/* No C code knows the base game: under other ids it plays the same. */
#include "defs/fields.h"
#include "defs/tree.h"
#include "mod/loading.h"
#include "run/run.h"

#define TICKS (90 * MD_TICK_RATE)

/* The export spells each reference from its row's id, so renaming the rows renames every use. */
static md_defs *load_renamed(void)
{
    md_defs *base =
        load_mods((md_mod_list){.paths = (const char *const[]){BASE_MOD}, .path_count = 1});
    md_arena *arena = md_arena_create();
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++) {
        for (uint32_t ref = 1; ref < base->count[kind]; ref++) {
            const char **id = (const char **)md_defs_row(base, kind, (md_ref)ref);
            *id = md_arena_format(arena, "other_%s", *id);
        }
    }
    md_errors errors = {0};
    md_defs *renamed =
        md_defs_build(md_defs_export(base, MD_DEFS_ALL, arena), MD_DEFS_ALL, &errors);
    md_errors_print(&errors, stderr);
    assert_non_null(renamed);
    md_errors_free(&errors);
    md_arena_destroy(arena);
    md_defs_destroy(base);
    return renamed;
}

static md_run_view play(const md_defs *defs, const md_setup *setup, uint64_t *hash)
{
    md_run *run = md_run_create(defs, setup, 0, MD_BOT_DEFAULT);
    assert_non_null(run);
    for (int tick = 0; tick < TICKS; tick++)
        md_run_step(run, NULL);
    md_run_view view = md_view_run(md_run_world(run));
    *hash = md_world_hash(md_run_world(run));
    md_run_destroy(run);
    return view;
}

/* A common prefix keeps the rows in their order, so one set-up suits both. */
static void expect_same_run(const md_defs *base, const md_defs *renamed, md_setup setup)
{
    setup.all_unlocked = true;
    setup.seed = 7;
    uint64_t hashes[2];
    md_run_view want = play(base, &setup, &hashes[0]);
    md_run_view got = play(renamed, &setup, &hashes[1]);
    assert_true(want.kills > 0);
    expect_equal("kills", got.kills, want.kills);
    expect_equal("score", got.score, want.score);
    assert_int_equal(hashes[1], hashes[0]);
}

static void test_a_prefix_on_every_id_changes_no_kill_and_no_score(void **state)
{
    (void)state;
    md_defs *base =
        load_mods((md_mod_list){.paths = (const char *const[]){BASE_MOD}, .path_count = 1});
    md_defs *renamed = load_renamed();
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++) {
        expect_equal(md_kind_name(kind), renamed->count[kind], base->count[kind]);
        for (uint32_t ref = 1; ref < base->count[kind]; ref++)
            assert_int_equal(md_defs_find(renamed, kind, md_defs_id(base, kind, (md_ref)ref)), 0);
    }
    for (uint32_t mode = 1; mode < base->count[MD_KIND_MODE]; mode++)
        if (!base->modes[mode].hidden)
            expect_same_run(base, renamed, (md_setup){.mode = (md_ref)mode});
    for (uint32_t level = 1; level < base->count[MD_KIND_LEVEL]; level++) {
        md_ref mode = base->levels[level].mode;
        if (mode && (base->modes[mode].hidden || base->modes[mode].level != level))
            expect_same_run(base, renamed, (md_setup){.mode = mode, .level = (md_ref)level});
    }
    md_defs_destroy(base);
    md_defs_destroy(renamed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_prefix_on_every_id_changes_no_kill_and_no_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
