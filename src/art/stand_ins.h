/* Rigs for definitions that name none, so that new content can be seen before it has a look. */
#ifndef MD_ART_STAND_INS_H
#define MD_ART_STAND_INS_H

#include "defs/rigs.h"

typedef enum {
    MD_STAND_IN_BODY,
    MD_STAND_IN_GUN,
    MD_STAND_IN_GLYPH,
    MD_STAND_IN_COUNT
} md_stand_in;

extern const md_rig_def md_stand_ins[MD_STAND_IN_COUNT];

#endif
