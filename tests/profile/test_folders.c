#include "client/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void expect_folder(md_folder folder, const char *in_scratch)
{
    md_path path;
    assert_true(md_user_folder(folder, &path));
    assert_string_equal(path.text, scratch_path(in_scratch).text);
    assert_int_equal(access(path.text, W_OK), 0);
}

static void test_user_folders_follow_madder_home_then_xdg_then_home(void **state)
{
    (void)state;
    setenv("HOME", scratch_path("Мой дом").text, 1);
    setenv("MADDER_HOME", "", 1);
    setenv("XDG_CACHE_HOME", "relative", 1);
    unsetenv("XDG_DATA_HOME");
    expect_folder(MD_FOLDER_CACHE, "Мой дом/.cache/madder");
    expect_folder(MD_FOLDER_DATA, "Мой дом/.local/share/madder");

    setenv("XDG_CACHE_HOME", scratch_path("xdg").text, 1);
    expect_folder(MD_FOLDER_CACHE, "xdg/madder");

    setenv("MADDER_HOME", scratch_path("own").text, 1);
    expect_folder(MD_FOLDER_CACHE, "own/cache");
    expect_folder(MD_FOLDER_DATA, "own/data");
    expect_folder(MD_FOLDER_CONFIG, "own/config");
}

static void test_a_folder_that_cannot_be_made_is_refused(void **state)
{
    (void)state;
    md_path path;
    setenv("MADDER_HOME", MD_SOURCE_DIR "/CMakeLists.txt", 1);
    assert_false(md_user_folder(MD_FOLDER_DATA, &path));

    char endless[2 * sizeof path.text] = "";
    memset(endless, 'x', sizeof endless - 1);
    setenv("MADDER_HOME", endless, 1);
    assert_false(md_user_folder(MD_FOLDER_DATA, &path));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_user_folders_follow_madder_home_then_xdg_then_home),
        SCRATCH_TEST(test_a_folder_that_cannot_be_made_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
