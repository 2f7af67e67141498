/* Formulas in Lua: operators and functions on them build a tree in place of a number. */
#include "mod/script.h"

#include "defs/arithmetic.h"
#include "mod/numbers.h"

#include <string.h>

#define MAX_WARNINGS 10 /* leaves room for those of other kinds */
#define LOGIC_FIX \
    "Use when(test, a, b), all(a, b), any(a, b), no(a) or equal(a, b), or an action's `when`."

/* Replaces the whole stack, which holds its arguments, with a formula. */
static int make_formula(lua_State *lua, const char *head)
{
    int count = lua_gettop(lua);
    lua_createtable(lua, count, 0);
    lua_insert(lua, 1);
    for (int i = count; i >= 1; i--) {
        md_node_use(md_to_node(lua, -1));
        lua_rawseti(lua, 1, i);
    }
    md_node *node = md_push_node(lua, MD_VALUE_FORMULA, head);
    md_line_notes *line = md_script_line(lua);
    if (!line)
        return 1;
    if (line->before_or && strcmp(line->before_or, head) == 0)
        md_script_fail(lua,
                       "`or` cannot test a formula, which has no value until play\n" LOGIC_FIX);
    node->unused = &line->unused;
    line->unused++;
    return 1;
}

/* To Lua a formula is simply true, so `if`, `and`, `not` and `==` cannot be intercepted. But they
 * drop the formula that they test, and that shows afterwards. */
void md_report_unused_formulas(const md_script *script)
{
    for (const md_outline *file = script->files; file < script->files + script->file_count;
         file++) {
        for (uint32_t line = 1; line <= file->line_count; line++) {
            bool has_room = file->lines[line].decides || script->errors->warnings < MAX_WARNINGS;
            if (!file->lines[line].unused || !has_room)
                continue;
            md_origin origin = {file->file, line};
            if (file->lines[line].decides)
                md_error_at(script->errors, origin,
                            "`if`, `and`, `or`, `not` and `==` cannot test a formula, which has no "
                            "value until play");
            else
                md_warning_at(
                    script->errors, origin,
                    "this formula ends up in no definition; note that `if` cannot test it");
            md_error_fix(script->errors, LOGIC_FIX);
        }
    }
}

static bool is_node(lua_State *lua, int index, md_value_type type)
{
    const md_node *node = md_to_node(lua, index);
    return node && node->type == type;
}

static bool is_plain(lua_State *lua, int index)
{
    return lua_type(lua, index) == LUA_TNUMBER || lua_isboolean(lua, index);
}

static void check_operands(lua_State *lua, int first, const char *name)
{
    for (int i = first; i <= lua_gettop(lua); i++)
        if (!is_plain(lua, i) && !is_node(lua, i, MD_VALUE_FORMULA))
            md_script_fail(lua, "`%s` was given %s\nUse a number, true, false or a formula.", name,
                           md_value_describe(md_to_value(lua, i, md_script_origin(lua))).text);
}

static void check_arguments(lua_State *lua, const md_op_info *info)
{
    int names = (int)info->subject + (info->kind ? 1 : 0);
    int wanted = names + info->operands;
    int given = lua_gettop(lua);
    bool fits = given == wanted || (info->variadic && given > wanted);
    if (info->subject)
        fits &= lua_type(lua, 1) == LUA_TSTRING || is_node(lua, 1, MD_VALUE_TEXT);
    if (info->kind)
        fits &= lua_type(lua, names) == LUA_TSTRING;
    if (!fits)
        md_script_fail(lua, "`%s` was given the wrong arguments\nWrite %s: %s", info->name,
                       md_op_signature(info).text, info->help);
    check_operands(lua, names + 1, info->name);
}

/* Tests stay formulas even of plain numbers, since to Lua's `if` a 0 would be true. */
static bool can_fold(lua_State *lua, md_opcode code)
{
    bool is_test = code == MD_OP_NO || (code >= MD_OP_ABOVE && code <= MD_OP_ANY);
    if (is_test || md_ops[code].random || md_ops[code].operands == 0)
        return false;
    for (int i = 1; i <= lua_gettop(lua); i++)
        if (!is_plain(lua, i) || !(lua_tonumber(lua, i) > -1e38 && lua_tonumber(lua, i) < 1e38))
            return false;
    return true;
}

/* Gives the number that the simulation would. */
static int fold(lua_State *lua, md_opcode code)
{
    md_op_folder folder = {.code = code};
    for (int i = 1; i <= lua_gettop(lua); i++)
        md_op_fold(&folder, lua_isboolean(lua, i) ? (float)lua_toboolean(lua, i)
                                                  : (float)lua_tonumber(lua, i));
    float result = folder.operands[0];
    int32_t whole = md_to_int(result);
    if ((float)whole == result)
        lua_pushinteger(lua, whole);
    else
        lua_pushnumber(lua, result);
    return 1;
}

