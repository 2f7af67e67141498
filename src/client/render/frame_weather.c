/* What a terrain adds to every frame: the motes in its air, and the players' torches. */
#include "client/render/frame.h"
#include "core/random.h"

#define MOTE_PATCH 1000.0f /* the side of the square of motes that repeats over the world */
#define WIDEST_VIEW 4.0f   /* in square patches: beyond it motes would be lost, and are left out */
#define SWAY 14.0f

/* Where it is in its patch. Larger ones are nearer, and so move faster. */
static md_vec mote_place(const md_motes_look *motes, md_rng *rng, float nearness, float now)
{
    md_vec at = md_scale((md_vec){motes->east, motes->south}, nearness * now);
    float turn = now * md_rng_between(rng, 0.5f, 1.4f);
    at.x += MOTE_PATCH * md_rng_unit(rng) + SWAY * md_sin(turn);
    at.y += MOTE_PATCH * md_rng_unit(rng) + SWAY * md_cos(0.7f * turn);
    return md_scale((md_vec){md_fraction(at.x / MOTE_PATCH), md_fraction(at.y / MOTE_PATCH)},
                    MOTE_PATCH);
}

static void add_motes(md_frame *frame, const md_motes_look *motes)
{
    md_vec view = md_scale(md_sub(frame->area.high, frame->area.low), 1.0f / MOTE_PATCH);
    float shown = 1.0f - md_smoothstep(0.5f * WIDEST_VIEW, WIDEST_VIEW, view.x * view.y);
    md_span patches = md_span_of(frame->area, motes->size, MOTE_PATCH);
    md_rgb colour = md_rgb_scale(md_rgb_of(motes->colour), shown * motes->brightness);
    for (int32_t i = 0; i < motes->count && shown > 0.0f; i++) {
        md_rng rng = md_rng_keyed(0, (uint64_t)i);
        float nearness = md_rng_between(&rng, 0.45f, 1.0f);
        md_vec at = mote_place(motes, &rng, nearness, frame->now);
        float dark =
            motes->flicker * (0.5f + 0.5f * md_sin(2.3f * nearness * frame->now + (float)i));
        md_quad mote = md_quad_round(MD_SHAPE_GLOW, at, nearness * motes->size,
                                     (md_finish){.colour = md_rgb_scale(colour, 1.0f - dark)});
        for (int32_t y = patches.top; y <= patches.bottom; y++)
            for (int32_t x = patches.left; x <= patches.right; x++) {
                mote.centre = md_add(at, md_scale((md_vec){(float)x, (float)y}, MOTE_PATCH));
                md_frame_add(frame, MD_LAYER_EFFECTS, mote);
            }
    }
}

/* Laid out as light.frag reads a beam. */
static void add_torch(md_frame *frame, const md_light_look *torch, const md_body_view *bearer)
{
    const md_vec from = {0.0f, -0.5f}, to = {1.0f, 0.5f};
    md_frame_add(frame, MD_LAYER_LIGHTS,
                 (md_quad){.centre = md_motions_place(frame->motions, bearer, frame->alpha),
                           .axis = bearer->heading,
                           .low = md_scale(from, torch->radius),
                           .high = md_scale(to, torch->radius),
                           .from = from,
                           .to = to,
                           .colour = md_light_colour(torch),
                           .extra = {torch->radius, 1.0f}});
}

void md_frame_add_weather(md_frame *frame)
{
    const md_terrain_def *terrain = frame->plan->terrain;
    add_motes(frame, &terrain->motes);
    for (uint32_t number = 0; number < MD_MAX_PLAYERS && terrain->torch.radius > 0.0f; number++) {
        md_player_view player = md_view_player(frame->world, number);
        if (!player.alive)
            continue;
        md_body_view bearer = md_view_body(frame->world, player.body);
        add_torch(frame, &terrain->torch, &bearer);
    }
}
