/* What editors are told must be what a mod really has. */
#include "mod/mod.h"
#include "scenario/annotations.h"
#include "scenario/suite.h"
#include "support/expect.h"

#include <stdlib.h>
#include <string.h>

static void test_the_committed_annotations_are_up_to_date(void **state)
{
    (void)state;
    md_bytes fresh = md_annotations();
    char *committed = calloc(fresh.size + 2, 1);
    FILE *file = fopen(MD_SOURCE_DIR "/docs/annotations.lua", "rb");
    assert_true(file && committed);
    bool same = fread(committed, 1, fresh.size + 1, file) == fresh.size &&
                memcmp(committed, fresh.data, fresh.size) == 0;
    fclose(file);
    free(committed);
    free(fresh.data);
    if (!same)
        fail_msg("run: build/madder mod annotations > docs/annotations.lua");
}

static void expect_methods(const char *text, const char *class, const luaL_Reg *methods)
{
    for (; methods->name; methods++) {
        char line[128];
        snprintf(line, sizeof line, "---@field %s fun(self: md.test.%s", methods->name, class);
        if (!strstr(text, line))
            fail_msg("%s:%s is not in scenario/annotations.c", class, methods->name);
    }
}

static void test_every_method_of_a_test_is_declared(void **state)
{
    (void)state;
    md_bytes bytes = md_annotations();
    const char *text = (const char *)bytes.data;
    expect_methods(text, "world", md_world_commands);
    expect_methods(text, "world", md_world_queries);
    expect_methods(text, "world", md_status_queries);
    expect_methods(text, "body", md_body_methods);
    expect_methods(text, "body", md_player_methods);
    expect_methods(text, "body", md_status_queries);
    free(bytes.data);
}

static void test_every_global_of_a_mod_is_declared(void **state)
{
    (void)state;
    md_bytes bytes = md_annotations(), lua = {0};
    md_bytes_print(&lua, "local declared = {} for _, name in ipairs(('_G _VERSION assert error "
                         "ipairs math next pairs print require select string table tonumber "
                         "tostring type utf8");
    for (const char *line = (const char *)bytes.data; line; line = strchr(line + 1, '\n')) {
        const char *name = line + (strncmp(line, "\nfunction ", 10) == 0 ? 10 : 1);
        md_bytes_print(&lua, " %.*s", (int)strspn(name, "abcdefghijklmnopqrstuvwxyz_"), name);
    }
    md_bytes_print(&lua, "'):split(' ')) do declared[name] = true end\n"
                         "for name in pairs(_G) do assert(declared[name], name) end");
    md_errors errors = {0};
    md_defs_destroy(md_mods_load(&(md_mod_list){.source = (const char *)lua.data}, &errors));
    md_errors_print(&errors, stderr);
    expect_equal("globals that are not declared", errors.errors, 0);
    md_errors_free(&errors);
    free(bytes.data);
    free(lua.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_committed_annotations_are_up_to_date),
        cmocka_unit_test(test_every_method_of_a_test_is_declared),
        cmocka_unit_test(test_every_global_of_a_mod_is_declared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
