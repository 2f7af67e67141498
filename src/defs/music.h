/* Pieces of music. The simulation reads none of this. Their schema is in schema_music.c. */
#ifndef MD_DEFS_MUSIC_H
#define MD_DEFS_MUSIC_H

#include "defs/basics.h"

#define MD_MAX_MUSIC_LAYERS 48
#define MD_MAX_STACK 4 /* notes that one step plays at once */

typedef enum {
    MD_PIECE_NO_ROLE,
    MD_PIECE_MENU,
    MD_PIECE_RUN,
    MD_PIECE_RESULTS,
    MD_PIECE_ROLES
} md_piece_role;

typedef enum {
    MD_STING_NONE,
    MD_STING_LEVEL,
    MD_STING_BOSS,
    MD_STING_DEFEAT,
    MD_STING_VICTORY
} md_sting;

#define MD_STING_BIT(sting) (1u << (sting))

typedef enum {
    MD_FOLLOWS_CHORD,
    MD_FOLLOWS_KEY
} md_follows;

typedef MD_LIST(int32_t) md_wholes;

typedef struct {
    md_ref sound;
    md_texts notes, fills, sections;
    md_sting sting;
    float from, to, chance;
    md_follows follows;
    md_wholes stack;
    bool fold;
    int32_t transpose;
    float volume, pan, release, echo, reverb;
} md_music_layer;

typedef struct {
    const char *name, *chords;
    md_wholes scale;
    int32_t transpose;
    float lift;
} md_music_section;

typedef struct {
    const char *id;
    md_piece_role role;
    float tempo, volume;
    int32_t beats, key;
    md_wholes scale;
    MD_LIST(md_music_section) sections;
    md_texts form;
    MD_LIST(md_music_layer) layers;
} md_music_def;

#endif
