#include "art/twin.h"
#include "support/fixture.h"
#include "wall.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[] = "кэш of sprites XXXXXX";
static char file[sizeof folder + 24];

typedef struct {
    bool baked;
    uint64_t digest;
} outcome;

/* With these further fields in the rig, and in its one part. */
static fixture with_rig(const char *rig, const char *part)
{
    return fixture_with("local part = { %s } part.points = part.points or { {} } "
                        "rig 'it' { frames = 2, %s part }",
                        part, rig);
}

static outcome get(const char *cache, const char *rig, const char *part)
{
    fixture f = with_rig(rig, part);
    wall w;
    wall_open(&w, f.defs, cache);
    wall_show(&w, 1);
    outcome result = {md_bakery_baked(w.atlas.bakery) > 0, w.digest};
    wall_close(&w);
    fixture_destroy(&f);
    return result;
}

static void test_the_second_time_is_read_and_is_the_same(void **state)
{
    (void)state;
    remove(file);
    outcome first = get(folder, "", ""), second = get(folder, "", "");
    assert_true(first.baked);
    assert_false(second.baked);
    assert_int_equal(first.digest, second.digest);
}

static bool has_twin(const char *rig, const char *part)
{
    fixture old = with_rig("", ""), f = with_rig(rig, part);
    bool found = md_twin_of(f.defs, MD_KIND_RIG, 1, old.defs) != 0;
    fixture_destroy(&f);
    fixture_destroy(&old);
    return found;
}

static void test_a_change_to_any_field_bakes_again(void **state)
{
    (void)state;
    static const char *const changes[][2] = {
        {"scale = 2,", ""},
        {"flat = true,", ""},
        {"death = 'fall',", ""},
        {"", "shape = 'box'"},
        {"", "half_length = 2"},
        {"", "half_width = 2"},
        {"", "half_height = 2"},
        {"", "hole = 1"},
        {"", "yaw = 1"},
        {"", "pitch = 1"},
        {"", "roll = 1"},
        {"detail = 2,", ""},
        {"", "legs = true"},
        {"", "material = { livery = true }"},
        {"", "blend = 1"},
        {"", "paint = true"},
        {"", "mirror = true"},
        {"", "copies = 2"},
        {"", "points = { { move = { x = 1, phase = 0.1 } } }"},
        {"", "material = { colour = '123456' }"},
        {"", "material = { pattern_colour = '123456' }"},
        {"", "material = { pattern = 'vein' }"},
        {"", "material = { frequency = 2 }"},
        {"", "material = { gloss = 1 }"},
        {"", "material = { glow = 1 }"},
        {"", "material = { bump = 1 }"},
        {"", "material = { variants = { { colour = '123456' } } }"},
    };
    assert_true(has_twin("", ""));
    for (size_t i = 0; i < MD_COUNT(changes); i++) {
        get(folder, "", "");
        if (!get(folder, changes[i][0], changes[i][1]).baked ||
            has_twin(changes[i][0], changes[i][1]))
            fail_msg("stale sprites after %s%s", changes[i][0], changes[i][1]);
    }
}

static void flip_byte(long offset)
{
    FILE *stream = fopen(file, "r+b");
    assert_non_null(stream);
    fseek(stream, offset, SEEK_SET);
    int byte = fgetc(stream);
    fseek(stream, offset, SEEK_SET);
    fputc(byte ^ 0x41, stream);
    fclose(stream);
}

static void expect_rebuilt(uint64_t digest)
{
    outcome again = get(folder, "", "");
    assert_true(again.baked);
    assert_int_equal(again.digest, digest);
    assert_false(get(folder, "", "").baked);
}

static void test_a_damaged_file_is_rebuilt(void **state)
{
    (void)state;
    remove(file);
    uint64_t digest = get(folder, "", "").digest;
    struct stat about;
    assert_int_equal(stat(file, &about), 0);
    const long offsets[] = {0, 11, about.st_size / 2 - 1, about.st_size / 2, about.st_size - 1};
    for (size_t i = 0; i < MD_COUNT(offsets); i++) {
        flip_byte(offsets[i]);
        expect_rebuilt(digest);
        assert_int_equal(truncate(file, offsets[i]), 0);
        expect_rebuilt(digest);
    }
}

