/* Zips that are dropped on the window, or put into the mods folder. */
#include "menus/driver.h"

#include "mod/pack.h"

#include <string.h>
#include <unistd.h>

/* Version N of a mod gives the pistol a clip of N unless `lua` is given. */
static md_path pack(const char *name, const char *id, int version, const char *depends,
                    const char *lua)
{
    char text[256];
    snprintf(text, sizeof text, "{\"id\": \"%s\", \"version\": \"%d\", \"depends\": [%s]}", id,
             version, depends);
    scratch_write("work/mod.json", text);
    snprintf(text, sizeof text, "patch.weapon 'pistol' { clip = %d }", version);
    scratch_write("work/main.lua", lua ? lua : text);
    md_path zip = scratch_path(name);
    md_create_folders_for(zip.text);
    md_arena *arena = md_arena_create();
    md_errors errors = {0};
    md_package package;
    assert_true(md_package_open(&package, scratch_path("work").text, arena, &errors) &&
                md_manifest_read(&package, arena, &errors) &&
                md_package_pack(&package, zip.text, &errors));
    md_arena_destroy(arena);
    return zip;
}

static void start(void)
{
    driver_start(driver_desc(NULL));
    if (app->top->screen == &md_screen_question)
        click("Not now");
}

static void drop(md_path zip)
{
    app->toasts = (md_toasts){0};
    md_app_signal(app, &(md_signal){.kind = MD_SIGNAL_DROP, .path = zip.text});
    frame(0.02);
}

static void expect_clip(int32_t want)
{
    expect_equal("the pistol's clip",
                 app->defs->weapons[md_defs_find(app->defs, MD_KIND_WEAPON, "pistol")].clip, want);
}

static bool exists(const char *name)
{
    return access(scratch_path(name).text, F_OK) == 0;
}

static void test_a_dropped_zip_is_installed_and_replaces_another_without_loss(void **state)
{
    (void)state;
    start();
    drop(pack("мой мод.ZIP", "ember", 21, "", NULL));
    assert_string_equal(app->toasts.texts[0], "ember 21 is installed and switched on.");
    expect_equal("toasts", app->toasts.count, 1);
    expect_clip(21);

    md_path newer = pack("newer.zip", "ember", 22, "", NULL);
    drop(newer);
    assert_non_null(strstr(app->toasts.texts[1], "ember 21 is kept"));
    assert_true(exists("data/replaced_mods/ember-21.zip") && exists("newer.zip"));
    drop(newer);
    expect_equal("copies", app->shelf.count, 1);
    assert_false(exists("data/replaced_mods/ember-22.zip"));

    start();
    expect_clip(22);
    expect_equal("toasts at the next start", app->toasts.count, 0);
    drop(scratch_path("data/replaced_mods/ember-21.zip"));
    expect_clip(21);
}

static void expect_refused(md_path zip, const char *message)
{
    drop(zip);
    expect_screen("notices");
    assert_non_null(strstr(app->notices.items[0].message, message));
    click("Carry on");
}

static void test_a_zip_that_would_not_work_changes_nothing(void **state)
{
    (void)state;
    scratch_write("data/mods/mine/mod.json", "{\"id\": \"mine\", \"version\": \"5\"}");
    start();
    drop(pack("good.zip", "ember", 21, "", NULL));
    expect_refused(pack("a.zip", "ember", 22, "", "weapon 'w' {}"), "projectile");
    expect_refused(pack("a.zip", "ember", 22, "\"absent\"", NULL), "\"absent\"");
    expect_refused(pack("a.zip", "mine", 5, "", NULL), "as a folder");
    expect_refused(pack("a.zip", "base", 5, "", NULL), "\"base\" too");
    scratch_write("a.zip", "no zip");
    expect_refused(scratch_path("a.zip"), "cannot open");
    expect_clip(21);
    expect_equal("mods", app->shelf.count, 2);
    assert_false(exists("data/replaced_mods"));
}

static void test_a_zip_in_the_folder_is_offered_once_and_the_newest_copy_is_used(void **state)
{
    (void)state;
    start();
    pack("data/mods/a.zip", "ember", 9, "", NULL);
    pack("data/mods/b.zip", "ember", 30, "", NULL);
    signal_of(MD_SIGNAL_FOCUS_GAINED);
    frame(0.02);
    assert_non_null(strstr(app->toasts.texts[1], "ember 30 is in your mods folder"));
    start();
    expect_equal("toasts at the next start", app->toasts.count, 0);

    drop(pack("leaf.zip", "leaf", 1, "\"ember >= 10\"", ""));
    expect_clip(30);
    assert_true(app->shelf.mods[0].set_aside && app->shelf.mods[1].loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(test_a_dropped_zip_is_installed_and_replaces_another_without_loss),
        APP_TEST(test_a_zip_that_would_not_work_changes_nothing),
        APP_TEST(test_a_zip_in_the_folder_is_offered_once_and_the_newest_copy_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
