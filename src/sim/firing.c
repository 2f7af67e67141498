/* A player's reloading, firing and throwing. */
#include "sim/guns.h"
#include "sim/rules/rules.h"
#include "sim/shots.h"
#include "sim/stats.h"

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
    const float *reserve = md_reserve_in_hand(world, player);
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
    float *reserve = md_reserve_in_hand(world, player);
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
        .projectile = weapon == world->mode->grenade
                          ? def->projectile
                          : md_projectile_of(world, body, def->projectile),
        .owner = body->id,
        .side = world->rows.side[body->row],
        .cause = {MD_KIND_WEAPON, weapon},
        .position = md_muzzle(world, body->row, heading, world->mode->handling.muzzle),
        .direction = md_unit(md_sub(md_add(player->aim, stray), centre), heading),
        .aim = player->aim,
        .spread = def->spread,
    };
    md_fire_pellets(world, body, &launch, def);
}

static void fire(md_world *world, md_player *player, const md_body *body, md_gun *gun)
{
    const md_weapon_def *def = &world->defs->weapons[gun->weapon];
    if (gun->reload_total == 0.0f)
        md_spend_rounds(world, body, gun);
    md_count_up(&player->shots, 1);
    gun->cooldown = md_ticks(def->interval * md_stat_of(world, body, MD_STAT_INTERVAL));
    launch_pellets(world, player, body, gun->weapon);
    md_add_heat(world, gun, def->heat * md_stat_of(world, body, MD_STAT_HEAT));
    trigger_rules(world, body, gun->weapon, MD_ON_FIRE);
}

static void cool(md_world *world, md_gun *gun)
{
    if (!gun->weapon)
        return;
    gun->cooldown = md_max(gun->cooldown - 1.0f, 0.0f);
    md_add_heat(world, gun, -world->mode->handling.cooling * MD_TICK_SECONDS);
}

void md_run_trigger(md_world *world, uint32_t number)
{
    md_player *player = &world->state->players[number];
    cool(world, &player->lent);
    /* While one is lent, the player's own wait unchanged (S9). */
    for (int32_t i = 0; i < MD_MAX_GUNS && !player->lent.weapon; i++)
        cool(world, &player->guns[i]);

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

void md_run_grenade(md_world *world, uint32_t number)
{
    md_player *player = &world->state->players[number];
    const md_body *body = md_body_at(world, number);
    md_ref weapon = world->mode->grenade;
    player->grenade_cooldown = md_max(player->grenade_cooldown - 1.0f, 0.0f);
    bool ready =
        weapon && player->grenade_cooldown == 0.0f && md_marked(world, number, MD_MARK_SHOOTS);
    if (!ready || !(player->buttons & MD_BUTTON_GRENADE) || !md_owns(world, body, weapon))
        return;
    const md_weapon_def *def = &world->defs->weapons[weapon];
    player->reserves[def->ammo] = md_max(player->reserves[def->ammo] - def->cost, 0.0f);
    player->grenade_cooldown = md_ticks(def->interval);
    md_count_up(&player->shots, 1);
    launch_pellets(world, player, body, weapon);
    trigger_rules(world, body, weapon, MD_ON_FIRE);
}
