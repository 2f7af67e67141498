/* PNG sheets, from a real mod on disk. */
#include "art/twin.h"
#include "core/crc.h"
#include "core/random.h"
#include "mod/mod.h"
#include "support/fixture.h"
#include "wall.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SIDE 32 /* of a frame */
#define COLUMNS 3
#define ROWS 2
#define SHEET "image = 'лист.png', columns = 3, rows = 2"

static char folder[] = "drawn mod XXXXXX";
static const char *const files[] = {"mod.json", "main.lua", "лист.png", "normals.png"};

static const char *path_of(const char *name)
{
    static char path[128];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

static void write_file(const char *name, const void *bytes, size_t size)
{
    FILE *file = fopen(path_of(name), "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

/* Discs, whose red is 40 times the number of their frame. */
static void write_sheet(void)
{
    static uint8_t pixels[ROWS * SIDE][COLUMNS * SIDE][4];
    for (int y = 0; y < ROWS * SIDE; y++)
        for (int x = 0; x < COLUMNS * SIDE; x++) {
            md_vec off = {(float)(x % SIDE) - 15.5f, (float)(y % SIDE) - 15.5f};
            uint8_t red = (uint8_t)(40 * (1 + y / SIDE * COLUMNS + x / SIDE));
            memcpy(pixels[y][x], (uint8_t[]){red, 200, 0, md_length(off) < 12 ? 255 : 0}, 4);
        }
    assert_true(stbi_write_png(path_of("лист.png"), COLUMNS * SIDE, ROWS * SIDE, 4, pixels, 0));
}

static void write_plain(const char *name, int width, int height, uint8_t grey)
{
    uint8_t *pixels = malloc((size_t)width * (size_t)height);
    assert_non_null(pixels);
    memset(pixels, grey, (size_t)width * (size_t)height);
    assert_true(stbi_write_png(path_of(name), width, height, 1, pixels, 0));
    free(pixels);
}

static md_defs *load(const char *rig, md_errors *errors)
{
    char lua[512];
    write_file("main.lua", lua, (size_t)snprintf(lua, sizeof lua, "rig 'it' { %s }", rig));
    const char *const paths[] = {folder};
    return md_mods_load(&(md_mod_list){.paths = paths, .path_count = 1}, errors);
}

static md_defs *open_rig(wall *w, const char *rig)
{
    md_errors errors = {0};
    md_defs *defs = load(rig, &errors);
    md_errors_print(&errors, stderr);
    assert_non_null(defs);
    wall_open(w, defs, NULL);
    return defs;
}

static md_texel seen(const wall *w, md_anim anim, uint32_t frame, float x, float y)
{
    const md_sprite_set *set = md_atlas_set(&w->atlas, 1, MD_STAND_IN_BODY);
    return wall_texel(w, md_sprite_of(set, set->reels.of[anim].first + frame, 0), x, y);
}

static void close_rig(wall *w, md_defs *defs)
{
    wall_close(w);
    md_defs_destroy(defs);
}

static void test_a_sheet_is_the_same_until_its_file_changes(void **state)
{
    (void)state;
    md_errors errors = {0};
    write_sheet();
    md_defs *old = load("sheet = { " SHEET " }", &errors);
    md_defs *same = load("sheet = { " SHEET " }", &errors);
    write_plain("лист.png", COLUMNS * SIDE, ROWS * SIDE, 90);
    md_defs *redrawn = load("sheet = { " SHEET " }", &errors);
    assert_int_equal(md_twin_of(same, MD_KIND_RIG, 1, old), 1);
    assert_int_equal(md_twin_of(redrawn, MD_KIND_RIG, 1, old), 0);
    md_defs_destroy(old);
    md_defs_destroy(same);
    md_defs_destroy(redrawn);
    md_errors_free(&errors);
}

static void test_ranges_pick_frames_and_the_outline_gives_normals(void **state)
{
    (void)state;
    wall w;
    write_sheet();
    md_defs *defs = open_rig(&w, "scale = 2, sheet = { " SHEET ", x = 0.25, walk = { first = 2, "
                                 "last = 4 }, dead = { first = 6 } }");
    const md_sprite_set *set = md_atlas_set(&w.atlas, 1, MD_STAND_IN_BODY);
    expect_equal("poses", set->reels.poses, 4);
    expect_equal("left edge", set->items->low.x, -16);
    expect_equal("right edge", set->items->high.x, 48);
    expect_equal("first of the walk", seen(&w, MD_ANIM_WALK, 0, 16, 0).albedo[0], 80);
    expect_equal("on the next row", seen(&w, MD_ANIM_WALK, 2, 16, 0).albedo[0], 160);
    expect_equal("the corpse", seen(&w, MD_ANIM_DEAD, 0, 16, 0).albedo[0], 240);
    expect_equal("green where it is clear", seen(&w, MD_ANIM_WALK, 0, -14, -30).albedo[1], 0);
    expect_within("normal in the middle", seen(&w, MD_ANIM_WALK, 0, 16, 0).surface[0], 128, 1);
    expect_between("at the right", seen(&w, MD_ANIM_WALK, 0, 38, 0).surface[0], 170, 255);
    expect_between("at the top", seen(&w, MD_ANIM_WALK, 0, 16, -23).surface[1], 0, 86);
    expect_equal("green from afar", set->colour >> 8 & 0xff, 199);
    expect_equal("warnings", w.notes.warnings, 0);
    close_rig(&w, defs);
}

static void test_a_normal_map_is_used_if_it_fits(void **state)
{
    (void)state;
    write_sheet();
    for (int fits = 0; fits < 2; fits++) {
        wall w;
        write_plain("normals.png", COLUMNS * SIDE, fits ? ROWS * SIDE : SIDE, 200);
        md_defs *defs = open_rig(&w, "sheet = { " SHEET ", normals = 'normals.png' }");
        md_texel middle = seen(&w, MD_ANIM_WALK, 5, 0, 0);
        expect_equal("colour", middle.albedo[0], 240);
        expect_equal("x", middle.surface[0], fits ? 200 : 128);
        expect_equal("y", middle.surface[1], fits ? 55 : 128);
        expect_equal("warnings", w.notes.warnings, !fits);
        assert_true(fits || strstr(w.notes.items[0].file, "normals.png"));
        close_rig(&w, defs);
    }
}

static void expect_stand_in(const char *rig, const char *message)
{
    wall w;
    md_defs *defs = open_rig(&w, rig);
    assert_ptr_equal(md_atlas_set(&w.atlas, 1, MD_STAND_IN_GUN), &w.atlas.sets[MD_STAND_IN_GUN]);
    md_drawings_check(defs, &w.notes);
    expect_equal(message, w.notes.warnings, 2);
    for (const md_error *note = w.notes.items; note < w.notes.items + 2; note++)
        if (!strstr(note->file, "лист.png") || !strstr(note->message, message) || !note->fix[0])
            fail_msg("wanted \"%s\", and got %s: %s", message, note->file, note->message);
    close_rig(&w, defs);
}

static size_t read_sheet(uint8_t *bytes, size_t room)
{
    write_sheet();
    FILE *file = fopen(path_of("лист.png"), "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, room, file);
    fclose(file);
    assert_in_range(size, 100, room - 1);
    return size;
}

static void test_a_bad_image_is_named_and_stood_in_for(void **state)
{
    (void)state;
    uint8_t bytes[4096];
    size_t size = read_sheet(bytes, sizeof bytes);
    expect_stand_in("sheet = { image = 'лист.png', columns = 5 }", "equal frames");
    write_file("лист.png", bytes, size / 2);
    expect_stand_in("sheet = { " SHEET " }", "damaged");
    write_file("лист.png", bytes, 20);
    expect_stand_in("sheet = { " SHEET " }", "not a PNG");
    write_file("лист.png", "P5 1 1 255 x, which the decoder would take", 40);
    expect_stand_in("sheet = { image = 'лист.png' }", "not a PNG");
    bytes[17] = 0x40; /* the header now claims four million pixels across */
    write_file("лист.png", bytes, size);
    expect_stand_in("sheet = { " SHEET " }", "too large");
    write_plain("лист.png", 600, 1, 0);
    expect_stand_in("sheet = { image = 'лист.png' }", "frames that are too large");
}

static void test_more_data_than_the_size_needs_is_not_inflated(void **state)
{
    (void)state;
    enum {
        HEADER = 12, /* where the header's type starts */
        CHECKED = 17
    };
    uint8_t bytes[8192];
    write_plain("лист.png", 256, 256, 0);
    FILE *file = fopen(path_of("лист.png"), "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    memcpy(&bytes[HEADER + 4], (uint8_t[]){0, 0, 0, 1, 0, 0, 0, 1}, 8); /* one pixel */
    uint32_t sum = md_crc32(&bytes[HEADER], CHECKED);
    for (uint32_t i = 0; i < 4; i++)
        bytes[HEADER + CHECKED + i] = (uint8_t)(sum >> (24 - 8 * i));
    write_file("лист.png", bytes, size);
    expect_stand_in("sheet = { image = 'лист.png' }", "damaged");
}

static void test_sheets_share_a_budget(void **state)
{
    (void)state;
    md_errors errors = {0};
    write_sheet();
    md_defs *defs = load("sheet = { " SHEET " }", &errors);
    size_t budget = 2 * COLUMNS * ROWS * SIDE * SIDE - 1;
    md_drawing first, second;
    assert_true(md_drawing_open(&first, &defs->rigs[1], &budget, &errors));
    assert_false(md_drawing_open(&second, &defs->rigs[1], &budget, &errors));
    assert_non_null(strstr(errors.items[0].message, "all sheets"));
    md_drawing_free(&first);
    md_errors_free(&errors);
    md_defs_destroy(defs);
}

static void test_any_damage_is_survived(void **state)
{
    (void)state;
    uint8_t sound[4096], bytes[4096];
    md_errors errors = {0};
    size_t size = read_sheet(sound, sizeof sound);
    md_defs *defs = load("sheet = { " SHEET " }", &errors);
    md_rig_def rig = defs->rigs[1];
    rig.sheet.image.bytes = bytes;
    md_rng rng = md_rng_keyed(1, 0);
    for (uint32_t i = 0; i < fixture_sweep_size(200, 20000); i++) {
        memcpy(bytes, sound, size);
        uint32_t place = md_rng_below(&rng, (uint32_t)size);
        bytes[place] ^= (uint8_t)(1u << md_rng_below(&rng, 8));
        size_t budget = MD_SHEET_BUDGET;
        uint32_t warnings = errors.warnings;
        md_drawing drawing;
        expect_equal("opened", md_drawing_open(&drawing, &rig, &budget, &errors), false);
        expect_equal("warned", errors.warnings, warnings + 1);
    }
    md_errors_free(&errors);
    md_defs_destroy(defs);
}

static void test_a_sheet_that_makes_no_sense_is_an_error(void **state)
{
    (void)state;
    static const char *const rigs[] = {
        "sheet = { " SHEET ", walk = { first = 7 } }",
        "sheet = { " SHEET ", hurt = { first = 2, last = 7 } }",
        "sheet = { " SHEET ", idle = { first = 3, last = 2 } }",
        "sheet = { " SHEET ", dead = { last = 2 } }",
        "sheet = { " SHEET " }, { points = { {} } }",
    };
    write_sheet();
    for (size_t i = 0; i < MD_COUNT(rigs); i++) {
        md_errors errors = {0};
        assert_null(load(rigs[i], &errors));
        assert_non_null(strstr(errors.items[0].message, "sheet"));
        expect_equal(rigs[i], errors.items[0].line, 1);
        md_errors_free(&errors);
    }
}

static int make_mod(void **state)
{
    (void)state;
    static const char manifest[] =
        "{\"format\": 1, \"id\": \"drawn\", \"name\": \"Drawn\", \"version\": \"1\"}";
    if (!mkdtemp(folder))
        return -1;
    write_file("mod.json", manifest, strlen(manifest));
    return 0;
}

static int remove_mod(void **state)
{
    (void)state;
    for (size_t i = 0; i < MD_COUNT(files); i++)
        remove(path_of(files[i]));
    return rmdir(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_sheet_is_the_same_until_its_file_changes),
        cmocka_unit_test(test_ranges_pick_frames_and_the_outline_gives_normals),
        cmocka_unit_test(test_a_normal_map_is_used_if_it_fits),
        cmocka_unit_test(test_a_bad_image_is_named_and_stood_in_for),
        cmocka_unit_test(test_more_data_than_the_size_needs_is_not_inflated),
        cmocka_unit_test(test_sheets_share_a_budget),
        cmocka_unit_test(test_any_damage_is_survived),
        cmocka_unit_test(test_a_sheet_that_makes_no_sense_is_an_error),
    };
    return cmocka_run_group_tests(tests, make_mod, remove_mod);
}
