#include "bot/hands.h"

#include "bot/taste.h"

#define HAND_SPEED 0.3f /* the share of the way to its mark that the crosshair moves in a tick */
#define ON_MARK 0.95f   /* the cosine of the widest angle off the mark at which it fires */
#define LULL 320.0f     /* with no enemy this near, there is time to reload */
#define STRAY 6.0f      /* how far to the side of its line a shot may well go */

#define THROW_TICKS (2 * MD_TICK_RATE)
#define ON_SPOT 20.0f      /* how near its mark the crosshair must be for a throw */
#define WORTH_GRENADE 3.5f /* the least bulk to throw one at, in bodies like its own */
#define PRESSED 60.0f      /* an enemy this near leaves no time for throwing */

#define USE_SECONDS 3.0f /* the least between two uses of the pack */
#define AT_BAY 160.0f    /* enemies this near count as trouble */
#define TROUBLE 5.0f     /* their bulk that calls for a powerup, when it is unhurt */
#define BADLY_HURT 0.5f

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

/* Whether a shot along `line` meets no wall, and no prop that would burst in the bot's face. A prop
 * that it means to hit is no objection. */
static bool is_clear(const md_world *world, const md_situation *now, const md_glimpse *known,
                     md_vec line, uint32_t meant)
{
    md_vec from = now->body.position;
    md_vec way = md_unit(line, (md_vec){0});
    float length = md_length(line);
    for (uint32_t i = 0; i < known->props.count; i++) {
        const md_sighting *prop = &known->props.items[i];
        bool risky = prop->name != meant && prop->blast > 0.0f &&
                     md_distance(prop->position, from) < prop->blast + now->body.radius;
        if (risky && md_room_before(prop, from, way, STRAY, length) < length)
            return false;
    }
    return md_view_clear_share(world, from, md_add(from, line)) == 1.0f;
}

/* The enemies within a circle, in bodies like its own. */
static float bulk_round(const md_situation *now, const md_sightings *enemies, md_vec centre,
                        float radius)
{
    float bulk = 0.0f;
    for (uint32_t i = 0; i < enemies->count; i++) {
        float size = md_divide(enemies->items[i].radius, now->body.radius);
        bulk += md_distance(enemies->items[i].position, centre) < radius ? size * size : 0.0f;
    }
    return bulk;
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
        if (md_length(line) < blast + 2.0f * now->body.radius || md_length(line) > range)
            continue;
        float bulk =
            bulk_round(now, &known->enemies, enemy->position, md_max(blast, enemy->radius));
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

static bool has_enemy_within(const md_glimpse *known, float distance)
{
    return known->enemies.count > 0 && known->enemies.items[0].distance <= distance;
}

void md_hands_choose_target(md_hands *hands, const md_world *world, const md_situation *now,
                            const md_glimpse *known, const md_sighting *obstacle)
{
    bool may_throw = now->shoots && now->player.grenades > 0 &&
                     now->run.tick >= hands->next_throw && !has_enemy_within(known, PRESSED);
    const md_sighting *target = may_throw ? grenade_target(world, now, known) : NULL;
    hands->lobbing = target != NULL;
    target = target ? target : gun_target(world, now, known);
    hands->target = target ? *target : *obstacle;
}

static bool reaches(const md_situation *now, md_ref weapon, const md_sighting *target)
{
    return target->distance - target->radius < md_weapon_range(now->run.defs, weapon);
}

static float gun_worth(const md_situation *now, uint32_t slot, const md_sighting *target)
{
    const md_gun_view *gun = &now->player.guns[slot];
    if (!md_has_rounds(gun))
        return -1.0f;
    float worth = md_weapon_worth(now->run.defs, gun->weapon);
    return reaches(now, gun->weapon, target) ? worth : worth / 100.0f;
}

static uint32_t best_slot(const md_situation *now, const md_sighting *target)
{
    uint32_t best = now->player.hand;
    for (uint32_t slot = 0; slot < MD_MAX_GUNS && !now->player.lent; slot++) {
        if (gun_worth(now, slot, target) > gun_worth(now, best, target))
            best = slot;
    }
    return best;
}

static bool is_called_for(const md_situation *now, const md_glimpse *known, const md_item_def *item)
{
    if (md_find_action(&item->on[MD_ON_PICKUP], MD_DO_HEAL))
        return now->wounds > BADLY_HURT;
    return bulk_round(now, &known->enemies, now->body.position, AT_BAY) >
           TROUBLE * (1.0f - now->wounds);
}

static float longest_of(const md_defs *defs, md_refs statuses, float seconds)
{
    for (uint32_t i = 0; i < statuses.count; i++)
        seconds = md_max(seconds, defs->statuses[statuses.items[i]].seconds);
    return seconds;
}

/* One powerup at a time. */
static void use_pack(md_hands *hands, const md_situation *now, const md_glimpse *known,
                     md_input *input)
{
    const md_defs *defs = now->run.defs;
    for (int32_t place = 0; place < MD_MAX_PACK && now->run.tick >= hands->next_use; place++) {
        const md_item_def *item = &defs->items[now->player.pack[place].item];
        if (now->player.pack[place].count == 0 || !is_called_for(now, known, item))
            continue;
        float seconds = longest_of(defs, item->statuses, USE_SECONDS);
        seconds = longest_of(defs, item->world_statuses, seconds);
        hands->next_use = now->run.tick + (uint32_t)md_to_int(seconds * MD_TICK_RATE);
        input->command = MD_COMMAND_USE_PACK;
        input->argument = place;
    }
}

void md_hands_choose_kit(md_hands *hands, const md_situation *now, const md_glimpse *known,
                         md_input *input)
{
    uint32_t slot = best_slot(now, &hands->target);
    if (slot == now->player.hand) {
        use_pack(hands, now, known, input);
        return;
    }
    input->command = MD_COMMAND_SWITCH_GUN;
    input->argument = (int32_t)slot;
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
    uint8_t buttons = reaches(now, now->player.weapon, target) ? MD_BUTTON_FIRE : 0;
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
    if (low && !has_enemy_within(known, LULL))
        buttons = (buttons & MD_BUTTON_GRENADE) | MD_BUTTON_RELOAD;
    input->buttons |= buttons;

    md_vec aim = md_add(now->body.position, hands->crosshair);
    input->aim_x = md_to_int(aim.x);
    input->aim_y = md_to_int(aim.y);
}
