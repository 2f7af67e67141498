/* madder shot --screen, through the real program and renderer. */
#include "cli/program.h"
#include "menus/driver.h"

#include <stb_image.h>
#include <unistd.h>

/* The share of the picture's top left quarter that is the logo's red. */
static double redness(const char *name)
{
    int width, height, red = 0;
    uint8_t *rgb = stbi_load(scratch_path(name).text, &width, &height, NULL, 3);
    assert_non_null(rgb);
    for (int y = 0; y < height / 2; y++) {
        for (int x = 0; x < width / 2; x++) {
            const uint8_t *pixel = &rgb[3 * (size_t)(y * width + x)];
            red += pixel[0] > 170 && pixel[1] < 110 && pixel[2] < 110;
        }
    }
    stbi_image_free(rgb);
    return 4.0 * red / width / height;
}

static void test_screens_are_pictured_and_the_users_files_left_alone(void **state)
{
    (void)state;
    scratch_write("config/settings.txt", "a line that would be reported\n");
    const json_t *answer = MADDER_JSON("shot", "--screen", "title,options:2", "--size", "320x180",
                                       "--quality", "low", "--out", scratch_path("a.png").text);
    expect_keys(answer, "commands.md", "files " VERDICT_KEYS);
    assert_string_equal(json_string_value(json_array_get(json_object_get(answer, "files"), 1)),
                        scratch_path("a-options-2.png").text);
    expect_between("red on the title", redness("a-title.png"), 0.08, 0.4);
    expect_between("red on the options", redness("a-options-2.png"), 0, 0.02);
    assert_string_equal(scratch_text("madder.err"), "");
    assert_string_equal(scratch_text("config/settings.txt"), "a line that would be reported\n");
    assert_int_not_equal(access(scratch_path("data/profile.db").text, F_OK), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(test_screens_are_pictured_and_the_users_files_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
