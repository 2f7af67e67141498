/* The settings file survives whatever happens round it. */
#include "profile/disk.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    md_settings_file file;
    md_settings settings;
} game;

static game one, other;
static md_errors errors;

static void load(game *copy)
{
    md_settings_load(&copy->file, scratch_path("s.txt").text, &copy->settings, &errors);
}

static bool save(game *copy)
{
    return md_settings_save(&copy->file, &copy->settings, &errors);
}

static void expect_save_refused(const char *why)
{
    one.settings.shake = 0.7f;
    assert_false(save(&one));
    expect_told(&errors, why);
}

static void test_two_copies_and_an_editor_keep_each_others_changes(void **state)
{
    (void)state;
    scratch_write("s.txt", "mods = a, b\nshake = 100%\n");
    load(&one);
    load(&other);
    scratch_write("s.txt", "# edited\nmods = a, b\nshake = 100%\ngore = off\n");
    one.settings.shake = 0.1f;
    md_settings_switch_mod(&one.settings, "c", true);
    md_settings_bind(&one.settings, "fire", "F");
    other.settings.vsync = false;
    md_settings_switch_mod(&other.settings, "a", false);
    assert_true(save(&one) && save(&other));
    other.settings.flashes = 0;
    assert_true(save(&other));
    assert_string_equal(scratch_text("s.txt"), "# edited\nmods = b, c\nshake = 10%\ngore = off\n"
                                               "bind.fire = F\nvsync = off\nflashes = 0%\n");
}

static void test_a_save_that_meets_the_lock_is_made_by_the_next(void **state)
{
    (void)state;
    scratch_write("s.txt", "");
    load(&one);
    holder held = holder_start("s.txt", NULL);
    expect_save_refused("another program");
    holder_release(held);
    assert_true(save(&one));
    assert_string_equal(scratch_text("s.txt"), "shake = 70%\n");
}

static void test_what_is_not_text_is_never_overwritten(void **state)
{
    (void)state;
    static char huge[(1 << 20) + 1];
    memset(huge, '#', sizeof huge);
    static const struct {
        const char *data;
        size_t size;
        const char *why;
    } cases[] = {
        {"shake = 0%\n\0\0\0", 14, "not text"},
        {"\xff\xfe#\0\0\xd8", 6, "not text"},
        {"\xff\xfe#\0#", 5, "not text"},
        {huge, sizeof huge, "too large"},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        put_bytes("s.txt", cases[i].data, cases[i].size);
        md_bytes before = bytes_of("s.txt");
        load(&one);
        expect_told(&errors, cases[i].why);
        expect_equal("shake", one.settings.shake, 1);
        expect_save_refused(cases[i].why);
        expect_bytes("s.txt", before);
    }
}

static void test_what_is_not_a_file_is_never_replaced(void **state)
{
    (void)state;
    md_path path = scratch_path("s.txt");
    for (int kind = 0; kind < 3; kind++) {
        assert_int_equal(kind == 0   ? mkdir(path.text, 0700)
                         : kind == 1 ? mkfifo(path.text, 0600)
                                     : symlink("unmounted/s.txt", path.text),
                         0);
        load(&one);
        expect_told(&errors, "cannot be read");
        expect_save_refused(kind == 2 ? "link to nothing" : "not an ordinary file");
        struct stat status;
        assert_true(lstat(path.text, &status) == 0 && !S_ISREG(status.st_mode));
        assert_int_equal(remove(path.text), 0);
    }
}

static void test_a_newer_file_applies_and_is_left_alone(void **state)
{
    (void)state;
    scratch_write("s.txt", "version = 2\nshake = 10%\n");
    load(&one);
    expect_told(&errors, "newer version");
    expect_equal("shake", one.settings.shake, 0.1f);
    expect_save_refused("newer version");
    assert_string_equal(scratch_text("s.txt"), "version = 2\nshake = 10%\n");
}

