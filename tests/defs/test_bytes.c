#include "core/random.h"
#include "defs/bytes.h"
#include "defs/fields.h"
#include "mod/loading.h"

#include <stdlib.h>

#define SAMPLE                                                                                 \
    "damage_type 'fire' {} variable 'v' { initial = 0.1 } projectile 'p' { type = 'fire' }"    \
    "tile 't' { wall = true } area 'a' { kind = 'door', key = 'i' } item 'i' { kind = 'key' }" \
    "level 'l' { map = '.é\\nk#', legend = { ['.'] = {}, ['é'] = { area = 'a' },"            \
    "k = { item = 'i' }, ['#'] = 't' } }"                                                      \
    "faction 'f' { friendly = 'f' } weapon 'w' { projectile = 'p', name = 'Flare' }"           \
    "perk 'k' { memory = 'm', stats = { speed = 1.1 }, taken = { fire = -mem.m },"             \
    "every = { seconds = random(1, 2), group { to = 'enemies', when = has(it, 'k'),"           \
    "set { variable = 'v', value = min(var.v, var.xp, self.size) } } } }"

static md_defs *load_base_with(const char *lua)
{
    return load_mods(
        (md_mod_list){.paths = (const char *const[]){BASE_MOD}, .path_count = 1, .source = lua});
}

static md_bytes packed(md_defs *defs, md_defs_part part)
{
    md_bytes bytes = md_defs_to_bytes(defs, part);
    md_defs_destroy(defs);
    return bytes;
}

static md_defs *unpacked(md_bytes bytes)
{
    md_errors errors = {0};
    md_defs *defs = md_defs_from_bytes(bytes.data, bytes.size, &errors);
    if (!defs)
        md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    assert_non_null(defs);
    return defs;
}

/* Frees both. */
static bool are_equal(md_bytes a, md_bytes b)
{
    bool equal = a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
    free(a.data);
    free(b.data);
    return equal;
}

static void test_the_base_mod_survives_the_round_trip(void **state)
{
    (void)state;
    for (md_defs_part part = MD_DEFS_GAMEPLAY; part <= MD_DEFS_ALL; part++) {
        md_bytes bytes = packed(load_base_with(NULL), part);
        assert_true(are_equal(packed(unpacked(bytes), part), bytes));
    }
}

static void test_gameplay_comes_back_exactly_and_without_looks(void **state)
{
    (void)state;
    md_defs *before = load_lua(SAMPLE);
    md_bytes bytes = md_defs_to_bytes(before, MD_DEFS_GAMEPLAY);
    md_defs *after = unpacked(bytes);
    expect_equal("a fraction", after->variables[1].initial, 0.1f);
    assert_string_equal(after->weapons[1].name, "");
    md_formula was = before->statuses[1].every.items[0].actions.items[0].actions.items[0].amount;
    md_formula is = after->statuses[1].every.items[0].actions.items[0].actions.items[0].amount;
    expect_equal("operations", is.count, 5);
    assert_memory_equal(is.ops, was.ops, is.count * sizeof *is.ops);
    free(bytes.data);
    md_defs_destroy(before);
    md_defs_destroy(after);
}

static void test_only_gameplay_changes_the_gameplay_bytes(void **state)
{
    (void)state;
    static const char *const look = "patch.weapon 'pistol' { name = 'x', fire_sound = unset }";
    static const char *const rule = "patch.weapon 'pistol' { clip = 999 }";
    assert_true(are_equal(packed(load_base_with(NULL), MD_DEFS_GAMEPLAY),
                          packed(load_base_with(look), MD_DEFS_GAMEPLAY)));
    assert_false(are_equal(packed(load_base_with(NULL), MD_DEFS_GAMEPLAY),
                           packed(load_base_with(rule), MD_DEFS_GAMEPLAY)));
}

/* Reads a copy of just that size, so that the sanitizers see any overrun. Whatever is accepted
 * must be sound enough to be written and read again. */
static bool is_accepted(const uint8_t *data, size_t size)
{
    uint8_t *copy = memcpy(malloc(size ? size : 1), data, size);
    md_errors errors = {0};
    md_defs *defs = md_defs_from_bytes(copy, size, &errors);
    bool accepted = defs != NULL;
    assert_true(accepted == (errors.errors == 0));
    if (accepted) {
        md_bytes again = packed(defs, MD_DEFS_GAMEPLAY);
        assert_true(are_equal(packed(unpacked(again), MD_DEFS_GAMEPLAY), again));
    }
    md_errors_free(&errors);
    free(copy);
    return accepted;
}

