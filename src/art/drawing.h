/* The PNG sheet of a rig that was drawn by hand. */
#ifndef MD_ART_DRAWING_H
#define MD_ART_DRAWING_H

#include "art/image.h"
#include "art/reels.h"
#include "core/errors.h"
#include "defs/defs.h"

#define MD_MAX_SHEET_SIDE 4096
#define MD_SHEET_BUDGET (32u << 20) /* texels, for all sheets' poses together */

typedef struct {
    const md_rig_def *rig;
    uint32_t width, height;
    uint8_t *colours, *normals; /* four bytes a pixel; `normals` may be null */
    md_image_frame frame;       /* of every pose */
} md_drawing;

/* Decodes the rig's sheet, and takes what it needs from `budget`. If the image is damaged or too
 * large, this warns, naming the file, and returns false with nothing to free. A bad normal map is
 * only warned of. */
bool md_drawing_open(md_drawing *drawing, const md_rig_def *rig, size_t *budget,
                     md_errors *warnings);
void md_drawing_free(md_drawing *drawing);

/* Writes the image of a pose. False if out of memory. */
bool md_drawing_cut(const md_drawing *drawing, md_pose pose, md_texel *texels);
/* The mean colour of what the sheet shows. */
md_colour md_drawing_colour(const md_drawing *drawing);

/* Gives the warnings that opening every rig's sheet would. */
void md_drawings_check(const md_defs *defs, md_errors *warnings);

#endif
