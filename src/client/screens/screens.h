/* Draws the screens that lie over the world, and the one that comes before it. */
#ifndef MD_CLIENT_SCREENS_SCREENS_H
#define MD_CLIENT_SCREENS_SCREENS_H

#include "client/screens/flow.h"
#include "client/ui/hud.h"

/* `done` is from 0 to 1. Covers the whole canvas. */
void md_draw_loading(md_canvas *canvas, float done, const char *task);

/* The screen that `flow` has open, which is not MD_SCREEN_PLAY. */
void md_draw_screen(md_canvas *canvas, const md_flow *flow, const md_hud *hud);

/* The parts of that which have files of their own. */
void md_draw_controls(md_canvas *canvas, md_rect within, const md_hud *hud);
void md_draw_perk_cards(md_canvas *canvas, const md_menu *menu, uint32_t selected,
                        const md_hud *hud);

#endif
