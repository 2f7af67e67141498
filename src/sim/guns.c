#include "sim/guns.h"

#include "sim/progress.h"
#include "sim/rules/rules.h"
#include "sim/shots.h"
#include "sim/stats.h"

/* Less than this in a clip is the rounding error of fractional rounds. */
#define EMPTY 1e-3f

md_gun *md_gun_of(const md_world *world, md_body_id id)
{
    md_player *player = md_player_of(world, id);
    return player && player->guns[player->hand].weapon ? &player->guns[player->hand] : NULL;
}

float md_clip_size(const md_world *world, const md_body *holder, md_ref weapon)
{
    float base = (float)world->defs->weapons[weapon].clip;
    float factor = md_stat_of(world, holder, MD_STAT_CLIP);
    float clip = md_max(md_floor(base * factor + EMPTY), factor > 1.0f ? base + 1.0f : 0.0f);
    return md_max(clip + md_floor(md_stat_of(world, holder, MD_STAT_CLIP_EXTRA)), 1.0f);
}

float *md_reserve_for(const md_world *world, md_player *player, md_ref weapon)
{
    md_ref ammo = world->defs->weapons[weapon].ammo;
    return ammo && !world->mode->bottomless ? &player->reserves[ammo] : NULL;
}

float md_reloaded(const md_gun *gun)
{
    return gun->reload_total > 0.0f ? 1.0f - gun->reload_left / gun->reload_total : 0.0f;
}

float md_spread(const md_world *world, uint32_t number)
{
    const md_player *player = &world->state->players[number];
    return player->guns[player->hand].heat * md_distance(player->aim, md_position(world, number)) *
           0.5f;
}

