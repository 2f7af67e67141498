/* Reading a world. */
#include "scenario/suite.h"

#include "core/sort.h"

#include <inttypes.h>
#include <string.h>

#define MAX_STATUSES 1024 /* read from one wearer */
#define MAX_OBJECTIVES 64
#define CELLS_PER_STEP 16.0 /* that a search passes over */
#define EVENTS_PER_STEP 256.0

static int player(lua_State *lua)
{
    md_test_world *owner = md_arg_world(lua, 1);
    lua_Integer number =
        lua_isnoneornil(lua, 2) ? 1 : md_arg_whole(lua, 2, "the player", 1, MD_MAX_PLAYERS);
    md_push_body(lua, owner, md_player_handle_id((uint32_t)number - 1));
    return 1;
}

/* In order of their ids, since their rows change places. */
static int bodies(lua_State *lua)
{
    md_test_world *owner = md_arg_world(lua, 1);
    md_ref creature = md_arg_optional_ref(lua, 2, MD_KIND_CREATURE);
    md_bodies_view all = md_view_bodies(owner->world);
    md_script_charge(lua, all.count);
    md_sort_key *ids = lua_newuserdatauv(lua, all.count * sizeof *ids, 0);
    uint32_t count = 0;
    for (uint32_t row = MD_MAX_PLAYERS; row < all.count; row++)
        if (all.id[row] && (!creature || md_view_body_at(owner->world, row).creature == creature))
            ids[count++] = all.id[row];
    md_sort(ids, count);
    lua_newtable(lua);
    for (uint32_t i = 0; i < count; i++) {
        md_push_body(lua, owner, (md_body_id)ids[i]);
        md_append(lua);
    }
    return 1;
}

static void append_view(lua_State *lua, md_test_world *owner, const md_lua_member *members,
                        const void *view)
{
    md_push_view(lua, owner, members, view);
    md_append(lua);
}

uint32_t md_item_row(lua_State *lua, const md_test_world *owner, uint32_t serial)
{
    for (uint32_t row = 0; row < md_view_item_count(owner->world); row++)
        if (md_view_item(owner->world, row).serial == serial)
            return row;
    md_script_fail(lua, "the item is not in the world\nIt is gone, or there was no room for it.");
}

static int items(lua_State *lua)
{
    md_test_world *owner = md_arg_world(lua, 1);
    md_ref wanted = md_arg_optional_ref(lua, 2, MD_KIND_ITEM);
    lua_newtable(lua);
    for (uint32_t row = 0; row < md_view_item_count(owner->world); row++) {
        md_item_view item = md_view_item(owner->world, row);
        if (!wanted || item.item == wanted)
            append_view(lua, owner, md_item_members, &item);
    }
    return 1;
}

static int shots(lua_State *lua)
{
    md_test_world *owner = md_arg_world(lua, 1);
    md_ref wanted = md_arg_optional_ref(lua, 2, MD_KIND_PROJECTILE);
    lua_newtable(lua);
    for (uint32_t row = 0; row < md_view_shot_count(owner->world); row++) {
        md_shot_view shot = md_view_shot(owner->world, row);
        if (!wanted || shot.projectile == wanted)
            append_view(lua, owner, md_shot_members, &shot);
    }
    return 1;
}

static int objectives(lua_State *lua)
{
    md_test_world *owner = md_arg_world(lua, 1);
    md_objective_view all[MAX_OBJECTIVES];
    uint32_t count = md_view_objectives(owner->world, all, MAX_OBJECTIVES);
    lua_newtable(lua);
    for (uint32_t i = 0; i < count; i++)
        append_view(lua, owner, md_objective_members, &all[i]);
    return 1;
}

static int creature_names(lua_State *lua)
{
    md_test_world *owner = md_arg_world(lua, 1);
    lua_newtable(lua);
    for (uint32_t i = 0; i < md_view_name_count(owner->world); i++) {
        md_name_view name = md_view_name(owner->world, i, 0);
        if (*name.text)
            append_view(lua, owner, md_name_members, &name);
    }
    return 1;
}

