/* `read` and `ids`. */
#include "mod/loading.h"

#include "defs/bytes.h"
#include "defs/fields.h"

#include <stdlib.h>

static void test_what_is_read_has_the_shape_of_the_dump(void **state)
{
    (void)state;
    expect_lua_passes(
        "status 's' { seconds = 2, immune = 's', stats = { speed = 0.5 }, numbers = { n = 3 },"
        "  every = { { seconds = own.n, { refill {}, heal { to = other, amount = 4 } } } } }\n"
        "patch.status 's' { stacks = 7 }\n"
        "local s = read.status 's'\n"
        "assert(s.seconds .. ' ' .. s.stacks == '2 7' and s.stats.speed == 0.5)\n"
        "assert(#s.immune == 1 and s.immune[1] == 's' and s.numbers.n == 3)\n"
        "local action = s.every[1].actions[2]\n"
        "assert(action.verb == 'heal' and action.to.who == 'other' and action.amount == 4)\n"
        "assert(type(s.every[1].seconds) == 'userdata')");
}

static void test_a_field_that_was_not_written_reads_as_its_default(void **state)
{
    (void)state;
    expect_lua_passes(
        "projectile 'p' { on = { hit = { fire { projectile = 'p', toward = { radius = 5 } } } } }\n"
        "weapon 'w' { projectile = 'p' }\n"
        "local w = read.weapon 'w'\n"
        "assert(next(w) == 'projectile' and next(w, 'projectile') == nil)\n"
        "assert(w.pellets == 1 and w.secret == false and w.name == '' and w.ammo == nil)\n"
        "assert(#w.on.fire == 0 and next(w.numbers) == nil and #w.look.flash_colour == 6)\n"
        "local shot = read.projectile('p').on.hit[1]\n"
        "assert(shot.when == 1 and shot.toward.who == 'nobody' and shot.toward.pick == 'all')");
}

static void test_a_copy_can_be_edited_and_its_original_stays(void **state)
{
    (void)state;
#define A "status 'a' { numbers = { n = 2 }, seconds = own.n, on = { kill = heal { amount = 1 } } }"
    expect_same_defs(A "local t = read.status 'a' t.numbers.n = 5 t.on.kill[1].amount = var.xp "
                       "t.stats.speed = 2 table.insert(t.on.hit, refill {}) status 'b' (t)",
                     A "status 'b' { seconds = 5, stats = { speed = 2 },"
                       "on = { kill = heal { amount = var.xp }, hit = refill {} } }");
    expect_same_defs(A "patch.status 'a' { seconds = read.status('a').seconds * 3 }",
                     "status 'a' { seconds = 6, on = { kill = heal { amount = 1 } } }");
#undef A
}

static void test_ids_are_those_defined_so_far_in_order(void **state)
{
    (void)state;
    expect_lua_passes("assert(#ids 'ammo' == 0) ammo 'c' {} ammo 'a_b' {} ammo 'b' {} ammo 'a' {}"
                      "remove.ammo 'b' assert(table.concat(ids 'ammo', ' ') == 'a a_b c')"
                      "for _, id in ipairs(ids 'ammo') do ammo(id .. '2') {} end "
                      "assert(#ids 'ammo' == 6)");
}

static md_bytes bytes_of_base(const char *lua)
{
    const char *base = BASE_MOD;
    md_defs *defs = load_mods((md_mod_list){.paths = &base, .path_count = 1, .source = lua});
    md_bytes bytes = md_defs_to_bytes(defs, MD_DEFS_ALL);
    md_defs_destroy(defs);
    return bytes;
}

/* It also writes out each default of the definition's own fields, which must change nothing. */
static void test_every_base_definition_is_made_again_from_what_is_read(void **state)
{
    (void)state;
    md_bytes lua = {0};
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++) {
        const char *name = md_kind_name(kind);
        md_bytes_print(&lua, "for _, id in ipairs(ids '%s') do local t = read.%s(id)", name, name);
        for (md_field_walk walk = md_fields_of(md_kinds[kind].record); md_next_field(&walk);)
            md_bytes_print(&lua, " t['%s'] = t['%s']", walk.field->name, walk.field->name);
        md_bytes_print(&lua, " remove.%s(id) %s(id, t) end\n", name, name);
    }
    md_bytes plain = bytes_of_base(NULL), again = bytes_of_base((const char *)lua.data);
    expect_equal("bytes", again.size, plain.size);
    assert_memory_equal(again.data, plain.data, plain.size);
    free(plain.data);
    free(again.data);
    free(lua.data);
}

static void test_misreading_is_explained(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {"ammo 'shells' {}\nread.ammo 'shels'", 2, "no ammo \"shels\" to read", "\"shells\""},
        {"read.ammo 'a'\nammo 'a' {}", 1, "to read", "Define it first"},
        {"read 'a'", 1, "`read` needs a kind", "read.weapon"},
        {"ammo 'a' {}\nlocal x = read.ammo('a').endles", 2, "unknown ammo field \"endles\"",
         "\"endless\""},
        {"ids 'wepon'", 1, "unknown kind", "\"weapon\""},
        {"ids(weapon)", 1, "must be a text", "quotes"},
        {"definition('ammo', 'a')", 1, "only for tests", "read.weapon"},
        {"ammo 'a' { verb = 'heal' }", 1, "needs a table of fields", ""},
        {"status 's' { on = { kill =\n{ verb = 'haeal' } } }", 1, "the action `haeal`", ""},
        {"status 's' { seconds = 1 } local t = read.status 's' t.seconds = -1\nstatus 'z' (t)", 2,
         "seconds is -1", ""},
        {"status 's' { name = ('x'):rep(900000) } local all = {}\n"
         "while true do all[#all + 1] = read.status 's' end",
         2, "Lua was stopped here", ""},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_what_is_read_has_the_shape_of_the_dump),
        cmocka_unit_test(test_a_field_that_was_not_written_reads_as_its_default),
        cmocka_unit_test(test_a_copy_can_be_edited_and_its_original_stays),
        cmocka_unit_test(test_ids_are_those_defined_so_far_in_order),
        cmocka_unit_test(test_every_base_definition_is_made_again_from_what_is_read),
        cmocka_unit_test(test_misreading_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
