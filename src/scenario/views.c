/* Tables that say how each struct of sim/view.h looks to Lua. */
#include "scenario/suite.h"

#include <string.h>

#define STEPS_PER_MEMBER 2

/* One member of one view, on its way to Lua. */
typedef struct md_reading {
    lua_State *lua;
    md_test_world *owner;
    const md_lua_member *member;
    const void *view;
    const void *value;
} reading;

static void push_id(lua_State *lua, md_kind kind, md_ref ref)
{
    lua_pushstring(lua, kind && ref ? md_defs_id(md_suite_of(lua)->defs, kind, ref) : NULL);
}

static void number(reading r)
{
    lua_pushnumber(r.lua, *(const float *)r.value);
}

static void whole(reading r)
{
    lua_pushinteger(r.lua, *(const uint32_t *)r.value);
}

static void short_whole(reading r)
{
    lua_pushinteger(r.lua, *(const uint16_t *)r.value);
}

static void seed(reading r)
{
    lua_pushinteger(r.lua, (lua_Integer)(*(const uint64_t *)r.value));
}

static void from_one(reading r)
{
    lua_pushinteger(r.lua, *(const uint32_t *)r.value + 1);
}

static void serial(reading r)
{
    if (*(const uint32_t *)r.value)
        whole(r);
    else
        lua_pushnil(r.lua);
}

static void text(reading r)
{
    lua_pushstring(r.lua, r.value);
}

static void truth(reading r)
{
    lua_pushboolean(r.lua, *(const bool *)r.value);
}

static void flag(reading r)
{
    lua_pushboolean(r.lua, (*(const uint8_t *)r.value & r.member->detail) != 0);
}

static void angle(reading r)
{
    const md_vec *direction = r.value;
    lua_pushnumber(r.lua, md_atan2(direction->y, direction->x));
}

static void id(reading r)
{
    push_id(r.lua, (md_kind)r.member->detail, *(const md_ref *)r.value);
}

static void cause(reading r)
{
    const md_cause *what = r.value;
    push_id(r.lua, what->kind, what->ref);
}

static void body(reading r)
{
    md_push_body(r.lua, r.owner, *(const md_body_id *)r.value);
}

static void outcome(reading r)
{
    lua_pushstring(r.lua, md_outcome_names[*(const md_outcome *)r.value]);
}

static void steering(reading r)
{
    const md_field *field = md_field_named(md_kinds[MD_KIND_CREATURE].record, "steering").field;
    lua_pushstring(r.lua, field->words[*(const md_steering *)r.value].name);
}

static void event_kind(reading r)
{
    lua_pushstring(r.lua, md_event_name(*(const uint8_t *)r.value));
}

static void event_id(reading r)
{
    const md_event *event = r.view;
    push_id(r.lua, md_event_ref_kind(event->kind), event->ref);
}

/* `detail` has a bit for each kind of event in which this party is no body. */
static void party(reading r)
{
    const md_event *event = r.view;
    (r.member->detail >> event->kind & 1 ? serial : body)(r);
}

#define MEMBER(name, member, push, detail)               \
    {                                                    \
        (name), (push), offsetof(VIEW, member), (detail) \
    }
#define AS(name, member, push) MEMBER(name, member, push, 0)
#define IS(member, push) AS(#member, member, push)
/* The member's own type says how it is read, so the two cannot drift apart. */
/* clang-format off */
#define PLAIN_AS(name, member) AS(name, member, _Generic(((VIEW *)0)->member, \
    float: number, uint32_t: whole, uint16_t: short_whole, bool: truth))
/* clang-format on */
#define PLAIN(member) PLAIN_AS(#member, member)
#define ID(member, kind) MEMBER(#member, member, id, MD_KIND_##kind)
#define POSITION PLAIN_AS("x", position.x), PLAIN_AS("y", position.y)
#define EVENT(kind) (1u << MD_EVENT_##kind)

#define VIEW md_gun_view
static const md_lua_member gun_members[] = {
    ID(weapon, WEAPON), PLAIN(rounds), PLAIN(heat), PLAIN(reserve), {0},
};
#undef VIEW

#define VIEW md_pack_view
static const md_lua_member pack_members[] = {ID(item, ITEM), PLAIN(count), {0}};
#undef VIEW

/* An empty slot or place leaves a hole, so that the rest keep the numbers that commands take. */
static void guns(reading r)
{
    const md_gun_view *slots = r.value;
    lua_newtable(r.lua);
    for (int i = 0; i < MD_MAX_GUNS; i++) {
        if (slots[i].weapon) {
            md_push_view(r.lua, r.owner, gun_members, &slots[i]);
            lua_rawseti(r.lua, -2, i + 1);
        }
    }
}

