/* The players, and what they carry. */
#include "sim/checks/checks.h"

#define MOST_ROUNDS 1e7f
#define MOST_HEAT 2.0f

const char *md_check_gun(const md_world *world, const md_gun *gun)
{
    MD_REQUIRE(md_is_ref(world, MD_KIND_WEAPON, gun->weapon) && md_is_bool(&gun->fresh) &&
                   !gun->unused && md_within(gun->rounds, 0.0f, MOST_ROUNDS) &&
                   md_within(gun->heat, 0.0f, MOST_HEAT) && md_is_timer(gun->cooldown) &&
                   md_is_timer(gun->reload_total) &&
                   md_within(gun->reload_left, 0.0f, gun->reload_total),
               "a gun's state is out of range");
    return NULL;
}

const char *md_check_armour(const md_world *world, md_ref armour, float points)
{
    MD_REQUIRE(md_is_ref(world, MD_KIND_ARMOUR, armour) && (armour != 0) == (points > 0.0f) &&
                   md_within(points, 0.0f, world->defs->armours[armour].max_points),
               "armour is out of range");
    return NULL;
}

static const char *check_keys(const md_world *world, const md_ref keys[MD_MAX_KEYS])
{
    for (uint32_t i = 0; i < MD_MAX_KEYS; i++) {
        MD_REQUIRE(!keys[i] ||
                       (md_is_ref(world, MD_KIND_ITEM, keys[i]) &&
                        world->defs->items[keys[i]].kind == MD_ITEM_KEY && (i == 0 || keys[i - 1])),
                   "a key ring holds what is no key, or has a gap");
    }
    return NULL;
}

static const char *check_inventory(const md_world *world, const md_player *player)
{
    const md_defs *defs = world->defs;
    MD_REQUIRE(player->hand < MD_MAX_GUNS && md_is_timer(player->grenade_cooldown),
               "a player's hand or throw is out of range");
    MD_CHECK(md_check_gun(world, &player->lent));
    for (uint32_t i = 0; i < MD_MAX_GUNS; i++)
        MD_CHECK(md_check_gun(world, &player->guns[i]));
    for (const md_pack_view *place = player->pack; place < player->pack + MD_MAX_PACK; place++) {
        MD_REQUIRE(md_is_ref(world, MD_KIND_ITEM, place->item) && !place->item == !place->count &&
                       place->count <= defs->items[place->item].pack,
                   "a pack holds what it cannot");
    }
    for (uint32_t i = 0; i < MD_COUNT(player->reserves); i++) {
        float most = md_is_ref(world, MD_KIND_AMMO, i) ? defs->ammo[i].capacity : 0.0f;
        MD_REQUIRE(md_within(player->reserves[i], 0.0f, most), "a reserve is out of range");
    }
    return check_keys(world, player->keys);
}

static const char *check_perks(const md_world *world, const md_player *player)
{
    MD_REQUIRE(player->picks < world->state->level && player->offer_count <= MD_MAX_OFFER,
               "a player has too many picks or cards");
    MD_REQUIRE(player->picks || !player->offer_count, "perks are on offer with no pick pending");
    for (uint32_t i = 0; i < MD_MAX_OFFER; i++) {
        MD_REQUIRE(md_is_ref(world, MD_KIND_PERK, player->offer[i]) &&
                       (player->offer[i] || i >= player->offer_count),
                   "a card is no perk");
    }
    MD_REQUIRE(!player->perks[0] &&
                   MD_IS_BLANK_FROM(player->perks, world->defs->count[MD_KIND_PERK]),
               "a player has a perk that there is not");
    return NULL;
}

static const char *check_player(const md_world *world, const md_player *player, bool away)
{
    MD_REQUIRE(md_is_bool(&player->joined) && md_is_bool(&player->reviving) &&
                   player->buttons <= MD_ALL_BUTTONS && MD_IS_BLANK(player->unused),
               "a player's flags are unknown");
    if (!player->joined && !away)
        return MD_IS_BLANK(*player) ? NULL : "a player who was never there has belongings";
    MD_REQUIRE(!away || (!player->joined && !player->reviving), "a player is both here and away");
    MD_REQUIRE(player - world->state->players < world->mode->players, "there are too many players");
    MD_REQUIRE(md_is_place(world, player->aim) && md_is_place(world, player->footing) &&
                   player->at_door < world->state->fixtures &&
                   player->on_fixture < world->state->fixtures,
               "a player's aim or footing is nowhere near the world");
    MD_REQUIRE(md_is_cause(world, player->killed_by) &&
                   md_within(player->rescued, 0.0f, md_ticks(world->mode->rescue.seconds)),
               "a player's death or rescue is out of range");
    MD_REQUIRE(player->typist.typed.count < MD_LONGEST_NAME &&
                   md_is_id(world, player->typist.victim),
               "a player has typed what is no name");
    MD_CHECK(check_perks(world, player));
    return check_inventory(world, player);
}

static const char *check_absence(const md_world *world, uint32_t number)
{
    const md_absence *absence = &world->state->absences[number];
    if (!md_is_away(absence))
        return MD_IS_BLANK(*absence) ? NULL : "a player who is not away has left a body";
    MD_REQUIRE(world->bodies[number].id && !absence->unused, "a player is away who never came");
    MD_REQUIRE(md_within(absence->max_health, MD_LEAST_HEALTH, MD_MOST) &&
                   md_within(absence->health, 0.0f, absence->max_health) &&
                   (absence->health > 0.0f || !absence->statuses),
               "the health of a player who is away is out of range");
    return md_check_armour(world, absence->armour, absence->armour_points);
}

const char *md_check_players(const md_world *world)
{
    const md_state *state = world->state;
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        MD_CHECK(check_player(world, &state->players[i], md_is_away(&state->absences[i])));
        MD_CHECK(check_absence(world, i));
    }
    return check_keys(world, state->mission.keys);
}
