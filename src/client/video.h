/* A replay as an MP4 file with sound, drawn by the real renderer. Needs no display. */
#ifndef MD_CLIENT_VIDEO_H
#define MD_CLIENT_VIDEO_H

#include "client/platform/window.h"
#include "client/render/scene.h"
#include "replay/playback.h"

typedef struct {
    uint32_t from, to;  /* ticks of the replay; `from` is the lesser */
    uint32_t every;     /* ticks from one frame to the next */
    md_pixel_size size; /* both sides even */
    md_quality quality;
    bool adapts; /* low quality is used instead if there is no graphics card */
    const char *path;
    /* Called as the ticks go by. Returning false ends the video there. */
    bool (*progress)(uint32_t tick, uint32_t last);
} md_video_desc;

/* Plays from tick 0, so that the ground has all its marks. Returns how many frames it wrote, or 0
 * with an entry added to `errors`. */
uint32_t md_video_make(md_playback *playback, const md_video_desc *desc, md_errors *errors);

#endif
