#include "sim/items.h"

#include "sim/crowd/search.h"
#include "sim/guns.h"
#include "sim/map/map.h"
#include "sim/pickups.h"
#include "sim/stats.h"

#define EDGE_MARGIN 32.0f /* keeps a drop within a player's reach */
#define WALL_MARGIN 12.0f
#define THROW 56.0f

/* Where each of one death's drops lands (L3). */
static const md_vec drop_offsets[] = {
    {0, 0},    {30, 0},   {-30, 0}, {0, 30},  {0, -30}, {30, 30}, {-30, -30},
    {30, -30}, {-30, 30}, {60, 0},  {-60, 0}, {0, 60},  {0, -60},
};

md_item *md_item_of(const md_world *world, uint32_t serial)
{
    for (uint32_t i = 0; serial && i < world->state->items; i++) {
        if (world->items[i].serial == serial && md_is_lying(&world->items[i]))
            return &world->items[i];
    }
    return NULL;
}

uint32_t md_items_lying(const md_world *world, md_ref item)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->state->items; i++)
        count += world->items[i].def == item && md_is_lying(&world->items[i]);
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

/* Keys have room of their own. In a full pool, whichever other drop would fade first goes (T7). */
static bool find_room(const md_world *world, md_item_kind kind, md_item **displaced)
{
    const md_limits *limits = &world->mode->limits;
    int32_t keys = 0;
    int32_t others = 0;
    md_item *fading = NULL;
    for (uint32_t i = 0; i < world->state->items; i++) {
        md_item *item = &world->items[i];
        if (item->gone || item->placed)
            continue;
        bool key = world->defs->items[item->def].kind == MD_ITEM_KEY;
        *(key ? &keys : &others) += 1;
        if (!key && item->left != MD_FOREVER && (!fading || item->left < fading->left))
            fading = item;
    }
    if (world->state->items == world->capacity.items)
        return false;
    if (keys + others < limits->items + limits->keys &&
        (kind == MD_ITEM_KEY || others < limits->items))
        return true;
    *displaced = fading;
    return fading != NULL;
}

bool md_has_room_for_gun(const md_world *world)
{
    md_item *displaced = NULL;
    return find_room(world, MD_ITEM_WEAPON, &displaced);
}

md_item md_new_item(md_world *world, md_ref item, md_ref weapon)
{
    const md_item_def *def = &world->defs->items[item];
    md_item made = {.def = item, .ammo = def->ammo, .amount = def->amount, .left = MD_FOREVER};
    if (def->kind != MD_ITEM_WEAPON)
        return made;
    weapon = weapon ? weapon : def->weapon;
    made.gun = md_new_gun(weapon ? weapon : md_draw_weapon(world));
    made.ammo = world->defs->weapons[made.gun.weapon].ammo;
    made.def = made.gun.weapon ? item : 0;
    return made;
}

static uint32_t lay(md_world *world, md_item item, md_vec position, float z)
{
    item.serial = ++world->state->serials;
    item.position = position;
    item.z = md_max(z, md_floor_of(world, md_cell_at(world, position)));
    world->items[world->state->items++] = item;
    return item.serial;
}

void md_place_item(md_world *world, md_ref item, md_ref weapon, md_vec position)
{
    md_item made = md_new_item(world, item, weapon);
    made.placed = true;
    made.placed_weapon = weapon;
    if (made.def && world->state->items < world->capacity.items)
        lay(world, made, position, -MD_MOST);
}

/* Where a throw ends: short of any wall, and never up a ledge, where it could be out of reach. */
static md_vec landing(const md_world *world, md_vec from, md_vec offset)
{
    md_vec to = md_inside(world, md_add(from, offset), EDGE_MARGIN);
    to = md_short_of_walls(world, from, to, WALL_MARGIN);
    return md_way_is_open(world, from, to, false) ? to : from;
}

/* Returns its serial, or 0 if there is no room. */
static uint32_t let_fall(md_world *world, md_item item, const md_body *dropper, md_vec position)
{
    const md_item_def *def = &world->defs->items[item.def];
    md_item *displaced = NULL;
    if (!item.def || !find_room(world, def->kind, &displaced))
        return 0;
    if (displaced)
        displaced->gone = true;
    position = md_open_spot(world, md_inside(world, position, EDGE_MARGIN));
    if (world->next_drop) {
        md_vec offset = drop_offsets[(world->next_drop++ - 1) % MD_COUNT(drop_offsets)];
        position = landing(world, position, offset);
    }
    item.dropper = dropper ? dropper->id : 0;
    item.left = def->lifetime > 0.0f ? md_ticks(def->lifetime) : MD_FOREVER;
    uint32_t serial = lay(world, item, position, dropper ? world->rows.z[dropper->row] : -MD_MOST);
    md_emit(world,
            (md_event){
                .kind = MD_EVENT_DROP, .ref = item.def, .subject = serial, .position = position});
    return serial;
}

/* The whole rounds of a reserve that go with one of the guns that use it (L4). */
static float share_of_reserve(const md_world *world, const md_player *player, md_ref ammo)
{
    float guns = 0.0f;
    for (int32_t i = 0; i < MD_MAX_GUNS; i++)
        guns += (float)(player->guns[i].weapon &&
                        world->defs->weapons[player->guns[i].weapon].ammo == ammo);
    return guns > 1.0f ? md_floor(player->reserves[ammo] / guns) : player->reserves[ammo];
}

