#include "dev/modder.h"

#include "client/ui/projection.h"

static const char game_lua[] =
    "faction 'people' { hostile = { 'pests' } } faction 'pests' { hostile = { 'people' } }\n"
    "body 'person' { factions = { 'people' } } body 'pest' { factions = { 'pests' } }\n"
    "creature 'hero' { body = 'person', health = 100, speed = 100 }\n"
    "creature 'ant' { body = 'pest', health = 10, speed = 40, bite = 5, reward = 10 }\n"
    "creature 'bat' { body = 'pest', health = 10, speed = 0 }\n"
    "projectile 'pellet' { damage = 4 } weapon 'popgun' { projectile = 'pellet', clip = 6 }\n"
    "status 'calm' { seconds = 50 } perk 'knack' { repeatable = true }\n"
    "item 'tonic' { kind = 'powerup', statuses = { 'calm' } }\n"
    "mode 'yard' { player = 'hero', weapon = 'popgun', width = 1280, height = 720,\n"
    "  score = 1 + var.xp, limits = { creatures = 20000 } }\n";

void write_mods(const char *main_lua)
{
    scratch_write("game/mod.json", "{ \"format\": 1, \"id\": \"base\", \"name\": \"Game\", "
                                   "\"version\": \"1.0\" }");
    scratch_write("game/main.lua", game_lua);
    write_ember(main_lua);
}

void write_ember(const char *main_lua)
{
    scratch_write("ember/mod.json", "{ \"format\": 1, \"id\": \"ember\", \"name\": \"Ember\", "
                                    "\"version\": \"1.0\", \"depends\": [\"base\"] }");
    scratch_write("ember/main.lua", main_lua);
}

void open_dev(md_request request)
{
    static md_path folders[2];
    static const char *const paths[] = {folders[0].text, folders[1].text};
    static md_request kept;
    folders[0] = scratch_path("game");
    folders[1] = scratch_path("ember");
    kept = request;
    kept.seed = SEED;
    close_game();
    driver_start((md_app_desc){.mods = {.paths = paths, .path_count = MD_COUNT(paths)},
                               .dev = &kept,
                               .straight = request.mode || request.level});
}

void open_yard(const char *main_lua)
{
    write_mods(main_lua);
    open_dev((md_request){.mode = "yard"});
    expect_equal("errors", app->dev->problems.errors, 0);
    expect_screen("fight");
}

void await_load(void)
{
    uint32_t before = app->dev->loads;
    WAIT_UNTIL((frame(0), app->dev->loads > before));
}

void save_as(const char *name, const char *text)
{
    scratch_write("ember/.swap", text);
    md_create_folders_for(scratch_path(name).text);
    assert_int_equal(rename(scratch_path("ember/.swap").text, scratch_path(name).text), 0);
    await_load();
}

void save(const char *main_lua)
{
    save_as("ember/main.lua", main_lua);
}

const md_world *world_now(void)
{
    return md_match_world(app->match);
}

md_player_view player_now(void)
{
    return md_view_player(world_now(), 0);
}

const char *weapon_now(void)
{
    return md_defs_id(app->defs, MD_KIND_WEAPON, player_now().weapon);
}

uint32_t count_of(const char *creature)
{
    md_ref wanted = md_defs_find(app->defs, MD_KIND_CREATURE, creature);
    md_bodies_view bodies = md_view_bodies(world_now());
    uint32_t count = 0;
    for (uint32_t row = MD_MAX_PLAYERS; row < bodies.count; row++)
        count += bodies.creature[row] == wanted;
    return count;
}

void point_in_world(md_vec place)
{
    app->dev->view = (md_scene_view){md_scale(md_view_run(world_now()).size, 0.5f), 1,
                                     (int32_t)pixels.x, (int32_t)pixels.y, 1};
    point_at(md_to_pixel(&app->dev->view, place));
}

void open_tab(uint32_t tab)
{
    if (md_app_is_fighting(app))
        tap(MD_KEY_SANDBOX);
    expect_screen("sandbox");
    while (app->dev->sandbox.tab != tab)
        tap(MD_KEY_TAB);
    frame(0);
}

md_replay_summary dev_replay(void)
{
    md_replay_summary summary = verified(scratch_path("data/dev.mdr").text);
    assert_false(summary.cut_short);
    assert_true(summary.label.practice);
    return summary;
}
