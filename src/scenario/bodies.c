/* What a test can do with a body, and with a player's controls. */
#include "core/memory.h"
#include "scenario/suite.h"

#include "sim/stage.h"

#include <math.h>

#define ARRIVED 2.0f  /* units from a point, at which walking toward it ends */
#define SLOWING 16.0f /* units from it, within which the stick is eased off */

static int give(lua_State *lua)
{
    static const md_kind kinds[] = {MD_KIND_WEAPON, MD_KIND_PERK, MD_KIND_ITEM, MD_KIND_STATUS};
    const char *names[MD_COUNT(kinds) + 1] = {NULL};
    for (size_t i = 0; i < MD_COUNT(kinds); i++)
        names[i] = md_kind_name(kinds[i]);
    md_handle body = md_arg_body(lua, 1);
    if (lua_gettop(lua) != 3)
        md_script_fail(lua, "`give` takes a kind and an id\nWrite body:give(\"status\", \"id\").");
    md_kind kind = kinds[md_arg_choice(lua, 2, "kind of gift", names)];
    md_stage_give(body.owner->world, body.id, (md_cause){(uint16_t)kind, md_arg_ref(lua, 3, kind)});
    return 0;
}

static int place(lua_State *lua)
{
    md_handle body = md_arg_body(lua, 1);
    md_vec position = md_arg_point(lua, 2).position;
    float z = lua_isnoneornil(lua, 3) ? md_cell_under(body.owner->world, position).floor
                                      : (float)md_arg_number(lua, 3, "the height", -1e4, 1e4);
    md_stage_place(body.owner->world, body.id, position, z);
    return 0;
}

static int act(lua_State *lua)
{
    lua_settop(lua, 3);
    md_handle body = md_arg_body(lua, 1);
    md_act(lua, body.owner, 2, body.id, lua_isnil(lua, 3) ? 0 : md_arg_body_of(lua, 3, body.owner));
    return 0;
}

static int read_stat(lua_State *lua)
{
    md_handle body = md_arg_body(lua, 1);
    md_nearest nearest = {.typed = md_arg_text(lua, 2, "stat")};
    int32_t found = md_word_find(md_stat_words, nearest.typed);
    if (found < 0) {
        md_offer_words(&nearest, md_stat_words);
        md_fail_unknown(lua, "stat", &nearest);
    }
    lua_pushnumber(lua, md_view_stat(body.owner->world, body.id, (md_stat)found));
    return 1;
}

static int hostile_to(lua_State *lua)
{
    md_handle body = md_arg_body(lua, 1);
    md_body_id other = md_arg_body_of(lua, 2, body.owner);
    lua_pushboolean(lua, md_view_hostile(body.owner->world, body.id, other));
    return 1;
}

static int would_take(lua_State *lua)
{
    md_handle body = md_arg_body(lua, 1);
    if (!lua_istable(lua, 2) || lua_getfield(lua, 2, "serial") != LUA_TNUMBER)
        md_script_fail(lua, "`would_take` takes an item\nUse one from w:drop or w:items.");
    uint32_t row = md_item_row(lua, body.owner, (uint32_t)lua_tointeger(lua, -1));
    lua_pushboolean(lua, md_view_would_take(body.owner->world, body.id, row));
    return 1;
}

const luaL_Reg md_body_methods[] = {
    {"give", give},
    {"place", place},
    {"act", act},
    {"stat", read_stat},
    {"hostile_to", hostile_to},
    {"would_take", would_take},
    {0},
};

/* A body that is gone leaves the point where it was last. */
static md_vec follow(const md_world *world, md_point *point)
{
    md_body_view body = md_view_body(world, point->body);
    if (body.id)
        point->position = body.position;
    return point->position;
}

static int8_t axis(float share)
{
    return (int8_t)lroundf(share * MD_AXIS_FULL);
}

md_input md_take_input(md_test_world *owner, uint32_t player)
{
    md_controls *controls = &owner->controls[player];
    md_vec move = controls->move;
    if (controls->walks) {
        md_vec from = md_view_body_at(owner->world, player).position;
        md_vec way = md_sub(follow(owner->world, &controls->toward), from);
        move = md_scale(way, md_length(way) > ARRIVED ? 1.0f / SLOWING : 0.0f);
    }
    move = md_scale(move, 1.0f / md_max(md_length(move), 1.0f));
    md_vec aim = follow(owner->world, &controls->aim);
    md_input input = {
        .move_x = axis(move.x),
        .move_y = axis(move.y),
        .buttons = controls->buttons,
        .command = (uint8_t)controls->command,
        .argument = controls->argument,
        .aim_x = (int32_t)lroundf(aim.x),
        .aim_y = (int32_t)lroundf(aim.y),
    };
    controls->command = MD_COMMAND_NONE;
    return input;
}

