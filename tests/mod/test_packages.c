/* Mods as folders and zips. */
#include "core/crc.h"
#include "defs/bytes.h"
#include "mod/mod_files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void test_the_base_mod_loads_without_a_warning(void **state)
{
    (void)state;
    md_errors errors = {0};
    md_mod_list base = MODS(BASE_MOD);
    base.advise = true;
    md_defs_destroy(md_mods_load(&base, &errors));
    md_errors_print(&errors, stderr);
    expect_equal("errors and warnings", errors.errors + errors.warnings, 0);
    md_errors_free(&errors);
}

static void test_a_mod_borrows_only_what_an_earlier_one_has_run(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {"\nrequire 'c:lib.used'", 2, "in no mod", "depends"},
        {"\nrequire 'a:lib.unused'", 2, "no module that its mod has run", ""},
        {"\nrequire 'a:main'", 2, "no module", ""},
    };
    write_mod("a", "", "require 'lib.used' require 'kit'");
    write_text("a/lib/used.lua", "return 40");
    write_text("a/lib/unused.lua", "return 0");
    write_text("a/kit/init.lua", "return 2");
    write_mod("b", "\"a\"", "variable 'v' { initial = require 'a:lib.used' + require 'a:kit' }");
    expect_variable(MODS("b", "a"), 42);
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        write_text("b/main.lua", cases[i].lua);
        expect_refused_in(MODS("a", "b"), "b/main.lua", cases[i]);
    }
}

static void test_a_mod_requires_and_reads_its_own_files(void **state)
{
    (void)state;
    write_mod("m", "",
              "local a, b = require 'lib.count', require 'lib/count'\n"
              "local rows = read_text('rows.txt'):split('\\n')\n"
              "variable 'v' { initial = a + b + require 'kit' + rows[1] + #rows[2] }");
    write_text("m/lib/count.lua", "runs = 1 "
                                  "ammo 'once' return 100");
    write_text("m/kit/init.lua", "\xef\xbb\xbfreturn 20 * runs\r\n");
    write_text("m/rows.txt", "\xef\xbb\xbf"
                             "4\r\nabc\r\n");
    expect_variable(MODS("m/", "./m"), 227);

    write_text("m/main.lua", "level 'l' { map = read_text 'rows.txt', legend = { sign = '.' } }");
    write_text("m/rows.txt", "\xef\xbb\xbf\r\n..\r\n..\r\n...\r\n");
    expect_refused_in(MODS("m"), "m/rows.txt", (refusal){NULL, 4, "map row 3 has 3 cells", ""});
}

static void test_a_mod_reaches_no_other_file(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {"\nrequire 'lib.gnus'", 2, "no file \"lib/gnus.lua\"", "\"lib/guns.lua\""},
        {"\nrequire 'lib/guns.lua'", 2, "module's name", "Leave out"},
        {"\nrequire 'main'", 2, "still running", ""},
        {"\nread_text '../outside.txt'", 2, "no file", ""},
        {"\nread_text 'link.txt'", 2, "no file", "links"},
        {"\nread_text 'lib'", 2, "no file", ""},
    };
    write_text("outside.txt", "x");
    write_text("m/lib/guns.lua", "");
    assert_int_equal(symlink("../outside.txt", "m/link.txt"), 0);
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        write_mod("m", "", cases[i].lua);
        expect_refused_in(MODS("m"), "m/main.lua", cases[i]);
    }
}

static void test_an_error_names_the_file_that_brought_it(void **state)
{
    (void)state;
    write_mod("a", "", "variable 'v' {}");
    write_mod("b", "\"a\"", "require 'sub.part'");
    write_text("b/sub/part.lua", "patch.variable 'v' {\ninitial = 'x' }");
    expect_refused_in(MODS("a", "b"), "b/sub/part.lua", (refusal){NULL, 2, "initial is", ""});
    write_text("b/sub/part.lua", "\n\nlocal = 1");
    expect_refused_in(MODS("a", "b"), "b/sub/part.lua", (refusal){NULL, 3, "expected", ""});
    write_bytes("b/sub/part.lua", "x\0y\0", 4);
    expect_refused_in(MODS("a", "b"), "b/sub/part.lua", (refusal){NULL, 0, "not UTF-8", "UTF-16"});
    assert_int_equal(truncate("b/sub/part.lua", 2 << 20), 0);
    expect_refused_in(MODS("a", "b"), "b/sub/part.lua", (refusal){NULL, 0, "larger than", ""});
}

