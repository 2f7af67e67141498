/* What the lines of the settings file mean. */
#include "profile/disk.h"

#include "client/input/preferences.h"
#include "core/hash.h"

#include <stdlib.h>
#include <string.h>

static md_settings_file file;
static md_settings settings;
static md_errors errors;

static void load(void)
{
    md_settings_load(&file, scratch_path("s.txt").text, &settings, &errors);
}

static void save(void)
{
    assert_true(md_settings_save(&file, &settings, &errors));
}

static const char *spelling(const md_settings *of, const md_setting *row)
{
    static char text[MD_SETTING_TEXT_SIZE];
    md_setting_print(of, row, text, sizeof text);
    return text;
}

static void test_every_default_is_valid_and_the_first_file_explains_it(void **state)
{
    (void)state;
    load();
    save();
    load();
    expect_silence(&errors);
    expect_text("s.txt", "\nversion = 1\n");
    for (uint32_t i = 0; i < md_setting_count; i++) {
        const md_setting *row = &md_setting_table[i];
        assert_string_equal(spelling(&settings, row), row->initial);
        assert_ptr_equal(md_setting_named(row->name), row);
        assert_true(i == 0 || row->group >= row[-1].group);
        expect_text("s.txt", row->help);
    }
}

static void test_every_number_of_every_option_is_read_back(void **state)
{
    (void)state;
    for (uint32_t i = 0; i < md_setting_count; i++) {
        const md_setting *row = &md_setting_table[i];
        for (int32_t value = row->low - 1; row->step && value <= row->high + 1; value++) {
            static md_settings other;
            md_setting_set(&settings, row, value);
            assert_true(
                md_setting_parse(&other, row, spelling(&settings, row), (md_origin){0}, &errors));
            expect_equal(row->name, md_setting_get(&other, row),
                         md_clamp((float)value, (float)row->low, (float)row->high));
        }
    }
}

static void test_values_may_be_typed_as_people_do(void **state)
{
    (void)state;
    static const struct {
        const char *line, *name, *want;
    } cases[] = {
        {"  VSync\t=\tNo  ", "vsync", "off"},
        {"gore=LESS # for the children", "gore", "less"},
        {"shake = 40", "shake", "40%"},
        {"shake\u00a0=\u00a040 %\u00a0", "shake", "40%"},
        {"size = 1920 × 1080", "size", "1920x1080"},
        {"name = Player #1", "name", "Player #1"},
        {"name = a = b", "name", "a = b"},
        {"name = \" A \"\"B\"\" # \" # \"C\"", "name", " A \"B\" # "},
        {"name = # nobody", "name", ""},
        {"word_list = \"C:\\new\\мои слова.txt\"", "word_list", "C:\\new\\мои слова.txt"},
        {"# shake = 0%\rshake = 10%\r", "shake", "10%"},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        scratch_write("s.txt", cases[i].line);
        load();
        expect_silence(&errors);
        assert_string_equal(spelling(&settings, md_setting_named(cases[i].name)), cases[i].want);
    }
}

static void test_a_bad_line_is_told_with_its_number_and_fix_and_survives(void **state)
{
    (void)state;
    static const struct {
        const char *line, *told;
    } cases[] = {
        {"shake = 0.5", "from 0% to 150%"},
        {"shake = 1", "from 0% to 150%"},
        {"shake = -10", "from 0% to 150%"},
        {"shake = 99999999999999999999999", "from 0% to 150%"},
        {"shake =", "from 0% to 150%"},
        {"gore = %s%n", "off, less or full"},
        {"size = 1280", "1280x720"},
        {"size = 0x0", "1280x720"},
        {"size = 800x600x32", "1280x720"},
        {"shkae = 10%", "Did you mean \"shake\""},
        {"shake: 10%", "NAME = VALUE"},
        {"= 10%", "NAME = VALUE"},
        {"name = \"Ann", "one \" at each end"},
        {"name = \"Ann\" Lee", "one \" at each end"},
        {"name = Ren\xe9", "save the file as UTF-8"},
        {"name = \033[2J", "control character"},
        {"name = Жжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжж", "96 bytes"},
        {"bind. = R", "bind.keys.reload = R"},
        {"version = one", "version = 1"},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, "vsync = off\r\n\r\n%s\r\nflashes = 20%%", cases[i].line);
        scratch_write("s.txt", text);
        load();
        assert_int_equal(errors.errors, 1);
        assert_int_equal(errors.items->line, 3);
        assert_string_equal(errors.items->file, scratch_path("s.txt").text);
        expect_told(&errors, cases[i].told);
        assert_true(!settings.vsync && settings.flashes == 0.2f && settings.shake == 1);

        settings.shake = 0.3f;
        save();
        snprintf(text + strlen(text), sizeof text - strlen(text), "\r\nshake = 30%%\r\n");
        assert_string_equal(scratch_text("s.txt"), text);
    }
}

static void test_the_binding_that_the_first_file_suggests_works(void **state)
{
    (void)state;
    load();
    save();
    const char *sample = strstr(scratch_text("s.txt"), "bind.");
    assert_non_null(sample);
    scratch_write("s.txt", sample);
    load();
    md_bindings bindings = md_bindings_of(&settings, "s.txt", &errors);
    expect_silence(&errors);
    assert_int_equal(md_control_of(&bindings.sets[MD_KEYSET_FIRST], MD_KEY_Q), MD_CONTROL_RELOAD);
}

