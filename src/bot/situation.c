#include "bot/situation.h"

#include "bot/taste.h"

#define NARROWEST_FIELD 16 /* cells */

static bool is_armed(const md_player_view *player)
{
    bool armed = player->lent;
    for (uint32_t slot = 0; slot < MD_MAX_GUNS; slot++)
        armed = armed || md_has_rounds(&player->guns[slot]);
    return armed;
}

md_situation md_situation_of(const md_world *world, uint32_t player, bool on_mission)
{
    md_situation now = {.run = md_view_run(world),
                        .player = md_view_player(world, player),
                        .on_mission = on_mission};
    if (!now.player.alive)
        return now;
    md_body_id id = now.player.body;
    now.body = md_view_body(world, id);
    const md_creature_def *template = &now.run.defs->creatures[now.body.creature];
    now.speed = md_guess(&template->speed) * md_view_stat(world, id, MD_STAT_SPEED);
    now.wounds = 1.0f - md_divide(now.body.health, now.body.max_health);

    bool disarmed = md_view_stat(world, id, MD_STAT_DISARMED) > 0.0f;
    bool bites = md_guess(&template->bite) > 0.0f || md_view_stat(world, id, MD_STAT_BITE) > 0.0f;
    now.shoots = !disarmed && md_view_stat(world, id, MD_STAT_MELEE_ONLY) == 0.0f;
    now.hunts_by_jaw = !disarmed && bites && !(now.shoots && is_armed(&now.player));
    return now;
}

bool md_is_mission(const md_run_view *run)
{
    const md_defs *defs = run->defs;
    const md_level_def *level = &defs->levels[run->map];
    if (!run->map || level->repeats)
        return false;
    bool mission = level->objectives.count || md_can_win(level->on) ||
                   md_can_win(defs->modes[run->mode].status.on);
    for (uint32_t i = 0; i < level->legend.count && !mission; i++) {
        const md_legend_entry *entry = &level->legend.items[i];
        const md_area_def *area = &defs->areas[entry->area];
        /* A door that only rules move is scenery, until a switch or an exit says otherwise. */
        mission = (area->kind != MD_AREA_PLAIN && area->automatic) || area->on[MD_ON_PRESS].count ||
                  md_can_win(area->on) || md_can_win(defs->creatures[entry->creature].on) ||
                  md_can_win(defs->items[entry->item].on);
    }
    return mission;
}

bool md_is_open_field(const md_run_view *run)
{
    const md_level_def *level = &run->defs->levels[run->map];
    uint32_t cells = level->width * level->height;
    uint32_t walls = 0;
    for (uint32_t i = 0; i < cells; i++) {
        const md_legend_entry *entry = &level->legend.items[level->cells[i]];
        const md_area_def *area = &run->defs->areas[entry->area];
        if (area->kind != MD_AREA_PLAIN && area->automatic)
            return false;
        walls += run->defs->tiles[entry->tile].wall;
    }
    uint32_t rim = 2 * (level->width + level->height);
    return md_min_u32(level->width, level->height) >= NARROWEST_FIELD && walls < rim + cells / 10;
}

bool md_is_ward(const md_situation *now, md_ref creature)
{
    const md_level_def *level = &now->run.defs->levels[now->run.map];
    for (uint32_t i = 0; i < level->objectives.count; i++) {
        const md_goal_def *goal = &level->objectives.items[i];
        if (goal->creature == creature &&
            (goal->kind == MD_GOAL_PROTECT || goal->kind == MD_GOAL_ESCORT))
            return true;
    }
    return false;
}

bool md_is_invulnerable(const md_world *world, md_body_id id)
{
    return md_view_stat(world, id, MD_STAT_SHIELDED) > 0.0f ||
           md_view_stat(world, id, MD_STAT_DAMAGE_TAKEN) == 0.0f;
}

bool md_holds_key(const md_situation *now, md_ref key)
{
    bool held = key == 0;
    for (uint32_t i = 0; i < MD_MAX_KEYS; i++)
        held = held || now->player.keys[i] == key;
    return held;
}
