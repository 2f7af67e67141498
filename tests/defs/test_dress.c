#include "defs/bytes.h"
#include "defs/dress.h"
#include "defs/fields.h"
#include "mod/loading.h"
#include "run/opening.h"
#include "run/run.h"

#include <stdlib.h>
#include <string.h>

/* One of every kind. Most ids sort first, so that all references move. */
#define EVERY_KIND                                                                              \
    "ammo 'a_gas' {} area 'a_gate' { kind = 'door' } armour 'a_mail' {} damage_type 'a_rot' {}" \
    "variable 'a_count' {} faction 'a_cult' { hostile = 'horde' } liquid 'a_tar' { damage = { " \
    "per_second = 1 } }"                                                                        \
    ""                                                                                          \
    "tile 'a_floor' {} tile 'a_wall' { wall = true } difficulty 'a_cruel' {}"                   \
    "body 'a_giant' { radius = 60, factions = 'a_cult' } body 'a_crate' { prop = true }"        \
    "creature 'a_big_one' { body = 'a_giant', tint = { red = var.a_count } }"                   \
    "projectile 'a_ball' { on = { hit = blast { radius = 90, amount = 50 } } }"                 \
    "weapon 'a_flare_gun' { projectile = 'a_ball', ammo = 'a_gas', name = 'Own Name' }"         \
    "status 'a_haste' { seconds = 5 } status 'a_helper' {} perk 'a_thick_hide' {}"              \
    "item 'a_tonic' { statuses = 'a_haste' }"                                                   \
    "level 'a_pit' { mode = 'a_trial', map = '..\\n.#',"                                        \
    "  legend = { ['.'] = 'a_floor', ['#'] = 'a_wall' },"                                       \
    "  objectives = { { kind = 'destroy', creature = 'a_big_one' } } }"                         \
    "mode 'a_trial' { player = 'player' } chapter 'a_part' { missions = 'a_pit' }"              \
    "sound 'a_beep' { layers = { { wave = 'sine' } } } effect 'a_puff' {} terrain 'a_moor' {}"  \
    "rig 'a_lump' {} patch.weapon 'shotgun' { clip = 3, name = 'Boomstick' }"                   \
    "patch.mode 'survival' { look = { mascot = 'a_big_one', terrain = 'a_moor' } }"

static md_defs *base, *modded;

static md_defs *load_base_with(const char *lua)
{
    return load_mods(
        (md_mod_list){.paths = (const char *const[]){BASE_MOD}, .path_count = 1, .source = lua});
}

/* As they would arrive in a replay. */
static md_defs *dressed(const md_defs *stranger, const md_defs *wardrobe)
{
    md_errors errors = {0};
    md_bytes bytes = md_defs_to_bytes(stranger, MD_DEFS_GAMEPLAY);
    md_defs *defs = md_defs_from_bytes(bytes.data, bytes.size, &errors);
    assert_non_null(defs);
    md_errors_free(&errors);
    free(bytes.data);
    md_defs_dress(defs, wardrobe);
    assert_int_equal(md_defs_digest(defs), md_defs_digest(stranger));
    return defs;
}

static void expect_all_alike(const md_defs *a, const md_defs *b)
{
    md_bytes left = md_defs_to_bytes(a, MD_DEFS_ALL), right = md_defs_to_bytes(b, MD_DEFS_ALL);
    assert_int_equal(left.size, right.size);
    assert_true(memcmp(left.data, right.data, left.size) == 0);
    free(left.data);
    free(right.data);
}

/* Every reference and value in them is one that a mod could have written. */
static void expect_valid(const md_defs *defs)
{
    md_errors errors = {0};
    md_bytes bytes = md_defs_to_bytes(defs, MD_DEFS_ALL);
    md_defs *again = md_defs_from_bytes(bytes.data, bytes.size, &errors);
    assert_non_null(again);
    md_defs_destroy(again);
    md_errors_free(&errors);
    free(bytes.data);
}

static const void *row(const md_defs *defs, md_kind kind, const char *id)
{
    md_ref ref = md_defs_find(defs, kind, id);
    assert_int_not_equal(ref, 0);
    return md_defs_row(defs, kind, ref);
}

static uint64_t hash_of_a_run(const md_defs *defs)
{
    md_setup setup = {.mode = md_defs_find(defs, MD_KIND_MODE, "survival"), .seed = 5};
    md_run *run = md_run_create(defs, &setup, 0, MD_BOT_DEFAULT);
    for (int tick = 0; tick < 1200; tick++)
        md_run_step(run, NULL);
    uint64_t hash = md_world_hash(md_run_world(run));
    md_run_destroy(run);
    return hash;
}

static void test_their_own_wardrobe_gives_back_every_look(void **state)
{
    (void)state;
    md_defs *defs = dressed(modded, modded);
    expect_all_alike(defs, modded);
    assert_int_equal(md_defs_stand_ins(defs, modded), 0);
    md_defs_dress(defs, base);
    md_defs_dress(defs, modded);
    expect_all_alike(defs, modded);
    md_defs_destroy(defs);
}

