#include "sim/items.h"

#include "sim/damage.h"
#include "sim/guns.h"
#include "sim/stats.h"
#include "sim/statuses.h"

#define EDGE_MARGIN 32.0f /* keeps a drop within a player's reach */

md_item *md_item_of(const md_world *world, uint32_t serial)
{
    for (uint32_t i = 0; i < world->state->items; i++) {
        if (world->items[i].serial == serial && !world->items[i].gone)
            return &world->items[i];
    }
    return NULL;
}

uint32_t md_items_lying(const md_world *world, md_ref item)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->state->items; i++)
        count += world->items[i].def == item && !world->items[i].gone;
    return count;
}

void md_items_sweep(md_world *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->state->items; i++) {
        if (!world->items[i].gone)
            world->items[kept++] = world->items[i];
    }
    world->state->items = kept;
}

/* Keys have room of their own; the rest push out whichever of them would fade first (T7). */
static bool make_room(md_world *world, md_item_kind kind)
{
    md_items_sweep(world);
    uint32_t ordinary = 0;
    md_item *fading = NULL;
    for (uint32_t i = 0; i < world->state->items; i++) {
        md_item *item = &world->items[i];
        if (world->defs->items[item->def].kind == MD_ITEM_KEY)
            continue;
        ordinary++;
        if (item->left != MD_FOREVER && (!fading || item->left < fading->left))
            fading = item;
    }
    bool has_room = kind == MD_ITEM_KEY || ordinary < (uint32_t)world->mode->limits.items;
    if (has_room && world->state->items < world->capacity.items)
        return true;
    if (!fading)
        return false;
    fading->gone = true;
    md_items_sweep(world);
    return true;
}

static md_ref draw_item(md_world *world, const md_scope *scope)
{
    const md_defs *defs = world->defs;
    md_lottery lottery = {.rng = &world->state->rng};
    for (uint32_t item = 1; item < defs->count[MD_KIND_ITEM]; item++)
        md_lottery_enter(&lottery, item, md_evaluate(world, &defs->items[item].weight, scope));
    md_ref drawn = (md_ref)lottery.winner;
    uint32_t limit = (uint32_t)defs->items[drawn].limit;
    return limit && md_items_lying(world, drawn) >= limit ? 0 : drawn;
}

/* Its `def` is 0 if it would be a weapon item with no weapon to hold. */
static md_item new_item(md_world *world, md_drop_order order)
{
    const md_item_def *def = &world->defs->items[order.item];
    md_item item = {
        .def = order.item,
        .position = order.position,
        .left = def->lifetime > 0.0f ? md_ticks(def->lifetime) : MD_FOREVER,
        .seconds = order.seconds,
    };
    if (def->kind == MD_ITEM_WEAPON) {
        md_ref named = order.weapon ? order.weapon : def->weapon;
        item.gun = md_new_gun(named ? named : md_draw_weapon(world));
        item.def = item.gun.weapon ? item.def : 0;
    }
    return item;
}

void md_drop(md_world *world, md_drop_order order, const md_scope *scope)
{
    order.item = order.item ? order.item : draw_item(world, scope);
    order.position = md_inside(world, order.position, EDGE_MARGIN);
    md_item item = new_item(world, order);
    if (!item.def || !make_room(world, world->defs->items[item.def].kind))
        return;
    item.serial = ++world->state->serials;
    world->items[world->state->items++] = item;
    md_emit(world, (md_event){.kind = MD_EVENT_DROP,
                              .ref = item.def,
                              .subject = item.serial,
                              .position = item.position});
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

static void take_contents(md_world *world, md_body *taker, const md_item *item,
                          const md_item_def *def)
{
    md_player *player = md_player_of(world, taker->id);
    taker->max_health = md_min(taker->max_health + def->max_health, MD_MOST);
    if (def->kind == MD_ITEM_HEALTH) {
        md_heal(world, taker, def->amount);
    } else if (def->kind == MD_ITEM_WEAPON) {
        md_equip(world, taker->id, item->gun);
    } else if (def->kind == MD_ITEM_AMMO && player) {
        float *reserve = &player->reserves[def->ammo];
        *reserve = md_min(*reserve + def->amount, world->defs->ammo[def->ammo].capacity);
    }
    grant_all(world, taker, item, def->statuses, taker->id);
    grant_all(world, taker, item, def->world_statuses, 0);
}

void md_pick_up(md_world *world, md_body_id taker, md_item *item)
{
    md_body *body = md_living(world, taker);
    if (!body || item->gone)
        return;
    const md_item_def *def = &world->defs->items[item->def];
    item->gone = true;
    md_emit_for(
        world, body,
        (md_event){.kind = MD_EVENT_PICKUP,
                   .ref = item->def,
                   .other = item->serial,
                   .position = item->position,
                   .cause = {item->gun.weapon ? MD_KIND_WEAPON : MD_KIND_NONE, item->gun.weapon}});
    take_contents(world, body, item, def);

    md_scope scope = md_scope_of(world, taker);
    scope.here = scope.centre = item->position;
    scope.cause = (md_cause){MD_KIND_ITEM, item->def};
    md_queue(world, &def->on[MD_ON_PICKUP], &scope);
    md_trigger_on(world, MD_ON_PICKUP, &scope);
}

void md_give_item(md_world *world, md_body_id taker, md_ref item)
{
    const md_body *body = md_living(world, taker);
    if (!body)
        return;
    md_item gift =
        new_item(world, (md_drop_order){.item = item, .position = md_position(world, body->row)});
    if (gift.def)
        md_pick_up(world, taker, &gift);
}

void md_phase_items(md_world *world)
{
    float ticks = world->state->time_scale;
    for (uint32_t i = 0; i < world->state->items; i++) {
        md_item *item = &world->items[i];
        float radius = world->defs->items[item->def].radius;
        for (uint32_t row = 0; row < MD_MAX_PLAYERS; row++) {
            if (md_distance(md_position(world, row), item->position) <=
                world->rows.radius[row] + radius)
                md_pick_up(world, world->rows.id[row], item);
        }
        item->age += ticks;
        if (item->left != MD_FOREVER) {
            item->left = md_max(item->left - ticks, 0.0f);
            item->gone = item->gone || item->left == 0.0f;
        }
    }
    md_items_sweep(world);
}
