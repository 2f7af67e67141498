/* Choosing among its guns and the powerups in its pack. */
#ifndef MD_BOT_KIT_H
#define MD_BOT_KIT_H

#include "bot/glimpse.h"

typedef struct {
    uint32_t next_use; /* the first tick at which it would use the pack again */
} md_kit_habits;

/* Once for each glimpse. May set the input's command. */
void md_choose_kit(md_kit_habits *kit, const md_situation *now, const md_glimpse *known,
                   const md_sighting *target, md_input *input);
bool md_reaches(const md_situation *now, md_ref weapon, const md_sighting *target);

#endif
