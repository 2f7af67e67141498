#include "client/render/fallen.h"

#include "client/render/figure.h"

#define DYING_SECONDS 0.42f /* at size 50; larger bodies take longer */
#define FLASH_SECONDS 0.1f
#define PALING_SECONDS 0.6f
#define LYING_SECONDS 9.0f
#define MOST_SPIN 1.1f

static md_quad quad_of(const md_corpse *corpse, uint32_t pose, float to_go)
{
    md_vec axis = md_rotate(corpse->heading, md_direction(corpse->spin * (1.0f - to_go)));
    md_quad sprite = md_quad_of_sprite(md_sprite_of(corpse->set, pose, md_variant_of(corpse->id)),
                                       md_sub(corpse->rest, md_scale(corpse->slide, to_go)), axis,
                                       corpse->scale);
    sprite.colour = corpse->tint;
    return sprite;
}

/* It turns to face the blow, so that it falls away from it. What falls from the air tumbles. */
static float spin_of(const md_event *death, md_vec heading, float luck, bool flying)
{
    md_vec back = md_scale(death->direction, -1.0f);
    float facing = md_atan2(md_cross(heading, back), md_dot(heading, back));
    return md_clamp(facing, -MOST_SPIN, MOST_SPIN) + (luck - 0.5f) * (flying ? 5.0f : 1.3f);
}

static md_corpse *place_for(md_fallen *fallen, md_body_id id)
{
    if (md_is_player(id))
        return &fallen->players[md_slot_of(id)];
    md_corpse *oldest = &fallen->items[fallen->next];
    fallen->next = (fallen->next + 1) % MD_MAX_FALLEN;
    return oldest;
}

bool md_fallen_add(md_fallen *fallen, const md_defs *defs, const md_atlas *atlas,
                   const md_event *death, md_vec slide, float now, md_quad *at_rest)
{
    md_appearance appearance = md_appearance_of(defs, death->creature, death->ref);
    const md_sprite_set *set = md_atlas_set(atlas, appearance.corpse, MD_STAND_IN_BODY);
    md_reel dead = set->reels.of[MD_ANIM_DEAD];
    if (dead.count == 0)
        return false;
    const md_body_def *body = &defs->bodies[death->ref];
    float luck = md_phase_of(death->subject + death->tick), height = body->hover + body->look.lift;
    md_vec heading = md_unit(death->heading, MD_EAST);
    md_corpse *corpse = place_for(fallen, death->subject);
    *corpse = (md_corpse){
        .set = set,
        .id = death->subject,
        .pose = md_reel_at(dead, md_fraction(16.0f * luck)),
        .rest = md_add(death->position, slide),
        .slide = slide,
        .heading = heading,
        .spin = md_min(body->knock_back, 1.0f) *
                spin_of(death, heading, luck, height >= MD_FLYING_HEIGHT),
        .scale = death->size / MD_NOMINAL_SIZE,
        .shadow = body->look.shadow * death->size / MD_NOMINAL_SIZE,
        .height = height,
        .tint = md_rgb_times(appearance.tint, md_rgb_of(death->tint >> 8)),
        .died = now,
    };
    *at_rest = quad_of(corpse, corpse->pose, 0.0f);
    return true;
}

void md_fallen_begin(md_fallen *fallen, const md_world *world, const md_atlas *atlas)
{
    md_run_view run = md_view_run(world);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_body_view body = md_view_body_at(world, i);
        md_event death = {.subject = body.id,
                          .ref = body.type,
                          .position = body.position,
                          .creature = body.creature,
                          .heading = body.heading,
                          .size = body.size,
                          .tint = body.tint};
        md_quad at_rest;
        if (body.id && !body.alive)
            md_fallen_add(fallen, run.defs, atlas, &death, (md_vec){0}, run.seconds - LYING_SECONDS,
                          &at_rest);
    }
}

void md_fallen_forget_living(md_fallen *fallen, const md_world *world)
{
    for (md_corpse *corpse = fallen->items; corpse < fallen->items + MD_MAX_FALLEN; corpse++)
        if (corpse->set && md_view_body(world, corpse->id).alive)
            corpse->set = NULL;
}

static void add_to(md_frame *frame, md_frame_layer layer, const md_corpse *corpse, uint32_t pose,
                   md_quad sprite)
{
    md_frame_add(frame, layer, sprite);
    if (md_is_player(corpse->id) && md_livery_of(corpse->set, pose))
        md_frame_add(
            frame, layer,
            md_livery_over(corpse->set, pose, sprite, md_livery_colour(frame, corpse->id)));
}

static void show(const md_corpse *corpse, md_frame *frame, float age)
{
    const md_rgb drab = {0.2f, 0.075f, 0.065f}, dim = {0.45f, 0.42f, 0.42f};
    float seconds = DYING_SECONDS * md_sqrt(md_max(corpse->scale, 0.5f));
    float played = age / seconds, to_go = md_square(md_max(1.0f - played, 0.0f));
    md_reel dying = corpse->set->reels.of[MD_ANIM_DYING];
    uint32_t pose = played < 1.0f && dying.count > 0 ? md_reel_at(dying, played) : corpse->pose;
    md_quad sprite = quad_of(corpse, pose, to_go);
    float pallor = md_smoothstep(0.4f * seconds, seconds + PALING_SECONDS, age);
    /* A player keeps some colour, to be found and helped up. */
    bool player = md_is_player(corpse->id);
    pallor *= player ? 0.45f : 1.0f;
    sprite.opacity = player ? 1.0f : md_smoothstep(LYING_SECONDS, 0.3f * LYING_SECONDS, age);
    sprite.colour = md_rgb_times(sprite.colour, md_rgb_mix(MD_RGB_WHITE, dim, pallor));
    sprite.shadow =
        (corpse->shadow + 0.45f * corpse->height) * md_max(1.0f - played * played, 0.0f);
    md_quad_wash(&sprite, frame->options.gore == MD_GORE_OFF ? md_rgb_scale(dim, 0.3f) : drab,
                 0.8f * pallor);
    md_quad_flash(&sprite, frame, md_max(1.0f - age / FLASH_SECONDS, 0.0f));
    /* It fades from among the living to the ground, so that it sinks into any liquid there. */
    float upright = md_smoothstep(1.4f, 0.6f, played);
    if (upright < 1.0f)
        add_to(frame, MD_LAYER_FALLEN, corpse, pose, sprite);
    sprite.opacity *= upright;
    if (upright > 0.0f)
        add_to(frame, MD_LAYER_WALKERS, corpse, pose, sprite);
}

void md_fallen_show(const md_fallen *fallen, md_frame *frame)
{
    for (uint32_t i = 0; i < MD_MAX_FALLEN; i++) {
        const md_corpse *corpse = &fallen->items[(fallen->next + i) % MD_MAX_FALLEN];
        float age = md_max(frame->now - corpse->died, 0.0f);
        if (corpse->set && age < LYING_SECONDS)
            show(corpse, frame, age);
    }
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_body_view body = md_view_body_at(frame->world, i);
        const md_corpse *corpse = &fallen->players[i];
        if (corpse->set && body.id == corpse->id && !body.alive)
            show(corpse, frame, md_max(frame->now - corpse->died, 0.0f));
    }
}
