/* The sounds and the music that play without being named. */
#ifndef MD_CLIENT_AUDIO_ROLES_H
#define MD_CLIENT_AUDIO_ROLES_H

#include "defs/defs.h"

typedef struct {
    md_refs sounds[MD_SOUND_ROLES], music[MD_PIECE_ROLES]; /* empty for no role */
    md_ref refs[];
} md_roles;

/* Null if out of memory. Release with free(). */
md_roles *md_roles_create(const md_defs *defs);

#endif