uint32_t md_drop_gun(md_world *world, const md_body *body, md_vec position)
{
    md_gun *gun = md_own_gun(world, body);
    md_player *player = md_player_of(world, body->id);
    if (!gun)
        return 0;
    md_item item = {.def = world->mode->gun_item, .ammo = world->defs->weapons[gun->weapon].ammo};
    item.gun = (md_gun){.weapon = gun->weapon, .rounds = gun->rounds, .heat = gun->heat};
    float *reserve = player ? md_reserve_for(world, player, gun->weapon) : NULL;
    item.amount = reserve ? share_of_reserve(world, player, item.ammo) : 0.0f;
    uint32_t serial = let_fall(world, item, body, position);
    if (!serial)
        return 0;
    if (reserve)
        *reserve -= item.amount;
    *gun = (md_gun){0};
    for (int32_t i = MD_MAX_GUNS - 1; player && i >= 0; i--)
        player->hand = player->guns[i].weapon ? (uint8_t)i : player->hand;
    md_derive_body(world, body);
    return serial;
}

void md_throw_gun(md_world *world, uint32_t number)
{
    if (md_marked(world, number, MD_MARK_DEAD) || world->state->players[number].lent.weapon)
        return;
    md_vec ahead = md_scale(md_heading(world, number), THROW);
    md_drop_gun(world, md_body_at(world, number),
                landing(world, md_position(world, number), ahead));
}

static uint32_t drop_keys(md_world *world, const md_body *body, md_player *player, md_vec position)
{
    uint32_t last = 0;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < MD_MAX_KEYS && player->keys[i] && !world->mode->shared_keys; i++) {
        md_ref key = player->keys[i];
        uint32_t serial = let_fall(world, md_new_item(world, key, 0), body, position);
        player->keys[i] = 0;
        if (serial)
            last = serial;
        else
            player->keys[kept++] = key;
    }
    return last;
}

static uint32_t drop_pack(md_world *world, const md_body *body, md_player *player, md_vec position)
{
    uint32_t last = 0;
    for (md_pack_view *place = player->pack; place < player->pack + MD_MAX_PACK; place++) {
        for (uint32_t serial;
             place->count &&
             (serial = let_fall(world, md_new_item(world, place->item, 0), body, position));
             last = serial)
            place->count--;
        place->item = place->count ? place->item : 0;
    }
    return last;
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

uint32_t md_drop(md_world *world, md_drop_order order, const md_scope *scope)
{
    const md_body *body = md_body_of(world, scope->self);
    md_player *player = md_player_of(world, scope->self);
    if (order.possession == MD_POSSESSION_GUN)
        return body ? md_drop_gun(world, body, order.position) : 0;
    if (order.possession != MD_POSSESSION_NONE)
        return player ? (order.possession == MD_POSSESSION_KEYS ? drop_keys : drop_pack)(
                            world, body, player, order.position)
                      : 0;
    md_item item =
        md_new_item(world, order.item ? order.item : draw_item(world, scope), order.weapon);
    item.seconds = order.seconds;
    return let_fall(world, item, body, order.position);
}

static bool overlaps(const md_world *world, const md_item *item, uint32_t row)
{
    float reach = world->rows.radius[row] + world->defs->items[item->def].radius;
    md_vec apart = md_sub(md_position(world, row), item->position);
    return md_dot(apart, apart) <= reach * reach;
}

/* The first, by player number and then by id, of those that touch it and can take it (I4). */
static md_body_id find_taker(const md_world *world, const md_item *item)
{
    md_search search =
        md_search_near(world, item->position, item->position, world->defs->items[item->def].radius);
    md_nearby near = md_run_search(world, &search);
    md_body_id first = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        uint32_t row = near.rows[i];
        md_body_id id = world->rows.id[row];
        if (id && (!first || id < first) && overlaps(world, item, row) &&
            md_within_height(world, row, item->z, 0.0f) &&
            md_would_take(world, md_body_at(world, row), item) &&
            !md_holds_back(world, md_body_at(world, row), item) &&
            md_sees(world, md_position(world, row), item->position))
            first = id;
    }
    return first;
}

static void run_out(md_world *world, md_item *item)
{
    if (!item->hidden) {
        item->gone = true;
        return;
    }
    md_item anew = md_new_item(world, item->def, item->placed_weapon);
    item->gun = anew.gun;
    item->ammo = anew.ammo;
    item->amount = anew.amount;
    item->left = MD_FOREVER;
    item->age = 0.0f;
    item->hidden = item->started = false;
    md_emit(world, (md_event){.kind = MD_EVENT_DROP,
                              .ref = item->def,
                              .subject = item->serial,
                              .position = item->position});
}

void md_phase_items(md_world *world)
{
    float ticks = world->state->time_scale;
    for (uint32_t i = 0; i < world->state->items; i++) {
        md_item *item = &world->items[i];
        md_fall(world, item->position, &item->z, &item->fall, md_seconds(ticks));
        const md_body *dropper = md_body_of(world, item->dropper);
        if (!dropper || !overlaps(world, item, dropper->row))
            item->dropper = 0;
        bool was_hidden = item->hidden;
        if (md_is_lying(item))
            md_pick_up(world, find_taker(world, item), item);
        item->age += ticks;
        if (item->left == MD_FOREVER || item->hidden != was_hidden)
            continue;
        item->left = md_max(item->left - ticks, 0.0f);
        if (item->left == 0.0f)
            run_out(world, item);
    }
}
