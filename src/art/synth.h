/* Sound recipes into samples. A recipe always gives the same samples: its noise is seeded by its
 * id. */
#ifndef MD_ART_SYNTH_H
#define MD_ART_SYNTH_H

#include "core/errors.h"
#include "defs/defs.h"

#define MD_SYNTH_RATE 48000   /* frames a second */
#define MD_SYNTH_BUDGET 360   /* seconds for all clips together, which bounds memory and time */
#define MD_CLIP_FULL 32767.0f /* the sample at full scale */
#define MD_CLIP_STEP 2400     /* frames to an entry of a clip's `power` */

/* Peaks at its recipe's volume and ends in silence. */
typedef struct {
    const int16_t *stereo;
    uint32_t frames; /* may be 0 */
    /* How loud it has yet to be: for each step, the greatest mean square of a step from there on.
     */
    const float *power;
} md_clip;

typedef struct md_clips md_clips;

/* Synthesises every sound. If together they are over the budget, the longest are cut short to fit,
 * with a warning. Null if out of memory. */
md_clips *md_clips_create(const md_defs *defs, md_errors *warnings);
/* Accepts null. */
void md_clips_destroy(md_clips *clips);
/* Valid as long as `clips`. Row 0 is empty. */
const md_clip *md_clip_of(const md_clips *clips, md_ref sound);

#endif
