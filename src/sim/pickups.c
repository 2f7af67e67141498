#include "sim/pickups.h"

#include "sim/bodies.h"
#include "sim/crowd/crowd.h"
#include "sim/damage.h"
#include "sim/goals.h"
#include "sim/guns.h"
#include "sim/inventory.h"
#include "sim/items.h"
#include "sim/map/map.h"
#include "sim/party.h"
#include "sim/stats.h"
#include "sim/statuses.h"

/* What an item holds for one body. */
typedef struct {
    bool refused;
    bool gun;     /* its gun goes into the body's hand */
    bool stowed;  /* it goes into the pack or on to the key ring */
    float amount; /* health, points or rounds on offer */
    float room;   /* for those */
} offer;

static bool has_full_hands(const md_world *world, const md_body *taker)
{
    const md_player *player = md_player_of(world, taker->id);
    bool full = player != NULL;
    for (int32_t i = 0; full && i < md_gun_slots(world, taker); i++)
        full = player->guns[i].weapon != 0;
    return full;
}

/* Where rounds count, a gun that has to make way for another is put down and not lost. */
static bool must_put_down_gun(const md_world *world, const md_body *taker)
{
    return world->mode->gun_item && !world->mode->bottomless && has_full_hands(world, taker);
}

static bool can_swap_for(const md_world *world, const md_item *item, offer given)
{
    /* Or two players on one spot would pass their guns round without end. */
    if (md_is_player(item->dropper) && md_living(world, item->dropper))
        return false;
    return (!item->placed && given.amount <= given.room) || md_has_room_for_gun(world);
}

static offer offer_of_weapon(const md_world *world, const md_body *body, const md_item *item)
{
    md_player *player = md_player_of(world, body->id);
    md_ref weapon = item->gun.weapon;
    if (!player) /* who has no reserve, and leaves one that came with the gun lying (L4) */
        return (offer){.gun = weapon && !md_weapon_in_hand(world, body),
                       .amount = item->gun.fresh ? 0.0f : item->amount};
    if (player->lent.weapon && weapon)
        return (offer){.refused = true};
    /* With one gun and no reserve to top up, a second of its kind replaces the first. */
    bool replaces = md_gun_slots(world, body) == 1 && world->mode->bottomless;
    bool spare =
        weapon && (weapon == world->mode->grenade || (!replaces && md_owns(world, body, weapon)));
    offer result = {.gun = weapon && !spare};
    if (!weapon || md_reserve_for(world, player, weapon)) {
        result.amount = item->amount + (spare ? md_ready_gun(world, body, item->gun).rounds : 0.0f);
        result.room = md_reserve_room(world, player, item->ammo);
    }
    result.refused =
        result.gun && must_put_down_gun(world, body) && !can_swap_for(world, item, result);
    return result;
}

static offer offer_of(const md_world *world, const md_body *body, const md_item *item)
{
    const md_item_def *def = &world->defs->items[item->def];
    const md_player *player = md_player_of(world, body->id);
    switch (def->kind) {
    case MD_ITEM_HEALTH:
        return (offer){.amount = item->amount,
                       .room = body->max_health + (item->started ? 0.0f : def->max_health) -
                               body->health};
    case MD_ITEM_ARMOUR:
        return (offer){.amount = item->amount, .room = md_armour_room(world, body, def->armour)};
    case MD_ITEM_AMMO:
        return (offer){.refused = !player,
                       .amount = item->amount,
                       .room = player ? md_reserve_room(world, player, item->ammo) : 0.0f};
    case MD_ITEM_WEAPON:
        return offer_of_weapon(world, body, item);
    case MD_ITEM_KEY:
        return (offer){.refused = !player || !md_can_stow(world, player, item->def),
                       .stowed = true};
    default:
        if (player && def->pack)
            return (offer){.refused = !md_can_stow(world, player, item->def), .stowed = true};
        return (offer){0};
    }
}

/* Rounds from a gun that somebody has held are never lost (L4). */
static md_overflow overflow_of(const md_item_def *def, const md_item *item)
{
    return def->kind == MD_ITEM_WEAPON && !item->gun.fresh ? MD_OVERFLOW_LEAVE : def->overflow;
}

static bool has_effects(const md_item_def *def, const md_item *item)
{
    return !item->started &&
           (def->kind == MD_ITEM_POWERUP || def->statuses.count || def->world_statuses.count ||
            def->max_health > 0.0f || def->on[MD_ON_PICKUP].count);
}

