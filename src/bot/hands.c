#include "bot/hands.h"

#include "bot/fire_lines.h"
#include "bot/kit.h"
#include "bot/taste.h"

#define HAND_SPEED 0.3f /* the share of the way to its mark that the crosshair moves in a tick */
#define ON_MARK 0.95f   /* the cosine of the widest angle off the mark at which it fires */
#define LULL 320.0f     /* with no enemy this near, there is time to reload */

#define THROW_TICKS (2 * MD_TICK_RATE)
#define ON_SPOT 20.0f      /* how near its mark the crosshair must be for a throw */
#define WORTH_GRENADE 3.5f /* the least bulk to throw one at, in bodies like its own */
#define PRESSED 60.0f      /* an enemy this near leaves no time for throwing */

/* On a mission, each of these is shot before an enemy that is farther off than its rank. */
#define WARD_RANK 70.0f /* an enemy at a ward's throat */
#define BARREL_RANK 80.0f
#define QUARRY_RANK 150.0f
#define PRIZE_RANK 200.0f
#define CRATE_RANK 1000.0f
#define WORTH_BARREL 2.5f /* the least bulk round one, in bodies like its own */

static const md_projectile_def *shot_of(const md_situation *now, md_ref weapon)
{
    return &now->run.defs->projectiles[now->run.defs->weapons[weapon].projectile];
}

static md_ref grenade_of(const md_situation *now)
{
    return now->run.defs->modes[now->run.mode].grenade;
}

/* From its body to where a shot would meet the target. */
static md_vec lead(const md_situation *now, const md_glimpse *known, const md_sighting *target,
                   md_ref weapon)
{
    const md_projectile_def *shot = shot_of(now, weapon);
    float flight =
        shot->lobbed ? shot->seconds : md_min(md_divide(target->distance, shot->speed), 0.5f);
    md_vec meeting = md_sighting_after(target, md_seconds_since(now, known->tick) + flight);
    return md_sub(meeting, now->body.position);
}

static bool is_clear(const md_world *world, const md_situation *now, const md_glimpse *known,
                     md_vec line, uint32_t meant)
{
    return md_line_is_clear(world, now, known, now->body.position, line, meant);
}

/* The enemy in the thick of others, not so near that the blast would reach back; or null. */
static const md_sighting *grenade_target(const md_world *world, const md_situation *now,
                                         const md_glimpse *known)
{
    md_ref grenade = grenade_of(now);
    float blast = md_blast_radius(shot_of(now, grenade)->on);
    float range = md_weapon_range(now->run.defs, grenade);
    const md_sighting *best = NULL;
    float most = WORTH_GRENADE;
    for (uint32_t i = 0; i < known->enemies.count; i++) {
        const md_sighting *enemy = &known->enemies.items[i];
        md_vec line = lead(now, known, enemy, grenade);
        if (md_length(line) < blast + 2.0f * now->body.radius || md_length(line) > range ||
            md_endangers_ward(known, md_add(now->body.position, line), blast))
            continue;
        float bulk =
            md_bulk_round(now, &known->enemies, enemy->position, md_max(blast, enemy->radius));
        if (bulk > most && is_clear(world, now, known, line, 0)) {
            most = bulk;
            best = enemy;
        }
    }
    return best;
}

static const md_sighting *gun_target(const md_world *world, const md_situation *now,
                                     const md_glimpse *known)
{
    for (uint32_t i = 0; i < known->enemies.count; i++) {
        const md_sighting *enemy = &known->enemies.items[i];
        if (is_clear(world, now, known, lead(now, known, enemy, now->player.weapon), enemy->name))
            return enemy;
    }
    return NULL;
}

/* The best thing to shoot so far, on a mission. */
typedef struct {
    const md_world *world;
    const md_situation *now;
    const md_glimpse *known;
    const md_sighting *target;
    float rank; /* as a distance: the least is the best */
} choice;

static void consider(choice *best, const md_sighting *target, float rank)
{
    const md_situation *now = best->now;
    /* One that cannot be hurt may yet be shoved. */
    if ((target->sturdy && (target->prop || target->distance > 2.0f * PRESSED)) ||
        (best->target && rank >= best->rank) ||
        target->distance - target->radius > md_longest_range(now))
        return;
    md_vec line = lead(now, best->known, target, now->player.weapon);
    /* A large body may stand partly in a wall. */
    line = md_scale(line, md_max(1.0f - md_divide(target->radius / 2.0f, md_length(line)), 0.0f));
    if (is_clear(best->world, now, best->known, line, target->name)) {
        best->target = target;
        best->rank = rank;
    }
}

