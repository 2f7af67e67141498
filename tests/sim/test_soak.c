/* Random input among a hundred or more bodies, on a map with everything. The fixture checks the
 * world's invariants after every tick. */
#include "core/random.h"
#include "support/fixture.h"

#include <string.h>

#define LEAST_BODIES 100

static const char map[] = "....####################\n"
                          "....#..b..#..k..L====..#\n"
                          "..@.D.....K.....L====g.#\n"
                          "....#..~~.#..b..-2===..#\n"
                          ".@..S..~~.####M#########\n"
                          "....#..~~...........o..#\n"
                          "..h.D......PP..##...oo.#\n"
                          "....#..b...PP..##..vvv.#\n"
                          ".@..###D##.........vAv.#\n"
                          "..a.....g....b..h..vvv..\n"
                          ".@......................";

static const char everything[] =
    "damage_type 'fire' {} ammo 'lead' {} ammo 'bombs' {}"
    "armour 'vest' { share = 0.3 } armour 'plate' { share = 0.7, max_points = 40 }"
    "status 'burn' { seconds = 2, stacks = 2, doused_by = { 'water' }, damage = { per_second = 9, "
    "type = 'fire' } }"
    "status 'stasis' { seconds = 0.7, stats = { pinned = 1, weightless = 1, disarmed = 1 } }"
    "status 'numb' { seconds = 0.7, stats = { pinned = 1 } } status 'slow' { seconds = 0.5, stats "
    "= { time_scale = 0.4 } }"
    "status 'feral' { seconds = 2, body = 'bat', factions = { 'wild' }, stats = { bite = 9, "
    "melee_only = 1, size = 3 } }"
    "status 'loan' { seconds = 2, lends = 'launcher', stats = { speed = 4 } }"
    "liquid 'lava' { speed = 0.5, status = 'burn', damage = { per_second = 5 } }"
    "tile 'lava' { floor = -10, liquid = 'lava' } tile 'second' { floor = 40 } tile 'pit' { floor "
    "= -40 }"
    "faction 'wild' { hostile = { 'good', 'evil' }, infighting = false }"
    "patch.body 'monster' { grudge = 0.5, collects = { 'kit', 'vest', 'dropped', 'charm' } }"
    "body 'bat' { radius = 8, hover = 25, grudge = 0.2, factions = { 'wild' } } body 'barrel' { "
    "prop = true }"
    "projectile 'bomb' { lobbed = true, ghost = true, seconds = 0.5, on = { finish ="
    "  blast { radius = 70, amount = 20, push = 60, hurts = 'bodies', effect = 'puff' } } }"
    "patch.weapon 'gun' { ammo = 'lead', heat = 0.1, reload = 0.3 } patch.projectile 'slug' { push "
    "= 15 }"
    "weapon 'launcher' { projectile = 'bomb', ammo = 'lead' } weapon 'rifle' { projectile = "
    "'slug', ammo = 'lead', pellets = 3, spread = 0.3 }"
    "weapon 'grenade' { projectile = 'bomb', ammo = 'bombs', clip = 2, pool = 5 }"
    "local function loot(id, fields) fields.weight, fields.lifetime, fields.respawn = 1, 6, 3 "
    "item(id)(fields) end "
    "loot('kit', { kind = 'health', amount = 30, overflow = 'leave' }) loot('gun', { kind = "
    "'weapon', amount = 20 })"
    "loot('vest', { kind = 'armour', armour = 'vest', amount = 60, overflow = 'refuse' }) "
    "loot('shard', { kind = 'armour', amount = 5 })"
    "loot('plate', { kind = 'armour', armour = 'plate', amount = 50, overflow = 'leave' })"
    "loot('bombs', { kind = 'ammo', ammo = 'bombs', amount = 2 }) loot('key', { kind = 'key' })"
    "loot('charm', { pack = 2, statuses = { 'feral' } }) loot('clock', { pack = 3, statuses = { "
    "'loan' }, world_statuses = { 'slow' } })"
    "item 'dropped' { kind = 'weapon', lifetime = 5 }"
    "creature 'runner' { body = 'monster', size = dice(20, 120), health = 30, speed = random(40, "
    "300), bite = 3, reward = 5 }"
    "creature 'bat' { body = 'bat', health = 20, speed = 150, bite = 2, steering = 'charge' }"
    "creature 'guard' { body = 'monster', speed = 90, steering = 'escort', armour = 'vest',"
    "  ranged = { weapon = 'rifle', aimed = true }, drops = { drop { possession = 'gun' }, drop {} "
    "} }"
    "creature 'boss' { body = 'monster', size = 300, speed = 70, bite = 9, split = { count = 2, "
    "shrink = 150 },"
    "  followers = { { creature = 'guard', count = 2, x = random(-90, 90), y = 60 } } }"
    "creature 'barrel' { body = 'barrel', health = 9, on = { death = grant { to = { who = "
    "'bodies', radius = 80 }, status = 'burn' } } }"
    "patch.creature 'hero' { health = 300, speed = 200, drops = { drop { possession = 'gun' }, "
    "drop { possession = 'keys' }, drop { possession = 'pack' } } }"
    "perk 'nimble' { repeatable = true, stats = { dodge = 0.2 } }"
    "area 'locked' { kind = 'door', key = 'key', wait = 1 } area 'gate' { kind = 'door', automatic "
    "= false }"
    "area 'hoist' { kind = 'lift', height = 90, wait = 0.5 } patch.area 'door' { wait = 0.5 }"
    "patch.area 'switch' { on = { press = { operate { area = 'gate', to = 'toggle' }, operate { "
    "area = 'lift', to = 'toggle' } } } }"
    "patch.area 'plate' { on = { enter = choose { stance { of = 'evil', toward = 'wild', becomes = "
    "'hostile' },"
    "  stance { of = 'evil', toward = 'wild', becomes = 'friendly' } } } }"
    "for character, entry in pairs { b = { creature = 'barrel' }, k = { item = 'key' }, h = { item "
    "= 'kit' }, g = { item = 'gun' },"
    "  a = { item = 'clock' }, o = { tile = 'lava' }, v = { tile = 'pit' }, ['2'] = { tile = "
    "'second' }, K = { area = 'locked' },"
    "  M = { area = 'gate' }, A = { area = 'hoist', tile = 'pit' } } do sign(character, entry) end "
    "patch.area 'plate' { secret = true } status 'march' { seconds = 2, journey = { area = 'hoist' "
    "} }"
    "status 'tag' { seconds = 2, journey = { follow = 50, fights = true } }"
    "patch.level 'here' { objectives = { { kind = 'clear', count = 5 }, { kind = 'hold', area = "
    "'plate', seconds = 1e4 } } }"
    "local function anywhere(creature, weight) return spawn { creature = creature, weight = "
    "weight, at = 'origin', x = random(-60, 1020), y = random(-60, 500) } end "
    "local function curse(status) return grant { status = status, to = { who = 'bodies', pick = "
    "'random' } } end "
    "patch.mode 'bare' { bottomless = false, guns = 2, gun_item = 'dropped', grenade = 'grenade', "
    "next_level = 50 * var.level ^ 2,"
    "  crowd = { push = 0.1, brake = 1.5 }, limits = { creatures = 140, items = 24 }, drops = drop "
    "{ when = chance(0.5) },"
    "  every = { { group { count = 110 - var.alive, choose { anywhere('runner', 20), "
    "anywhere('bat', 10), anywhere('boss', 1),"
    "    spawn { creature = 'runner', area = 'plate' } } } },"
    "    { seconds = 0.2, choose { curse 'stasis', curse 'numb', curse 'feral', curse 'loan', "
    "curse 'burn' } },"
    "    { seconds = 0.5, choose { curse 'march', curse 'tag' } },"
    "    { seconds = 1, revive { to = 'fallen' }, anywhere('barrel', 1),"
    "      damage { to = { who = 'bodies', where = no(it.is_creature), pick = 'random' }, amount = "
    "99 } } } }";

