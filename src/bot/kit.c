#include "bot/kit.h"

#include "bot/fire_lines.h"
#include "bot/taste.h"

#define USE_SECONDS 3.0f /* the least between two uses of the pack */
#define AT_BAY 160.0f    /* enemies this near count as trouble */
#define TROUBLE 5.0f     /* their bulk that calls for a powerup, when it is unhurt */
#define BADLY_HURT 0.5f

#define SCATTER_RANGE 170.0f /* beyond which pellets begin to miss */
#define EASY_RANGE 220.0f    /* a few enemies no nearer than this are not worth scarce rounds */
#define FEW 3
#define HABIT 1.2f /* how much better another gun must be */

bool md_reaches(const md_situation *now, md_ref weapon, const md_sighting *target)
{
    return target->distance - target->radius < md_weapon_range(now->run.defs, weapon);
}

static float resistance_of(const md_body_def *body, md_ref type)
{
    for (uint32_t i = 0; i < body->taken.count; i++) {
        if (body->taken.items[i].key == type)
            return md_guess(&body->taken.items[i].value);
    }
    return 1.0f;
}

static bool is_wasted_on(const md_situation *now, const md_glimpse *known, const md_gun_view *gun,
                         const md_sighting *target)
{
    if (gun->reserve < 0.0f || md_calls_naming(&known->calls, MD_CALL_SLAY, target->name))
        return false;
    bool easy = known->enemies.count <= FEW && !md_any_within(&known->enemies, EASY_RANGE);
    return easy && (target->prop ? target->blast == 0.0f : md_is_running_dry(now->run.defs, gun));
}

/* The factor on a gun's worth against one target, on a mission. */
static float fitness_of(const md_situation *now, const md_glimpse *known, const md_gun_view *gun,
                        const md_sighting *target)
{
    const md_defs *defs = now->run.defs;
    const md_weapon_def *weapon = &defs->weapons[gun->weapon];
    const md_projectile_def *shot = &defs->projectiles[weapon->projectile];
    float blast = md_blast_radius(shot->on);
    if (is_wasted_on(now, known, gun, target) ||
        (blast > 0.0f && md_endangers_ward(known, target->position, blast)))
        return 0.02f;
    float scatter =
        weapon->pellets > 1 ? md_min(md_divide(SCATTER_RANGE, target->distance), 1.0f) : 1.0f;
    return scatter * resistance_of(&defs->bodies[target->type], shot->type);
}

static float gun_worth(const md_situation *now, const md_glimpse *known, uint32_t slot,
                       const md_sighting *target)
{
    const md_gun_view *gun = &now->player.guns[slot];
    if (!md_has_rounds(gun))
        return -1.0f;
    float worth = md_weapon_worth(now->run.defs, gun->weapon);
    if (now->on_mission && target->name)
        worth *= fitness_of(now, known, gun, target) * (slot == now->player.hand ? HABIT : 1.0f);
    return md_reaches(now, gun->weapon, target) ? worth : worth / 100.0f;
}

static uint32_t best_slot(const md_situation *now, const md_glimpse *known,
                          const md_sighting *target)
{
    uint32_t best = now->player.hand;
    for (uint32_t slot = 0; slot < MD_MAX_GUNS && !now->player.lent; slot++) {
        if (gun_worth(now, known, slot, target) > gun_worth(now, known, best, target))
            best = slot;
    }
    return best;
}

static bool is_called_for(const md_situation *now, const md_glimpse *known, const md_item_def *item)
{
    if (md_find_action(&item->on[MD_ON_PICKUP], MD_DO_HEAL))
        return now->wounds > BADLY_HURT;
    return md_bulk_round(now, &known->enemies, now->body.position, AT_BAY) >
           TROUBLE * (1.0f - now->wounds);
}

static float longest_of(const md_defs *defs, md_refs statuses, float seconds)
{
    for (uint32_t i = 0; i < statuses.count; i++)
        seconds = md_max(seconds, defs->statuses[statuses.items[i]].seconds);
    return seconds;
}

/* One powerup at a time. */
static void use_pack(md_kit_habits *kit, const md_situation *now, const md_glimpse *known,
                     md_input *input)
{
    const md_defs *defs = now->run.defs;
    for (int32_t place = 0; place < MD_MAX_PACK && now->run.tick >= kit->next_use; place++) {
        const md_item_def *item = &defs->items[now->player.pack[place].item];
        if (now->player.pack[place].count == 0 || !is_called_for(now, known, item))
            continue;
        float seconds = longest_of(defs, item->statuses, USE_SECONDS);
        seconds = longest_of(defs, item->world_statuses, seconds);
        kit->next_use = now->run.tick + (uint32_t)md_to_int(seconds * MD_TICK_RATE);
        input->command = MD_COMMAND_USE_PACK;
        input->argument = place;
    }
}

void md_choose_kit(md_kit_habits *kit, const md_situation *now, const md_glimpse *known,
                   const md_sighting *target, md_input *input)
{
    uint32_t slot = best_slot(now, known, target);
    if (slot == now->player.hand) {
        use_pack(kit, now, known, input);
        return;
    }
    input->command = MD_COMMAND_SWITCH_GUN;
    input->argument = (int32_t)slot;
}
