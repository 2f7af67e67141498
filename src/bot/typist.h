/* Typing the names on creatures, at about the speed and with the slips of a practised person. */
#ifndef MD_BOT_TYPIST_H
#define MD_BOT_TYPIST_H

#include "bot/situation.h"
#include "core/random.h"

/* Call once a tick. `wait` is the ticks until its next key, and starts as 0. */
md_input md_bot_type(uint32_t *wait, md_rng *rng, const md_world *world, const md_situation *now);

#endif
