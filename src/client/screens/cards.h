/* Things to play, as a grid of cards that scrolls. */
#ifndef MD_CLIENT_SCREENS_CARDS_H
#define MD_CLIENT_SCREENS_CARDS_H

#include "client/app/app.h"

typedef struct {
    md_offer offer;
    const char *name, *text;
    char note[48];  /* at its foot, on the left */
    bool shows_map; /* in place of the mode's mascot */
    uint32_t best;  /* score; 0 if there is none */
} md_card;

typedef struct {
    md_card items[MD_MAX_OFFERS];
    uint32_t count;
} md_cards;

/* Adds a card with the offer's mode and best score, for the caller to finish. Null if it is full.
 */
md_card *md_cards_add(md_cards *cards, const md_app *app, md_offer offer);
/* The card that is chosen in this pass, or null. */
const md_card *md_card_grid(const md_app *app, md_ui *ui, md_rect area, const md_cards *cards);

#endif
