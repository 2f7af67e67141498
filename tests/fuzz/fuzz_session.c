/* What a host and a guest make of each other's messages.
 *
 * An input is a byte that picks the scene, and then steps: a byte that says what to do, a byte of
 * size and that much of a message. Each message is read alone too, which is far quicker. */
#include "fuzz/fuzz.h"
#include "net/session/messages.h"
#include "session/group.h"

#include <stdlib.h>
#include <string.h>

#define MOST_STEPS 12
#define SUBJECT 1 /* the guest who sends, or is sent, the messages */
#define BYSTANDER 2

enum {
    SCENE_NONE,
    SCENE_LOBBY,
    SCENE_STARTING,
    SCENE_GAME,
    SCENE_COUNT
};

enum {
    TO_GUEST = 1,
    THEN_WAIT = 2,
    THEN_FINISH = 4
};

static fixture small;
static md_bytes heard[MD_MESSAGE_END + 1]; /* a real message of each kind */

static void read_alone(const uint8_t *data, size_t size)
{
    static md_message_room room, second_room;
    md_message message, again;
    if (!md_message_read(&message, &room, data, size))
        return;
    md_bytes bytes = {0};
    md_message_write(&message, &bytes);
    fuzz_require(md_message_read(&again, &second_room, bytes.data, bytes.size),
                 "a message that was read cannot be written and read again");
    free(bytes.data);
}

static group *stage(uint32_t scene)
{
    group *g = group_create(&(md_proposal){.defs = small.defs, .setup = small.setup}, 1);
    group_add(g, "Subject", (ether_line){0});
    if (scene != SCENE_GAME)
        group_add(g, "Bystander", (ether_line){0});
    group_run(g, 0.06);
    if (scene == SCENE_STARTING)
        fuzz_require(md_session_start(g->members[0].session), "the game cannot start");
    if (scene == SCENE_GAME) {
        fuzz_require(group_start(g), "the game does not start");
        group_run(g, 0.04);
    }
    return g;
}

static void take_step(group *g, uint8_t how, const uint8_t *message, size_t size)
{
    md_link from = g->members[how & TO_GUEST ? 0 : SUBJECT].link;
    from.send(from.self, SUBJECT, MD_RELIABLE, message, size);
    if (how & THEN_FINISH)
        md_session_finish(g->members[0].session);
    if (how & THEN_WAIT)
        group_run(g, 0.02);
}

static void check_the_others(group *g)
{
    group_run(g, 0.04);
    for (uint32_t i = 0; i < g->net.node_count; i += BYSTANDER) {
        fuzz_require(member_phase(&g->members[i]) != MD_SESSION_CLOSED, "another was dropped");
        fuzz_require(g->members[i].disorders == 0, "another's ticks are out of order");
    }
}

void fuzz_try(const uint8_t *data, size_t size)
{
    md_reader in = {.next = data, .left = size};
    uint32_t scene = (uint32_t)md_read_fixed(&in, 1);
    group *g = scene != SCENE_NONE && scene < SCENE_COUNT ? stage(scene) : NULL;
    for (uint32_t step = 0; step < MOST_STEPS && in.left > 2; step++) {
        uint8_t how = (uint8_t)md_read_fixed(&in, 1);
        size_t length = md_read_fixed(&in, 1) + 1;
        length = length < in.left ? length : in.left;
        const uint8_t *message = md_read(&in, length);
        read_alone(message, length);
        if (g)
            take_step(g, how, message, length);
    }
    if (!g)
        return;
    check_the_others(g);
    group_destroy(g);
}

static void overhear(uint8_t *message, size_t size)
{
    md_bytes *kept = &heard[message[0]];
    if (kept->size == 0 || message[0] == MD_MESSAGE_LIVE || message[0] == MD_MESSAGE_INPUTS) {
        kept->size = 0;
        md_bytes_put(kept, message, size < 256 ? size : 256);
    }
}

/* A game with a late joiner, a repair and a departure has every kind of message in it. */
static void overhear_a_game(void)
{
    group *g = group_create(&(md_proposal){.defs = small.defs, .setup = small.setup}, 1);
    g->net.tamper = overhear;
    member *first = group_add(g, "Zoë", (ether_line){0});
    fuzz_require(group_start(g), "the game does not start");
    md_stage_spawn((md_world *)md_session_confirmed_world(first->session),
                   fixture_ref(&small, MD_KIND_CREATURE, "dummy"), (md_vec){9, 9}, 0.0f);
    group_run(g, 0.5);
    member *late = group_add(g, "Late", (ether_line){0});
    group_run(g, 2.0);
    md_session_leave(late->session);
    md_session_finish(g->members[0].session);
    group_run(g, 0.5);
    group_destroy(g);
}

void fuzz_prepare(void)
{
    small = fixture_with("%s", "patch.mode 'bare' { limits = { creatures = 8 } }");
    overhear_a_game();
    for (size_t kind = 0; kind < MD_COUNT(heard); kind++) {
        for (uint8_t scene = 0; heard[kind].size > 0 && scene < SCENE_COUNT; scene++) {
            uint8_t how = THEN_WAIT | (kind >= MD_MESSAGE_ROSTER ? TO_GUEST : 0);
            uint8_t seed[3 + 256] = {scene, how, (uint8_t)(heard[kind].size - 1)};
            memcpy(seed + 3, heard[kind].data, heard[kind].size);
            fuzz_seed(seed, 3 + heard[kind].size);
        }
    }
}
