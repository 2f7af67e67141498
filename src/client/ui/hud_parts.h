/* The parts of the HUD, and what they share. Each takes its place from the frame's md_room, so the
 * order in which md_hud_draw() calls them decides which gives way. */
#ifndef MD_CLIENT_UI_HUD_PARTS_H
#define MD_CLIENT_UI_HUD_PARTS_H

#include "client/ui/hud.h"

#define MD_GAUGE_WIDTH 290.0f /* of the panels in the bottom corners */
#define MD_GAUGE_HEIGHT 64.0f
#define MD_SIDE_WIDTH 212.0f /* of those in the top left */
#define MD_RUN_HEIGHT 50.0f  /* of the first of those */
#define MD_HUD_GAP 6.0f
#define MD_WARNING 0xff9a4dffu
#define MD_DANGER 0xff4a4affu
#define MD_SUCCESS 0x62e68cffu

/* hud.c */
/* The same frame for the player of that number, who need not be local. */
md_hud md_hud_for(const md_hud *hud, uint32_t number);
bool md_hud_health_is_low(const md_hud *hud);
/* Swells and sinks between 0 and 1, or holds steady for those who have turned flashes off. */
float md_hud_throb(const md_hud *hud, float rate);
/* That throb at the rate of every warning of low health. */
float md_hud_alarm_beat(const md_hud *hud);
/* Where a place in the world lies on the canvas, and where a body is drawn. */
md_vec md_hud_point(const md_canvas *canvas, const md_hud *hud, md_vec place);
md_vec md_hud_body_point(const md_canvas *canvas, const md_hud *hud, const md_body_view *body);
/* A length in the world, in points. */
float md_hud_span(const md_canvas *canvas, const md_hud *hud, float units);
/* Takes its room and draws it. It and what follows are see-through while a player is under it. */
void md_hud_open_panel(md_canvas *canvas, const md_hud *hud, md_rect rect);
/* A player's number on a disc of their colour. */
void md_hud_badge(md_canvas *canvas, const md_hud *hud, md_vec centre, float radius);

static inline md_room *md_hud_room(const md_hud *hud)
{
    return &hud->desc.memory->room;
}

static inline bool md_hud_is_shared(const md_hud *hud)
{
    return hud->local_count > 1;
}

/* Whether those who are down can still be helped up. */
static inline bool md_hud_allows_rescue(const md_hud *hud)
{
    return hud->run.defs->modes[hud->run.mode].rescue.seconds > 0 && hud->run.outcome == MD_RUNNING;
}

/* hud_panels.c: the run, and a lone player's gauges. */
/* All that stands round the edge. It starts the frame's room. */
void md_hud_panels(md_canvas *canvas, const md_hud *hud);
/* The first free place for a panel in the column under that of the run. False if there is none. */
bool md_hud_find_side_place(const md_hud *hud, float width, float height, md_rect *place);
void md_hud_health_bar(md_canvas *canvas, md_rect bar, const md_feedback *feedback);
/* A border that beats while health is low. */
void md_hud_alarm(md_canvas *canvas, const md_hud *hud, md_rect panel);

/* hud_weapon.c */
void md_hud_weapon(md_canvas *canvas, const md_hud *hud);
/* The rounds in the clip, the reload, or why the gun cannot be fired. */
void md_hud_clip(md_canvas *canvas, const md_hud *hud, md_rect row);
bool md_hud_clip_is_low(const md_player_view *player);

/* hud_cards.c: each player's gauges where there are several, and where the nth of them lies. */
void md_hud_cards(md_canvas *canvas, const md_hud *hud);
md_rect md_hud_card_place(const md_canvas *canvas, const md_hud *hud, uint32_t nth);

/* hud_company.c: those who play from other machines. */
/* A row for each, with their health and ping. */
void md_hud_company(md_canvas *canvas, const md_hud *hud);
void md_hud_name_tags(md_canvas *canvas, const md_hud *hud);

/* hud_timers.c: statuses. */
#define MD_MAX_TIMERS_SHOWN 8
/* Those worth showing of a body, or for id 0 of the world. Returns how many. */
uint32_t md_hud_statuses(const md_hud *hud, md_body_id id, md_status_view out[MD_MAX_TIMERS_SHOWN]);
void md_hud_dial(md_canvas *canvas, const md_hud *hud, md_status_view status, md_vec centre,
                 float radius);
void md_hud_timers(md_canvas *canvas, const md_hud *hud);

/* hud_inventory.c: what a lone player carries. */
void md_hud_gun_slots(md_canvas *canvas, const md_hud *hud);
/* Grenades and the pack. */
void md_hud_pockets(md_canvas *canvas, const md_hud *hud);
void md_hud_keys(md_canvas *canvas, const md_hud *hud);

/* hud_map.c, for a mission, or a mode that asks for one. */
void md_hud_map(md_canvas *canvas, const md_hud *hud);

/* hud_bosses.c: bars and pointers for the nearest creatures whose look asks for a bar. */
void md_hud_bosses(md_canvas *canvas, const md_hud *hud);

/* hud_objectives.c: their lines, and their marks in the world. */
void md_hud_objectives(md_canvas *canvas, const md_hud *hud);
void md_hud_objective_marks(md_canvas *canvas, const md_hud *hud);

/* hud_messages.c: what comes and goes. */
void md_hud_notices(md_canvas *canvas, const md_hud *hud);
void md_hud_prompts(md_canvas *canvas, const md_hud *hud);
/* These two show only in the first seconds of a run. */
void md_hud_briefing(md_canvas *canvas, const md_hud *hud);
void md_hud_controls_hint(md_canvas *canvas, const md_hud *hud);

/* hud_markers.c: what is tied to bodies. */
/* Red at the screen's edges, for the worst off of the local players. */
void md_hud_dread(md_canvas *canvas, const md_hud *hud);
/* How far from a player the marks round them lie, in points. */
float md_hud_halo(const md_canvas *canvas, const md_hud *hud);
/* Round one player: their number, wounds and rescue. */
void md_hud_player_marks(md_canvas *canvas, const md_hud *hud);
/* For a player with the extra `health`. */
void md_hud_aimed_health(md_canvas *canvas, const md_hud *hud);

/* hud_labels.c: for each local player, the name of the item that matters most to them. */
void md_hud_item_names(md_canvas *canvas, const md_hud *hud);

/* hud_pointers.c: arrows at the screen's edge, toward what lies beyond it. */
/* Draws nothing, and returns false, if the place is in view. Otherwise `*centre` is where to draw
 * the sign that goes with it, MD_POINTER_SIGN wide. */
#define MD_POINTER_SIGN 20.0f
bool md_hud_pointer(md_canvas *canvas, const md_hud *hud, md_vec place, md_rgba colour,
                    md_vec *centre);
/* For other players, pickups and threats. */
void md_hud_pointers(md_canvas *canvas, const md_hud *hud);

/* hud_typing.c */
void md_hud_typing_gauges(md_canvas *canvas, const md_hud *hud);
void md_hud_creature_names(md_canvas *canvas, const md_hud *hud);

/* hud_crosshair.c */
void md_hud_crosshair(md_canvas *canvas, const md_hud *hud);
/* The square that it covers; an empty one if the player has none. */
md_rect md_hud_crosshair_place(const md_canvas *canvas, const md_hud *hud);

#endif
