/* The screens, and what can be chosen on each. Drawing and clicking share this one layout. */
#ifndef MD_CLIENT_SCREENS_MENU_H
#define MD_CLIENT_SCREENS_MENU_H

#include "client/platform/input.h"
#include "client/ui/rect.h"
#include "defs/defs.h"

#define MD_PAUSE_COLUMN 340.0f /* of the buttons; the list of controls stands beside it */

typedef enum {
    MD_SCREEN_PLAY,
    MD_SCREEN_PERKS,
    MD_SCREEN_PAUSE,
    MD_SCREEN_OVER
} md_screen;

typedef enum {
    MD_CHOICE_CARD,
    MD_CHOICE_RESUME,
    MD_CHOICE_RESTART,
    MD_CHOICE_QUIT
} md_choice_kind;

typedef struct {
    md_choice_kind kind;
    md_key key;
    md_rect rect;
} md_choice;

typedef struct {
    md_rect frame; /* round the choices and whatever else the screen shows */
    md_choice choices[MD_MAX_OFFER];
    uint32_t count;
} md_menu;

/* `cards` is how many perks are on offer, and `size` is the canvas's. */
md_menu md_menu_of(md_screen screen, uint32_t cards, md_vec size);
/* Both return `count` if there is no such choice. */
uint32_t md_menu_at(const md_menu *menu, md_vec point);
uint32_t md_menu_with_key(const md_menu *menu, md_key key);

#endif
