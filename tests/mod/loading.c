#include "mod/loading.h"

#include "defs/bytes.h"

#include <stdlib.h>
#include <string.h>

md_defs *load_mods(md_mod_list mods)
{
    md_errors errors = {0};
    md_defs *defs = md_mods_load(&mods, &errors);
    if (!defs) {
        md_errors_print(&errors, stderr);
        fail_msg("did not load: %s", mods.source ? mods.source : "the mods above");
    }
    md_errors_free(&errors);
    return defs;
}

md_defs *load_lua(const char *lua)
{
    return load_mods((md_mod_list){.source = lua});
}

void expect_lua_passes(const char *lua)
{
    md_defs_destroy(load_lua(lua));
}

static md_bytes bytes_of(const char *lua)
{
    md_defs *defs = load_lua(lua);
    md_bytes bytes = md_defs_to_bytes(defs, MD_DEFS_ALL);
    md_defs_destroy(defs);
    return bytes;
}

void expect_same_defs(const char *lua, const char *other_lua)
{
    md_bytes first = bytes_of(lua);
    md_bytes second = bytes_of(other_lua);
    bool same = first.size == second.size && memcmp(first.data, second.data, first.size) == 0;
    free(first.data);
    free(second.data);
    if (!same)
        fail_msg("these define different things:\n%s\n%s", lua, other_lua);
}

static bool ends_with(const char *text, const char *end)
{
    return text && strlen(text) >= strlen(end) &&
           strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static bool is_refused(md_mod_list mods, const char *file, refusal want)
{
    md_errors errors = {0};
    md_defs *defs = md_mods_load(&mods, &errors);
    uint32_t first = 0;
    while (first < errors.kept && errors.items[first].warning)
        first++;
    const md_error *error = first < errors.kept ? &errors.items[first] : NULL;
    bool refused = !defs && error && ends_with(error->file, file) && error->line == want.line &&
                   strstr(error->message, want.message) && strstr(error->fix, want.fix);
    if (!refused) {
        print_error("\n%s\nshould give %s:%u: ...%s... / ...%s...\nbut gave: ",
                    want.lua ? want.lua : "", file, want.line, want.message, want.fix);
        md_errors_print(&errors, stderr);
    }
    md_defs_destroy(defs);
    md_errors_free(&errors);
    return refused;
}

void expect_refused_in(md_mod_list mods, const char *file, refusal want)
{
    assert_true(is_refused(mods, file, want));
}

void expect_refusals(const refusal *cases, size_t count)
{
    size_t refused = 0;
    for (size_t i = 0; i < count; i++)
        refused += is_refused((md_mod_list){.source = cases[i].lua}, "inline.lua", cases[i]);
    expect_equal("cases refused in the right words", refused, count);
}
