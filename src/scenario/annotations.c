#include "scenario/annotations.h"

#include "mod/annotations.h"
#include "scenario/suite.h"

typedef struct {
    const char *name;
    const char *parameters; /* after `self`, each with a comma before it */
    const char *result, *help;
} method;

/* clang-format off */
static const method world_methods[] = {
    {"step", ", ticks?: integer", "", "Runs it: one tick by default, 60 to the second."},
    {"wait", ", seconds: number", "", "Runs it for that long."},
    {"wait_until", ", test: (fun(): any), seconds: number, what?: string", "number",
     "Runs until the function gives a true value, and gives the seconds that took."},
    {"spawn", ", creature: string, at: md.point, heading?: number", "md.test.body", "Makes a creature."},
    {"drop", ", item: string, at: md.point", "md.test.item", "Makes an item."},
    {"act", ", actions: md.actions", "", "Runs actions, as a rule would."},
    {"forget", "", "", "Empties the list of events."},
    {"player", ", number?: integer", "md.test.body", "That player's body; the first by default."},
    {"bodies", ", creature?: string", "md.test.body[]", "The creatures with that id, or all."},
    {"items", ", item?: string", "md.test.item[]", "The lying items with that id, or all."},
    {"shots", ", projectile?: string", "md.test.shot[]", "The shots with that id, or all."},
    {"fixtures", ", area?: string", "md.test.fixture[]", "The patches of that area, or of all."},
    {"objectives", "", "md.test.objective[]", "Those that are shown now."},
    {"names", "", "md.test.name[]", "The names to type, as the first player sees them."},
    {"events", ", kind?: string, filter?: table", "md.test.event[]", "Those since the start or `forget`."},
    {"variable", ", id: string", "number", "A variable's value."},
    {"stance", ", of: string, toward: string", "string", "Of one faction toward another."},
    {"cell", ", at: md.point", "md.test.cell", "The map's cell there."},
    {"find", ", sign: string", "md.test.point", "The middle of the first cell with that sign."},
    {"clear", ", from: md.point, to: md.point", "boolean", "Whether no wall or shut door lies between."},
    {"hash", "", "string", "A digest of the state."},
    {0},
};

static const method status_methods[] = {
    {"statuses", ", id?: string", "md.test.status[]", "Those that apply to it, with that id or any."},
    {"status", ", id: string", "md.test.status", "The first with that id, or nil."},
    {"has", ", id: string", "boolean", "Whether that status applies to it."},
    {0},
};

static const method body_methods[] = {
    {"give", ", kind: \"weapon\"|\"perk\"|\"item\"|\"status\", id: string", "", "Gives it that."},
    {"place", ", at: md.point, z?: number", "", "Moves it; to the floor there, by default."},
    {"act", ", actions: md.actions, other?: md.test.body", "", "Runs actions with this body as self."},
    {"stat", ", name: string", "number", "With its statuses applied."},
    {"hostile_to", ", body: md.test.body", "boolean", "Whether it would attack that."},
    {"would_take", ", item: md.test.item", "boolean", "Whether it would pick that up."},
    {"hold", ", controls: md.test.controls", "", "Replaces what a player holds from now on."},
    {"command", ", name: string, number?: integer", "", "Sends a player's command in the next tick."},
    {"bot", "", "", "Lets the bot play this player, until the next `hold` or `command`."},
    {"picked", ", perk: string", "integer", "How many times a player has picked it."},
    {"reserve_of", ", ammo: string", "number", "A player's rounds of that class."},
    {"typing", "", "md.test.typing", "How a player's typing stands."},
    {0},
};
/* clang-format on */

