/* The gameplay values that the hash covers. Replays hold these hashes, so no world that play can
 * reach may ever get another.
 *
 * The hash is a sum of entries, so the order of rows and tables does not count. An entry is a place
 * and a list of values, and one whose values are all zero adds nothing. So a capacity can be
 * raised. To cover a new value, make it zero wherever it is unused, and put it at the END of its
 * list, or in an entry of a new part at the END of `part`.
 *
 * Left out are indices into tables, counts and indices of what is covered, marks that only save
 * work, and what is only shown. */
#include "sim/foresight.h"
#include "sim/goals.h"
#include "sim/statuses.h"

/* These numbers are hashed as they are. To change one, translate it back here. */
#define PINNED(condition) _Static_assert(condition, "replays hold hashes of these numbers")
PINNED(MD_MAX_PLAYERS == 4 && MD_GENERATION_BITS == 11 && MD_CLOCK_UNITS == 65536);
PINNED(MD_SHOVE_X_SHIFT == 20 && MD_SHOVE_Y_SHIFT == 8);
PINNED(MD_RUNNING == 0 && MD_DEAD == 1 && MD_WON == 2);
PINNED(MD_FAILURE_NONE == 0 && MD_FAILURE_WARD == 1 && MD_FAILURE_ITEM == 2 &&
       MD_FAILURE_TIME == 3 && MD_FAILURE_RULE == 4);
PINNED(MD_GOAL_PENDING == 0 && MD_GOAL_ACTIVE == 1 && MD_GOAL_MET == 2 && MD_GOAL_FAILED == 3);
PINNED(MD_STEER_FLANK == 0 && MD_STEER_TIGHT_FLANK == 1 && MD_STEER_WIDE_FLANK == 2 &&
       MD_STEER_CHARGE == 3 && MD_STEER_THRALL == 4 && MD_STEER_ESCORT == 5 &&
       MD_STEER_TETHER == 6 && MD_STEER_ORBIT == 7 && MD_STEER_HOLD == 8);
PINNED(MD_BUTTON_FIRE == 1 && MD_BUTTON_RELOAD == 2 && MD_BUTTON_GRENADE == 4 &&
       MD_BUTTON_USE == 8 && MD_BUTTON_CHOOSY == 16);

#define HASHED_MARKS(X) \
    X(PINNED, 0)        \
    X(ANCHORED, 1)      \
    X(WEIGHTLESS, 2)    \
    X(DISARMED, 3)      \
    X(BITES, 4)         \
    X(SHOOTS, 5)        \
    X(FLEES, 6)         \
    X(DEAD, 7)          \
    X(PROP, 8)          \
    X(DARTS, 9)         \
    X(NEW, 10)          \
    X(OUTSIDE, 11)      \
    X(GRUDGE, 16)       \
    X(DETOUR, 17)       \
    X(WAITING, 18)      \
    X(ERRAND, 19)       \
    X(BUMPED, 20)       \
    X(BREEDS, 21)       \
    X(TRAVELS, 22)      \
    X(ASLEEP, 23)

/* Each mark counts as the bit beside it above, wherever it is kept. While the two agree, this
 * compiles to one mask. */