static void test_an_unwritable_cache_is_skipped(void **state)
{
    (void)state;
    uint64_t digest = get(NULL, "", "").digest;
    assert_int_equal(get("no/such/folder", "", "").digest, digest);
    remove(file);
    assert_int_equal(mkdir(file, 0700), 0);
    assert_int_equal(get(folder, "", "").digest, digest);
    assert_int_equal(rmdir(file), 0);
    assert_int_equal(mkfifo(file, 0600), 0);
    assert_int_equal(get(folder, "", "").digest, digest);
    assert_int_equal(remove(file), 0);
}

#define WORKSHOP                                                                          \
    "local part = { half_length = 6, half_width = 4, points = { { move = { y = 9 } } }, " \
    "  material = { bump = 1, variants = { { colour = '00ff00' } } } } "                  \
    "rig 'common' { frames = 9, death = 'curl', part } rig 'rare' { frames = 9, part } "  \
    "body 'walker' { look = { rig = 'common' } } "                                        \
    "creature 'boss' { body = 'walker', look = { rig = 'rare' } } "

static void test_only_what_is_asked_for_is_baked(void **state)
{
    (void)state;
    fixture f = fixture_with(WORKSHOP);
    wall w;
    wall_open(&w, f.defs, NULL);
    expect_equal("baked for the layout", md_bakery_baked(w.atlas.bakery), 0);
    const md_sprite_set *set =
        md_atlas_set(&w.atlas, fixture_ref(&f, MD_KIND_RIG, "rare"), MD_STAND_IN_BODY);
    expect_equal("green of the second variant",
                 wall_texel(&w, md_sprite_of(set, 0, 3), 0, 0).albedo[1] > 200, true);
    expect_equal("baked for one pose", md_bakery_baked(w.atlas.bakery), 1);
    wall_close(&w);
    fixture_destroy(&f);
}

static void note_progress(void *latest, float done)
{
    expect_between("progress", done, *(float *)latest, 1);
    *(float *)latest = done;
}

static void test_baking_ahead_gives_the_same_as_baking_on_demand(void **state)
{
    (void)state;
    fixture f = fixture_with(WORKSHOP);
    wall lazy, eager;
    wall_open(&lazy, f.defs, NULL);
    for (uint32_t i = lazy.atlas.order_count; i-- > 0;)
        md_bakery_hurry(lazy.atlas.bakery, &lazy.atlas.orders[i]);

    float progress = 0;
    wall_open(&eager, f.defs, NULL);
    md_bakery_start(eager.atlas.bakery);
    md_bakery_await(eager.atlas.bakery, note_progress, &progress);
    expect_equal("progress at the end", progress, 1);
    for (const md_bake_order *order = eager.atlas.orders;
         order < eager.atlas.orders + eager.atlas.order_count; order++)
        expect_equal(order->rig->id, order->delivered, strcmp(order->rig->id, "common") == 0);
    wall_show(&eager, fixture_ref(&f, MD_KIND_RIG, "rare")); /* races the workers for it */
    while (md_bakery_collect(eager.atlas.bakery) > 0)
        continue;
    assert_int_equal(eager.pieces, lazy.pieces);
    assert_int_equal(eager.digest, lazy.digest);
    wall_close(&lazy);
    wall_close(&eager);
    fixture_destroy(&f);
}

static void ignore(void *user, const md_atlas_piece *piece)
{
    (void)user;
    (void)piece;
}

/* How many poses an atlas has to make that follows a full one of the workshop. */
static uint32_t baked_after(const md_atlas *old, const char *change)
{
    fixture f = fixture_with(WORKSHOP "%s", change);
    md_atlas atlas;
    md_errors errors = {0};
    assert_true(
        md_atlas_remake(&atlas, old, f.defs, &(md_bake_options){.deliver = ignore}, 4096, &errors));
    md_bakery_start(atlas.bakery);
    while (md_bakery_collect(atlas.bakery) > 0)
        continue;
    uint32_t baked = md_bakery_baked(atlas.bakery);
    md_atlas_free(&atlas);
    fixture_destroy(&f);
    return baked;
}

