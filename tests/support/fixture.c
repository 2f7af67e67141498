#include "support/fixture.h"

#include "mod/mod.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define MOST_STATUSES 64

/* Round figures, and nothing left to chance: no spread, no separation. The player stands at
 * (1000, 1000) and walks 2 units a tick; a slug flies 10. All on one line, so that the line numbers
 * in errors are the test's own. */
static const char prelude[] =
    "faction 'good' { hostile = { 'evil' } } "
    "faction 'evil' { hostile = { 'good' } } "
    "body 'hero' { radius = 10, factions = { 'good' } } "
    "body 'monster' { radius = 10, factions = { 'evil' } } "
    "creature 'hero' { body = 'hero', health = 100, speed = 120 } "
    "creature 'dummy' { body = 'monster', health = 1000 } "
    "projectile 'slug' { speed = 600, damage = 10 } "
    "weapon 'gun' { projectile = 'slug', clip = 5, interval = 0.1, reload = 1, heat = 0 } "
    "mode 'bare' { width = 2000, height = 2000, player = 'hero', weapon = 'gun', "
    "  handling = { min_heat = 0, from_bites = 0 }, crowd = { push = 0, brake = 0 } } "
    "variable 'a' {} variable 'b' {} variable 'c' {} "
    "local function script(id) "
    "  return function(actions) item(id) { on = { pickup = actions } } end end "
    "local function store(id, value) return set { variable = id, value = value } end "
    "local function tally(id) return store(id, var[id] + 1) end "
    /* Appends a digit, so that a variable spells out the order in which rules ran. */
    "local function note(id, digit) return store(id, var[id] * 10 + digit) end "
    "effect 'puff' {} local function puff(fields) fields.effect = 'puff' return show(fields) end "
    "script 'slay' { damage { to = 'other', amount = 1e9, pure = true } } ";

static const char map_prelude[] =
    "liquid 'water' {} tile 'floor' {} tile 'wall' { wall = true } tile 'step' { floor = 20 } "
    "tile 'ledge' { floor = 60 } tile 'pool' { liquid = 'water' } "
    "area 'door' { kind = 'door' } area 'plate' {} area 'switch' {} "
    "area 'lift' { kind = 'lift', height = 60, seconds = 1, automatic = false } "
    "local legend = { { sign = '.', tile = 'floor' }, { sign = '#', tile = 'wall' }, "
    "  { sign = '@', start = true }, { sign = '-', tile = 'step' }, { sign = '=', tile = 'ledge' "
    "}, "
    "  { sign = '~', tile = 'pool' }, { sign = 'D', area = 'door' }, { sign = 'L', area = 'lift' "
    "}, "
    "  { sign = 'P', area = 'plate' }, { sign = 'S', area = 'switch', tile = 'wall' } } "
    "level 'here' { map = map, legend = legend } patch.mode 'bare' { level = 'here' } "
    "local function sign(character, entry) entry.sign = character "
    "  patch.level 'here' { legend = append { entry } } end ";

static void log_events(fixture *f)
{
    md_events events = md_view_events(f->world);
    for (; f->seen < events.count; f->seen++) {
        if (f->logged == f->log_room) {
            f->log_room = 2 * f->log_room + 64;
            md_event *grown = realloc(f->log, f->log_room * sizeof *grown);
            if (!grown)
                abort();
            f->log = grown;
        }
        f->log[f->logged++] = events.items[f->seen];
    }
}

static fixture load(const md_mod_list *mods, const char *mode)
{
    md_errors errors = {0};
    fixture f = {.defs = md_mods_load(mods, &errors)};
    if (!f.defs)
        md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    assert_non_null(f.defs);
    f.setup = (md_setup){.mode = fixture_ref(&f, MD_KIND_MODE, mode), .seed = 1};
    fixture_restart(&f);
    return f;
}

MD_PRINTF(2, 0)
static fixture load_over_prelude(const char *map, const char *lua, va_list arguments)
{
    char source[32768];
    int start =
        map ? snprintf(source, sizeof source, "%s local map = [[%s]] %s", prelude, map, map_prelude)
            : snprintf(source, sizeof source, "%s", prelude);
    assert_in_range(start, 0, sizeof source - 1);
    size_t room = sizeof source - (size_t)start;
    assert_in_range(vsnprintf(source + start, room, lua, arguments), 0, room - 1);
    return load(&(md_mod_list){.source = source}, "bare");
}

fixture fixture_with(const char *lua, ...)
{
    va_list arguments;
    va_start(arguments, lua);
    fixture f = load_over_prelude(NULL, lua, arguments);
    va_end(arguments);
    return f;
}

fixture fixture_on(const char *map, const char *lua, ...)
{
    va_list arguments;
    va_start(arguments, lua);
    fixture f = load_over_prelude(map, lua, arguments);
    va_end(arguments);
    return f;
}

fixture fixture_base(const char *mode, const char *lua)
{
    static const char *const paths[] = {MD_SOURCE_DIR "/mods/base"};
    return load(&(md_mod_list){.paths = paths, .path_count = 1, .source = lua}, mode);
}

