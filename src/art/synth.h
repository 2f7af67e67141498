/* Sounds into samples, from recipes and from files. A recipe always gives the same samples: its
 * noise is seeded by its id. */
#ifndef MD_ART_SYNTH_H
#define MD_ART_SYNTH_H

#include "core/errors.h"
#include "defs/defs.h"

#define MD_SYNTH_RATE 48000   /* frames a second */
#define MD_SYNTH_BUDGET 480   /* seconds for all recipes together, which bounds memory and time */
#define MD_FILE_SECONDS 600   /* of one file */
#define MD_FILE_BUDGET 1800   /* seconds for all files together */
#define MD_CLIP_FULL 32767.0f /* the sample at full scale */
#define MD_CLIP_STEP 2400     /* frames to an entry of a clip's `power` */

/* That of a recipe peaks at its volume and ends in silence. */
typedef struct {
    const int16_t *stereo;
    uint32_t frames; /* may be 0 */
    /* How loud it has yet to be: for each step, the greatest mean square of a step from there on.
     */
    const float *power;
    bool stand_in; /* a beep in place of a file that cannot be used */
} md_clip;

typedef struct md_clips md_clips;

/* Lays out a clip for every sound of `defs`, which it borrows, and renders none. Warns of each file
 * that cannot be used, and if the recipes have to be cut short to fit their budget. Null if out of
 * memory. */
md_clips *md_clips_create(const md_defs *defs, md_errors *warnings);
/* Accepts null. */
void md_clips_destroy(md_clips *clips);
/* Takes from `old` the clips that it has ready and that would come out the same. No thread may be
 * rendering or playing either. */
void md_clips_inherit(md_clips *clips, md_clips *old);
/* Renders that clip, unless it is ready. Only one thread may render. */
void md_clips_render(md_clips *clips, md_ref sound);
/* Renders one more clip, the most urgent first. False once there are no more. */
bool md_clips_render_next(md_clips *clips);
/* Empty for row 0, and until it has been rendered, which another thread may be doing. Valid as long
 * as `clips`. */
const md_clip *md_clip_of(const md_clips *clips, md_ref sound);
bool md_clip_is_ready(const md_clips *clips, md_ref sound);

/* Only the warnings of md_clips_create(). */
void md_sounds_check(const md_defs *defs, md_errors *warnings);

#endif
