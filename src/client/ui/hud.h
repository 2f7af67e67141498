/* All that is drawn over the world during play. */
#ifndef MD_CLIENT_UI_HUD_H
#define MD_CLIENT_UI_HUD_H

#include "client/ui/feedback.h"
#include "client/ui/theme.h"

#define MD_GAUGE_WIDTH 290.0f /* of the panels in the bottom corners */
#define MD_GAUGE_HEIGHT 64.0f

/* One frame's worth of what the HUD shows. */
typedef struct {
    const md_world *world;
    const md_scene *scene;
    const md_feedback *feedback;
    md_scene_view view;
    md_run_view run;
    md_player_view player;
    md_body_view body; /* the player's */
    float seconds;     /* of the run, between ticks too: for animation */
} md_hud;

md_hud md_hud_of(const md_world *world, const md_scene *scene, const md_feedback *feedback,
                 md_scene_view view);
/* All but the crosshair, and what only a person at the keyboard needs. */
void md_hud_draw(md_canvas *canvas, const md_hud *hud);
bool md_hud_health_is_low(const md_hud *hud);

static inline bool md_hud_has_levels(const md_hud *hud)
{
    return hud->run.next_level_xp || hud->run.level > 1;
}

/* Where a place in the world lies on the canvas, and where the player is drawn. */
md_vec md_hud_point(const md_canvas *canvas, const md_hud *hud, md_vec place);
md_vec md_hud_player_point(const md_canvas *canvas, const md_hud *hud);

/* hud_markers.c: what is tied to places in the world. */
void md_hud_wounds(md_canvas *canvas, const md_hud *hud);
void md_hud_item_names(md_canvas *canvas, const md_hud *hud);
/* For a player with the extra `health`. */
void md_hud_aimed_health(md_canvas *canvas, const md_hud *hud);
void md_hud_crosshair(md_canvas *canvas, const md_hud *hud, md_vec at);
/* Closes in on the player as `left` goes from 1 to 0. */
void md_hud_lead_in(md_canvas *canvas, const md_hud *hud, float left);

/* hud_panels.c: the gauges round the edge. */
void md_hud_panels(md_canvas *canvas, const md_hud *hud);

/* Draws a panel, and makes it and what follows see-through while the player is under it. */
void md_hud_open_panel(md_canvas *canvas, const md_hud *hud, md_rect rect);

/* hud_bosses.c: bars for the nearest creatures whose template asks for one. */
void md_hud_boss_bars(md_canvas *canvas, const md_hud *hud);

/* hud_inventory.c: the panels of what the player carries. */
void md_hud_gun_slots(md_canvas *canvas, const md_hud *hud);
/* Grenades and the pack. */
void md_hud_pockets(md_canvas *canvas, const md_hud *hud);
/* Returns how much of the height of the top right corner it took. */
float md_hud_keys(md_canvas *canvas, const md_hud *hud);

/* hud_messages.c: what comes and goes. */
void md_hud_notices(md_canvas *canvas, const md_hud *hud);
void md_hud_perk_prompt(md_canvas *canvas, const md_hud *hud);
void md_hud_switch_prompt(md_canvas *canvas, const md_hud *hud);
/* These two show only in the first seconds of a run. */
void md_hud_briefing(md_canvas *canvas, const md_hud *hud);
void md_hud_controls_hint(md_canvas *canvas, const md_hud *hud);
/* A line about the program rather than the run. */
void md_hud_remark(md_canvas *canvas, const char *text);

#endif