void fixture_restart(fixture *f)
{
    md_world_destroy(f->world);
    f->world = md_world_create(f->defs, &f->setup);
    assert_non_null(f->world);
    memset(f->input, 0, sizeof f->input);
    f->logged = f->seen = 0;
    log_events(f);
}

void fixture_destroy(fixture *f)
{
    md_world_destroy(f->world);
    md_defs_destroy(f->defs);
    free(f->log);
    *f = (fixture){0};
}

void fixture_copy_world(const fixture *from, fixture *to)
{
    size_t size = md_world_snapshot_size(from->world);
    void *bytes = malloc(size);
    assert_non_null(bytes);
    md_world_snapshot(from->world, bytes);
    assert_true(md_world_restore(to->world, bytes, size));
    free(bytes);
    to->seen = 0;
}

md_ref fixture_ref(const fixture *f, md_kind kind, const char *id)
{
    md_ref ref = md_defs_find(f->defs, kind, id);
    if (!ref)
        fail_msg("nothing of kind %d is called \"%s\"", (int)kind, id);
    return ref;
}

md_cause fixture_cause(const fixture *f, md_kind kind, const char *id)
{
    return (md_cause){(uint16_t)kind, fixture_ref(f, kind, id)};
}

md_body_id fixture_spawn(fixture *f, const char *creature, float x, float y)
{
    return fixture_spawn_facing(f, creature, (md_vec){x, y}, 0);
}

md_body_id fixture_spawn_facing(fixture *f, const char *creature, md_vec at, float heading)
{
    md_ref ref = fixture_ref(f, MD_KIND_CREATURE, creature);
    md_body_id id = md_stage_spawn(f->world, ref, at, heading);
    log_events(f);
    return id;
}

void fixture_place(fixture *f, md_body_id id, float x, float y)
{
    md_stage_place(f->world, id, (md_vec){x, y}, fixture_body(f, id).z);
}

uint32_t fixture_drop(fixture *f, const char *item, float x, float y)
{
    uint32_t serial = md_stage_drop(f->world, fixture_ref(f, MD_KIND_ITEM, item), (md_vec){x, y});
    log_events(f);
    return serial;
}

void fixture_serve(fixture *f, md_body_id id, const char *item)
{
    md_vec at = fixture_body(f, id).position;
    assert_int_not_equal(fixture_drop(f, item, at.x, at.y), 0);
    fixture_run(f, 1);
}

void fixture_give(fixture *f, md_body_id id, md_kind kind, const char *gift)
{
    md_stage_give(f->world, id, fixture_cause(f, kind, gift));
    log_events(f);
}

void fixture_grant(fixture *f, md_body_id id, const char *status)
{
    fixture_give(f, id, MD_KIND_STATUS, status);
}

void fixture_act(fixture *f, const char *script, md_body_id self, md_body_id other)
{
    const md_item_def *item = &f->defs->items[fixture_ref(f, MD_KIND_ITEM, script)];
    md_stage_act(f->world, &item->on[MD_ON_PICKUP], self, other);
    log_events(f);
}

void fixture_run(fixture *f, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        md_world_step(f->world, f->input);
        for (size_t player = 0; player < MD_MAX_PLAYERS; player++)
            f->input[player].command = MD_COMMAND_NONE;
        f->seen = 0;
        log_events(f);
        const char *fault = md_world_fault(f->world);
        if (fault)
            fail_msg("seed %" PRIu64 ", after tick %u: %s", f->setup.seed,
                     md_view_run(f->world).tick, fault);
    }
}

int fixture_run_until(fixture *f, md_event_kind kind, int most)
{
    for (int ticks = 1; ticks <= most; ticks++) {
        size_t from = f->logged;
        fixture_run(f, 1);
        for (size_t i = from; i < f->logged; i++)
            if (f->log[i].kind == kind)
                return ticks;
    }
    return 0;
}

void fixture_aim(fixture *f, uint32_t player, float x, float y)
{
    f->input[player].aim_x = md_to_int(x);
    f->input[player].aim_y = md_to_int(y);
}

void fixture_shoot(fixture *f, float x, float y)
{
    uint8_t held = f->input[0].buttons;
    fixture_aim(f, 0, x, y);
    f->input[0].buttons |= MD_BUTTON_FIRE;
    fixture_run(f, 1);
    f->input[0].buttons = held;
}

void fixture_walk(fixture *f, int x, int y, int ticks)
{
    f->input[0].move_x = (int8_t)(x * MD_AXIS_FULL);
    f->input[0].move_y = (int8_t)(y * MD_AXIS_FULL);
    fixture_run(f, ticks);
    f->input[0].move_x = f->input[0].move_y = 0;
}

void fixture_tap(fixture *f, uint8_t button)
{
    f->input[0].buttons |= button;
    fixture_run(f, 1);
    f->input[0].buttons &= (uint8_t)~button;
    fixture_run(f, 1);
}

void fixture_command(fixture *f, uint32_t player, md_command command, int32_t argument)
{
    f->input[player].command = (uint8_t)command;
    f->input[player].argument = argument;
    fixture_run(f, 1);
}