/* Holds each whim for a third of a second or so, or the players would only tremble. */
static void play_at_random(md_input *input, md_rng *rng)
{
    if (!md_rng_chance(rng, 0.05f))
        return;
    input->move_x = (int8_t)md_rng_between(rng, -127, 127);
    input->move_y = (int8_t)md_rng_between(rng, -127, 127);
    input->buttons = (uint8_t)md_rng_bits(rng);
    input->aim_x = (int32_t)md_rng_below(rng, 960);
    input->aim_y = (int32_t)md_rng_below(rng, 440);
    input->command = (uint8_t)md_rng_below(rng, MD_COMMAND_DROP_GUN + 1);
    input->argument = (int32_t)md_rng_below(rng, 2);
    if (input->command == MD_COMMAND_LEAVE && md_rng_chance(rng, 0.9f))
        input->command = MD_COMMAND_NONE;
}

static void draw_inputs(fixture *f, md_rng *rng)
{
    for (size_t i = 0; i < MD_MAX_PLAYERS; i++)
        play_at_random(&f->input[i], rng);
    if (f->input[0].command == MD_COMMAND_LEAVE) /* which could leave nobody to play */
        f->input[0].command = MD_COMMAND_NONE;
}

static void test_T6_random_input_in_a_crowd_keeps_every_invariant(void **state)
{
    (void)state;
    fixture f = fixture_on(map, "%s", everything);
    f.setup.players = MD_MAX_PLAYERS;
    bool happened[MD_EVENT_KIND_COUNT] = {0};
    for (f.setup.seed = 1; f.setup.seed <= fixture_sweep_size(4, 200); f.setup.seed++) {
        fixture_restart(&f);
        md_rng rng = md_rng_keyed(f.setup.seed, 0);
        for (int tick = 0; tick < 5000; tick++) {
            draw_inputs(&f, &rng);
            fixture_run(&f, 1);
            assert_true(tick < 3 || md_view_bodies(f.world).count >= LEAST_BODIES);
            for (size_t i = 0; i < f.logged; i++)
                happened[f.log[i].kind] = true;
            fixture_forget(&f);
        }
    }
    for (md_event_kind kind = 0; kind < MD_EVENT_KIND_COUNT; kind++)
        expect_equal(md_event_name(kind), happened[kind], kind != MD_EVENT_OVERRUN);
    fixture_destroy(&f);
}