static void test_an_atlas_that_follows_another_bakes_only_the_rigs_that_differ(void **state)
{
    (void)state;
    fixture f = fixture_with(WORKSHOP);
    wall w;
    wall_open(&w, f.defs, NULL);
    for (uint32_t i = 0; i < w.atlas.order_count; i++)
        md_bakery_hurry(w.atlas.bakery, &w.atlas.orders[i]);
    expect_equal("a figure", baked_after(&w.atlas, "patch.creature 'boss' { health = 7 }"), 0);
    expect_equal("a rig", baked_after(&w.atlas, "patch.rig 'rare' { scale = 2 }"), 9);
    expect_equal("a new first row", baked_after(&w.atlas, "rig 'a' { frames = 2, part }"), 2);
    wall_close(&w);
    fixture_destroy(&f);
}

static void test_it_can_be_closed_while_it_bakes(void **state)
{
    (void)state;
    fixture f = fixture_with(WORKSHOP);
    wall w;
    float progress = 0;
    wall_open(&w, f.defs, NULL);
    md_bakery_start(w.atlas.bakery);
    md_bakery_await(w.atlas.bakery, note_progress, &progress);
    uint32_t pieces = w.pieces;
    wall_close(&w);
    expect_equal("pieces delivered while closing", w.pieces, pieces);
    fixture_destroy(&f);
}

static void test_a_coarse_atlas_halves_all_but_the_pictures(void **state)
{
    (void)state;
    fixture f = fixture_with(WORKSHOP);
    md_atlas fine, coarse;
    md_errors errors = {0};
    assert_true(md_atlas_make(&fine, f.defs, &(md_bake_options){0}, 4096, &errors));
    assert_true(md_atlas_make(&coarse, f.defs, &(md_bake_options){.coarse = true}, 4096, &errors));
    md_ref rig = fixture_ref(&f, MD_KIND_RIG, "rare");
    const md_sprite_set *large = md_atlas_set(&fine, rig, MD_STAND_IN_BODY);
    const md_sprite_set *small = md_atlas_set(&coarse, rig, MD_STAND_IN_BODY);
    for (uint32_t pose = 0; pose < large->reels.poses; pose++) {
        expect_equal("texel", small->orders[pose].frame.texel, pose == 0 ? 0.5 : 1);
        expect_between("shift of its corner",
                       md_distance(small->items[pose].high, large->items[pose].high), 0, 1);
    }
    md_atlas_free(&fine);
    md_atlas_free(&coarse);
    fixture_destroy(&f);
}

static void test_too_much_to_bake_is_an_error(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", "");
    md_atlas atlas;
    md_errors errors = {0};
    assert_false(md_atlas_make(&atlas, f.defs, &(md_bake_options){0}, 64, &errors));
    assert_non_null(strstr(errors.items[0].message, "do not fit"));
    md_errors_free(&errors);
    fixture_destroy(&f);
}

static int make_folder(void **state)
{
    (void)state;
    if (!mkdtemp(folder))
        return -1;
    snprintf(file, sizeof file, "%s/it.0.fine", folder);
    return 0;
}

/* Fails if any file but a pose's was left behind. */
static int remove_folder(void **state)
{
    (void)state;
    for (int pose = 0; pose < 16; pose++) {
        snprintf(file, sizeof file, "%s/it.%d.fine", folder, pose);
        remove(file);
    }
    return rmdir(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_second_time_is_read_and_is_the_same),
        cmocka_unit_test(test_a_change_to_any_field_bakes_again),
        cmocka_unit_test(test_a_damaged_file_is_rebuilt),
        cmocka_unit_test(test_an_unwritable_cache_is_skipped),
        cmocka_unit_test(test_only_what_is_asked_for_is_baked),
        cmocka_unit_test(test_baking_ahead_gives_the_same_as_baking_on_demand),
        cmocka_unit_test(test_an_atlas_that_follows_another_bakes_only_the_rigs_that_differ),
        cmocka_unit_test(test_it_can_be_closed_while_it_bakes),
        cmocka_unit_test(test_a_coarse_atlas_halves_all_but_the_pictures),
        cmocka_unit_test(test_too_much_to_bake_is_an_error),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