static void test_mods_load_after_what_they_depend_on_and_otherwise_in_order(void **state)
{
    (void)state;
    write_mod("a", "", "variable 'v' { initial = 1 } secret = 1");
    write_mod("b", "\"a\"", "patch.variable 'v' { initial = 2 }");
    write_mod("c", "\"a\"", "patch.variable 'v' { initial = 3 }");
    expect_variable(MODS("b", "c", "a"), 3);
    expect_variable(MODS("c", "a", "b"), 2);

    expect_refused_in(MODS("b"), "b/mod.json", (refusal){NULL, 2, "depends on \"a\"", "--mod"});
    write_mod("c", "", "local x = secret");
    expect_refused_in(MODS("a", "c"), "c/main.lua", (refusal){NULL, 1, "unknown name", ""});
    write_text("c/mod.json", "{\"id\": \"a\"}");
    expect_refused_in(MODS("a", "c"), "c/mod.json", (refusal){NULL, 1, "\"a\" too", ""});
    write_mod("a", "\"b\"", "");
    expect_refused_in(MODS("a", "b"), "a/mod.json", (refusal){NULL, 2, "circle", ""});
}

static void test_a_bad_manifest_gives_its_line(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {"{\"id\": \"m\",\n}", 2, "expected", "no comma after a last item"},
        {"", 1, "expected", "Write it as"},
        {"[]", 1, "no JSON object", ""},
        {"{}", 1, "\"id\" is missing", ""},
        {"{\n\"id\": \"My Mod\"}", 2, "snake_case", ""},
        {"{\"id\": \"m\",\n\"depend\": []}", 2, "unknown field", "\"depends\""},
        {"{\"id\": \"m\",\n\"depends\": \"base\"}", 2, "no list", "[\"base\"]"},
        {"{\"id\": \"m\",\n\"version\": 1}", 2, "no text", "quotes"},
        {"{\"id\": \"version\",\n\"version\": \"../x\"}", 2, "\"version\" is", "1.2"},
        {"{\"id\": \"m\", \"depends\": [\"a\",\n\"b 1.2\"]}", 2, "\"b 1.2\" is no", ">= 1.2"},
        {"{\"id\": \"m\",\n\"format\": \"1\"}", 2, "\"format\" is not", "without quotes"},
        {"\xef\xbb\xbf{\"id\": \"m\",\r\n\"format\": 2}", 2, "for a newer Madder", "newer"},
    };
    write_text("m/main.lua", "");
    expect_refused_in(MODS("m"), "m", (refusal){NULL, 0, "no file \"mod.json\"", ""});
    expect_refused_in(MODS("n"), "n", (refusal){NULL, 0, "cannot open", "folder or zip"});
    expect_refused_in(MODS("m/main.lua"), "main.lua", (refusal){NULL, 0, "neither", ""});
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        write_text("m/mod.json", cases[i].lua);
        expect_refused_in(MODS("m"), "m/mod.json", cases[i]);
    }
}

static void test_a_zip_loads_with_or_without_a_folder_round_its_files(void **state)
{
    (void)state;
    static const char *const zips[][7] = {
        {"mod.json", "{\"id\": \"m\"}", "main.lua", "require 'a.b'", "a/b.lua",
         "variable 'v' { initial = 7 }"},
        {"m/mod.json", "{\"id\": \"m\"}", "m/main.lua", "variable 'v' { initial = 7 }",
         "__MACOSX/m/._main.lua", "x"},
    };
    for (size_t i = 0; i < MD_COUNT(zips); i++) {
        md_bytes zip = zip_of(zips[i]);
        write_bytes("мой мод.zip", zip.data, zip.size);
        expect_variable(MODS("мой мод.zip"), 7);
        free(zip.data);
    }
}

static void test_a_damaged_zip_is_refused(void **state)
{
    (void)state;
    assert_int_equal(md_crc32("123456789", 9), 0xcbf43926u); /* the standard check value */
    md_bytes zip = zip_of((const char *const[]){"main.lua", "variable 'v' { initial = 7 }",
                                                "mod.json", "{\"id\": \"m\"}", NULL});
    write_bytes("m.zip", zip.data, zip.size - 30);
    expect_refused_in(MODS("m.zip"), "m.zip", (refusal){NULL, 0, "whole zip", ""});
    *strchr((char *)zip.data + 30, '7') = '8';
    write_bytes("m.zip", zip.data, zip.size);
    expect_refused_in(MODS("m.zip"), "m.zip/main.lua", (refusal){NULL, 0, "damaged", ""});
    free(zip.data);
}

static const md_file *file_of(const md_defs *defs, const char *sound)
{
    return &defs->sounds[md_defs_find(defs, MD_KIND_SOUND, sound)].file;
}

