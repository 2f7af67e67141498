/* All that is drawn over the world during play. Its parts are in hud_parts.h. */
#ifndef MD_CLIENT_UI_HUD_H
#define MD_CLIENT_UI_HUD_H

#include "client/input/seats.h"
#include "client/ui/agenda.h"
#include "client/ui/bosses.h"
#include "client/ui/feedback.h"
#include "client/ui/radar.h"
#include "client/ui/room.h"
#include "client/ui/survey.h"
#include "client/ui/theme.h"
#include "net/session.h"

/* Where the name of a creature stood in the last frame, from its usual place. */
typedef struct {
    md_body_id body;
    md_vec offset;
} md_tag_place;

/* What the HUD keeps from tick to tick, and from frame to frame. */
typedef struct {
    md_feedback feedback[MD_MAX_PLAYERS];
    md_hud_agenda agenda;
    md_radar radar;
    md_survey survey;
    md_bosses bosses;
    uint32_t slips;   /* wrong letters so far */
    float since_slip; /* seconds */
    md_tag_place tags[MD_MAX_NAMES];
    md_room room; /* as the last frame left it */
} md_hud_memory;

/* Call at the start of a run, and then the other after every tick. */
void md_hud_reset(md_hud_memory *memory, const md_world *world);
void md_hud_observe(md_hud_memory *memory, const md_world *world, md_events events,
                    const md_scene_view *view);

/* What a frame of the HUD is made from. */
typedef struct {
    const md_world *world;
    const md_scene *scene;
    md_hud_memory *memory;
    const md_seats *seats; /* for prompts and crosshairs */
    bool bots;     /* nobody is in those seats: every player is shown, by the default bindings */
    uint32_t only; /* or just this one of those, from 1 */
    const md_lobby *lobby; /* null unless the game is online */
    bool hints;
    bool replayed; /* nobody can press a key, so none is asked for */
    md_scene_options options;
    md_scene_view view;
} md_hud_desc;

/* One frame of the HUD, as one of the local players sees it. */
typedef struct {
    const md_world *world;
    const md_scene *scene;
    md_hud_desc desc;
    md_run_view run;
    float seconds;                   /* of the run, between ticks too: for animation */
    uint32_t locals[MD_MAX_PLAYERS]; /* the numbers of the players at this screen */
    uint32_t local_count;

    uint32_t number; /* of the player that the rest are about */
    md_player_view player;
    md_body_view body;
    const md_feedback *feedback;
    md_rgba colour;
} md_hud;

/* For the first local player. */
md_hud md_hud_of(md_hud_desc desc);
void md_hud_draw(md_canvas *canvas, const md_hud *hud);
/* Closes in on each local player as `left` goes from 1 to 0. */
void md_hud_lead_in(md_canvas *canvas, const md_hud *hud, float left);
/* A line about the program rather than the run. Draw it after the rest. */
void md_hud_remark(md_canvas *canvas, const md_hud *hud, const char *text);

#endif
