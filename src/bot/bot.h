/* A stand-in for a person. It plays through inputs alone, and knows only what is on screen and
 * what it remembers of the map. A bot lasts for one run. */
#ifndef MD_BOT_BOT_H
#define MD_BOT_BOT_H

#include "sim/view.h"

typedef enum {
    MD_BOT_DEFAULT,
    MD_BOT_IDLE
} md_bot_kind;

/* "default" and "idle", then null. */
extern const char *const md_bot_names[];

typedef struct md_bot md_bot;

/* Null if out of memory. */
md_bot *md_bot_create(md_bot_kind kind, uint32_t player, uint64_t seed);
/* Accepts null. */
void md_bot_destroy(md_bot *bot);
/* Call once before each tick. Gives the same input on every platform. */
md_input md_bot_play(md_bot *bot, const md_world *world);

#endif