static void test_a_save_changes_nothing_but_the_values(void **state)
{
    (void)state;
    scratch_write("s.txt", "# mine\n  SHAKE=50   # gentle\nvsync = YES\nname =# who?\n"
                           "bind.a = A\nbind.b = B # why\nbind.c = C\nbind.d = nonsense\n");
    load();
    assert_int_equal(md_settings_binding(&settings, "c")->line, 7);
    settings.shake = 0;
    snprintf(settings.name, sizeof settings.name, "Bo");
    assert_true(md_settings_bind(&settings, "a", NULL) && md_settings_bind(&settings, "b", NULL));
    assert_true(md_settings_bind(&settings, "c", "#") && md_settings_bind(&settings, "pad.e", ""));
    save();
    expect_silence(&errors);
    assert_string_equal(scratch_text("s.txt"),
                        "# mine\n  SHAKE=0%   # gentle\nvsync = YES\nname = Bo # who?\n"
                        "# why\nbind.c = \"#\"\nbind.d = nonsense\nbind.pad.e =\n");
}

static void test_of_two_lines_the_last_good_one_counts_and_is_changed(void **state)
{
    (void)state;
    scratch_write("s.txt", "shake = 10%\nshake = 20%\n");
    load();
    expect_told(&errors, "also set on line 1");
    expect_equal("shake", settings.shake, 0.2f);
    settings.shake = 0.3f;
    save();
    assert_string_equal(scratch_text("s.txt"), "shake = 10%\nshake = 30%\n");
}

static void test_any_name_is_read_back_as_typed(void **state)
{
    (void)state;
    static const char *const parts[] = {" ",      "\"", "#",  "=", "\\", "a",
                                        "\u00a0", "Ж",  "名", "😀", "%s"};
    scratch_write("s.txt", "name = x # me\n");
    uint64_t bits = 0;
    for (int round = 0; round < 150; round++) {
        char name[MD_NAME_SIZE] = "";
        for (int i = 0; i < round % 7; i++)
            snprintf(name + strlen(name), sizeof name - strlen(name), "%s",
                     parts[md_scramble(++bits) % MD_COUNT(parts)]);
        load();
        memcpy(settings.name, name, sizeof name);
        save();
        load();
        expect_silence(&errors);
        assert_string_equal(settings.name, name);
    }
    expect_text("s.txt", " # me\n");
}

static void test_a_name_cannot_add_a_line(void **state)
{
    (void)state;
    load();
    snprintf(settings.name, sizeof settings.name, "A\nvsync = off");
    save();
    load();
    expect_silence(&errors);
    assert_true(settings.vsync);
    assert_string_equal(settings.name, "A vsync = off");
}

#define BYTES(text) text, sizeof(text) - 1

static void test_the_encodings_of_notepad_are_read_and_kept(void **state)
{
    (void)state;
    static const struct {
        const char *before;
        size_t before_size;
        const char *after;
        size_t after_size;
    } cases[] = {
        {BYTES("\xef\xbb\xbfname=Ж\r\n"), BYTES("\xef\xbb\xbfname=😀\r\n")},
        {BYTES("\xff\xfen\0a\0m\0e\0=\0\x16\x04\r\0\n\0"),
         BYTES("\xff\xfen\0a\0m\0e\0=\0\x3d\xd8\0\xde\r\0\n\0")},
        {BYTES("\xfe\xff\0n\0a\0m\0e\0=\x04\x16"), BYTES("\xfe\xff\0n\0a\0m\0e\0=\xd8\x3d\xde\0")},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        put_bytes("s.txt", cases[i].before, cases[i].before_size);
        load();
        assert_string_equal(settings.name, "Ж");
        snprintf(settings.name, sizeof settings.name, "😀");
        save();
        expect_silence(&errors);
        md_bytes want = {0};
        md_bytes_put(&want, cases[i].after, cases[i].after_size);
        expect_bytes("s.txt", want);
    }
}

static void test_mods_are_switched_by_their_whole_id(void **state)
{
    (void)state;
    scratch_write("s.txt", "mods = ember,night  gone\n");
    load();
    assert_true(md_settings_mod_is_on(&settings, "night"));
    assert_false(md_settings_mod_is_on(&settings, "emb"));
    assert_true(md_settings_switch_mod(&settings, "night", false));
    assert_true(md_settings_switch_mod(&settings, "emb", true));
    save();
    assert_string_equal(scratch_text("s.txt"), "mods = ember, gone, emb\n");
}

static void test_too_much_is_refused_and_not_cut(void **state)
{
    (void)state;
    md_bytes text = {0};
    for (int i = 0; i <= MD_MAX_BINDINGS; i++)
        md_bytes_print(&text, "bind.a%d = A\n", i);
    md_bytes_print(&text, "word_list = %05000d\n", 0);
    put_bytes("s.txt", text.data, text.size);
    free(text.data);
    load();
    assert_int_equal(errors.errors, 2);
    assert_int_equal(settings.binding_count, MD_MAX_BINDINGS);
    assert_string_equal(settings.word_list, "");
    md_errors_free(&errors);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_every_default_is_valid_and_the_first_file_explains_it),
        SCRATCH_TEST(test_every_number_of_every_option_is_read_back),
        SCRATCH_TEST(test_values_may_be_typed_as_people_do),
        SCRATCH_TEST(test_a_bad_line_is_told_with_its_number_and_fix_and_survives),
        SCRATCH_TEST(test_the_binding_that_the_first_file_suggests_works),
        SCRATCH_TEST(test_a_save_changes_nothing_but_the_values),
        SCRATCH_TEST(test_of_two_lines_the_last_good_one_counts_and_is_changed),
        SCRATCH_TEST(test_any_name_is_read_back_as_typed),
        SCRATCH_TEST(test_a_name_cannot_add_a_line),
        SCRATCH_TEST(test_the_encodings_of_notepad_are_read_and_kept),
        SCRATCH_TEST(test_mods_are_switched_by_their_whole_id),
        SCRATCH_TEST(test_too_much_is_refused_and_not_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