/* The twin is portable and shuffled, and loses its flow fields each time that it is restored. */
static void test_T3_on_a_map_nothing_depends_on_array_order_kernels_or_cached_paths(void **state)
{
    (void)state;
    fixture first =
        fixture_on(map, "%s patch.mode 'bare' { crowd = { push = 0, brake = 0 } }", everything);
    first.setup.players = MD_MAX_PLAYERS;
    fixture_restart(&first);
    fixture twin = {.defs = first.defs, .setup = first.setup};
    twin.setup.vectors = MD_VECTORS_PORTABLE;
    fixture_restart(&twin);
    md_rng rng = md_rng_keyed(1, 0);
    for (uint32_t tick = 0; tick < fixture_sweep_size(3000, 30000); tick++) {
        if (tick % 97 == 0)
            fixture_copy_world(&first, &twin);
        md_stage_shuffle(twin.world, tick);
        draw_inputs(&first, &rng);
        memcpy(twin.input, first.input, sizeof twin.input);
        fixture_run(&first, 1);
        fixture_run(&twin, 1);
        fixture_forget(&first);
        fixture_forget(&twin);
        if (md_world_hash(first.world) != md_world_hash(twin.world))
            fail_msg("the twins part at tick %u", tick);
    }
    twin.defs = NULL;
    fixture_destroy(&twin);
    fixture_destroy(&first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_T6_random_input_in_a_crowd_keeps_every_invariant),
        cmocka_unit_test(test_T3_on_a_map_nothing_depends_on_array_order_kernels_or_cached_paths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