md_body_id fixture_player(const fixture *f, uint32_t number)
{
    return md_view_player(f->world, number).body;
}

md_body_view fixture_body(const fixture *f, md_body_id id)
{
    return md_view_body(f->world, id);
}

bool fixture_alive(const fixture *f, md_body_id id)
{
    md_body_view body = fixture_body(f, id);
    return body.id != 0 && body.alive;
}

float fixture_damage_taken(const fixture *f, md_body_id id)
{
    md_body_view body = fixture_body(f, id);
    if (!body.id)
        fail_msg("body %u is gone", id);
    return body.max_health - body.health;
}

float fixture_variable(const fixture *f, const char *id)
{
    return md_view_variable(f->world, fixture_ref(f, MD_KIND_VARIABLE, id));
}

static uint32_t find_instances(const fixture *f, md_body_id id, const char *status,
                               md_status_view found[MOST_STATUSES])
{
    md_ref ref = fixture_ref(f, MD_KIND_STATUS, status);
    uint32_t worn = md_view_statuses(f->world, id, found, MOST_STATUSES);
    uint32_t count = 0;
    for (uint32_t i = 0; i < worn; i++)
        if (found[i].status == ref)
            found[count++] = found[i];
    return count;
}

uint32_t fixture_wears(const fixture *f, md_body_id id, const char *status)
{
    md_status_view found[MOST_STATUSES];
    return find_instances(f, id, status, found);
}

md_status_view fixture_status(const fixture *f, md_body_id id, const char *status)
{
    md_status_view found[MOST_STATUSES] = {0};
    if (find_instances(f, id, status, found) == 0)
        fail_msg("body %u does not wear \"%s\"", id, status);
    return found[0];
}

/* Puts `id` among the `count` ascending ids, of which only the first `most` are kept. */
static void insert_in_order(md_body_id *ids, uint32_t count, uint32_t most, md_body_id id)
{
    uint32_t place = md_min_u32(count, most);
    for (; place > 0 && ids[place - 1] > id; place--)
        if (place < most)
            ids[place] = ids[place - 1];
    if (place < most)
        ids[place] = id;
}

uint32_t fixture_census(const fixture *f, const char *creature, md_body_id *ids, uint32_t most)
{
    md_ref ref = fixture_ref(f, MD_KIND_CREATURE, creature);
    uint32_t count = 0;
    for (uint32_t row = 0; row < md_view_bodies(f->world).count; row++) {
        md_body_view body = md_view_body_at(f->world, row);
        if (body.id && body.creature == ref)
            insert_in_order(ids, count++, most, body.id);
    }
    return count;
}

static uint32_t find_items(const fixture *f, const char *item, uint32_t nth, md_item_view *found)
{
    md_ref ref = fixture_ref(f, MD_KIND_ITEM, item);
    uint32_t count = 0;
    for (uint32_t row = 0; row < md_view_item_count(f->world); row++) {
        md_item_view each = md_view_item(f->world, row);
        if (each.item == ref && !each.hidden && count++ == nth)
            *found = each;
    }
    return count;
}

uint32_t fixture_lying(const fixture *f, const char *item)
{
    md_item_view first;
    return find_items(f, item, 0, &first);
}

md_item_view fixture_item(const fixture *f, const char *item, uint32_t nth)
{
    md_item_view found = {0};
    uint32_t count = find_items(f, item, nth, &found);
    if (count <= nth)
        fail_msg("wanted \"%s\" number %u, but %u lie about", item, nth, count);
    return found;
}

float fixture_reserve(const fixture *f, const char *ammo)
{
    return md_view_player(f->world, 0).reserves[fixture_ref(f, MD_KIND_AMMO, ammo)];
}

static bool matches(const md_event *event, md_event_kind kind, uint32_t subject)
{
    return event->kind == kind && (subject == ANYBODY || event->subject == subject);
}

uint32_t fixture_count(const fixture *f, md_event_kind kind, uint32_t subject)
{
    uint32_t count = 0;
    for (size_t i = 0; i < f->logged; i++)
        count += matches(&f->log[i], kind, subject);
    return count;
}

md_event fixture_event(const fixture *f, md_event_kind kind, uint32_t subject, uint32_t nth)
{
    uint32_t count = 0;
    for (size_t i = 0; i < f->logged; i++)
        if (matches(&f->log[i], kind, subject) && count++ == nth)
            return f->log[i];
    fail_msg("wanted \"%s\" event number %u, but there are %u", md_event_name(kind), nth, count);
    return (md_event){0};
}

void fixture_forget(fixture *f)
{
    f->logged = 0;
}

const char *fixture_random_mod(void)
{
    static char source[24000];
    FILE *file = fopen(MD_SOURCE_DIR "/tests/sim/random_mod.lua", "r");
    assert_non_null(file);
    size_t length = fread(source, 1, sizeof source, file);
    assert_int_equal(fclose(file), 0);
    assert_in_range(length, 1, sizeof source - 1);
    return source;
}

uint32_t fixture_sweep_size(uint32_t slice, uint32_t full)
{
    return getenv("MADDER_SOAK") ? full : slice;
}
