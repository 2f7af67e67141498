#include "client/render/fallen.h"

#define SLIDING_SECONDS 0.25f
#define PALING_SECONDS 0.45f
#define LYING_SECONDS 9.0f

void md_fallen_add(md_fallen *fallen, const md_corpse *corpse)
{
    fallen->items[fallen->next] = *corpse;
    fallen->next = (fallen->next + 1) % MD_MAX_FALLEN;
}

void md_fallen_show(const md_fallen *fallen, md_frame *frame)
{
    const md_rgb drab = {0.2f, 0.075f, 0.065f}, dim = {0.45f, 0.42f, 0.42f};
    for (uint32_t i = 0; i < MD_MAX_FALLEN; i++) {
        const md_corpse *corpse = &fallen->items[(fallen->next + i) % MD_MAX_FALLEN];
        md_quad sprite = corpse->sprite;
        float age = md_max(frame->now - corpse->died, 0.0f);
        sprite.opacity *= md_smoothstep(LYING_SECONDS, 0.3f * LYING_SECONDS, age);
        if (sprite.opacity <= 0.0f)
            continue;
        float to_go = md_square(md_max(1.0f - age / SLIDING_SECONDS, 0.0f));
        float pallor = md_smoothstep(-0.3f * PALING_SECONDS, PALING_SECONDS, age);
        sprite.centre = md_sub(sprite.centre, md_scale(corpse->slide, to_go));
        sprite.colour = md_rgb_times(sprite.colour, md_rgb_mix(MD_RGB_WHITE, dim, pallor));
        md_quad_wash(&sprite, drab, 0.8f * pallor);
        md_frame_add(frame, MD_LAYER_FALLEN, sprite);
    }
}