static void pack(reading r)
{
    const md_pack_view *places = r.value;
    lua_newtable(r.lua);
    for (int i = 0; i < MD_MAX_PACK; i++) {
        if (places[i].item) {
            md_push_view(r.lua, r.owner, pack_members, &places[i]);
            lua_rawseti(r.lua, -2, i + 1);
        }
    }
}

static void push_ids(reading r, md_kind kind, uint32_t most)
{
    const md_ref *refs = r.value;
    lua_newtable(r.lua);
    for (uint32_t i = 0; i < most && refs[i]; i++) {
        push_id(r.lua, kind, refs[i]);
        md_append(r.lua);
    }
}

static void keys(reading r)
{
    push_ids(r, MD_KIND_ITEM, MD_MAX_KEYS);
}

static void offer(reading r)
{
    push_ids(r, MD_KIND_PERK, ((const md_player_view *)r.view)->offer_count);
}

/* clang-format off */
#define VIEW md_run_view
const md_lua_member md_run_members[] = {
    ID(mode, MODE), ID(map, LEVEL), IS(seed, seed), PLAIN(tick), PLAIN(seconds),
    PLAIN(time_scale), PLAIN_AS("width", size.x), PLAIN_AS("height", size.y),
    IS(outcome, outcome), PLAIN(score), PLAIN(xp), PLAIN(level), PLAIN(level_xp),
    PLAIN(next_level_xp), PLAIN(kills), PLAIN(spawned), PLAIN(alive),
    IS(overrun, cause), ID(difficulty, DIFFICULTY), PLAIN(secrets),
    PLAIN(secrets_found), PLAIN(failed), {0},
};
#undef VIEW

#define VIEW md_body_view
const md_lua_member md_body_members[] = {
    PLAIN(id), ID(creature, CREATURE), ID(type, BODY), PLAIN(alive), PLAIN(pinned),
    POSITION, PLAIN(z), PLAIN_AS("step_x", step.x), PLAIN_AS("step_y", step.y),
    IS(heading, angle), PLAIN(radius), PLAIN(size), PLAIN(health),
    PLAIN(max_health), PLAIN(floor), ID(liquid, LIQUID), ID(armour, ARMOUR),
    PLAIN(armour_points), ID(weapon, WEAPON), IS(attacker, body), IS(target, body),
    IS(link, body), PLAIN_AS("target_x", target_point.x), PLAIN_AS("target_y", target_point.y),
    IS(steering, steering), PLAIN(forced), PLAIN(in_contact), PLAIN(grudge),
    PLAIN(detour), IS(errand, serial), PLAIN(cooldown), PLAIN(asleep), {0},
};
#undef VIEW

#define VIEW md_player_view
const md_lua_member md_player_members[] = {
    PLAIN(joined), PLAIN_AS("aim_x", aim.x), PLAIN_AS("aim_y", aim.y), PLAIN(rounds),
    PLAIN(clip), PLAIN(reserve), PLAIN(cooldown), PLAIN(reloading),
    PLAIN(reloaded), PLAIN(heat), PLAIN(spread), PLAIN(shots), PLAIN(picks),
    IS(offer, offer), IS(killed_by, cause), PLAIN(lent), IS(hand, from_one), IS(guns, guns),
    PLAIN(grenades), IS(pack, pack), IS(keys, keys), IS(switch_in_reach, serial),
    PLAIN(rescued), {0},
};
#undef VIEW

#define VIEW md_status_view
const md_lua_member md_status_members[] = {
    ID(status, STATUS), IS(source, body), PLAIN(strength), PLAIN(left),
    PLAIN(total), {0},
};
#undef VIEW

#define VIEW md_objective_view
const md_lua_member md_objective_members[] = {
    PLAIN(number), PLAIN(left),
    ID(status, STATUS), PLAIN(done), PLAIN(goal), PLAIN_AS("marks", mark_count),
    AS("x", marks[0].position.x, number), AS("y", marks[0].position.y, number), {0},
};
#undef VIEW

#define VIEW md_name_view
const md_lua_member md_name_members[] = {IS(body, body), IS(text, text), PLAIN(typed), {0}};
#undef VIEW

#define VIEW md_typing_view
const md_lua_member md_typing_members[] = {
    IS(target, body), PLAIN(right), PLAIN(wrong), PLAIN(words_a_minute),
    PLAIN(accuracy), {0},
};
#undef VIEW

#define VIEW md_item_view
const md_lua_member md_item_members[] = {
    PLAIN(serial), ID(item, ITEM), ID(weapon, WEAPON), POSITION, PLAIN(z), PLAIN(age),
    PLAIN(left), PLAIN(hidden), PLAIN(amount), PLAIN(rounds), PLAIN(heat),
    ID(ammo, AMMO), {0},
};
#undef VIEW