static void test_what_a_missing_mod_added_gets_stand_ins(void **state)
{
    (void)state;
    md_defs *defs = dressed(modded, base);
    expect_valid(defs);
    assert_int_equal(hash_of_a_run(defs), hash_of_a_run(modded));
    assert_int_equal(md_defs_stand_ins(defs, base), 21);

    const md_weapon_def *gun = row(defs, MD_KIND_WEAPON, "a_flare_gun");
    assert_string_equal(gun->name, "A Flare Gun");
    assert_true(gun->look.rig && gun->fire_sound);
    const md_projectile_def *ball = row(defs, MD_KIND_PROJECTILE, "a_ball");
    assert_int_not_equal(ball->look.shape, MD_SHOT_HIDDEN);
    assert_int_not_equal(ball->on[MD_ON_HIT].items[0].effect, 0);
    const md_body_def *giant = row(defs, MD_KIND_BODY, "a_giant");
    const md_body_def *crate = row(defs, MD_KIND_BODY, "a_crate");
    assert_true(giant->look.rig && crate->look.rig && giant->look.bleeds && !crate->look.bleeds);
    expect_equal("a friend's ring", giant->look.ring, 0);
    for (uint32_t kin = 1; kin < base->count[MD_KIND_LIQUID]; kin++)
        if (md_formula_is_zero(&base->liquids[kin].damage.per_second))
            assert_int_not_equal(
                ((const md_liquid_def *)row(defs, MD_KIND_LIQUID, "a_tar"))->look.colour,
                base->liquids[kin].look.colour);
    const md_level_def *pit = row(defs, MD_KIND_LEVEL, "a_pit");
    assert_string_equal(pit->objectives.items[0].text, "Destroy: A Big One");
    const md_mode_def *trial = row(defs, MD_KIND_MODE, "a_trial");
    assert_true(trial->look.terrain && !trial->look.daily && !trial->look.tutorial);

    static const char *const names[][2] = {
        {"a_haste", "A Haste"}, {"a_helper", ""}, {"a_thick_hide", "A Thick Hide"}};
    for (size_t i = 0; i < MD_COUNT(names); i++)
        assert_string_equal(((const md_status_def *)row(defs, MD_KIND_STATUS, names[i][0]))->name,
                            names[i][1]);
    md_defs_destroy(defs);
}

static void test_looks_that_name_what_the_stranger_lacks_are_left_out(void **state)
{
    (void)state;
    md_defs *defs = dressed(base, modded);
    expect_valid(defs);
    assert_int_equal(hash_of_a_run(defs), hash_of_a_run(base));
    const md_mode_def *survival = row(defs, MD_KIND_MODE, "survival");
    assert_int_equal(survival->look.mascot, 0);
    assert_string_equal(defs->terrains[survival->look.terrain].id, "a_moor");
    assert_string_equal(((const md_weapon_def *)row(defs, MD_KIND_WEAPON, "shotgun"))->name,
                        "Boomstick");
    md_defs_destroy(defs);
}

static void test_an_empty_wardrobe_or_stranger_will_do(void **state)
{
    (void)state;
    md_defs *nothing = load_lua("");
    md_defs *both[] = {dressed(modded, nothing), dressed(nothing, modded)};
    for (size_t i = 0; i < MD_COUNT(both); i++) {
        expect_valid(both[i]);
        md_defs_destroy(both[i]);
    }
    md_defs_destroy(nothing);
}

static void test_effects_follow_their_actions_through_a_changed_rule(void **state)
{
    (void)state;
    md_defs *wardrobe =
        load_lua("effect 'big' {} effect 'small' {} projectile 'p' { on = { hit = group {"
                 "blast { radius = 20, amount = 1, effect = 'small' },"
                 "blast { radius = 200, amount = 1, effect = 'big' } } } }");
    md_defs *stranger = load_lua("projectile 'p' { on = { hit = group { heal { amount = 1 },"
                                 "blast { radius = 180, amount = 1 } } } }");
    md_defs *defs = dressed(stranger, wardrobe);
    md_actions inner = defs->projectiles[1].on[MD_ON_HIT].items[0].actions;
    assert_string_equal(defs->effects[inner.items[1].effect].id, "big");
    md_defs_destroy(defs);
    md_defs_destroy(stranger);
    md_defs_destroy(wardrobe);
}

static void expect_only_looks_named(const md_record *record)
{
    for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);) {
        assert_true(!walk.field->kind || md_kinds[walk.field->kind].look);
        if (walk.field->record)
            expect_only_looks_named(walk.field->record);
    }
}

/* Dressed definitions share these tables as they are. */
static void test_no_kind_of_look_names_gameplay(void **state)
{
    (void)state;
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++)
        if (md_kinds[kind].look)
            expect_only_looks_named(md_kinds[kind].record);
}

static int load(void **state)
{
    (void)state;
    base = load_base_with("");
    modded = load_base_with(EVERY_KIND);
    return 0;
}

static int unload(void **state)
{
    (void)state;
    md_defs_destroy(base);
    md_defs_destroy(modded);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_their_own_wardrobe_gives_back_every_look),
        cmocka_unit_test(test_what_a_missing_mod_added_gets_stand_ins),
        cmocka_unit_test(test_looks_that_name_what_the_stranger_lacks_are_left_out),
        cmocka_unit_test(test_an_empty_wardrobe_or_stranger_will_do),
        cmocka_unit_test(test_effects_follow_their_actions_through_a_changed_rule),
        cmocka_unit_test(test_no_kind_of_look_names_gameplay),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
