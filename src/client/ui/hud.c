#include "client/ui/hud.h"

#include "client/ui/projection.h"

#define LOW_HEALTH 0.3f /* as a share of the most */

md_hud md_hud_of(const md_world *world, const md_scene *scene, const md_feedback *feedback,
                 md_scene_view view)
{
    md_hud hud = {
        .world = world,
        .scene = scene,
        .feedback = feedback,
        .view = view,
        .run = md_view_run(world),
        .player = md_view_player(world, 0),
    };
    hud.body = md_view_body(world, hud.player.body);
    hud.seconds = ((float)hud.run.tick + view.alpha) * MD_TICK_SECONDS;
    return hud;
}

void md_hud_draw(md_canvas *canvas, const md_hud *hud)
{
    md_hud_item_names(canvas, hud);
    md_hud_aimed_health(canvas, hud);
    md_hud_wounds(canvas, hud);
    md_hud_panels(canvas, hud);
    md_hud_boss_bars(canvas, hud);
    md_hud_briefing(canvas, hud);
    md_hud_notices(canvas, hud);
    md_hud_perk_prompt(canvas, hud);
    md_hud_switch_prompt(canvas, hud);
}

bool md_hud_health_is_low(const md_hud *hud)
{
    return hud->body.alive && hud->feedback->health <= LOW_HEALTH;
}

md_vec md_hud_point(const md_canvas *canvas, const md_hud *hud, md_vec place)
{
    return md_scale(md_to_pixel(&hud->view, place), 1 / canvas->scale);
}

md_vec md_hud_player_point(const md_canvas *canvas, const md_hud *hud)
{
    md_vec behind = md_scale(hud->body.step, 1 - hud->view.alpha);
    return md_hud_point(canvas, hud, md_sub(hud->body.position, behind));
}
