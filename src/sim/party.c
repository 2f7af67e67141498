#include "sim/party.h"

#include "sim/bodies.h"
#include "sim/map/map.h"

uint32_t md_leader(const md_world *world)
{
    uint32_t row = world->state->mission.leader;
    if (!md_marked(world, row, MD_MARK_DEAD))
        return row;
    for (row = 0; row < MD_MAX_PLAYERS && md_marked(world, row, MD_MARK_DEAD);)
        row++;
    return row;
}

/* What they dropped as they fell comes along. */
static void bring(md_world *world, uint32_t number, uint32_t leader)
{
    md_vec place = md_position(world, leader);
    md_body_place(world, number, place);
    world->state->players[number].footing =
        world->mode->rescue.seconds > 0.0f ? world->state->players[leader].footing : place;
    for (md_item *item = world->items; item < world->items + world->state->items; item++) {
        if (item->dropper != world->rows.id[number] || !md_marked(world, number, MD_MARK_DEAD))
            continue;
        item->position = place;
        item->z = world->rows.z[number];
    }
}

void md_gather_party(md_world *world)
{
    uint32_t leader = md_leader(world);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS && world->mode->together; i++) {
        if (leader < MD_MAX_PLAYERS && i != leader && world->state->players[i].joined &&
            md_steps_to_player(world, md_position(world, i), leader) == MD_NO_WAY)
            bring(world, i, leader);
    }
}

void md_bring_within_reach(md_world *world, uint32_t number)
{
    if (!world->mode->together)
        return;
    uint32_t leader = MD_MAX_PLAYERS;
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        if (i == number || md_marked(world, i, MD_MARK_DEAD))
            continue;
        if (md_steps_to_player(world, md_position(world, i), number) != MD_NO_WAY &&
            md_steps_to_player(world, md_position(world, number), i) != MD_NO_WAY)
            return;
        leader = leader == MD_MAX_PLAYERS || i == world->state->mission.leader ? i : leader;
    }
    if (leader < MD_MAX_PLAYERS)
        bring(world, number, leader);
}

void md_share_keys(md_world *world)
{
    md_state *state = world->state;
    md_ref *ring = state->mission.keys;
    if (!world->mode->shared_keys)
        return;
    /* Only one ring can have gained a key since they were last alike. */
    for (const md_player *player = state->players; player < state->players + MD_MAX_PLAYERS;
         player++) {
        for (uint32_t i = 0; i < MD_MAX_KEYS; i++)
            ring[i] = ring[i] ? ring[i] : player->keys[i];
    }
    for (md_player *player = state->players; player < state->players + MD_MAX_PLAYERS; player++) {
        if (player->joined)
            memcpy(player->keys, ring, sizeof player->keys);
    }
}
