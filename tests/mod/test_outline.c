/* A file is compiled only as rewritten, so the rewriting must never mend it or break it. */
#include "core/hash.h"
#include "core/maths.h"
#include "mod/script.h"
#include "support/expect.h"

#include <stdlib.h>

static bool compiles(lua_State *lua, const char *code)
{
    bool fine = luaL_loadstring(lua, code) == LUA_OK;
    lua_settop(lua, 0);
    return fine;
}

static void test_rewriting_keeps_what_compiles_and_what_does_not(void **state)
{
    (void)state;
    static const char *const pieces[] = {
        "{",  "}",  "{1}",  "{a=1}", "{}",  "[[s]]", "(",     ")",      "[",        "]",  ",",
        ";",  "=",  "x = ", "x",     "f()", ".a",    ":m",    "'s'",    "\"",       "1",  "^",
        "..", "\n", "--[[", "or",    "do",  "end",   "local", "return", "function", "[[", "=="};
    lua_State *lua = luaL_newstate();
    uint64_t draw = 1;
    uint32_t sound = 0;
    for (int i = 0; i < 40000; i++) {
        md_bytes text = {0};
        md_bytes_print(&text, "%s", i % 2 ? "x = " : "");
        for (int piece = 0; piece <= i % 7; piece++)
            md_bytes_print(&text, "%s ", pieces[md_scramble(draw++) % MD_COUNT(pieces)]);
        const char *code = (const char *)text.data;
        md_arena *arena = md_arena_create();
        md_errors errors = {0};
        md_outline outline = md_outline_of("", code, arena, &errors);
        bool written = compiles(lua, code), rewritten = compiles(lua, outline.code);
        if (written ? !rewritten : rewritten && !outline.lenient)
            fail_msg("%s\nbecame\n%s", code, outline.code);
        sound += written;
        md_errors_free(&errors);
        md_arena_destroy(arena);
        free(text.data);
    }
    lua_close(lua);
    assert_true(sound > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_rewriting_keeps_what_compiles_and_what_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
