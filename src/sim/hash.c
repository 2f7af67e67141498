/* The list of gameplay values that the hash covers: the run, its mission, the players, the world's
 * statuses, each body in the order of its id with its statuses, then shots, items, fixtures, names
 * and waiting hits in their own order. It leaves out rows, table indices, what is derived and what
 * is only presentation. */
#include "sim/goals.h"

static uint64_t add_wholes(uint64_t hash, const uint64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = md_hash_u64(hash, values[i]);
    return hash;
}

static uint64_t add_floats(uint64_t hash, const float *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = md_hash_float(hash, values[i]);
    return hash;
}

#define ADD(add, type, ...) \
    hash =                  \
        add(hash, (const type[]){__VA_ARGS__}, sizeof((const type[]){__VA_ARGS__}) / sizeof(type))
#define WHOLES(...) ADD(add_wholes, uint64_t, __VA_ARGS__)
#define FLOATS(...) ADD(add_floats, float, __VA_ARGS__)

static uint64_t add_gun(uint64_t hash, const md_gun *gun)
{
    WHOLES(gun->weapon, gun->fresh);
    FLOATS(gun->rounds, gun->heat, gun->cooldown, gun->reload_left, gun->reload_total);
    return hash;
}

static uint64_t add_letters(uint64_t hash, const md_letters *letters)
{
    for (uint32_t i = 0; i < letters->count; i++)
        WHOLES(letters->items[i]);
    return md_hash_u64(hash, letters->count);
}

static uint64_t add_player(uint64_t hash, const md_world *world, const md_player *player)
{
    WHOLES(player->joined, player->reviving, player->buttons, player->hand, player->still,
           player->shots, player->picks, player->offer_count);
    WHOLES(player->at_door, player->on_fixture);
    FLOATS(player->aim.x, player->aim.y, player->grenade_cooldown);
    FLOATS(player->rescued, player->footing.x, player->footing.y);
    WHOLES(player->typist.right, player->typist.wrong, player->typist.busy);
    hash = add_letters(hash, &player->typist.typed);
    hash = add_gun(hash, &player->lent);
    for (uint32_t i = 0; i < MD_MAX_PACK; i++)
        WHOLES(player->pack[i].item, player->pack[i].count);
    for (uint32_t i = 0; i < MD_MAX_KEYS; i++)
        WHOLES(player->keys[i]);
    for (int32_t i = 0; i < MD_MAX_GUNS; i++)
        hash = add_gun(hash, &player->guns[i]);
    for (uint32_t i = 0; i < player->offer_count; i++)
        WHOLES(player->offer[i]);
    hash = add_floats(hash, player->reserves, world->defs->count[MD_KIND_AMMO]);
    return md_hash_bytes(hash, player->perks, world->defs->count[MD_KIND_PERK]);
}

static uint64_t add_statuses(uint64_t hash, const md_world *world, uint32_t first)
{
    for (uint32_t i = first; i; i = world->statuses[i].next) {
        const md_status *status = &world->statuses[i];
        const md_status_def *def = &world->defs->statuses[status->def];
        WHOLES(status->def, status->faction, status->source);
        FLOATS(status->strength, status->left);
        hash = add_floats(hash, status->memory, def->memory.count);
        hash = add_floats(hash, status->timers, def->every.count);
    }
    return hash;
}