static void test_a_definition_gets_the_file_of_the_mod_that_named_it(void **state)
{
    (void)state;
    write_mod("a", "", "for _, id in ipairs { 'x', 'y', 'z' } do sound(id) { file = 'é/f' } end");
    write_bytes("a/é/f", "one\0\r\n", 6);
    md_bytes zip = zip_of((const char *const[]){
        "mod.json", "{\"id\": \"b\", \"version\": \"2\", \"depends\": [\"a\"]}", "main.lua",
        "patch.sound 'y' { file = 'é/f' } patch.sound 'z' { volume = 1 }", "é/f", "two", NULL});
    write_bytes("b.zip", zip.data, zip.size);
    md_defs *defs = load_mods(MODS("b.zip", "a"));
    assert_int_equal(file_of(defs, "x")->size, 6);
    assert_memory_equal(file_of(defs, "x")->bytes, "one\0\r\n", 6);
    assert_ptr_equal(file_of(defs, "z")->bytes, file_of(defs, "x")->bytes);
    assert_memory_equal(file_of(defs, "y")->bytes, "two", 3);
    assert_string_equal(file_of(defs, "y")->path, "b.zip/é/f");
    assert_int_equal(defs->mods.count, 2);
    assert_string_equal(defs->mods.items[0].name, "a");
    assert_string_equal(defs->mods.items[1].version, "2");
    assert_string_equal(defs->mods.items[1].depends.items[0], "a");

    md_bytes bytes = md_defs_to_bytes(defs, MD_DEFS_ALL);
    md_defs *copy = md_defs_from_bytes(bytes.data, bytes.size, &(md_errors){0});
    assert_string_equal(file_of(copy, "y")->name, "é/f");
    assert_null(file_of(copy, "y")->bytes);
    md_defs_destroy(copy);
    md_defs_destroy(defs);
    free(bytes.data);
    free(zip.data);
}

static void test_a_named_file_must_be_in_the_mod(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {"sound 'x' {\nfile = 'bnag.wav' }", 2, "no file \"bnag.wav\"", "\"bang.wav\""},
        {"sound 'x' { file = '../outside.wav' }", 1, "no file", "not followed"},
        {"sound 'x' { file = 'shortcut' }", 1, "no file", "not followed"},
        {"sound 'x' { file = '' }", 1, "file is the text", "the name of a file"},
        {"sound 'x' { file = 3 }", 1, "file is 3", "the name of a file"},
    };
    write_text("outside.wav", "x");
    write_text("m/bang.wav", "x");
    assert_int_equal(symlink("../outside.wav", "m/shortcut"), 0);
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        write_mod("m", "", cases[i].lua);
        expect_refused_in(MODS("m"), "m/main.lua", cases[i]);
    }
    expect_refusals(&(refusal){"sound 'x' { file = 'outside.wav' }", 1, "has no files", ""}, 1);
}

static void test_a_manifest_is_read_without_running_the_mod(void **state)
{
    (void)state;
    write_mod("m", "\"base\"", "error 'it ran'");
    md_arena *arena = md_arena_create();
    md_errors errors = {0};
    md_mod_info info = {0};
    assert_false(md_mod_read_info("nothing", arena, &info, &errors));
    assert_true(md_mod_read_info("m/", arena, &info, &errors));
    assert_int_equal(errors.errors, 1);
    assert_string_equal(info.id, "m");
    assert_string_equal(info.version, "");
    assert_string_equal(info.depends.items[0], "base");
    md_errors_free(&errors);
    md_arena_destroy(arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(test_a_definition_gets_the_file_of_the_mod_that_named_it),
        FOLDER_TEST(test_a_named_file_must_be_in_the_mod),
        FOLDER_TEST(test_a_manifest_is_read_without_running_the_mod),
        FOLDER_TEST(test_the_base_mod_loads_without_a_warning),
        FOLDER_TEST(test_a_mod_borrows_only_what_an_earlier_one_has_run),
        FOLDER_TEST(test_a_mod_requires_and_reads_its_own_files),
        FOLDER_TEST(test_a_mod_reaches_no_other_file),
        FOLDER_TEST(test_an_error_names_the_file_that_brought_it),
        FOLDER_TEST(test_mods_load_after_what_they_depend_on_and_otherwise_in_order),
        FOLDER_TEST(test_a_bad_manifest_gives_its_line),
        FOLDER_TEST(test_a_zip_loads_with_or_without_a_folder_round_its_files),
        FOLDER_TEST(test_a_damaged_zip_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