static bool is_available(const md_world *world, md_ref weapon)
{
    const md_weapon_def *def = &world->defs->weapons[weapon];
    return !def->secret && (!def->locked || md_lists(world->mode->weapons, weapon) ||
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
static uint8_t slot_for(const md_world *world, const md_player *player, md_ref weapon)
{
    uint8_t slot = player->hand;
    for (int32_t i = world->mode->guns - 1; i >= 0; i--) {
        if (player->guns[i].weapon == weapon)
            return (uint8_t)i;
        if (!player->guns[i].weapon)
            slot = (uint8_t)i;
    }
    return slot;
}

void md_equip(md_world *world, md_body_id id, md_gun gun)
{
    md_player *player = md_player_of(world, id);
    const md_body *body = md_living(world, id);
    if (!player || !body || !gun.weapon)
        return;
    if (gun.fresh)
        gun = (md_gun){.weapon = gun.weapon,
                       .rounds = md_clip_size(world, body, gun.weapon),
                       .heat = world->mode->handling.rest};
    player->hand = slot_for(world, player, gun.weapon);
    player->guns[player->hand] = gun;
}

void md_refill(md_world *world, md_body_id id)
{
    md_gun *gun = md_gun_of(world, id);
    if (!gun)
        return;
    gun->rounds = md_clip_size(world, md_body_of(world, id), gun->weapon);
    gun->reload_left = gun->reload_total = 0.0f;
}

void md_add_heat(md_world *world, md_gun *gun, float heat)
{
    gun->heat = md_clamp(gun->heat + heat, world->mode->handling.rest, world->mode->handling.most);
}

void md_switch_gun(md_world *world, uint32_t number, int32_t slot)
{
    md_player *player = &world->state->players[number];
    if (slot >= 0 && slot < world->mode->guns && player->guns[slot].weapon &&
        !md_marked(world, number, MD_MARK_DEAD))
        player->hand = (uint8_t)slot;
}

/* Runs the gun's own rule and then the holder's. */
static void trigger_rules(md_world *world, const md_body *body, md_ref weapon, md_trigger trigger)
{
    md_scope scope = md_scope_of(world, body->id);
    scope.cause = (md_cause){MD_KIND_WEAPON, weapon};
    md_queue(world, &world->defs->weapons[weapon].on[trigger], &scope);
    md_trigger_on(world, trigger, &scope);
}

static void start_reload(md_world *world, md_player *player, const md_body *body, md_gun *gun)
{
    const float *reserve = md_reserve_for(world, player, gun->weapon);
    if (gun->reload_total > 0.0f || (reserve && *reserve <= 0.0f) ||
        gun->rounds >= md_clip_size(world, body, gun->weapon))
        return;
    float seconds =
        world->defs->weapons[gun->weapon].reload * md_stat_of(world, body, MD_STAT_RELOAD_TIME);
    gun->reload_left = gun->reload_total = md_max(md_ticks(seconds), 1.0f);
    md_emit_for(world, body,
                (md_event){.kind = MD_EVENT_RELOAD, .ref = gun->weapon, .amount = seconds});
    trigger_rules(world, body, gun->weapon, MD_ON_RELOAD);
}

static void finish_reload(md_world *world, md_player *player, const md_body *body, md_gun *gun)
{
    float wanted = md_max(md_clip_size(world, body, gun->weapon) - gun->rounds, 0.0f);
    float *reserve = md_reserve_for(world, player, gun->weapon);
    if (reserve) {
        wanted = md_min(wanted, *reserve);
        *reserve -= wanted;
    }
    gun->rounds += wanted;
    gun->reload_left = gun->reload_total = 0.0f;
    md_emit_for(world, body, (md_event){.kind = MD_EVENT_RELOADED, .ref = gun->weapon});
}

void md_run_reload(md_world *world, uint32_t number)
{
    md_player *player = &world->state->players[number];
    const md_body *body = md_body_at(world, number);
    md_gun *gun = md_gun_of(world, body->id);
    if (!gun)
        return;
    if (gun->reload_total > 0.0f) {
        gun->reload_left -= md_stat_of(world, body, MD_STAT_RELOAD_RATE);
        if (gun->reload_left <= 0.0f)
            finish_reload(world, player, body, gun);
    } else if (player->buttons & MD_BUTTON_RELOAD) {
        start_reload(world, player, body, gun);
    }
}

static void launch_pellets(md_world *world, const md_player *player, const md_body *body,
                           md_ref weapon)
{
    const md_weapon_def *def = &world->defs->weapons[weapon];
    md_rng *rng = &world->state->rng;
    md_vec centre = md_position(world, body->row);
    md_vec heading = md_heading(world, body->row);
    md_vec stray = md_direction(md_rng_between(rng, 0.0f, MD_TAU));
    stray = md_scale(stray, md_rng_unit(rng) * md_spread(world, body->row));
    md_launch launch = {
        .projectile = md_projectile_of(world, body, def->projectile),
        .owner = body->id,
        .side = world->rows.side[body->row],
        .cause = {MD_KIND_WEAPON, weapon},
        .position = md_add(centre, md_scale(heading, world->mode->handling.muzzle)),
        .direction = md_unit(md_sub(md_add(player->aim, stray), centre), heading),
        .aim = player->aim,
        .jitter = def->spread,
    };
    md_emit_fire(world, body, &launch);
    md_scope scope = md_scope_of(world, body->id);
    for (scope.index = 0; scope.index < (uint32_t)def->pellets; scope.index++) {
        launch.speed = md_evaluate(world, &def->pellet_speed, &scope);
        md_launch_shot(world, &launch);
    }
}

static void fire(md_world *world, md_player *player, const md_body *body, md_gun *gun)
{
    const md_weapon_def *def = &world->defs->weapons[gun->weapon];
    if (gun->reload_total == 0.0f) {
        gun->rounds -= def->cost * md_stat_of(world, body, MD_STAT_AMMO_USE);
        gun->rounds = gun->rounds < EMPTY ? 0.0f : gun->rounds;
    }
    md_count_up(&player->shots, 1);
    gun->cooldown = md_ticks(def->interval * md_stat_of(world, body, MD_STAT_INTERVAL));
    launch_pellets(world, player, body, gun->weapon);
    md_add_heat(world, gun, def->heat * md_stat_of(world, body, MD_STAT_HEAT));
    trigger_rules(world, body, gun->weapon, MD_ON_FIRE);
}

void md_run_trigger(md_world *world, uint32_t number)
{
    md_player *player = &world->state->players[number];
    for (int32_t i = 0; i < world->mode->guns; i++) {
        md_gun *each = &player->guns[i];
        if (!each->weapon)
            continue;
        each->cooldown = md_max(each->cooldown - 1.0f, 0.0f);
        md_add_heat(world, each, -world->mode->handling.cooling * MD_TICK_SECONDS);
    }

    const md_body *body = md_body_at(world, number);
    md_gun *gun = md_gun_of(world, body->id);
    if (!gun || !(player->buttons & MD_BUTTON_FIRE) || !md_marked(world, number, MD_MARK_SHOOTS))
        return;
    bool reloading = gun->reload_total > 0.0f;
    if (!reloading && gun->rounds == 0.0f)
        start_reload(world, player, body, gun);
    else if (gun->cooldown == 0.0f &&
             (!reloading || md_flag_of(world, body, MD_STAT_FIRE_RELOADING)))
        fire(world, player, body, gun);
}
