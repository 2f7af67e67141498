#include "mod/starter.h"

#include "core/bytes.h"
#include "core/maths.h"
#include "core/memory.h"

#include <ctype.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define MOST_ID_BYTES 32 /* leaves room for the endings of the ids that are made from it */

/* In these, $ stands for the mod's id and @ for its name in JSON. */
static const md_starter_file templates[] = {
    {"mod.json", "{\n"
                 "  \"format\": 1,\n"
                 "  \"id\": \"$\",\n"
                 "  \"name\": @,\n"
                 "  \"version\": \"0.1.0\",\n"
                 "  \"description\": \"Adds the Spark Fan, a gun that sets things alight.\",\n"
                 "  \"depends\": [\"base\"]\n"
                 "}\n"},
    {"main.lua",
     "-- This runs once, as the mod loads, and describes what it adds to the game.\n"
     "-- `madder mod reference` lists every field.\n"
     "\n"
     "projectile \"$_spark\" {\n"
     "  speed = 800,\n"
     "  damage = 20,\n"
     "  on = { hit = { grant { to = \"other\", status = \"burning\" } } },\n"
     "  look = { shape = \"plasma\", colour = \"ff9030\", length = 30, width = 12 },\n"
     "}\n"
     "\n"
     "weapon \"$_spark_fan\" {\n"
     "  name = \"Spark Fan\",\n"
     "  text = \"Fires {pellets} sparks that set things alight.\",\n"
     "  projectile = \"$_spark\",\n"
     "  pellets = 5,\n"
     "  arc = 0.5, -- radians\n"
     "  clip = 8,\n"
     "  interval = 0.4, -- seconds\n"
     "  reload = 1.5,\n"
     "  fire_sound = \"plasma_rifle_shot\",\n"
     "  reload_sound = \"magazine_reload\",\n"
     "  look = { rig = \"gun_plasma_rifle\", flash_colour = \"ff9030\", casings = false },\n"
     "}\n"},
    {"tests/weapon.lua",
     "-- `madder mod test` runs every file in this folder. What one defines is for its tests "
     "alone.\n"
     "mode \"$_range\" { player = \"player\", weapon = \"$_spark_fan\" }\n"
     "\n"
     "test(\"a spark sets a zombie alight\", function()\n"
     "  local w = world { mode = \"$_range\" }\n"
     "  local player = w:player()\n"
     "  local zombie = w:spawn(\"zombie\", { player.x + 200, player.y })\n"
     "\n"
     "  player:hold { aim = zombie, fire = true }\n"
     "  w:wait_until(function() return zombie:has(\"burning\") end, 3, \"it to burn\")\n"
     "  expect.below(zombie.health, zombie.max_health, \"its health\")\n"
     "end)\n"},
    {".luarc.json", "{\n"
                    "  \"runtime.version\": \"Lua 5.4\",\n"
                    "  \"runtime.builtin\": { \"io\": \"disable\", \"os\": \"disable\", "
                    "\"debug\": \"disable\", \"coroutine\": \"disable\" },\n"
                    "  \"workspace.library\": [\".madder\"]\n"
                    "}\n"},
};

/* "Café Guns!" gives cafe_guns. */
static const char *id_for(const char *name, md_arena *arena)
{
    utf8proc_uint8_t *plain = NULL;
    utf8proc_map((const utf8proc_uint8_t *)name, 0, &plain,
                 UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK | UTF8PROC_CASEFOLD);
    char id[MOST_ID_BYTES + 1] = "";
    size_t length = 0;
    for (const utf8proc_uint8_t *each = plain; each && *each && length < MOST_ID_BYTES; each++) {
        if (*each < 128 && isalnum(*each))
            id[length++] = (char)*each;
        else if (length > 0 && id[length - 1] != '_')
            id[length++] = '_';
    }
    free(plain);
    if (length > 0 && id[length - 1] == '_')
        id[length - 1] = '\0';
    bool usable = id[0] >= 'a' && strcmp(id, "base") != 0;
    return md_arena_format(arena, "%s%s", usable ? "" : "my_", id[0] ? id : "mod");
}

static const char *fill(const char *template, const char *id, const char *name, md_arena *arena)
{
    md_bytes text = {0};
    for (const char *each = template; *each; each++) {
        if (*each == '$' || *each == '@')
            md_bytes_print(&text, "%s", *each == '$' ? id : name);
        else
            md_bytes_put(&text, each, 1);
    }
    const char *filled = md_arena_text(arena, (const char *)text.data, text.size);
    free(text.data);
    return filled;
}

md_starter md_starter_make(const char *folder_name, const char *annotations, md_arena *arena)
{
    const char *id = id_for(folder_name, arena);
    json_t *name = json_string(folder_name); /* null unless it is UTF-8 */
    name = name ? name : json_string(id);
    char *quoted = md_needed(json_dumps(name, JSON_ENCODE_ANY));
    md_starter_file *files = md_arena_alloc(arena, MD_COUNT(templates) + 1, sizeof *files);
    files[MD_COUNT(templates)] = (md_starter_file){".madder/annotations.lua", annotations};
    for (size_t i = 0; i < MD_COUNT(templates); i++)
        files[i] = (md_starter_file){templates[i].name, fill(templates[i].text, id, quoted, arena)};
    free(quoted);
    json_decref(name);
    return (md_starter){
        id, md_arena_format(arena, "%s_spark_fan", id), {files, MD_COUNT(templates) + 1}};
}