static void test_a_link_and_permissions_stay(void **state)
{
    (void)state;
    scratch_write("dotfiles/madder", "shake = 10%\n");
    assert_int_equal(chmod(scratch_path("dotfiles/madder").text, 0640), 0);
    assert_int_equal(symlink("dotfiles/madder", scratch_path("s.txt").text), 0);
    load(&one);
    one.settings.shake = 0.2f;
    assert_true(save(&one));
    assert_string_equal(scratch_text("dotfiles/madder"), "shake = 20%\n");
    struct stat status;
    assert_true(lstat(scratch_path("s.txt").text, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(scratch_path("s.txt").text, &status) == 0 && (status.st_mode & 0777) == 0640);
}

static void meet_permissions(void)
{
    become_ordinary_user();
    md_path path = scratch_path("s.txt"), folder = scratch_path(".");
    scratch_write("s.txt", "shake = 10%\n");
    assert_int_equal(chmod(path.text, 0200), 0);
    load(&one);
    expect_told(&errors, "permission");
    expect_save_refused("permission");

    assert_int_equal(chmod(path.text, 0400), 0);
    load(&one);
    expect_equal("shake", one.settings.shake, 0.1f);
    expect_save_refused("permission");

    assert_true(chmod(path.text, 0600) == 0 && chmod(folder.text, 0500) == 0);
    expect_save_refused("permission");
    assert_int_equal(chmod(folder.text, 0700), 0);
}

static void test_an_unreadable_or_read_only_file_or_folder_is_left_alone(void **state)
{
    (void)state;
    child_finish(child_start(meet_permissions));
    assert_string_equal(scratch_text("s.txt"), "shake = 10%\n");
}

static void fill_the_disk(void)
{
    load(&one);
    limit_file_size(5);
    one.settings.shake = 0.7f;
    bool saved = save(&one);
    limit_file_size(SIZE_MAX);
    assert_false(saved);
    expect_told(&errors, "cannot be saved");
    assert_string_equal(scratch_text("s.txt"), "shake = 10%\n");
    assert_int_equal(count_files(".new"), 0);
    assert_true(save(&one));
}

static void test_a_full_disk_keeps_the_old_file_until_there_is_room(void **state)
{
    (void)state;
    scratch_write("s.txt", "shake = 10%\n");
    child_finish(child_start(fill_the_disk));
    assert_string_equal(scratch_text("s.txt"), "shake = 70%\n");
}

static void use_an_odd_home(void)
{
    unsetenv("MADDER_HOME");
    unsetenv("XDG_CONFIG_HOME");
    setenv("HOME", scratch_path("Мой дом %s").text, 1);
    md_settings_load(&one.file, NULL, &one.settings, &errors);
    assert_true(save(&one));
    expect_silence(&errors);

    unsetenv("HOME");
    md_settings_load(&one.file, NULL, &one.settings, &errors);
    expect_save_refused("no folder");
}

static void test_a_home_may_have_any_name_or_be_missing(void **state)
{
    (void)state;
    child_finish(child_start(use_an_odd_home));
    expect_text("Мой дом %s/.config/madder/settings.txt", "version = 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_two_copies_and_an_editor_keep_each_others_changes),
        SCRATCH_TEST(test_a_save_that_meets_the_lock_is_made_by_the_next),
        SCRATCH_TEST(test_what_is_not_text_is_never_overwritten),
        SCRATCH_TEST(test_what_is_not_a_file_is_never_replaced),
        SCRATCH_TEST(test_a_newer_file_applies_and_is_left_alone),
        SCRATCH_TEST(test_a_link_and_permissions_stay),
        SCRATCH_TEST(test_an_unreadable_or_read_only_file_or_folder_is_left_alone),
        SCRATCH_TEST(test_a_full_disk_keeps_the_old_file_until_there_is_room),
        SCRATCH_TEST(test_a_home_may_have_any_name_or_be_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
