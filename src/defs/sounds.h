/* How things sound. The simulation reads none of this. Their schema is in schema_sounds.c. */
#ifndef MD_DEFS_SOUNDS_H
#define MD_DEFS_SOUNDS_H

#include "defs/basics.h"

typedef struct {
    const char *id;
} md_sound_def;

typedef struct {
    md_refs hurt, death, contact;
} md_body_sounds;

typedef struct {
    md_ref level_up;
} md_mode_sounds;

#endif
