/* Which rig and which frame a body shows (C13). */
#ifndef MD_ART_APPEARANCE_H
#define MD_ART_APPEARANCE_H

#include "art/paint.h"
#include "defs/defs.h"

typedef struct {
    const md_body_look *look;
    md_ref rig, corpse; /* 0 for the stand-in */
    md_strip strip;
    md_rgb tint; /* white, but for a hue that tells stand-ins apart */
} md_appearance;

/* `type` is the body type that the creature has now, which a status may have changed. */
md_appearance md_appearance_of(const md_defs *defs, md_ref creature, md_ref type);

/* The frame, of `frames`, after walking `gait` units and living `seconds`. `phase` is in cycles,
 * and keeps a crowd from marching in step. */
uint32_t md_appearance_frame(const md_appearance *appearance, uint32_t frames, float gait,
                             float seconds, float phase);

#endif