/* Takes them back from the bot, if it has them. */
static md_controls *take_controls(md_handle player)
{
    md_run_take_seat(player.owner->run, md_slot_of(player.id));
    return &player.owner->controls[md_slot_of(player.id)];
}

static md_point point_in_world(lua_State *lua, int index, const md_test_world *owner)
{
    md_point point = md_arg_point(lua, index);
    if (point.body)
        md_arg_body_of(lua, index, owner);
    return point;
}

static int hold(lua_State *lua)
{
    static const char *const names[] = {"move",   "toward",  "aim", "fire",
                                        "reload", "grenade", "use", NULL};
    enum {
        MOVE,
        TOWARD,
        AIM,
        BUTTONS
    };
    static const uint8_t buttons[] = {MD_BUTTON_FIRE, MD_BUTTON_RELOAD, MD_BUTTON_GRENADE,
                                      MD_BUTTON_USE};
    md_handle player = md_arg_player(lua, 1);
    int at = md_arg_options(lua, 2, names);
    md_controls *controls = take_controls(player);
    controls->walks = !lua_isnil(lua, at + TOWARD);
    if (controls->walks && !lua_isnil(lua, at + MOVE))
        md_script_fail(lua, "`hold` has both `move` and `toward`\nTake one out.");
    controls->move =
        lua_isnil(lua, at + MOVE) ? (md_vec){0} : md_arg_point(lua, at + MOVE).position;
    if (controls->walks)
        controls->toward = point_in_world(lua, at + TOWARD, player.owner);
    if (!lua_isnil(lua, at + AIM))
        controls->aim = point_in_world(lua, at + AIM, player.owner);
    controls->buttons = 0;
    for (int i = 0; i < (int)MD_COUNT(buttons); i++)
        if (md_arg_flag(lua, at + BUTTONS + i, names[BUTTONS + i]))
            controls->buttons |= buttons[i];
    return 0;
}

static int command(lua_State *lua)
{
    static const char *const names[] = {"pick_perk", "use_pack", "switch_gun", "drop_gun",
                                        "join",      "leave",    "letter",     NULL};
    static const struct {
        md_command command;
        int32_t most, first; /* of its number, if it takes one */
    } commands[] = {
        {MD_COMMAND_PICK_PERK, MD_MAX_OFFER, 1},
        {MD_COMMAND_USE_PACK, MD_MAX_PACK, 1},
        {MD_COMMAND_SWITCH_GUN, MD_MAX_GUNS, 1},
        {MD_COMMAND_DROP_GUN, 0, 0},
        {MD_COMMAND_JOIN, 0, 0},
        {MD_COMMAND_LEAVE, 0, 0},
        {MD_COMMAND_LETTER, 0x10ffff, 0},
    };
    md_controls *controls = take_controls(md_arg_player(lua, 1));
    uint32_t chosen = md_arg_choice(lua, 2, "command", names);
    if (controls->command != MD_COMMAND_NONE)
        md_script_fail(lua, "a player sends one command in a tick\nCall w:step() between the two.");
    int32_t first = commands[chosen].first;
    int32_t most = commands[chosen].most;
    controls->command = commands[chosen].command;
    controls->argument =
        most ? (int32_t)md_arg_whole(lua, 3, "its number", first, most) - first : 0;
    return 0;
}

static int bot(lua_State *lua)
{
    md_handle player = md_arg_player(lua, 1);
    if (!md_run_seat_bot(player.owner->run, md_slot_of(player.id), MD_BOT_DEFAULT))
        md_out_of_memory();
    return 0;
}

static int picked(lua_State *lua)
{
    md_handle player = md_arg_player(lua, 1);
    md_ref perk = md_arg_ref(lua, 2, MD_KIND_PERK);
    lua_pushinteger(lua, md_view_perk(player.owner->world, md_slot_of(player.id), perk));
    return 1;
}

static int reserve_of(lua_State *lua)
{
    md_handle player = md_arg_player(lua, 1);
    md_ref ammo = md_arg_ref(lua, 2, MD_KIND_AMMO);
    lua_pushnumber(lua, md_view_player(player.owner->world, md_slot_of(player.id)).reserves[ammo]);
    return 1;
}

static int typing(lua_State *lua)
{
    md_handle player = md_arg_player(lua, 1);
    md_typing_view view = md_view_typing(player.owner->world, md_slot_of(player.id));
    md_push_view(lua, player.owner, md_typing_members, &view);
    return 1;
}

const luaL_Reg md_player_methods[] = {
    {"hold", hold},
    {"command", command},
    {"bot", bot},
    {"picked", picked},
    {"reserve_of", reserve_of},
    {"typing", typing},
    {0},
};
