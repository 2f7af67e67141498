/* Mods as people really make them give the same definitions as a clean one. */
#include "core/encoding.h"
#include "defs/bytes.h"
#include "mod/mod_files.h"
#include "mod/package.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FILES 4

static const char *const clean_names[FILES] = {"mod.json", "main.lua", "guns/caf\xc3\xa9.lua",
                                               "maps/pit.txt"};
static const char *const texts[FILES] = {
    "{\n\"id\": \"m\",\n\"name\": \"Жар 🔥\"\n}\n",
    ("require 'guns.caf\xc3\xa9'\nrequire 'Guns/CAF\xc3\x89' -- the same, so it is not run again\n"
     "tile 't' {}\nlevel 'l' { map = read_text 'maps\\\\pit.txt', legend = { ['.'] = 't' } }\n"),
    "projectile 's' {}\nweapon 'w' { name = 'Жар 🔥', text = [[one\ntwo]], projectile = 's' }\n",
    "...\n...\n",
};

typedef struct {
    const char *path;         /* of the folder or zip */
    const char *wrapper;      /* before each name */
    const char *names[FILES]; /* where they are not the clean ones */
    const char *line_end;
    md_encoding encoding;
} variant;

static md_bytes encoded(const char *text, const variant *v)
{
    md_bytes lines = {0}, file = {0};
    for (; *text; text++) {
        if (*text == '\n' && v->line_end)
            md_bytes_print(&lines, "%s", v->line_end);
        else
            md_bytes_put(&lines, text, 1);
    }
    md_encode_text(&lines, v->encoding, &file);
    free(lines.data);
    return file;
}

static void write_variant(const variant *v)
{
    bool zipped = strstr(v->path, ".zip") != NULL;
    char names[FILES][200];
    md_bytes contents[FILES];
    const char *entries[2 * FILES + 7] = {"__MACOSX/m/mod.json", "x", "m/._main.lua", "x",
                                          "Read me.txt",         "x"};
    for (size_t i = 0; i < FILES; i++) {
        snprintf(names[i], sizeof names[i], "%s%s%s%s", zipped ? "" : v->path, zipped ? "" : "/",
                 v->wrapper ? v->wrapper : "", v->names[i] ? v->names[i] : clean_names[i]);
        contents[i] = encoded(texts[i], v);
        entries[6 + 2 * i] = names[i];
        entries[7 + 2 * i] = (const char *)contents[i].data;
        if (!zipped)
            write_bytes(names[i], contents[i].data, contents[i].size);
    }
    if (zipped) {
        md_bytes zip = zip_of(entries);
        write_bytes(v->path, zip.data, zip.size);
        free(zip.data);
    }
    for (size_t i = 0; i < FILES; i++)
        free(contents[i].data);
}

static md_bytes definitions_of(const variant *v)
{
    write_variant(v);
    md_defs *defs = load_mods(MODS(v->path));
    assert_string_equal(defs->mods.items[0].name, "Жар 🔥");
    md_bytes bytes = md_defs_to_bytes(defs, MD_DEFS_ALL);
    md_defs_destroy(defs);
    return bytes;
}

static void test_every_variant_gives_the_same_definitions(void **state)
{
    (void)state;
    static const variant variants[] = {
        {"marked", .encoding = MD_ENCODING_UTF8_MARKED},
        {"crlf", .line_end = "\r\n"},
        {"cr", .line_end = "\r"},
        {"notepad", .line_end = "\r\n", .encoding = MD_ENCODING_UTF16_LE},
        {"big end", .encoding = MD_ENCODING_UTF16_BE},
        {"capitals", .names = {"Mod.JSON", "Main.lua", "Guns/CAF\xc3\x89.lua", "MAPS/Pit.TXT"}},
        {"decomposed", .names = {[2] = "guns/cafe\xcc\x81.lua"}},
        {"hidden endings", .names = {"mod.json.txt", "main.lua.txt", "guns/caf\xc3\xa9.lua.txt"}},
        {"мой 模组 %s 'x' مود", .wrapper = ""},
        {"unpacked", .wrapper = "m/"},
        {"flat.zip", .line_end = "\r\n", .encoding = MD_ENCODING_UTF8_MARKED},
        {"wrapped.zip", .wrapper = "мой мод 1.0/"},
        {"twice wrapped.zip", .wrapper = "./a/b/"},
        {"backslashes.zip", .wrapper = "m\\",
         .names = {[2] = "guns\\caf\xc3\xa9.lua", "maps\\pit.txt"}},
        {"old windows.zip", .names = {[2] = "guns/caf\x82.lua"}}, /* code page 437 */
        {"mac.zip", .wrapper = "m/", .names = {[2] = "guns/cafe\xcc\x81.lua"}},
    };
    md_bytes clean = definitions_of(&(variant){.path = "clean"});
    for (size_t i = 0; i < MD_COUNT(variants); i++) {
        md_bytes bytes = definitions_of(&variants[i]);
        if (bytes.size != clean.size || memcmp(bytes.data, clean.data, clean.size) != 0)
            fail_msg("%s gives other definitions", variants[i].path);
        free(bytes.data);
    }
    free(clean.data);
}

