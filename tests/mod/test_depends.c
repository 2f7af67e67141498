/* Versions, and how dependencies are found and ordered. */
#include "mod/mod_files.h"
#include "mod/version.h"

static void test_versions_have_one_order(void **state)
{
    (void)state;
    static const char *const rising[] = {
        "0.1",        "0.9.9",   "1-alpha", "1.0-beta", "1.0.0-beta.2", "1-beta.10",
        "1.0-rc1+77", "v1.0.00", "1.0.0.1", "1.9",      "1.10",         "99999999999999999999999"};
    for (size_t i = 0; i < MD_COUNT(rising); i++) {
        assert_true(md_version_is_valid(rising[i]));
        for (size_t j = 0; j < MD_COUNT(rising); j++) {
            int order = md_version_compare(rising[i], rising[j]);
            expect_equal(rising[i], (order > 0) - (order < 0), (i > j) - (i < j));
        }
    }
    static const char *const invalid[] = {"", "1.", ".1", "1..2", "1 beta", "1-", "one", "1,2"};
    for (size_t i = 0; i < MD_COUNT(invalid); i++)
        assert_false(md_version_is_valid(invalid[i]));
}

static void test_a_range_needs_all_its_bounds_met(void **state)
{
    (void)state;
    static const struct {
        const char *range, *inside, *outside;
    } cases[] = {
        {">= 1.2", "1.2.0", "1.2-beta"}, {">1.2", "1.10", "1.2"}, {"= 2", "2.0+b", "2.0.1"},
        {">= 1, < 2", "1.99", "2"},      {">=1 <=2", "2", "0.9"}, {"> 0", "0.1", ""},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        assert_true(md_range_is_valid(cases[i].range));
        assert_true(md_range_holds(cases[i].range, cases[i].inside));
        assert_false(md_range_holds(cases[i].range, cases[i].outside));
    }
    static const char *const invalid[] = {"1.2", ">=", "=> 1", "~1", ">= 1 or 2", "<> 1"};
    for (size_t i = 0; i < MD_COUNT(invalid); i++)
        assert_false(md_range_is_valid(invalid[i]));
}

/* The mod "lib", which defines a variable as its version. */
static void write_library(const char *folder, int version)
{
    char path[64], text[64];
    snprintf(path, sizeof path, "%s/mod.json", folder);
    snprintf(text, sizeof text, "{\"id\": \"lib\", \"version\": \"%d\"}", version);
    write_text(path, text);
    snprintf(path, sizeof path, "%s/main.lua", folder);
    snprintf(text, sizeof text, "variable 'v' { initial = %d }", version);
    write_text(path, text);
}

static md_mod_list searching(md_mod_list mods)
{
    mods.mods_folder = "installed";
    return mods;
}

static void test_the_newest_copy_that_suits_is_found_beside_or_installed(void **state)
{
    (void)state;
    write_library("old", 1);
    write_library("installed/middle", 2);
    write_library("installed/new", 10);
    write_mod("m", "\"lib\"", "");
    expect_variable(searching(MODS("m")), 10);
    expect_variable(searching(MODS("m", "old")), 1);
    write_mod("m", "\"lib < 10\"", "");
    expect_variable(searching(MODS("m")), 2);
    write_mod("n", "\"lib<2\"", "");
    expect_variable(searching(MODS("m/.", "n")), 1);

    write_mod("n", "\"m\",\n\"lib >= 11\"", "");
    expect_refused_in(searching(MODS("old", "n")), "n/mod.json",
                      (refusal){NULL, 3, "\"lib\" >= 11, but the version at old is 1", "fits"});
    expect_refused_in(MODS("old", "installed/new"), "new/mod.json",
                      (refusal){NULL, 1, "version 1 there, 10 here", "only one"});
    write_mod("m", "\"broken\"", "");
    expect_refused_in(searching(MODS("m")), "m/mod.json", (refusal){NULL, 2, "not found", "--mod"});
    write_text("broken/mod.json", "{\n\"id\" \"broken\"}");
    expect_refused_in(searching(MODS("m")), "broken/mod.json", (refusal){NULL, 2, "expected", ""});
}

static void test_an_optional_dependency_only_orders(void **state)
{
    (void)state;
    write_mod("game", "", "");
    write_library("lib", 3);
    write_text("m/mod.json", "{\"id\": \"m\",\n\"optional_depends\": [\"lib >= 2\"]}");
    write_text("m/main.lua", "local version = mod_version 'lib'\n"
                             "if version then patch.variable 'v' { initial = version * 10 }\n"
                             "else variable 'v' { initial = -1 } end");
    expect_variable(searching(MODS("game", "m")), -1);
    expect_variable(MODS("game", "m", "lib"), 30);
    write_library("lib", 1);
    expect_refused_in(MODS("game", "m", "lib"), "m/mod.json", (refusal){NULL, 2, "is 1", ""});
    write_text("m/mod.json", "{\"id\": \"m\"}");
    expect_refused_in(MODS("game", "m", "lib"), "m/main.lua",
                      (refusal){NULL, 1, "before \"lib\" or after", "optional_depends"});
}

static void test_a_circle_is_named_without_those_that_only_lead_to_it(void **state)
{
    (void)state;
    write_mod("a", "\"b\"", "");
    write_mod("b", "\"c\"", "");
    write_mod("c", "\"b\"", "");
    expect_refused_in(searching(MODS("a")), "b/mod.json",
                      (refusal){NULL, 2, "circle: \"b\" needs \"c\", which needs \"b\"", "Take"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_versions_have_one_order),
        cmocka_unit_test(test_a_range_needs_all_its_bounds_met),
        FOLDER_TEST(test_the_newest_copy_that_suits_is_found_beside_or_installed),
        FOLDER_TEST(test_an_optional_dependency_only_orders),
        FOLDER_TEST(test_a_circle_is_named_without_those_that_only_lead_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