static const char globals[] =
    "\n-- The rest is for tests alone.\n"
    "\n"
    "---@alias md.point number[]|md.test.point|md.test.body|md.test.item|md.test.shot"
    "|md.test.event|md.test.fixture|md.test.objective\n"
    "\n"
    "---@class md.test.point\n"
    "---@field x number\n"
    "---@field y number\n"
    "\n"
    "---@class md.test.setup\n"
    "---@field mode? string\n"
    "---@field level? string\n"
    "---@field difficulty? string\n"
    "---@field seed? integer\n"
    "---@field players? integer\n"
    "---@field invulnerable? boolean\n"
    "---@field creatures? integer # In place of the mode's limit.\n"
    "---@field [string] md.no_such_field\n"
    "\n"
    "---@class md.test.controls\n"
    "---@field move? md.point # A direction.\n"
    "---@field toward? md.point # A point to walk straight to.\n"
    "---@field aim? md.point\n"
    "---@field fire? boolean\n"
    "---@field reload? boolean\n"
    "---@field grenade? boolean\n"
    "---@field use? boolean\n"
    "---@field [string] md.no_such_field\n"
    "\n"
    "--- Adds a test.\n"
    "---@type fun(name: string, body: function)\n"
    "test = nil\n"
    "\n"
    "--- Starts a run, with all unlocked.\n"
    "---@type fun(setup: md.test.setup): md.test.world\n"
    "world = nil\n"
    "\n"
    "--- The point in the middle of a map's cell.\n"
    "---@type fun(column: number, row: number): md.test.point\n"
    "cell = nil\n"
    "\n"
    "---@type fun(a: md.point, b: md.point): number\n"
    "distance = nil\n"
    "\n"
    "--- Its fields, as in `mod dump`.\n"
    "---@type fun(kind: string, id: string): table\n"
    "definition = nil\n"
    "\n"
    "---@class md.test.expect\n"
    "---@field that fun(value: any, what?: string) # Fails on false and nil.\n"
    "---@field equal fun(got: any, want: any, what?: string)\n"
    "---@field differs fun(got: any, unwanted: any, what?: string)\n"
    "---@field near fun(got: number, want: number, tolerance: number, what?: string)\n"
    "---@field above fun(got: number, low: number, what?: string) # The bound itself fails.\n"
    "---@field below fun(got: number, high: number, what?: string) # The bound itself fails.\n"
    "---@field between fun(got: number, low: number, high: number, what?: string) # The bounds "
    "pass.\n"
    "expect = {}\n";

static void put_members(md_bytes *out, const md_lua_member *members, const md_lua_member *hiding)
{
    for (; members->name; members++)
        if (!hiding || !md_member_named(hiding, members->name))
            md_bytes_print(out, "---@field %s %s\n", members->name, md_member_type(members));
}

static void put_class(md_bytes *out, const char *name, const md_lua_member *members)
{
    md_bytes_print(out, "\n---@class md.test.%s\n", name);
    put_members(out, members, NULL);
}

static void put_methods(md_bytes *out, const char *class, const method *methods)
{
    for (; methods->name; methods++)
        md_bytes_print(out, "---@field %s fun(self: md.test.%s%s)%s%s # %s\n", methods->name, class,
                       methods->parameters, *methods->result ? ": " : "", methods->result,
                       methods->help);
}

md_bytes md_annotations(void)
{
    md_bytes out = {0};
    md_annotate_mods(&out);
    md_bytes_print(&out, "%s", globals);
    put_class(&out, "world", md_run_members);
    put_methods(&out, "world", world_methods);
    put_methods(&out, "world", status_methods);
    /* One class for both, since a test seldom knows more of a body than that it is one. */
    put_class(&out, "body", md_body_members);
    put_members(&out, md_player_members, md_body_members);
    put_methods(&out, "body", body_methods);
    put_methods(&out, "body", status_methods);
    put_class(&out, "status", md_status_members);
    put_class(&out, "item", md_item_members);
    put_class(&out, "shot", md_shot_members);
    put_class(&out, "event", md_event_members);
    put_class(&out, "cell", md_cell_members);
    put_class(&out, "fixture", md_fixture_members);
    put_class(&out, "objective", md_objective_members);
    put_class(&out, "name", md_name_members);
    put_class(&out, "typing", md_typing_members);
    return out;
}
