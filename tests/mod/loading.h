/* Loading Lua in a test, and checking what the loader says about it. */
#ifndef MD_TESTS_LOADING_H
#define MD_TESTS_LOADING_H

#include "mod/mod.h"
#include "support/expect.h"

#define BASE_MOD MD_SOURCE_DIR "/mods/base"

/* Lua that must be refused, the line of the first error, and parts of that error's two texts. */
typedef struct {
    const char *lua;
    uint32_t line;
    const char *message, *fix;
} refusal;

/* These fail the test, with the errors, unless the load succeeds. Lua loads without any mod. */
md_defs *load_mods(md_mod_list mods);
md_defs *load_lua(const char *lua);
/* For Lua that checks itself with `assert`. */
void expect_lua_passes(const char *lua);
void expect_same_defs(const char *lua, const char *other_lua);

/* `file` is the end of the name of the file that the error is in. */
void expect_refused_in(md_mod_list mods, const char *file, refusal want);
void expect_refusals(const refusal *cases, size_t count);

#endif