static void expect_zip_refused(const char *const *files, const char *file, refusal want)
{
    md_bytes zip = zip_of(files);
    write_bytes("m.zip", zip.data, zip.size);
    free(zip.data);
    expect_refused_in(MODS("m.zip"), file, want);
}

static void test_what_could_be_meant_in_two_ways_is_refused(void **state)
{
    (void)state;
    write_mod("m", "", "");
    write_text("m/main.lua.txt", "");
    expect_refused_in(MODS("m"), "m", (refusal){NULL, 0, "count as the same name", "rename"});
    expect_zip_refused((const char *[]){"a/mod.json", "{}", "b/mod.json", "{}", NULL}, "m.zip",
                       (refusal){NULL, 0, "several mods", ""});
}

static void test_a_mod_reads_nothing_outside_itself(void **state)
{
    (void)state;
    static const char *const reads[] = {"read_text 'linked/secret.txt'", "read_text '/mod.json'",
                                        "read_text '..\\\\out/secret.txt'", "read_text 'pipe'",
                                        "read_text '.git/config'"};
    write_text("out/secret.txt", "x");
    write_text("m/.git/config", "x");
    assert_true(symlink("../out", "m/linked") == 0 && mkfifo("m/pipe", 0600) == 0);
    for (size_t i = 0; i < MD_COUNT(reads); i++) {
        write_mod("m", "", reads[i]);
        expect_refused_in(MODS("m"), "m/main.lua", (refusal){reads[i], 1, "no file", ""});
    }
    expect_zip_refused((const char *[]){"m/mod.json", "{\"id\": \"m\"}", "m/main.lua",
                                        "read_text '../x'", "m/../x", "x", "x", "x", NULL},
                       "m/main.lua", (refusal){NULL, 1, "no file", ""});
}

static void test_too_many_too_deep_and_too_large_are_refused(void **state)
{
    (void)state;
    const size_t count = MD_MAX_PACKAGE_FILES + 1;
    md_arena *arena = md_arena_create();
    const char **files = md_arena_alloc(arena, 2 * count + 1, sizeof *files);
    for (size_t i = 0; i < 2 * count; i++)
        files[i] = i % 2 ? "" : md_arena_format(arena, "%zu", i);
    expect_zip_refused(files, "m.zip", (refusal){NULL, 0, "more than 50000 files", ""});

    const char *deep = "x";
    for (int i = 0; i <= MD_MAX_PACKAGE_DEPTH; i++)
        deep = md_arena_format(arena, "d/%s", deep);
    expect_zip_refused((const char *[]){deep, "", NULL}, "m.zip",
                       (refusal){NULL, 0, "32 deep", ""});
    write_mod("m", "", "");
    write_text(md_arena_format(arena, "m/%s", deep), "");
    expect_refused_in(MODS("m"), "m", (refusal){NULL, 0, "32 deep", ""});
    md_arena_destroy(arena);

    assert_int_equal(truncate("m.zip", ((off_t)MD_MAX_PACKAGE_MEGABYTES << 20) + 1), 0);
    expect_refused_in(MODS("m.zip"), "m.zip", (refusal){NULL, 0, "larger than 1024 MB", ""});
}

/* A file is compiled only as rewritten, in which these would be Lua. */
static void test_a_missing_comma_is_still_a_syntax_error(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {"local t = {\n{ 1 }\n{ 2 } }", 3, "expected", "missing comma"},
        {"local t = {\n{ 1 }.x }", 2, "expected", "missing comma"},
        {"local t = { a = { a = 1,\na = 2 }", 2, "expected", "missing comma"},
        {") or 1", 1, "unexpected symbol", ""},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(test_every_variant_gives_the_same_definitions),
        FOLDER_TEST(test_what_could_be_meant_in_two_ways_is_refused),
        FOLDER_TEST(test_a_mod_reads_nothing_outside_itself),
        FOLDER_TEST(test_too_many_too_deep_and_too_large_are_refused),
        cmocka_unit_test(test_a_missing_comma_is_still_a_syntax_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
