/* What `mod check` makes of images and sounds that cannot be used. */
#include "cli/program.h"

#include <stdio.h>
#include <unistd.h>

static void expect_failed_check(const char *name, const char *lua, off_t size, const char *reason)
{
    md_path mod = scratch_mod(name, lua), path = mod;
    assert_true(md_path_append(&path, "asset"));
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    assert_int_equal(ftruncate(fileno(file), size), 0);
    assert_int_equal(fclose(file), 0);
    assert_int_equal(MADDER("mod", "check", mod.text), 1);
    expect_text("madder.err", reason);
    expect_text("madder.err", "1 file cannot be used");
    assert_int_equal(MADDER("sim", "--ticks", "1", "--mod", mod.text), 0);
}

static void test_a_file_that_is_stood_in_for_fails_the_check_but_plays(void **state)
{
    (void)state;
    const char *image = "rig 'it' { sheet = { image = 'asset' } }";
    expect_failed_check("huge_image", image, 33 << 20, "too large");
    expect_failed_check("damaged_image", image, 100, "not a PNG");
    expect_failed_check("huge_sound", "sound 'it' { file = 'asset' }", 33 << 20, "too large");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_file_that_is_stood_in_for_fails_the_check_but_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
