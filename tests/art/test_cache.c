#include "art/sheets.h"
#include "core/hash.h"
#include "support/fixture.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[] = "кэш of sprites XXXXXX";
static char file[sizeof folder + 16];

typedef struct {
    bool baked;
    uint64_t digest;
    float progress;
} outcome;

static void note_progress(void *result, float done)
{
    ((outcome *)result)->progress = done;
}

/* Gets the sheet of a rig whose one part has these further fields. */
static outcome get(const char *cache, const char *rig, const char *part)
{
    fixture f = fixture_with("local part = { %s } part.points = part.points or { {} } "
                             "rig 'it' { frames = 2, %s part }",
                             part, rig);
    md_sheet sheet = {.rig = &f.defs->rigs[1]};
    outcome result = {0};
    assert_true(md_sheets_fill(&sheet, 1, &(md_bake_options){cache, note_progress, &result}));
    result.baked = sheet.baked;
    for (const md_image *image = sheet.images; image < sheet.images + sheet.poses * sheet.variants;
         image++) {
        result.digest = md_hash_bytes(result.digest, &image->frame, sizeof image->frame);
        result.digest = md_hash_bytes(result.digest, image->texels,
                                      sizeof(md_texel) * image->frame.width * image->frame.height);
    }
    md_sheets_empty(&sheet, 1);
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
    expect_equal("progress shown with nothing to bake", second.progress, 0);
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
        {"", "blend = 1"},
        {"", "paint = true"},
        {"", "mirror = true"},
        {"", "copies = 2"},
        {"", "points = { { move = { mirror_phase = 0.5 } } }"},
        {"", "material = { colour = '123456' }"},
        {"", "material = { pattern_colour = '123456' }"},
        {"", "material = { pattern = 'vein' }"},
        {"", "material = { frequency = 2 }"},
        {"", "material = { gloss = 1 }"},
        {"", "material = { glow = 1 }"},
        {"", "material = { bump = 1 }"},
        {"", "material = { variants = { { colour = '123456' } } }"},
    };
    for (size_t i = 0; i < MD_COUNT(changes); i++) {
        get(folder, "", "");
        if (!get(folder, changes[i][0], changes[i][1]).baked)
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
    uint64_t digest = get(folder, "", "").digest;
    struct stat about;
    assert_int_equal(stat(file, &about), 0);
    const long offsets[] = {0, 8, 11, 12, 16, 27, 28, about.st_size / 2, about.st_size - 1};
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
}

static int make_folder(void **state)
{
    (void)state;
    if (!mkdtemp(folder))
        return -1;
    snprintf(file, sizeof file, "%s/it.sprites", folder);
    return 0;
}

/* Fails if a draft was left behind. */
static int remove_folder(void **state)
{
    (void)state;
    remove(file);
    return rmdir(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_second_time_is_read_and_is_the_same),
        cmocka_unit_test(test_a_change_to_any_field_bakes_again),
        cmocka_unit_test(test_a_damaged_file_is_rebuilt),
        cmocka_unit_test(test_an_unwritable_cache_is_skipped),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