md_vec md_middle_of_cell(float column, float row)
{
    return (md_vec){(column + 0.5f) * MD_CELL, (row + 0.5f) * MD_CELL};
}

static int fixtures(lua_State *lua)
{
    md_test_world *owner = md_arg_world(lua, 1);
    md_ref wanted = md_arg_optional_ref(lua, 2, MD_KIND_AREA);
    lua_newtable(lua);
    for (uint32_t number = 1; number <= md_view_fixture_count(owner->world); number++) {
        md_fixture_view view = md_view_fixture(owner->world, number);
        md_vec middle = md_middle_of_cell((float)(view.left + view.right) / 2.0f,
                                          (float)(view.top + view.bottom) / 2.0f);
        if (!wanted || view.area == wanted)
            append_view(lua, owner, md_fixture_members,
                        &(md_numbered_fixture){number, middle, view});
    }
    return 1;
}

static md_event_kind event_kind_at(lua_State *lua, int index)
{
    const char *names[MD_EVENT_KIND_COUNT + 1] = {NULL};
    for (md_event_kind kind = 0; kind < MD_EVENT_KIND_COUNT; kind++)
        names[kind] = md_event_name(kind);
    return (md_event_kind)md_arg_choice(lua, index, "event", names);
}

static bool matches(lua_State *lua, md_test_world *owner, const md_event *event, int filter)
{
    for (lua_pushnil(lua); lua_next(lua, filter); lua_pop(lua, 2)) {
        md_script_charge(lua, 1);
        md_push_member(lua, owner, md_event_members, event, lua_tostring(lua, -2));
        if (!md_are_equal(lua, -1, -2)) {
            lua_pop(lua, 3);
            return false;
        }
    }
    return true;
}

static int events(lua_State *lua)
{
    enum {
        WORLD = 1,
        KIND,
        FILTER
    };
    md_test_world *owner = md_arg_world(lua, WORLD);
    lua_settop(lua, FILTER);
    bool any_kind = lua_isnil(lua, KIND);
    md_event_kind kind = any_kind ? MD_EVENT_KIND_COUNT : event_kind_at(lua, KIND);
    bool filtered = !lua_isnil(lua, FILTER);
    if (filtered) {
        luaL_checktype(lua, FILTER, LUA_TTABLE);
        for (lua_pushnil(lua); lua_next(lua, FILTER); lua_pop(lua, 1))
            md_check_member(lua, -2, md_event_members);
    }
    md_log_events(&md_suite_of(lua)->test, owner);
    if (owner->log_has_gaps)
        md_script_fail(lua, "there were more events than could be kept\n"
                            "Call w:forget() just before those that matter.");
    size_t count = owner->log.size / sizeof(md_event);
    md_script_charge(lua, (double)count / EVENTS_PER_STEP);
    lua_newtable(lua);
    for (size_t i = 0; i < count; i++) {
        const md_event *event = (const md_event *)owner->log.data + i;
        if ((any_kind || event->kind == kind) && (!filtered || matches(lua, owner, event, FILTER)))
            append_view(lua, owner, md_event_members, event);
    }
    return 1;
}

static int variable(lua_State *lua)
{
    const md_world *world = md_arg_world(lua, 1)->world;
    lua_pushnumber(lua, md_view_variable(world, md_arg_ref(lua, 2, MD_KIND_VARIABLE)));
    return 1;
}

static int stance(lua_State *lua)
{
    const md_world *world = md_arg_world(lua, 1)->world;
    md_ref of = md_arg_ref(lua, 2, MD_KIND_FACTION);
    md_ref toward = md_arg_ref(lua, 3, MD_KIND_FACTION);
    const md_word *words = md_field_named(&md_verbs[MD_DO_STANCE], "becomes").field->words;
    lua_pushstring(lua, words[md_view_stance(world, of, toward)].name);
    return 1;
}

