#include "art/reels.h"

static bool has_keys(const md_rig_def *rig, md_anim anim)
{
    for (uint32_t i = 0; i < rig->parts.count; i++)
        for (uint32_t point = 0; point < rig->parts.items[i].points.count; point++)
            if (rig->parts.items[i].points.items[point].move.keys[anim].count > 0)
                return true;
    return false;
}

static bool has_legs(const md_rig_def *rig)
{
    for (uint32_t i = 0; i < rig->parts.count; i++)
        if (rig->parts.items[i].legs)
            return true;
    return false;
}

static uint32_t modelled_frames(const md_rig_def *rig, md_anim anim)
{
    static const uint32_t keyed[MD_ANIM_COUNT] = {
        [MD_ANIM_IDLE] = 4, [MD_ANIM_WINDUP] = 3, [MD_ANIM_ATTACK] = 6,
        [MD_ANIM_HURT] = 2, [MD_ANIM_RELOAD] = 9, [MD_ANIM_DYING] = 5};
    uint32_t walk = (uint32_t)rig->frames;
    bool dies = rig->death != MD_DEATH_VANISH;
    switch (anim) {
    case MD_ANIM_WALK: /* without the legs it only sways, which needs fewer */
        return has_legs(rig) ? (walk + 1) / 2 : walk;
    case MD_ANIM_DYING:
        return dies ? keyed[anim] : 0;
    case MD_ANIM_DEAD:
        return dies ? MD_CORPSE_POSES : 0;
    case MD_ANIM_LEGS:
        return has_legs(rig) ? walk : 0;
    case MD_ANIM_HELD:
        return rig->gun;
    default:
        return has_keys(rig, anim) ? keyed[anim] : 0;
    }
}

static uint32_t drawn_frames(const md_rig_sheet *sheet, md_anim anim)
{
    md_frame_range range = sheet->anims[anim];
    if (range.first > 0)
        return range.last > range.first ? (uint32_t)(range.last - range.first + 1) : 1;
    return anim == MD_ANIM_WALK ? (uint32_t)(sheet->columns * sheet->rows) : 0;
}

md_reels md_reels_of(const md_rig_def *rig)
{
    md_reels reels = {0};
    for (md_anim anim = 0; anim < MD_ANIM_COUNT; anim++) {
        uint32_t count =
            md_rig_is_drawn(rig) ? drawn_frames(&rig->sheet, anim) : modelled_frames(rig, anim);
        reels.of[anim] = (md_reel){reels.poses, count};
        reels.poses += count;
    }
    return reels;
}

md_pose md_pose_of(const md_reels *reels, uint32_t number)
{
    md_anim anim = 0;
    while (number >= reels->of[anim].first + reels->of[anim].count)
        anim++;
    return (md_pose){anim, number - reels->of[anim].first, reels->of[anim].count};
}