#define VIEW md_shot_view
const md_lua_member md_shot_members[] = {
    PLAIN(serial), ID(projectile, PROJECTILE), IS(owner, body), PLAIN(from_player),
    POSITION, AS("heading", direction, angle), PLAIN(speed), PLAIN(age), {0},
};
#undef VIEW

#define VIEW md_event
const md_lua_member md_event_members[] = {
    PLAIN(tick), IS(kind, event_kind),
    MEMBER("subject", subject, party, EVENT(DROP) | EVENT(WALL_IMPACT) | EVENT(OPERATE)),
    MEMBER("other", other, party, EVENT(PICKUP) | EVENT(PRESS) | EVENT(LOCKED)),
    AS("id", ref, event_id), IS(cause, cause), POSITION, PLAIN(z), PLAIN(amount),
    ID(creature, CREATURE), MEMBER("weak_spot", flags, flag, MD_EVENT_WEAK_SPOT),
    MEMBER("direct", flags, flag, MD_EVENT_DIRECT),
    MEMBER("armoured", flags, flag, MD_EVENT_ARMOURED), {0},
};
#undef VIEW

#define VIEW md_cell_view
const md_lua_member md_cell_members[] = {
    ID(tile, TILE), ID(liquid, LIQUID), IS(fixture, serial), PLAIN(floor), PLAIN(solid),
    {0},
};
#undef VIEW

#define VIEW md_numbered_fixture
const md_lua_member md_fixture_members[] = {
    PLAIN(number), MEMBER("area", view.area, id, MD_KIND_AREA), PLAIN_AS("x", middle.x),
    PLAIN_AS("y", middle.y), PLAIN_AS("openness", view.openness),
    PLAIN_AS("opening", view.opening), PLAIN_AS("spent", view.spent), {0},
};
#undef VIEW
/* clang-format on */

const char *md_member_type(const md_lua_member *member)
{
    static const struct {
        void (*push)(reading r);
        const char *type;
    } types[] = {
        {number, "number"},   {angle, "number"},      {whole, "integer"},   {seed, "integer"},
        {serial, "integer"},  {from_one, "integer"},  {truth, "boolean"},   {flag, "boolean"},
        {text, "string"},     {id, "string"},         {cause, "string"},    {outcome, "string"},
        {steering, "string"}, {event_kind, "string"}, {event_id, "string"}, {keys, "string[]"},
        {offer, "string[]"},  {guns, "table[]"},      {pack, "table[]"},    {body, "md.test.body"},
    };
    for (size_t i = 0; i < MD_COUNT(types); i++)
        if (types[i].push == member->push)
            return types[i].type;
    return "any";
}

const md_lua_member *md_member_named(const md_lua_member *members, const char *name)
{
    for (; members->name; members++)
        if (strcmp(members->name, name) == 0)
            return members;
    return NULL;
}

static void read_member(lua_State *lua, md_test_world *owner, const md_lua_member *member,
                        const void *view)
{
    member->push((reading){lua, owner, member, view, (const char *)view + member->offset});
}

bool md_push_member(lua_State *lua, md_test_world *owner, const md_lua_member *members,
                    const void *view, const char *name)
{
    const md_lua_member *member = md_member_named(members, name);
    if (member)
        read_member(lua, owner, member, view);
    return member != NULL;
}

void md_offer_members(md_nearest *nearest, const md_lua_member *members)
{
    for (; members->name; members++)
        md_nearest_offer(nearest, members->name);
}

void md_check_member(lua_State *lua, int index, const md_lua_member *members)
{
    md_nearest nearest = {.typed = md_arg_text(lua, index, "field")};
    if (md_member_named(members, nearest.typed))
        return;
    md_offer_members(&nearest, members);
    md_fail_unknown(lua, "field", &nearest);
}

/* Tells a member that is nil from one that is misspelt. */
static int read_absent(lua_State *lua)
{
    md_check_member(lua, 2, lua_touserdata(lua, lua_upvalueindex(1)));
    return 0;
}

static void push_metatable(lua_State *lua, const md_lua_member *members)
{
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, members) != LUA_TNIL)
        return;
    lua_pop(lua, 1);
    lua_newtable(lua);
    lua_pushlightuserdata(lua, (void *)members);
    lua_pushcclosure(lua, read_absent, 1);
    lua_setfield(lua, -2, "__index");
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, members);
}

void md_push_view(lua_State *lua, md_test_world *owner, const md_lua_member *members,
                  const void *view)
{
    luaL_checkstack(lua, 8, NULL);
    lua_newtable(lua);
    const md_lua_member *member = members;
    for (; member->name; member++) {
        read_member(lua, owner, member, view);
        lua_setfield(lua, -2, member->name);
    }
    md_script_charge(lua, (double)(member - members) * STEPS_PER_MEMBER);
    push_metatable(lua, members);
    lua_setmetatable(lua, -2);
}
