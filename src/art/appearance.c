#include "art/appearance.h"

#include "core/hash.h"

/* Warm and green hues only: blue is the players' and pink is enemy fire. */
static md_rgb hue_of(const char *id)
{
    static const md_colour hues[] = {0xe8c85c, 0x7cd890, 0xe88c6c, 0xb8d060, 0xb898e8, 0xe0d8c8};
    return md_rgb_of(hues[md_hash_bytes(0, id, strlen(id)) % MD_COUNT(hues)]);
}

md_appearance md_appearance_of(const md_defs *defs, md_ref creature, md_ref type)
{
    const md_body_look *look = &defs->bodies[type].look;
    const md_creature_def *def = &defs->creatures[creature];
    md_creature_look own = def->body == type ? def->look : (md_creature_look){0};
    md_ref rig = own.rig ? own.rig : look->rig;
    return (md_appearance){
        .look = look,
        .rig = rig,
        .corpse = look->corpse ? look->corpse : rig,
        .strip = own.strip != MD_STRIP_USUAL ? own.strip : look->strip,
        .tint = rig ? MD_RGB_WHITE : hue_of(md_defs_id(defs, MD_KIND_BODY, type)),
    };
}

uint32_t md_appearance_frame(const md_appearance *appearance, uint32_t frames, float gait,
                             float seconds, float phase)
{
    const md_body_look *look = appearance->look;
    float cycle = md_fraction(gait * look->rate / 100.0f + seconds * look->idle_rate + phase);
    uint32_t frame = (uint32_t)(cycle * (float)frames) % frames;
    if (appearance->strip != MD_STRIP_PING_PONG)
        return frame;
    /* A stride is at its longest a quarter of the way round, so the strip turns back there. */
    bool returning = 4 * frame > frames && 4 * frame < 3 * frames;
    return returning ? (frames + frames / 2 - frame) % frames : frame;
}
