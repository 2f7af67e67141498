/* Plays one run with bots and prints its hash once a second. It needs no outside
 * library, so it runs wherever the engine compiles. Definitions come from standard input.
 *
 *   driver WAY MODE SEED PLAYERS CREATURES TICKS
 *
 * MODE may be level:ID, for that level in its own mode. The bots are invulnerable, unless it is
 * mortal:ID. A run that is over stops there.
 * Every way must print the same:
 *   plain     with the fastest kernels that the processor has
 *   portable  with the portable kernels
 *   avx2      with none quicker than those
 *   restore   often straying and rolling back, and moving to another world by snapshot
 *   checked   looking for a broken invariant after every tick, not just every second */
#include "bot/bot.h"
#include "core/random.h"
#include "defs/bytes.h"
#include "sim/stage.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A prime, so that snapshots meet every phase of the simulation's staggered work. */
#define TICKS_PER_SNAPSHOT 37
#define STRAY_TICKS 9
#define LEVEL_PREFIX "level:"
#define MORTAL_PREFIX "mortal:"

typedef struct {
    md_world *world, *spare;
    md_bot *bots[MD_MAX_PLAYERS];
    md_rng rng;
    md_input inputs[MD_MAX_PLAYERS];
} match;

static void require(bool holds, const char *problem)
{
    if (holds)
        return;
    fprintf(stderr, "driver: %s\n", problem);
    exit(EXIT_FAILURE);
}

static md_defs *read_defs(void)
{
    static uint8_t bytes[1 << 22];
    size_t size = fread(bytes, 1, sizeof bytes, stdin);
    md_errors errors = {0};
    md_defs *defs = md_defs_from_bytes(bytes, size, &errors);
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    require(defs != NULL, "cannot read the definitions");
    return defs;
}

static uint32_t number(const char *text)
{
    char *end = NULL;
    unsigned long value = strtoul(text, &end, 10);
    require(end != text && *end == '\0', "an argument is not a number");
    return (uint32_t)value;
}

static void require_sound(const md_world *world)
{
    const char *fault = md_world_fault(world);
    if (fault)
        fprintf(stderr, "driver: at tick %u:\n", md_view_run(world).tick);
    require(!fault, fault);
}

static void decide(match *m)
{
    for (uint32_t i = 0; i < MD_MAX_PLAYERS && m->bots[i]; i++)
        m->inputs[i] = md_bot_play(m->bots[i], m->world);
}

/* Any bit pattern is a valid input, so noise also tries joining, leaving and wild aim. */
static void stray(md_world *world, md_rng *rng)
{
    for (uint32_t tick = 0; tick < STRAY_TICKS; tick++) {
        md_input inputs[MD_MAX_PLAYERS];
        for (size_t i = 0; i < sizeof inputs; i++)
            ((uint8_t *)inputs)[i] = (uint8_t)md_rng_bits(rng);
        for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
            inputs[i].command %= MD_COMMAND_LEAVE + 2;
        md_world_step(world, inputs);
    }
    require_sound(world);
}

/* Play goes on in the spare world, whose scratch memory is left over from straying. */
static void move_by_snapshot(match *m)
{
    size_t size = md_world_snapshot_size(m->world);
    void *snapshot = malloc(size);
    require(snapshot != NULL, "out of memory");
    md_world_snapshot(m->world, snapshot);
    stray(m->spare, &m->rng);
    require(md_world_restore(m->spare, snapshot, size), "a snapshot was refused");
    require(md_world_hash(m->spare) == md_world_hash(m->world), "restoring changed the hash");
    free(snapshot);

    md_world *left = m->world;
    m->world = m->spare;
    m->spare = left;
}

/* The quickest, unless the way is named after others. */
static md_vectors vectors_for(const char *way)
{
    md_vectors vectors = MD_VECTORS_COUNT - 1;
    while (vectors > 0 && strcmp(way, md_vectors_names[vectors]) != 0)
        vectors--;
    return vectors;
}

static void play(match *m, const char *way, uint32_t ticks)
{
    bool restore = strcmp(way, "restore") == 0;
    bool checked = strcmp(way, "checked") == 0;
    require(restore || checked || strcmp(way, "plain") == 0 || vectors_for(way) != 0,
            "unknown way");
    bool over = false;
    for (uint32_t tick = 1; !over; tick++) {
        /* Bots look before the move, as a restored world shows no last tick's steps or events. */
        decide(m);
        if (restore && tick % TICKS_PER_SNAPSHOT == 0)
            move_by_snapshot(m);
        md_world_step(m->world, m->inputs);
        over = tick >= ticks || md_view_run(m->world).outcome != MD_RUNNING;
        bool report = tick % MD_TICK_RATE == 0 || over;
        if (report || checked)
            require_sound(m->world);
        if (report)
            printf("tick %u hash %016" PRIx64 "\n", tick, md_world_hash(m->world));
    }
    require(md_view_run(m->world).kills > 0, "nothing died, so the run shows little");
}

int main(int argc, char **argv)
{
    require(argc == 7, "usage: driver WAY MODE SEED PLAYERS CREATURES TICKS < DEFINITIONS");
    md_defs *defs = read_defs();
    bool mortal = strncmp(argv[2], MORTAL_PREFIX, strlen(MORTAL_PREFIX)) == 0;
    const char *mode = argv[2] + (mortal ? strlen(MORTAL_PREFIX) : 0);
    md_ref level = strncmp(argv[2], LEVEL_PREFIX, strlen(LEVEL_PREFIX)) == 0
                       ? md_defs_find(defs, MD_KIND_LEVEL, argv[2] + strlen(LEVEL_PREFIX))
                       : 0;
    md_setup setup = {
        .mode = level ? defs->levels[level].mode : md_defs_find(defs, MD_KIND_MODE, mode),
        .level = level,
        .seed = number(argv[3]),
        .players = md_min_u32(number(argv[4]), MD_MAX_PLAYERS),
        .creatures = number(argv[5]),
        .invulnerable = !mortal,
        .all_unlocked = true,
        .vectors = vectors_for(argv[1]),
    };
    require(setup.mode != 0, "unknown mode or level");
    match m = {.rng = md_rng_keyed(setup.seed, 0)};
    m.world = md_world_create(defs, &setup);
    m.spare = md_world_create(defs, &setup);
    require(m.world && m.spare, "out of memory");
    for (uint32_t i = 0; i < setup.players; i++) {
        m.bots[i] = md_bot_create(MD_BOT_DEFAULT, i, setup.seed);
        require(m.bots[i] != NULL, "out of memory");
    }

    printf("kernels %s\n", md_vectors_names[md_world_vectors(m.world)]);
    play(&m, argv[1], number(argv[6]));

    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        md_bot_destroy(m.bots[i]);
    md_world_destroy(m.spare);
    md_world_destroy(m.world);
    md_defs_destroy(defs);
    return EXIT_SUCCESS;
}
