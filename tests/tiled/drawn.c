#include "tiled/drawn.h"

void drawn_copy(const char *folder)
{
    md_path from;
    snprintf(from.text, sizeof from.text, "%s/.", folder);
    assert_int_equal(process_run("cp", WORDS("cp", "-R", from.text, scratch_path(DRAWN_MOD).text)),
                     0);
}

md_mod_list drawn_mod(const char *lua)
{
    static md_path folder;
    static const char *const paths[] = {folder.text};
    char text[2048];
    snprintf(
        text, sizeof text,
        "tile 'floor' {} tile 'wall' { wall = true } tile 'pool' { floor = -8 } area 'pad' {} "
        "area 'door' { kind = 'door' } body 'b' {} creature 'rat' { body = 'b' } item 'coin' {} "
        "item 'gun' { kind = 'weapon' } projectile 'p' {} weapon 'sling' { projectile = 'p' }"
        "\n%s",
        lua);
    scratch_write(IN_MOD("mod.json"), "{\"id\": \"drawn\"}");
    scratch_write(IN_MOD("main.lua"), text);
    folder = scratch_path(DRAWN_MOD);
    return (md_mod_list){paths, .path_count = 1};
}

md_mod_list drawn_level(const char *map)
{
    char lua[512];
    snprintf(lua, sizeof lua, "level 'l' { map = '%s' }", map);
    return drawn_mod(lua);
}
