/* The manual's examples, which a modder's first mod is copied from. */
#include "mod/loading.h"

#include <stdio.h>
#include <string.h>

#define OPENING "```lua\n"
#define CLOSING "```"

/* An example may name a file that a modder would supply, which is the only fault allowed. */
static void load_example(const char *lua)
{
    const char *base = BASE_MOD;
    md_errors errors = {0};
    md_defs_destroy(
        md_mods_load(&(md_mod_list){.paths = &base, .path_count = 1, .source = lua}, &errors));
    for (uint32_t i = 0; i < errors.kept; i++) {
        if (strcmp(errors.items[i].message, "inline Lua has no files") != 0) {
            md_errors_print(&errors, stderr);
            fail_msg("did not load: %s", lua);
        }
    }
    md_errors_free(&errors);
}

/* Loads each of a page's examples after the base mod, and counts them. */
static uint32_t load_examples(const char *path)
{
    static char page[1 << 16];
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    size_t size = fread(page, 1, sizeof page, file);
    fclose(file);
    assert_true(size < sizeof page);
    page[size] = '\0';

    uint32_t count = 0;
    for (char *rest = page; (rest = strstr(rest, OPENING)); count++) {
        const char *example = rest + strlen(OPENING);
        rest = strstr(example, CLOSING);
        assert_non_null(rest);
        *rest++ = '\0';
        load_example(example);
    }
    return count;
}

static void test_every_example_of_a_mod_loads(void **state)
{
    (void)state;
    static const char *const pages[] = {
        MD_SOURCE_DIR "/README.md",
        MD_SOURCE_DIR "/docs/modding.md",
        MD_SOURCE_DIR "/docs/looks.md",
        MD_SOURCE_DIR "/docs/sounds.md",
    };
    for (size_t i = 0; i < MD_COUNT(pages); i++)
        assert_true(load_examples(pages[i]) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_example_of_a_mod_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
