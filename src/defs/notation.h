/* Reads the notes and the form of a piece of music. docs/sounds.md describes the notation. */
#ifndef MD_DEFS_NOTATION_H
#define MD_DEFS_NOTATION_H

#include "defs/music.h"

#define MD_MAX_STEPS_IN_BAR 32

typedef enum {
    MD_STEP_REST,
    MD_STEP_HOLD,
    MD_STEP_HIT, /* has no pitch, and rings out */
    MD_STEP_NOTE
} md_step_kind;

typedef struct {
    md_step_kind kind;
    int32_t degree; /* of the scale, from 0 */
    int32_t octaves, semitones;
    float strength; /* from 0 to 1 */
    bool sometimes;
} md_music_step;

/* Its steps share its time evenly. */
typedef struct {
    md_music_step steps[MD_MAX_STEPS_IN_BAR];
    uint32_t count;
    const char *fault; /* where the text stops making sense, or null */
} md_music_bar;

/* At least 1. */
uint32_t md_bar_count(const char *notes);
/* Counts from 0, and round again after the last. */
md_music_bar md_bar_of(const char *notes, uint32_t number);

/* Its place in `sections`, or their count if there is none. */
uint32_t md_music_find_section(const md_music_def *music, const char *name);

#endif