static void test_any_cut_or_flipped_bit_is_noticed(void **state)
{
    (void)state;
    md_bytes bytes = packed(load_lua(SAMPLE), MD_DEFS_GAMEPLAY);
    assert_true(is_accepted(bytes.data, bytes.size));
    for (size_t i = 0; i < bytes.size; i++) {
        assert_false(is_accepted(bytes.data, i));
        bytes.data[i] ^= (uint8_t)(1 << i % 7);
        assert_false(is_accepted(bytes.data, bytes.size));
        bytes.data[i] ^= (uint8_t)(1 << i % 7);
    }
    free(bytes.data);
}

static size_t size_before_checksum(md_bytes bytes)
{
    size_t size = bytes.size - 1;
    while (bytes.data[size - 1] & 0x80)
        size--;
    return size;
}

static void test_mutations_with_a_true_checksum_meet_the_validator(void **state)
{
    (void)state;
    md_bytes bytes = packed(load_lua(SAMPLE), MD_DEFS_GAMEPLAY);
    md_rng rng = md_rng_keyed(1, 0);
    uint32_t accepted = 0;
    for (int i = 0; i < 4000; i++) {
        md_bytes mutant = {0};
        md_bytes_put(&mutant, bytes.data, size_before_checksum(bytes));
        for (int changes = 1 + i % 3; changes > 0; changes--) {
            uint32_t place = md_rng_below(&rng, (uint32_t)mutant.size);
            mutant.data[place] = (uint8_t)md_rng_below(&rng, i % 2 ? 256 : 12);
        }
        md_bytes_put_whole(&mutant, md_hash_bytes(0, mutant.data, mutant.size));
        accepted += is_accepted(mutant.data, mutant.size);
        free(mutant.data);
    }
    expect_between("mutants that are still valid", accepted, 10, 1000);
    free(bytes.data);
}

/* Lua cannot write this, but bytes can. */
static void test_an_entry_given_twice_is_refused(void **state)
{
    (void)state;
    md_defs *sample = load_lua(SAMPLE);
    md_arena *arena = md_arena_create();
    md_value *root = md_defs_export(sample, MD_DEFS_GAMEPLAY, arena);
    md_value *stats = md_value_get(md_value_get(md_value_get(root, "perk"), "k"), "stats");
    md_value_add(stats, "speed", md_value_new(arena, MD_VALUE_NUMBER, (md_origin){0}));
    md_errors errors = {0};
    assert_null(md_defs_build(root, MD_DEFS_GAMEPLAY, &errors));
    assert_string_equal(errors.items[0].message, "perk \"k\": stats.speed is given twice");
    md_errors_free(&errors);
    md_arena_destroy(arena);
    md_defs_destroy(sample);
}

/* Leaves any one value under `parent` in `chosen`, each as likely as the next. */
static void draw(md_value *parent, md_rng *rng, uint32_t *seen, md_value **chosen)
{
    for (md_value *child = parent->first; child; child = child->next) {
        if (md_rng_below(rng, ++*seen) == 0)
            *chosen = child;
        draw(child, rng, seen, chosen);
    }
}

static md_value *any_value(md_value *root, md_rng *rng)
{
    md_value *chosen = root;
    draw(root, rng, &(uint32_t){0}, &chosen);
    return chosen;
}

/* Changed bytes seldom parse, so this puts well-formed values where they do not belong. */
static void test_any_tree_is_built_or_refused(void **state)
{
    (void)state;
    md_defs *sample = load_lua(SAMPLE);
    md_rng rng = md_rng_keyed(2, 0);
    uint32_t accepted = 0;
    for (int i = 0; i < 4000; i++) {
        md_arena *arena = md_arena_create();
        md_value *root = md_defs_export(sample, MD_DEFS_GAMEPLAY, arena);
        md_value donor = *any_value(md_defs_export(sample, MD_DEFS_GAMEPLAY, arena), &rng);
        md_value *victim = any_value(root, &rng);
        donor.key = i % 4 ? victim->key : donor.key;
        donor.next = victim->next;
        *victim = donor;

        md_errors errors = {0};
        md_defs *defs = md_defs_build(root, MD_DEFS_GAMEPLAY, &errors);
        assert_true((defs != NULL) == (errors.errors == 0));
        if (defs) {
            md_bytes bytes = packed(defs, MD_DEFS_GAMEPLAY);
            assert_true(is_accepted(bytes.data, bytes.size));
            free(bytes.data);
            accepted++;
        }
        md_errors_free(&errors);
        md_arena_destroy(arena);
    }
    expect_between("trees that are still valid", accepted, 100, 3000);
    md_defs_destroy(sample);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_base_mod_survives_the_round_trip),
        cmocka_unit_test(test_gameplay_comes_back_exactly_and_without_looks),
        cmocka_unit_test(test_only_gameplay_changes_the_gameplay_bytes),
        cmocka_unit_test(test_any_cut_or_flipped_bit_is_noticed),
        cmocka_unit_test(test_mutations_with_a_true_checksum_meet_the_validator),
        cmocka_unit_test(test_an_entry_given_twice_is_refused),
        cmocka_unit_test(test_any_tree_is_built_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