md_cell_view md_cell_under(const md_world *world, md_vec point)
{
    return md_view_cell(world, md_to_int(md_floor(point.x / MD_CELL)),
                        md_to_int(md_floor(point.y / MD_CELL)));
}

static int cell(lua_State *lua)
{
    md_test_world *owner = md_arg_world(lua, 1);
    md_cell_view view = md_cell_under(owner->world, md_arg_point(lua, 2).position);
    md_push_view(lua, owner, md_cell_members, &view);
    return 1;
}

static int find(lua_State *lua)
{
    md_run_view run = md_view_run(md_arg_world(lua, 1)->world);
    const char *sign = md_arg_text(lua, 2, "sign");
    const md_level_def *level = &run.defs->levels[run.map];
    for (uint32_t row = 0; row < level->height; row++) {
        md_script_charge(lua, level->width / CELLS_PER_STEP);
        for (uint32_t column = 0; column < level->width; column++) {
            uint8_t entry = level->cells[row * level->width + column];
            if (strcmp(level->legend.items[entry].sign, sign) == 0) {
                md_push_point(lua, md_middle_of_cell((float)column, (float)row));
                return 1;
            }
        }
    }
    md_script_fail(lua, "no cell of this world's map has the sign \"%.16s\"", sign);
}

static int clear(lua_State *lua)
{
    const md_world *world = md_arg_world(lua, 1)->world;
    md_vec from = md_arg_point(lua, 2).position;
    md_vec to = md_arg_point(lua, 3).position;
    lua_pushboolean(lua, md_view_clear_share(world, from, to) >= 1.0f);
    return 1;
}

static int hash(lua_State *lua)
{
    char text[17];
    snprintf(text, sizeof text, "%016" PRIx64, md_world_hash(md_arg_world(lua, 1)->world));
    lua_pushstring(lua, text);
    return 1;
}

const luaL_Reg md_world_queries[] = {
    {"player", player},        {"bodies", bodies},     {"items", items},
    {"shots", shots},          {"fixtures", fixtures}, {"objectives", objectives},
    {"names", creature_names}, {"events", events},     {"variable", variable},
    {"stance", stance},        {"cell", cell},         {"find", find},
    {"clear", clear},          {"hash", hash},         {0},
};

/* Pushes the list of the first argument's statuses that are `wanted`, or of all for 0. */
static void push_statuses(lua_State *lua, md_ref wanted)
{
    md_handle wearer = luaL_testudata(lua, 1, MD_WORLD_TYPE)
                           ? (md_handle){.owner = md_arg_world(lua, 1)}
                           : md_arg_body(lua, 1);
    md_status_view worn[MAX_STATUSES];
    uint32_t count = md_view_statuses(wearer.owner->world, wearer.id, worn, MAX_STATUSES);
    lua_newtable(lua);
    for (uint32_t i = 0; i < count; i++)
        if (!wanted || worn[i].status == wanted)
            append_view(lua, wearer.owner, md_status_members, &worn[i]);
}

static int statuses(lua_State *lua)
{
    push_statuses(lua, md_arg_optional_ref(lua, 2, MD_KIND_STATUS));
    return 1;
}

static int status(lua_State *lua)
{
    push_statuses(lua, md_arg_ref(lua, 2, MD_KIND_STATUS));
    lua_rawgeti(lua, -1, 1);
    return 1;
}

static int has(lua_State *lua)
{
    push_statuses(lua, md_arg_ref(lua, 2, MD_KIND_STATUS));
    lua_pushboolean(lua, lua_rawlen(lua, -1) > 0);
    return 1;
}

const luaL_Reg md_status_queries[] = {
    {"statuses", statuses}, {"status", status}, {"has", has}, {0}};
