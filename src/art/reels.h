/* Which of a rig's poses belong to which animation. */
#ifndef MD_ART_REELS_H
#define MD_ART_REELS_H

#include "defs/rigs.h"

#define MD_CORPSE_POSES 3

typedef struct {
    uint32_t first, count; /* the count is 0 if the rig has no such animation */
} md_reel;

/* The walk always has a pose, and starts at 0. */
typedef struct {
    md_reel of[MD_ANIM_COUNT];
    uint32_t poses;
} md_reels;

/* One frame of one animation. */
typedef struct {
    md_anim anim;
    uint32_t frame, frames;
} md_pose;

md_reels md_reels_of(const md_rig_def *rig);
/* `number` is below `reels->poses`. */
md_pose md_pose_of(const md_reels *reels, uint32_t number);

/* The frame of a walk in which the feet are farthest apart. */
static inline uint32_t md_striding_frame(uint32_t frames)
{
    return frames / 4;
}

/* The number of the pose that shows when `share` of the reel has played. */
static inline uint32_t md_reel_at(md_reel reel, float share)
{
    float frame = md_clamp(share * (float)reel.count, 0.0f, (float)reel.count - 1.0f);
    return reel.first + (uint32_t)md_max(frame, 0.0f);
}

#endif
