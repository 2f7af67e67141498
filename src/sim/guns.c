#include "sim/guns.h"

#include "sim/bodies.h"
#include "sim/inventory.h"
#include "sim/progress.h"
#include "sim/stats.h"

md_gun md_ready_gun(const md_world *world, const md_body *holder, md_gun gun)
{
    if (!gun.fresh)
        return gun;
    return (md_gun){.weapon = gun.weapon,
                    .rounds = md_clip_size(world, holder, gun.weapon),
                    .heat = world->mode->handling.min_heat};
}

md_gun *md_own_gun(const md_world *world, const md_body *body)
{
    md_player *player = md_player_of(world, body->id);
    md_gun *gun = player ? &player->guns[player->hand] : &world->kits[body->kit].gun;
    return gun->weapon ? gun : NULL;
}

md_gun *md_gun_of(const md_world *world, md_body_id id)
{
    const md_body *body = md_body_of(world, id);
    md_player *player = md_player_of(world, id);
    if (player && player->lent.weapon)
        return &player->lent;
    return body && (player || !md_lent_weapon(world, body)) ? md_own_gun(world, body) : NULL;
}

md_ref md_weapon_in_hand(const md_world *world, const md_body *body)
{
    const md_gun *gun = md_gun_of(world, body->id);
    if (gun)
        return gun->weapon;
    return md_is_player(body->id) ? 0 : md_lent_weapon(world, body);
}

bool md_owns(const md_world *world, const md_body *body, md_ref weapon)
{
    const md_player *player = md_player_of(world, body->id);
    if (!player)
        return world->kits[body->kit].gun.weapon == weapon;
    if (weapon == world->mode->grenade)
        return player->reserves[world->defs->weapons[weapon].ammo] > 0.0f;
    for (int32_t i = 0; i < MD_MAX_GUNS; i++) {
        if (player->guns[i].weapon == weapon)
            return true;
    }
    return false;
}

void md_lend(md_world *world, const md_body *body, md_ref weapon)
{
    md_player *player = md_player_of(world, body->id);
    if (player && player->lent.weapon != weapon)
        player->lent = weapon ? md_ready_gun(world, body, md_new_gun(weapon)) : (md_gun){0};
}

int32_t md_gun_slots(const md_world *world, const md_body *holder)
{
    return md_to_int(md_min(
        (float)world->mode->guns + md_stat_of(world, holder, MD_STAT_GUNS_EXTRA), MD_MAX_GUNS));
}

float md_clip_size(const md_world *world, const md_body *holder, md_ref weapon)
{
    float base = (float)world->defs->weapons[weapon].clip;
    float factor = md_stat_of(world, holder, MD_STAT_CLIP);
    float clip = md_max(md_floor(base * factor + 1e-3f), factor > 1.0f ? base + 1.0f : 0.0f);
    return md_max(clip + md_floor(md_stat_of(world, holder, MD_STAT_CLIP_EXTRA)), 1.0f);
}

float *md_reserve_for(const md_world *world, md_player *player, md_ref weapon)
{
    md_ref ammo = world->defs->weapons[weapon].ammo;
    bool endless = !ammo || world->defs->ammo[ammo].endless || world->mode->bottomless;
    return endless && weapon != world->mode->grenade ? NULL : &player->reserves[ammo];
}

float *md_reserve_in_hand(const md_world *world, md_player *player)
{
    md_ref weapon = player->guns[player->hand].weapon;
    return player->lent.weapon || !weapon ? NULL : md_reserve_for(world, player, weapon);
}

float md_reloaded(const md_gun *gun)
{
    return gun->reload_total > 0.0f ? 1.0f - gun->reload_left / gun->reload_total : 0.0f;
}

float md_spread(const md_world *world, uint32_t number)
{
    const md_gun *gun = md_gun_of(world, world->rows.id[number]);
    float distance = md_distance(world->state->players[number].aim, md_position(world, number));
    return gun ? gun->heat * distance * 0.5f : 0.0f;
}

static bool is_available(const md_world *world, md_ref weapon)
{
    const md_weapon_def *def = &world->defs->weapons[weapon];
    return !def->secret && weapon != world->mode->grenade &&
           (!def->locked || md_lists(world->mode->weapons, weapon) ||
            md_unlocked(world, MD_KIND_WEAPON, weapon));
}

static bool is_in_a_hand(const md_world *world, md_ref weapon)
{
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        const md_gun *gun = md_gun_of(world, world->rows.id[i]);
        if (gun && gun->weapon == weapon)
            return true;
    }
    return false;
}

md_ref md_draw_weapon(md_world *world)
{
    md_lottery unheld = {.rng = &world->state->rng};
    md_lottery held = unheld;
    for (uint32_t weapon = 1; weapon < world->defs->count[MD_KIND_WEAPON]; weapon++) {
        if (is_available(world, (md_ref)weapon))
            md_lottery_enter(is_in_a_hand(world, (md_ref)weapon) ? &held : &unheld, weapon, 1.0f);
    }
    return (md_ref)(unheld.winner ? unheld.winner : held.winner);
}

/* The slot that has this weapon already, else an empty one, else the one in hand. */
static uint8_t slot_for(const md_player *player, int32_t slots, md_ref weapon)
{
    uint8_t slot = player->hand;
    for (int32_t i = MD_MAX_GUNS - 1; i >= 0; i--) {
        if (player->guns[i].weapon == weapon)
            return (uint8_t)i;
        if (!player->guns[i].weapon && i < slots)
            slot = (uint8_t)i;
    }
    return slot;
}

void md_equip(md_world *world, md_body_id id, md_gun gun)
{
    md_player *player = md_player_of(world, id);
    md_body *body = md_living(world, id);
    if (!body || !gun.weapon)
        return;
    gun = md_ready_gun(world, body, gun);
    if (!player) {
        md_kit_of(world, body)->gun = gun;
        md_derive_body(world, body);
    } else if (gun.weapon == world->mode->grenade) {
        md_add_rounds(world, player, world->defs->weapons[gun.weapon].ammo, gun.rounds);
    } else {
        player->hand = slot_for(player, md_gun_slots(world, body), gun.weapon);
        player->guns[player->hand] = gun;
    }
}

void md_refill(md_world *world, md_body_id id)
{
    md_gun *gun = md_gun_of(world, id);
    if (!gun)
        return;
    gun->rounds = md_clip_size(world, md_body_of(world, id), gun->weapon);
    gun->reload_left = gun->reload_total = 0.0f;
}

void md_spend_rounds(const md_world *world, const md_body *holder, md_gun *gun)
{
    float left = gun->rounds - world->defs->weapons[gun->weapon].cost *
                                   md_stat_of(world, holder, MD_STAT_AMMO_USE);
    gun->rounds = left < 1e-3f ? 0.0f : left; /* less is the rounding error of fractions */
}

void md_add_heat(md_world *world, md_gun *gun, float heat)
{
    gun->heat =
        md_clamp(gun->heat + heat, world->mode->handling.min_heat, world->mode->handling.max_heat);
}

void md_switch_gun(md_world *world, uint32_t number, int32_t slot)
{
    md_player *player = &world->state->players[number];
    if (slot >= 0 && slot < MD_MAX_GUNS && player->guns[slot].weapon && !player->lent.weapon &&
        !md_marked(world, number, MD_MARK_DEAD))
        player->hand = (uint8_t)slot;
}
