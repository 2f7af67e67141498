#include "client/render/muzzles.h"

#include "client/render/figure.h"

md_vec md_muzzle_offset(const md_defs *defs, const md_body_view *body)
{
    const md_body_look *look = &defs->bodies[body->type].look;
    md_vec offset =
        md_scale((md_vec){look->muzzle_x, look->muzzle_y}, body->size / MD_NOMINAL_SIZE);
    return md_rotate(offset, body->heading);
}

void md_muzzle_show(const md_particle *flash, md_frame *frame, float age)
{
    static const struct {
        md_shape shape;
        float ahead, girth; /* where its middle is, and how wide it is, in half lengths */
    } forms[MD_FLASH_SHAPE_COUNT] = {
        [MD_FLASH_PETALS] = {MD_SHAPE_FLASH, 0.85f, 1.0f},
        [MD_FLASH_BRAKE] = {MD_SHAPE_BRAKE, 0.85f, 1.0f},
        [MD_FLASH_CONE] = {MD_SHAPE_CONE, 0.85f, 1.0f},
        [MD_FLASH_LANCE] = {MD_SHAPE_LANCE, 0.85f, 1.0f},
        [MD_FLASH_BLOOM] = {MD_SHAPE_STAR, 0.25f, 1.0f},
        [MD_FLASH_WAVE] = {MD_SHAPE_CRESCENT, 0.4f, 1.2f},
        [MD_FLASH_ARC] = {MD_SHAPE_ARC, 0.8f, 1.1f},
    };
    md_body_view body = md_view_body(frame->world, flash->owner);
    if (!body.alive || frame->motions->slots == 0)
        return;
    md_body_figure figure = md_figure_of(frame, &body, 0.0f);
    md_vec muzzle = figure.muzzle;
    /* With flashes off a small, dull tongue remains, which still tells who is firing. */
    float flashes = frame->options.flashes, strength = 1.0f - age * age;
    float half = 0.58f * flash->size * (0.75f + 0.25f * strength) * md_mix(0.7f, 1.0f, flashes);
    md_vec middle = md_add(muzzle, md_scale(figure.aim, forms[flash->flash].ahead * half));
    md_quad quad = md_quad_of_shape(forms[flash->flash].shape, flash->choice, middle, figure.aim,
                                    (md_vec){half, half * forms[flash->flash].girth});
    md_finish finish = {md_rgb_scale(flash->colour, strength * md_mix(0.6f, 4.0f, flashes)),
                        .white = 3.5f * strength * flashes};
    md_frame_add(frame, MD_LAYER_EFFECTS, md_quad_finished(quad, finish));
    md_frame_add_flash(
        frame, md_add(muzzle, md_scale(figure.aim, 0.3f * half)),
        md_rgb_scale(md_rgb_mix(flash->colour, MD_RGB_WHITE, 0.2f), 0.1f * flash->size * strength),
        80.0f + 5.0f * flash->size);
}
