#include "sim/inventory.h"

#include "sim/bodies.h"

static md_ref lowest_armour(const md_defs *defs)
{
    md_ref lowest = 0;
    for (uint32_t i = 1; i < defs->count[MD_KIND_ARMOUR]; i++) {
        if (!lowest || defs->armours[i].share < defs->armours[lowest].share)
            lowest = (md_ref)i;
    }
    return lowest;
}

/* What picking up some armour would leave a body with. */
typedef struct {
    md_ref armour;
    float kept;  /* of its present points */
    float ratio; /* points gained for each point picked up */
} outfit;

static outfit outfit_with(const md_world *world, const md_body *body, md_ref armour)
{
    const md_armour_def *classes = world->defs->armours;
    const md_kit *kit = &world->kits[body->kit];
    if (!armour)
        return (outfit){kit->armour ? kit->armour : lowest_armour(world->defs), kit->armour_points,
                        1.0f};
    if (!kit->armour || classes[armour].share > classes[kit->armour].share)
        return (outfit){armour, 0.0f, 1.0f};
    return (outfit){kit->armour, kit->armour_points,
                    classes[armour].share / classes[kit->armour].share};
}

float md_armour_room(const md_world *world, const md_body *body, md_ref armour)
{
    outfit after = outfit_with(world, body, armour);
    return after.armour ? (world->defs->armours[after.armour].max_points - after.kept) / after.ratio
                        : 0.0f;
}

void md_add_armour(md_world *world, md_body *body, md_ref armour, float points)
{
    outfit after = outfit_with(world, body, armour);
    if (!after.armour || points <= 0.0f)
        return;
    bool fills = points >= md_armour_room(world, body, armour);
    float most = world->defs->armours[after.armour].max_points;
    md_kit *kit = md_kit_of(world, body);
    kit->armour = after.armour;
    kit->armour_points = fills ? most : md_min(after.kept + points * after.ratio, most);
}

float md_absorb(md_world *world, const md_body *body, float damage)
{
    md_kit *kit = &world->kits[body->kit];
    if (!kit->armour)
        return 0.0f;
    float absorbed = md_min(damage * world->defs->armours[kit->armour].share, kit->armour_points);
    kit->armour_points -= absorbed;
    kit->armour = kit->armour_points > 0.0f ? kit->armour : 0;
    return absorbed;
}

float md_reserve_room(const md_world *world, const md_player *player, md_ref ammo)
{
    return world->defs->ammo[ammo].capacity - player->reserves[ammo];
}

void md_add_rounds(const md_world *world, md_player *player, md_ref ammo, float rounds)
{
    player->reserves[ammo] =
        md_min(player->reserves[ammo] + rounds, world->defs->ammo[ammo].capacity);
}

uint32_t md_carried(const md_player *player, md_ref item)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < MD_MAX_KEYS; i++)
        count += player->keys[i] == item;
    for (uint32_t i = 0; i < MD_MAX_PACK; i++)
        count += player->pack[i].item == item ? player->pack[i].count : 0;
    return count;
}

/* The place that holds this powerup, else the first empty one, else MD_MAX_PACK. */
static uint32_t place_for(const md_player *player, md_ref item)
{
    uint32_t place = MD_MAX_PACK;
    for (uint32_t i = MD_MAX_PACK; i-- > 0;) {
        if (player->pack[i].item == item)
            return i;
        place = player->pack[i].item ? place : i;
    }
    return place;
}

bool md_can_stow(const md_world *world, const md_player *player, md_ref item)
{
    const md_item_def *def = &world->defs->items[item];
    if (def->kind == MD_ITEM_KEY)
        return !md_carried(player, item) && !player->keys[MD_MAX_KEYS - 1];
    return md_carried(player, item) < (uint32_t)def->pack && place_for(player, item) < MD_MAX_PACK;
}

void md_stow(const md_world *world, md_player *player, md_ref item)
{
    if (!md_can_stow(world, player, item))
        return;
    if (world->defs->items[item].kind == MD_ITEM_KEY) {
        md_ref *free_place = player->keys;
        while (*free_place)
            free_place++;
        *free_place = item;
        return;
    }
    md_pack_view *place = &player->pack[place_for(player, item)];
    *place = (md_pack_view){item, (uint16_t)(place->count + 1)};
}

md_ref md_unpack(md_player *player, int32_t place)
{
    if (place < 0 || place >= MD_MAX_PACK || !player->pack[place].item)
        return 0;
    md_ref item = player->pack[place].item;
    if (--player->pack[place].count == 0)
        player->pack[place].item = 0;
    return item;
}