static bool can_use(const md_world *world, const md_body *body, const md_item *item)
{
    const md_item_def *def = &world->defs->items[item->def];
    offer given = offer_of(world, body, item);
    if (body->health <= 0.0f || given.refused ||
        (overflow_of(def, item) == MD_OVERFLOW_REFUSE && given.amount > given.room))
        return false;
    return given.gun || given.stowed || md_min(given.amount, given.room) > 0.0f ||
           has_effects(def, item);
}

bool md_would_take(const md_world *world, const md_body *body, const md_item *item)
{
    bool collects =
        md_is_player(body->id) || (md_is_creature(world, body->row) &&
                                   md_lists(md_body_type(world, body->row)->collects, item->def));
    return collects && md_is_lying(item) && item->dropper != body->id && can_use(world, body, item);
}

bool md_holds_back(const md_world *world, const md_body *body, const md_item *item)
{
    const md_player *player = md_player_of(world, body->id);
    return player && (player->buttons & (MD_BUTTON_CHOOSY | MD_BUTTON_USE)) == MD_BUTTON_CHOOSY &&
           offer_of(world, body, item).gun && has_full_hands(world, body);
}

static void grant_all(md_world *world, const md_body *taker, const md_item *item, md_refs statuses,
                      md_body_id wearer)
{
    float factor = md_stat_of(world, taker, MD_STAT_POWERUP_TIME);
    for (uint32_t i = 0; i < statuses.count; i++) {
        md_ref status = statuses.items[i];
        float seconds =
            item->seconds > 0.0f ? item->seconds : world->defs->statuses[status].seconds;
        if (seconds > 0.0f)
            seconds = md_max(seconds * factor, MD_TICK_SECONDS);
        md_grant(world, (md_grant_order){.status = status,
                                         .wearer = wearer,
                                         .source = taker->id,
                                         .seconds = seconds,
                                         .strength = 1.0f});
    }
}

static md_scope scope_of_pickup(const md_world *world, const md_body *taker, const md_item *item)
{
    md_scope scope = md_scope_of(world, taker->id);
    scope.here = scope.centre = item->position;
    scope.cause = (md_cause){MD_KIND_ITEM, item->def};
    return scope;
}

static void take_effect(md_world *world, md_body *taker, const md_item *item)
{
    const md_item_def *def = &world->defs->items[item->def];
    taker->max_health = md_min(taker->max_health + def->max_health, MD_MOST);
    if (def->max_health > 0.0f)
        md_derive_body(world, taker);
    grant_all(world, taker, item, def->statuses, taker->id);
    grant_all(world, taker, item, def->world_statuses, 0);
    md_scope scope = scope_of_pickup(world, taker, item);
    md_queue(world, &def->on[MD_ON_PICKUP], &scope);
}

static void take_gun(md_world *world, const md_body *taker, md_gun gun)
{
    if (must_put_down_gun(world, taker))
        md_drop_gun(world, taker, md_position(world, taker->row));
    md_equip(world, taker->id, gun);
}

static void take_amount(md_world *world, md_body *taker, const md_item *item, float amount)
{
    const md_item_def *def = &world->defs->items[item->def];
    if (def->kind == MD_ITEM_HEALTH)
        md_heal(world, taker, amount);
    else if (def->kind == MD_ITEM_ARMOUR)
        md_add_armour(world, taker, def->armour, amount);
    else if (amount > 0.0f)
        md_add_rounds(world, md_player_of(world, taker->id), item->ammo, amount);
}