static uint64_t add_body(uint64_t hash, const md_world *world, const md_body *body)
{
    const md_columns *rows = &world->rows;
    uint32_t row = body->row;
    uint32_t marks =
        rows->marks[row] & (MD_MARK_DEAD | MD_MARK_NEW | MD_MARK_OUTSIDE | MD_MARK_GRUDGE |
                            MD_MARK_DETOUR | MD_MARK_WAITING | MD_MARK_BUMPED | MD_MARK_ASLEEP);
    WHOLES(body->id, rows->creature[row], marks, rows->steering[row], rows->flank[row],
           rows->target[row], body->attacker);
    FLOATS(rows->x[row], rows->y[row], rows->z[row], rows->heading_x[row], rows->heading_y[row],
           rows->point_x[row], rows->point_y[row]);
    WHOLES(rows->knock[row], rows->shove[row], rows->post[row]);
    FLOATS(rows->bite_timer[row], rows->cooldown[row], rows->pause[row]);
    FLOATS(body->health, body->max_health, body->size, body->speed, body->bite, body->reward);
    const md_kit *kit = &world->kits[body->kit];
    WHOLES(rows->liquid[row], rows->link[row], kit->spawned, kit->armour, kit->errand);
    FLOATS(kit->fall, kit->spawn_timer, kit->armour_points);
    if (kit->gun.weapon)
        hash = add_gun(hash, &kit->gun);
    return add_statuses(hash, world, body->statuses);
}

static uint64_t add_shot(uint64_t hash, const md_shot *shot)
{
    WHOLES(shot->serial, shot->def, shot->owner, shot->target, shot->depth, shot->spared[0]);
    FLOATS(shot->position.x, shot->position.y, shot->origin.x, shot->origin.y, shot->direction.x,
           shot->direction.y, shot->speed, shot->pierce, shot->age);
    return hash;
}

static uint64_t add_item(uint64_t hash, const md_item *item)
{
    WHOLES(item->serial, item->def, item->hidden, item->started, item->dropper);
    FLOATS(item->position.x, item->position.y, item->z, item->fall, item->amount, item->left,
           item->seconds);
    return add_gun(hash, &item->gun);
}

static uint64_t add_mission(uint64_t hash, const md_mission *mission, uint32_t goals)
{
    WHOLES(mission->stage, mission->leader, mission->enemies, mission->secrets, mission->failure,
           mission->failed);
    for (const md_goal *goal = mission->goals; goal < mission->goals + goals; goal++) {
        WHOLES(goal->state, goal->tally, goal->most);
        FLOATS(goal->elapsed, goal->held);
    }
    for (uint32_t i = 0; i < MD_MAX_KEYS; i++)
        WHOLES(mission->keys[i]);
    return hash;
}

uint64_t md_world_hash(const md_world *world)
{
    const md_state *state = world->state;
    uint64_t hash = 0;
    WHOLES(state->tick, state->clock, state->rng.state, state->xp, state->level, state->kills,
           state->spawned, state->serials, state->ended);
    hash = add_mission(hash, &state->mission, md_level_of(world)->objectives.count);
    hash = add_floats(hash, state->variables, world->defs->count[MD_KIND_VARIABLE]);
    for (uint32_t i = 1; i < world->defs->count[MD_KIND_FACTION]; i++)
        WHOLES(state->hostile[i], state->friendly[i]);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        hash = add_player(hash, world, &state->players[i]);
    hash = add_floats(hash, state->wounds, MD_MAX_PLAYERS);
    hash = add_statuses(hash, world, state->world_statuses);
    for (uint32_t slot = 0; slot < state->slots; slot++) {
        const md_body *body = md_body_of(world, world->bodies[slot].id);
        hash = body ? add_body(hash, world, body) : hash;
    }
    for (uint32_t i = 0; i < state->shots; i++)
        hash = add_shot(hash, &world->shots[i]);
    for (uint32_t i = 0; i < state->items; i++)
        hash = add_item(hash, &world->items[i]);
    for (uint32_t i = 1; i < state->fixtures; i++) {
        WHOLES(world->fixtures[i].opening, world->fixtures[i].spent, world->fixtures[i].visited,
               world->fixtures[i].pressed, world->fixtures[i].stopped);
        FLOATS(world->fixtures[i].openness, world->fixtures[i].timer);
    }
    for (uint32_t i = 0; i < state->names; i++) {
        WHOLES(world->names[i].body);
        FLOATS(world->names[i].rest);
        hash = add_letters(hash, &world->names[i].letters);
    }
    for (uint32_t i = 0; i < state->postponed; i++) {
        WHOLES(world->postponed[i].victim, world->postponed[i].source);
        FLOATS(world->postponed[i].amount);
    }
    return hash;
}