static inline uint32_t of_marks(uint32_t marks)
{
#define X(name, bit) | (MD_MARK_##name == 1 << (bit) ? MD_MARK_##name : 0)
    uint32_t word = marks & (0 HASHED_MARKS(X));
#undef X
#define X(name, bit) \
    word |= (uint32_t)((MD_MARK_##name != 1 << (bit)) & ((marks & MD_MARK_##name) != 0)) << (bit);
    HASHED_MARKS(X)
#undef X
    return word;
}

/* The kinds are in alphabetical order, so a new one renumbers them. Here it takes the next number.
 */
static uint32_t of_cause(md_cause cause)
{
    static const uint8_t numbers[MD_KIND_COUNT] = {
        [MD_KIND_AMMO] = 1,        [MD_KIND_AREA] = 2,       [MD_KIND_ARMOUR] = 3,
        [MD_KIND_BODY] = 4,        [MD_KIND_CHAPTER] = 5,    [MD_KIND_CREATURE] = 6,
        [MD_KIND_DAMAGE_TYPE] = 7, [MD_KIND_DIFFICULTY] = 8, [MD_KIND_FACTION] = 9,
        [MD_KIND_ITEM] = 10,       [MD_KIND_LEVEL] = 11,     [MD_KIND_LIQUID] = 12,
        [MD_KIND_MODE] = 13,       [MD_KIND_PERK] = 14,      [MD_KIND_PROJECTILE] = 15,
        [MD_KIND_STATUS] = 16,     [MD_KIND_TILE] = 17,      [MD_KIND_VARIABLE] = 18,
        [MD_KIND_WEAPON] = 19};
    _Static_assert(MD_KIND_EFFECT == 20, "give the new kind a number, then count it here");
    return (uint32_t)numbers[cause.kind] << 16 | cause.ref;
}

/* Adding zero makes the two zeros one. */
static inline uint32_t of_float(float value)
{
    uint32_t bits;
    value += 0.0f;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

#define F of_float
#define VEC(v) F((v).x), F((v).y)
#define WIDE(whole) (uint32_t)(whole), (uint32_t)((whole) >> 32)

typedef enum {
    RUN = 1,
    VARIABLE,
    STANCE,
    MISSION,
    GOAL,
    SHARED_KEY,
    TALLY,
    PLAYER,
    ABSENCE,
    GUN,
    LENT_GUN,
    PACK,
    KEY,
    RESERVE,
    OFFER,
    PERK,
    TYPED,
    ROW,
    SLOT,
    FREE_SLOT,
    KIT,
    KIT_GUN,
    STATUS,
    MEMORY,
    TIMER,
    SHOT,
    SPARED,
    ITEM,
    ITEM_GUN,
    FIXTURE,
    NAME,
    NAME_LETTER,
    DYING,
    POSTPONED
} part;

/* An odd number for each position in a list, so that no change to one value is lost. */
static inline uint64_t weight(uint64_t position)
{
    return md_scramble(position * MD_GOLDEN_GAMMA) | 1;
}

/* Which of a part's entries is meant: whose it is, and which of theirs. */
static inline uint64_t at(part of, uint32_t owner, uint32_t index)
{
    return (uint64_t)of * weight(1) + owner * weight(2) + index * weight(3);
}

/* Unrolled, the weights are constants and a value costs one multiplication. */
__attribute__((always_inline)) static inline uint64_t entry(uint64_t place, const uint32_t *values,
                                                            size_t count)
{
    uint64_t sum = 0;
#pragma GCC unroll 32
    for (size_t i = 0; i < count; i++)
        sum += values[i] * weight(4 + i);
    return sum ? md_scramble(place + sum) : 0;
}

#define ENTRY(place, ...)                         \
    entry(place, (const uint32_t[]){__VA_ARGS__}, \
          sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))

static uint64_t hash_gun(uint64_t place, const md_gun *gun)
{
    return ENTRY(place, gun->weapon, gun->fresh, F(gun->rounds), F(gun->heat), F(gun->cooldown),
                 F(gun->reload_left), F(gun->reload_total));
}

static uint64_t hash_letters(part of, uint32_t owner, const md_letters *letters)
{
    uint64_t sum = 0;
    for (uint32_t i = 0; i < letters->count; i++)
        sum += ENTRY(at(of, owner, i), letters->items[i]);
    return sum;
}

static uint64_t hash_belongings(const md_world *world, const md_player *player, uint32_t number)
{
    uint64_t sum = hash_gun(at(LENT_GUN, number, 0), &player->lent);
    for (uint32_t i = 0; i < MD_MAX_GUNS; i++)
        sum += hash_gun(at(GUN, number, i), &player->guns[i]);
    for (uint32_t i = 0; i < MD_MAX_PACK; i++)
        sum += ENTRY(at(PACK, number, i), player->pack[i].item, player->pack[i].count);
    for (uint32_t i = 0; i < MD_MAX_KEYS; i++)
        sum += ENTRY(at(KEY, number, i), player->keys[i]);
    for (uint32_t i = 0; i < world->defs->count[MD_KIND_AMMO]; i++)
        sum += ENTRY(at(RESERVE, number, i), F(player->reserves[i]));
    for (uint32_t i = 0; i < player->offer_count; i++)
        sum += ENTRY(at(OFFER, number, i), player->offer[i]);
    for (uint32_t i = 0; i < world->defs->count[MD_KIND_PERK]; i++)
        sum += ENTRY(at(PERK, number, i), player->perks[i]);
    return sum;
}

static uint64_t hash_player(const md_world *world, uint32_t number)
{
    const md_player *player = &world->state->players[number];
    const md_typist *typist = &player->typist;
    return ENTRY(at(PLAYER, number, 0), player->joined, player->reviving, player->buttons,
                 player->hand, player->offer_count, VEC(player->aim), player->still, player->shots,
                 player->picks, of_cause(player->killed_by), F(player->rescued),
                 VEC(player->footing), player->at_door, player->on_fixture,
                 F(player->grenade_cooldown), typist->typed.count, typist->victim, typist->right,
                 typist->wrong, typist->busy) +
           hash_letters(TYPED, number, &typist->typed) + hash_belongings(world, player, number);
}

static uint64_t hash_statuses(const md_world *world, md_body_id wearer, uint32_t first)
{
    uint64_t sum = 0;
    for (uint32_t i = first, nth = 0; i; i = world->statuses[i].next, nth++) {
        const md_status *status = &world->statuses[i];
        const md_status_def *def = &world->defs->statuses[status->def];
        float owed = world->traits[status->def] & MD_TRAIT_DAMAGE ? status->elapsed : 0.0f;
        sum += ENTRY(at(STATUS, wearer, nth), status->def, status->faction, status->source,
                     of_cause(status->cause), F(status->strength), F(status->left), F(owed));
        for (uint32_t k = 0; k < def->memory.count; k++)
            sum += ENTRY(at(MEMORY, wearer, nth << 8 | k), F(status->memory[k]));
        for (uint32_t k = 0; k < def->every.count; k++)
            sum += ENTRY(at(TIMER, wearer, nth << 8 | k), F(status->timers[k]));
    }
    return sum;
}

/* A free slot keeps the id of its last occupant. */
static uint64_t hash_absence(const md_world *world, uint32_t number)
{
    const md_absence *absence = &world->state->absences[number];
    return ENTRY(at(ABSENCE, number, 0), F(absence->health), F(absence->max_health),
                 absence->armour, F(absence->armour_points)) +
           hash_statuses(world, world->bodies[number].id, absence->statuses);
}

/* A side counts as its set of factions. The row of a player who is not there is left out. */
static uint64_t hash_rows(const md_world *world)
{
    const md_columns r = world->rows;
    const uint32_t *sides = world->defs->sides;
    uint64_t sum = 0;
    for (size_t i = 0, count = world->state->rows; i < count; i++) {
        if (!r.id[i])
            continue;
        sum +=
            ENTRY(at(ROW, r.id[i], 0), F(r.x[i]), F(r.y[i]), F(r.z[i]), F(r.heading_x[i]),
                  F(r.heading_y[i]), F(r.point_x[i]), F(r.point_y[i]), r.knock[i], r.shove[i],
                  F(r.bite_timer[i]), F(r.cooldown[i]), F(r.pause[i]), r.target[i], r.link[i],
                  r.post[i], r.creature[i], r.steering[i], r.flank[i], r.liquid[i],
                  of_marks(r.marks[i]), F(r.radius[i]), F(r.pace[i]), r.type[i], sides[r.side[i]]);
    }
    return sum;
}

#define SLOTS_AHEAD 64 /* whose statuses are asked for, as they lie all over memory */

/* A free slot decides the ids to come: by its generation, and by the slot that follows it. */
static uint64_t hash_slots(const md_world *world)
{
    uint64_t sum = 0;
    for (uint32_t slot = 0, count = world->state->slots; slot < count; slot++) {
        const md_body *body = &world->bodies[slot];
        if (slot + SLOTS_AHEAD < count)
            md_foresee_belongings(world, body + SLOTS_AHEAD);
        if (body->row & MD_FREE_SLOT) {
            sum += ENTRY(at(FREE_SLOT, slot, 0), body->id, body->row & ~MD_FREE_SLOT);
            continue;
        }
        sum += ENTRY(at(SLOT, body->id, 0), F(body->health), F(body->max_health), F(body->size),
                     F(body->speed), F(body->bite), F(body->reward), body->attacker);
        if (body->statuses)
            sum += hash_statuses(world, body->id, body->statuses);
    }
    return sum;
}

static uint64_t hash_kit(const md_kit *kit)
{
    return ENTRY(at(KIT, kit->owner, 0), kit->armour, F(kit->armour_points), F(kit->spawn_timer),
                 kit->spawned, kit->errand, F(kit->fall)) +
           hash_gun(at(KIT_GUN, kit->owner, 0), &kit->gun);
}

static uint64_t hash_shot(const md_world *world, uint32_t nth)
{
    const md_shot *shot = &world->shots[nth];
    uint64_t sum = ENTRY(at(SHOT, nth, 0), shot->serial, shot->def, world->defs->sides[shot->side],
                         of_cause(shot->cause), shot->owner, shot->target, VEC(shot->position),
                         VEC(shot->origin), VEC(shot->direction), VEC(shot->aim), F(shot->speed),
                         F(shot->pierce), F(shot->age), shot->depth);
    for (uint32_t i = 0; i < MD_SHOT_MEMORY; i++)
        sum += ENTRY(at(SPARED, nth, i), shot->spared[i]);
    return sum;
}

static uint64_t hash_item(const md_item *item, uint32_t nth)
{
    return ENTRY(at(ITEM, nth, 0), item->serial, item->def, item->ammo, item->placed, item->hidden,
                 item->started, item->placed_weapon, item->dropper, VEC(item->position), F(item->z),
                 F(item->fall), F(item->amount), F(item->left), F(item->seconds)) +
           hash_gun(at(ITEM_GUN, nth, 0), &item->gun);
}

static uint64_t hash_fixture(const md_fixture *fixture, uint32_t number)
{
    return ENTRY(at(FIXTURE, number, 0), F(fixture->openness), F(fixture->step), F(fixture->timer),
                 fixture->opening, fixture->spent, fixture->visited, fixture->pressed,
                 fixture->stopped);
}

static uint64_t hash_name(const md_name *name, uint32_t nth)
{
    return ENTRY(at(NAME, nth, 0), name->body, name->letters.count, F(name->rest)) +
           hash_letters(NAME_LETTER, nth, &name->letters);
}

static uint64_t hash_hit(uint64_t place, const md_hit *hit)
{
    return ENTRY(place, hit->victim, hit->source, F(hit->amount), hit->type, of_cause(hit->cause),
                 hit->flags.no_dodge, hit->flags.no_armour, hit->flags.no_experience,
                 hit->flags.no_drop, hit->flags.pure, hit->direct, hit->steady, VEC(hit->point),
                 VEC(hit->direction), F(hit->push));
}

static uint64_t hash_mission(const md_world *world)
{
    const md_mission_state *mission = &world->state->mission;
    uint64_t sum = ENTRY(at(MISSION, 0, 0), mission->stage, mission->leader, mission->enemies,
                         mission->secrets, mission->failure, mission->failed);
    for (uint32_t i = 0; i < md_level_of(world)->objectives.count; i++) {
        const md_goal *goal = &mission->goals[i];
        sum += ENTRY(at(GOAL, i, 0), goal->state, F(goal->elapsed), F(goal->held), goal->tally,
                     goal->most);
    }
    for (uint32_t i = 0; i < MD_MAX_KEYS; i++)
        sum += ENTRY(at(SHARED_KEY, i, 0), mission->keys[i]);
    return sum;
}

static uint64_t hash_tallies(const md_world *world)
{
    uint64_t sum = 0;
    for (uint32_t kind = 0; kind < MD_KIND_EFFECT; kind++) {
        for (uint32_t i = world->first_tally[kind]; i < world->first_tally[kind + 1]; i++) {
            md_cause cause = {(uint16_t)kind, (md_ref)(i - world->first_tally[kind])};
            uint64_t damage;
            memcpy(&damage, &world->tallies[i].damage, sizeof damage);
            sum += ENTRY(at(TALLY, of_cause(cause), 0), WIDE(damage), world->tallies[i].kills);
        }
    }
    return sum;
}

static uint64_t hash_run(const md_world *world)
{
    const md_state *state = world->state;
    uint64_t sum =
        ENTRY(at(RUN, 0, 0), state->tick, WIDE(state->clock), F(state->time_scale),
              VEC(state->size), WIDE(state->rng.state), state->xp, state->level, state->level_xp,
              state->kills, state->spawned, state->serials, state->ended, state->first_free_slot);
    for (uint32_t i = 1; i < world->defs->count[MD_KIND_VARIABLE]; i++)
        sum += ENTRY(at(VARIABLE, i, 0), F(state->variables[i]));
    for (uint32_t i = 1; i < world->defs->count[MD_KIND_FACTION]; i++)
        sum += ENTRY(at(STANCE, i, 0), state->hostile[i], state->friendly[i]);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        sum += hash_player(world, i) + hash_absence(world, i);
    return sum + hash_statuses(world, 0, state->world_statuses);
}

uint64_t md_world_hash(const md_world *world)
{
    const md_state *state = world->state;
    uint64_t sum = hash_run(world) + hash_mission(world) + hash_tallies(world) + hash_rows(world) +
                   hash_slots(world);
    for (uint32_t i = 1; i < state->kits; i++)
        sum += hash_kit(&world->kits[i]);
    for (uint32_t i = 0; i < state->shots; i++)
        sum += hash_shot(world, i);
    for (uint32_t i = 0; i < state->items; i++)
        sum += hash_item(&world->items[i], i);
    for (uint32_t i = 1; i < state->fixtures; i++)
        sum += hash_fixture(&world->fixtures[i], i);
    for (uint32_t i = 0; i < state->names; i++)
        sum += hash_name(&world->names[i], i);
    for (uint32_t i = 0; i < state->dying; i++)
        sum += hash_hit(at(DYING, 0, 0), &world->dying[i]);
    for (uint32_t i = 0; i < state->postponed; i++)
        sum += hash_hit(at(POSTPONED, i, 0), &world->postponed[i]);
    return sum;
}