static void take(md_world *world, md_body *taker, md_item *item)
{
    const md_item_def *def = &world->defs->items[item->def];
    offer given = offer_of(world, taker, item);
    md_item taken = *item;
    item->amount = overflow_of(def, item) == MD_OVERFLOW_LEAVE
                       ? md_max(given.amount - given.room, 0.0f)
                       : 0.0f;
    item->gun = (md_gun){0};
    item->started = true;
    if (item->amount == 0.0f) {
        item->hidden = item->placed && def->respawn > 0.0f;
        item->gone = !item->hidden;
        item->left = md_ticks(def->respawn);
    }
    md_emit_for(
        world, taker,
        (md_event){.kind = MD_EVENT_PICKUP,
                   .ref = taken.def,
                   .other = taken.serial,
                   .position = taken.position,
                   .cause = {taken.gun.weapon ? MD_KIND_WEAPON : MD_KIND_NONE, taken.gun.weapon},
                   .amount = md_min(given.amount, given.room)});
    if (given.stowed)
        md_stow(world, md_player_of(world, taker->id), taken.def);
    if (def->kind == MD_ITEM_KEY)
        md_share_keys(world);
    if (!taken.started)
        md_goals_note_pickup(world, taker->id, taken.def);
    if (given.gun)
        take_gun(world, taker, taken.gun);
    if (!taken.started && !(given.stowed && def->kind == MD_ITEM_POWERUP))
        take_effect(world, taker, &taken);
    take_amount(world, taker, &taken, md_min(given.amount, given.room));
    md_scope scope = scope_of_pickup(world, taker, &taken);
    md_trigger_on(world, MD_ON_PICKUP, &scope);
}

void md_pick_up(md_world *world, md_body_id taker, md_item *item)
{
    md_body *body = md_body_of(world, taker);
    if (body && md_would_take(world, body, item) && !md_holds_back(world, body, item))
        take(world, body, item);
}

void md_give_item(md_world *world, md_body_id taker, md_ref item)
{
    md_body *body = md_living(world, taker);
    if (!body)
        return;
    md_item gift = md_new_item(world, item, 0);
    gift.position = md_position(world, body->row);
    if (gift.def && can_use(world, body, &gift))
        take(world, body, &gift);
}

void md_use_pack(md_world *world, uint32_t number, int32_t place)
{
    md_body *body = md_living(world, world->rows.id[number]);
    md_ref item = body ? md_unpack(&world->state->players[number], place) : 0;
    if (!item)
        return;
    md_emit_for(world, body, (md_event){.kind = MD_EVENT_USE, .ref = item});
    take_effect(world, body, &(md_item){.def = item, .position = md_position(world, number)});
}

static const md_item *nearest_wanted_item(md_world *world, uint32_t row)
{
    const md_body *body = md_body_at(world, row);
    md_vec from = md_position(world, row);
    float sight = md_body_type(world, row)->sight;
    float nearest = sight * sight; /* distances are squared */
    const md_item *best = NULL;
    for (uint32_t i = 0; i < world->state->items; i++) {
        const md_item *item = &world->items[i];
        md_vec apart = md_sub(item->position, from);
        float distance = md_dot(apart, apart);
        if (distance < nearest && md_would_take(world, body, item) &&
            md_sees(world, from, item->position) && md_has_way(world, row, item->position)) {
            nearest = distance;
            best = item;
        }
    }
    return best;
}

static void call_off_errand(md_world *world, const md_body *body)
{
    world->kits[body->kit].errand = 0;
    world->rows.marks[body->row] &= ~(uint32_t)(MD_MARK_ERRAND | MD_MARK_DETOUR);
}

bool md_choose_errand(md_world *world, uint32_t row)
{
    if (md_marked(world, row, MD_MARK_ANCHORED))
        return false;
    md_body *body = md_body_at(world, row);
    /* One that has set out keeps to its errand, though the way may lead out of sight. */
    bool under_way = md_marked(world, row, MD_MARK_ERRAND);
    const md_item *item = under_way ? md_item_of(world, world->kits[body->kit].errand) : NULL;
    item = item && md_would_take(world, body, item) ? item : nearest_wanted_item(world, row);
    if (!item || !md_find_way(world, row, item->position, MD_MAX_PLAYERS)) {
        if (under_way)
            call_off_errand(world, body);
        return false;
    }
    md_kit_of(world, body)->errand = item->serial;
    world->rows.marks[row] |= MD_MARK_ERRAND;
    if (!md_marked(world, row, MD_MARK_DETOUR))
        md_set_detour(world, row, item->position);
    return true;
}

void md_check_errands(md_world *world)
{
    uint32_t count = world->has_collectors ? md_list_marked(world, MD_MARK_ERRAND) : 0;
    for (uint32_t i = 0; i < count; i++) {
        const md_body *body = md_body_at(world, world->listed[i]);
        const md_item *item = md_item_of(world, world->kits[body->kit].errand);
        if (item && md_would_take(world, body, item))
            continue;
        call_off_errand(world, body);
        world->rows.marks[body->row] |= MD_MARK_NEW;
    }
}
