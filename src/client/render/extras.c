#include "client/render/extras.h"

#include "client/render/frame.h"

#define MOST_WORN (MD_MAX_PERKS + 64)
#define MOST_GLOWS 1500
#define LASER_START 30.0f /* from the player's centre: the end of the barrel */
#define LASER_LENGTH 700.0f

const md_status_look *md_extra_of(const md_world *world, md_body_id player, md_extra extra)
{
    if (!md_is_player(player) || !md_view_body(world, player).alive)
        return NULL;
    const md_defs *defs = md_view_run(world).defs;
    md_status_view worn[MOST_WORN];
    uint32_t count = md_view_statuses(world, player, worn, MOST_WORN);
    for (uint32_t i = 0; i < count; i++)
        if (defs->statuses[worn[i].status].look.extra == extra)
            return &defs->statuses[worn[i].status].look;
    return NULL;
}

static void add_laser(md_frame *frame, const md_body_view *player, md_rgb colour)
{
    md_vec at = md_motions_place(frame->motions, player, frame->alpha);
    md_vec far_end = md_add(at, md_scale(player->heading, LASER_LENGTH));
    float length = LASER_LENGTH * md_view_clear_share(frame->world, at, far_end);
    if (length <= LASER_START)
        return;
    /* A glow centred on the muzzle and cut off behind it fades along the beam. */
    md_quad beam =
        md_quad_of_shape(MD_SHAPE_GLOW, 0, md_add(at, md_scale(player->heading, LASER_START)),
                         player->heading, (md_vec){LASER_LENGTH, 2.4f});
    beam.low.x = 0.0f;
    beam.high.x = length - LASER_START;
    beam.from.x = 0.5f * (beam.from.x + beam.to.x);
    beam.to.x = beam.from.x + (beam.to.x - beam.from.x) * 0.6f * length / LASER_LENGTH;
    md_frame_add(frame, MD_LAYER_EFFECTS,
                 md_quad_finished(beam, (md_finish){md_rgb_scale(colour, 2.0f), .opacity = 0.3f}));
}

static void add_enemy_glows(md_frame *frame, md_body_id player, md_rgb colour)
{
    md_bodies_view bodies = md_view_bodies(frame->world);
    const md_quads *glows = &frame->layers[MD_LAYER_UNDERFOOT];
    for (uint32_t row = MD_MAX_PLAYERS; row < bodies.count && glows->count < MOST_GLOWS; row++) {
        float radius = 2.6f * bodies.radius[row];
        if (!md_area_touches(frame->area, (md_vec){bodies.x[row], bodies.y[row]}, radius) ||
            !md_view_hostile(frame->world, player, bodies.id[row]))
            continue;
        md_body_view body = md_view_body_at(frame->world, row);
        md_frame_add(frame, MD_LAYER_UNDERFOOT,
                     md_quad_round(MD_SHAPE_GLOW,
                                   md_motions_place(frame->motions, &body, frame->alpha), radius,
                                   (md_finish){.colour = md_rgb_scale(colour, 1.5f)}));
    }
}

void md_frame_add_extras(md_frame *frame)
{
    bool revealed = false; /* players share a screen, so one glow serves them all */
    for (uint32_t row = 0; row < MD_MAX_PLAYERS; row++) {
        md_body_view player = md_view_body_at(frame->world, row);
        const md_status_look *laser = md_extra_of(frame->world, player.id, MD_EXTRA_LASER);
        if (laser)
            add_laser(frame, &player, md_rgb_of(laser->colour));
        const md_status_look *glow = md_extra_of(frame->world, player.id, MD_EXTRA_ENEMIES);
        if (glow && !revealed)
            add_enemy_glows(frame, player.id, md_rgb_of(glow->colour));
        revealed |= glow != NULL;
    }
}