static float rank_of_enemy(const md_glimpse *known, const md_sighting *enemy)
{
    if (enemy->sturdy)
        return 2.0f * enemy->distance;
    float rank = enemy->prized ? md_min(enemy->distance, PRIZE_RANK) : enemy->distance;
    for (uint32_t i = 0; i < known->calls.count; i++) {
        const md_bot_call *call = &known->calls.items[i];
        if (call->kind == MD_CALL_GUARD)
            rank =
                md_min(rank, WARD_RANK + md_distance(call->mark.position, enemy->position) / 2.0f);
    }
    return rank;
}

static void consider_quarry(choice *best, const md_bot_call *call)
{
    const md_sighting *mark = &call->mark;
    bool too_near = mark->blast > 0.0f && mark->distance < mark->blast + best->now->body.radius;
    if (too_near || !md_glimpse_covers(best->known, mark->position, mark->radius))
        return;
    if (call->kind == MD_CALL_SLAY)
        consider(best, mark, QUARRY_RANK + mark->distance / 20.0f);
    else if (call->kind == MD_CALL_HUNT)
        consider(best, mark, mark->distance);
}

static void consider_prop(choice *best, const md_sighting *prop)
{
    const md_situation *now = best->now;
    const md_glimpse *known = best->known;
    if (prop->prized && prop->distance < LULL)
        consider(best, prop, CRATE_RANK + prop->distance);
    else if (prop->blast > 0.0f &&
             md_bulk_round(now, &known->enemies, prop->position, prop->blast) >= WORTH_BARREL &&
             md_bursts_safely(now, known, prop))
        consider(best, prop, BARREL_RANK);
}

static const md_sighting *mission_target(const md_world *world, const md_situation *now,
                                         const md_glimpse *known, const md_sighting *obstacle)
{
    choice best = {world, now, known, NULL, 0.0f};
    for (uint32_t i = 0; i < known->enemies.count; i++)
        consider(&best, &known->enemies.items[i], rank_of_enemy(known, &known->enemies.items[i]));
    for (uint32_t i = 0; i < known->calls.count; i++)
        consider_quarry(&best, &known->calls.items[i]);
    for (uint32_t i = 0; i < known->props.count; i++)
        consider_prop(&best, &known->props.items[i]);
    return obstacle->name && !(best.target && best.rank < LULL) ? obstacle : best.target;
}

void md_hands_choose_target(md_hands *hands, const md_world *world, const md_situation *now,
                            const md_glimpse *known, const md_sighting *obstacle)
{
    bool may_throw = now->shoots && now->player.grenades > 0 &&
                     now->run.tick >= hands->next_throw && !md_any_within(&known->enemies, PRESSED);
    const md_sighting *target = may_throw ? grenade_target(world, now, known) : NULL;
    hands->lobbing = target != NULL;
    if (!target)
        target = now->on_mission ? mission_target(world, now, known, obstacle)
                                 : gun_target(world, now, known);
    hands->target = target ? *target : *obstacle;
}

/* Moves the crosshair toward the target, and returns the buttons to hold. */
static uint8_t attack(md_hands *hands, const md_world *world, const md_situation *now,
                      const md_glimpse *known)
{
    const md_sighting *target = &hands->target;
    md_ref weapon = hands->lobbing ? grenade_of(now) : now->player.weapon;
    md_vec mark = md_rotate(lead(now, known, target, weapon), hands->slip);
    hands->crosshair =
        md_add(hands->crosshair, md_scale(md_sub(mark, hands->crosshair), HAND_SPEED));

    md_vec way = md_unit(hands->crosshair, (md_vec){0});
    float distance = md_length(mark);
    md_vec line = md_scale(way, md_max(distance - target->radius, 0.0f));
    if (md_dot(mark, way) < ON_MARK * distance || !is_clear(world, now, known, line, target->name))
        return 0;
    uint8_t buttons = md_reaches(now, now->player.weapon, target) ? MD_BUTTON_FIRE : 0;
    if (hands->lobbing && md_distance(mark, hands->crosshair) < ON_SPOT) {
        hands->lobbing = false;
        hands->next_throw = now->run.tick + THROW_TICKS;
        buttons |= MD_BUTTON_GRENADE;
    }
    return buttons;
}

void md_hands_work(md_hands *hands, const md_world *world, const md_situation *now,
                   const md_glimpse *known, md_input *input)
{
    const md_player_view *player = &now->player;
    uint8_t buttons = hands->target.name ? attack(hands, world, now, known) : 0;
    bool low = player->rounds < 0.4f * (float)player->clip && !player->reloading &&
               player->reserve != 0.0f;
    if (low && !md_any_within(&known->enemies, LULL))
        buttons = (buttons & MD_BUTTON_GRENADE) | MD_BUTTON_RELOAD;
    input->buttons |= buttons;

    md_vec aim = md_add(now->body.position, hands->crosshair);
    input->aim_x = md_to_int(aim.x);
    input->aim_y = md_to_int(aim.y);
}