static int call_op(lua_State *lua)
{
    md_opcode code = (md_opcode)lua_tointeger(lua, lua_upvalueindex(1));
    if (code == MD_OP_NEGATE)
        lua_settop(lua, 1); /* Lua passes the operand twice */
    check_arguments(lua, &md_ops[code]);
    return can_fold(lua, code) ? fold(lua, code) : make_formula(lua, md_ops[code].name);
}

/* `a ^ __power ^ b` groups from the right: the first call keeps b, and the second brings a. */
static int power(lua_State *lua)
{
    if (is_node(lua, 1, MD_VALUE_NIL)) {
        lua_setiuservalue(lua, 1, 1);
        return 1;
    }
    if (is_node(lua, 2, MD_VALUE_NIL)) {
        lua_getiuservalue(lua, 2, 1);
        lua_replace(lua, 2);
    }
    if (lua_isnumber(lua, 1) && lua_isnumber(lua, 2)) {
        lua_pushnumber(lua, md_script_power(lua_tonumber(lua, 1), lua_tonumber(lua, 2)));
        return 1;
    }
    check_operands(lua, 1, md_ops[MD_OP_POWER].name);
    return make_formula(lua, md_ops[MD_OP_POWER].name);
}

void md_push_power(lua_State *lua)
{
    lua_pushnil(lua);
    md_push_node(lua, MD_VALUE_NIL, "");
}

/* `var.time`, `self.size` and the like. Whether the name exists is for the builder to say. */
static int read_name(lua_State *lua)
{
    const md_node *word = md_to_node(lua, 1);
    if (word->type != MD_VALUE_TEXT || lua_type(lua, 2) != LUA_TSTRING)
        md_script_fail(lua, "a formula or an action has no fields to read\n"
                            "Only var, mem, own, self, other and it take a name after a dot.");
    lua_remove(lua, 1);
    return make_formula(lua, word->text);
}

static int refuse(lua_State *lua)
{
    md_script_fail(lua, "%s cannot be used on a formula, which has no value until play\n%s",
                   lua_tostring(lua, lua_upvalueindex(1)), lua_tostring(lua, lua_upvalueindex(2)));
}

static void set_op(lua_State *lua, const char *name, md_opcode code)
{
    lua_pushinteger(lua, code);
    lua_pushcclosure(lua, call_op, 1);
    lua_setfield(lua, -2, name);
}

static void set_operators(lua_State *lua)
{
    static const struct {
        const char *event;
        md_opcode code;
    } operators[] = {
        {"__unm", MD_OP_NEGATE},   {"__add", MD_OP_ADD},    {"__sub", MD_OP_SUBTRACT},
        {"__mul", MD_OP_MULTIPLY}, {"__div", MD_OP_DIVIDE}, {"__idiv", MD_OP_FLOOR_DIVIDE},
        {"__mod", MD_OP_MODULO},
    };
    static const struct {
        const char *event, *sign, *fix;
    } refused[] = {
        {"__lt", "`<` or `>`",
         "Use below(a, b) or above(a, b), as in when(above(a, b), x, y). For math.min and "
         "math.max, use min and max."},
        {"__le", "`<=` or `>=`", "Use at_most(a, b) or at_least(a, b)."},
        {"__eq", "`==` or `~=`", "Use equal(a, b) or no(equal(a, b))."},
        {"__band", "`&`", "Use all(a, b)."},
        {"__bor", "`|`", "Use any(a, b)."},
        {"__bnot", "`~`", "Use no(a)."},
        {"__concat", "`..`", "A `text` can show a field's number with a placeholder: {seconds}."},
    };
    for (size_t i = 0; i < MD_COUNT(operators); i++)
        set_op(lua, operators[i].event, operators[i].code);
    for (size_t i = 0; i < MD_COUNT(refused); i++) {
        lua_pushstring(lua, refused[i].sign);
        lua_pushstring(lua, refused[i].fix);
        lua_pushcclosure(lua, refuse, 2);
        lua_setfield(lua, -2, refused[i].event);
    }
    luaL_setfuncs(lua, (const luaL_Reg[]){{"__pow", power}, {"__index", read_name}, {0}}, 0);
}

static void set_word(lua_State *lua, const char *word)
{
    lua_pushnil(lua);
    md_push_node(lua, MD_VALUE_TEXT, word);
    lua_setfield(lua, -2, word);
}

void md_open_formulas(lua_State *lua)
{
    luaL_newmetatable(lua, MD_NODE_TYPE);
    set_operators(lua);
    lua_pop(lua, 1);

    for (md_opcode code = 0; code < MD_OP_COUNT; code++)
        if (md_ops[code].name && md_is_snake_case(md_ops[code].name))
            set_op(lua, md_ops[code].name, code);
    set_word(lua, "var");
    set_word(lua, "mem");
    set_word(lua, MD_OWN_WORD);
    for (const md_word *subject = md_subject_words; subject->name; subject++)
        set_word(lua, subject->name);
}
