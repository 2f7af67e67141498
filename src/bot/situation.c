#include "bot/situation.h"

#include "bot/taste.h"

static bool is_armed(const md_player_view *player)
{
    bool armed = player->lent;
    for (uint32_t slot = 0; slot < MD_MAX_GUNS; slot++)
        armed = armed || md_has_rounds(&player->guns[slot]);
    return armed;
}

md_situation md_situation_of(const md_world *world, uint32_t player)
{
    md_situation now = {.run = md_view_run(world), .player = md_view_player(world, player)};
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

bool md_holds_key(const md_situation *now, md_ref key)
{
    bool held = key == 0;
    for (uint32_t i = 0; i < MD_MAX_KEYS; i++)
        held = held || now->player.keys[i] == key;
    return held;
}
