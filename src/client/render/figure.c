#include "client/render/figure.h"

#define ATTACK_SECONDS 0.42f
#define HURT_SECONDS 0.17f
#define SHOVE_SECONDS 0.22f
#define RECOIL_SECONDS 0.16f
#define IDLE_SECONDS 1.1f     /* for one loop */
#define STANDING_SECONDS 0.2f /* without a step, after which it stands */
#define AIMING_SECONDS 3.0f   /* for which a creature keeps its gun on its target after a shot */
#define TURN_RATE 14.0f       /* of legs and torsos: the share of what is left, each second */
#define BOB_RATE 1.3f
#define FITTED_GUN 44.0f /* the length in a hand of a gun that has only a picture */

static md_vec turned_toward(md_vec from, md_vec to, float seconds)
{
    float share = md_min(TURN_RATE * seconds, 1.0f);
    md_vec goal = md_dot(from, to) < -0.9f && share < 1.0f ? (md_vec){-from.y, from.x} : to;
    return md_unit(md_add(from, md_scale(md_sub(goal, from), share)), to);
}

static md_vec aim_of(const md_frame *frame, const md_body_view *body, const md_motion *motion)
{
    if (md_is_player(body->id) || !body->target || frame->now - motion->fired > AIMING_SECONDS)
        return body->heading;
    md_body_view target = md_view_body(frame->world, body->target);
    return target.id ? md_unit(md_sub(target.position, body->position), body->heading)
                     : body->heading;
}

/* Hips turn only so far: to go the other way, a body backs away. */
static bool backs_away(const md_body_view *body, md_vec torso)
{
    return md_dot(body->step, torso) < -0.3f * md_length(body->step);
}

static void follow(const md_frame *frame, const md_body_view *body, bool twists, md_motion *motion)
{
    float passed = md_max(frame->now - motion->seen, 0.0f);
    bool unseen = passed > STANDING_SECONDS;
    if (unseen ? md_length(body->step) > 0.05f : md_abs(body->gait - motion->gait) > 0.5f) {
        motion->stepped = frame->now;
        motion->gait = body->gait;
    }
    if (!unseen && body->children != motion->children)
        motion->struck = frame->now;
    motion->children = body->children;
    motion->seen = frame->now;
    if (!twists || md_is_player(body->id))
        motion->torso = body->heading;
    else if (!body->pinned || unseen)
        motion->torso = turned_toward(motion->torso, aim_of(frame, body, motion), passed);
    md_vec way = md_scale(body->step, backs_away(body, motion->torso) ? -1.0f : 1.0f);
    if (twists)
        motion->legs = turned_toward(motion->legs, md_unit(way, motion->torso), passed);
}

/* 0 unless it is reloading. */
static float reloaded_share(const md_frame *frame, const md_body_view *body)
{
    if (!md_is_player(body->id))
        return 0.0f;
    md_player_view player = md_view_player(frame->world, md_slot_of(body->id));
    return player.reloading ? md_max(player.reloaded, 0.001f) : 0.0f;
}

/* What a body is doing, each as the share of it that has passed. */
typedef struct {
    float windup, attack, hurt, reload, idle;
    float gait, seconds, phase;
    bool standing;
} doings;

static bool plays(md_reel reel, float share)
{
    return reel.count > 0 && share >= 0.0f && share < 1.0f;
}

static uint32_t choose_pose(const md_body_figure *figure, const doings *now)
{
    const md_reel *reels = figure->set->reels.of;
    const struct {
        md_anim anim;
        float share;
    } wanted[] = {
        {MD_ANIM_WINDUP, now->windup > 0.0f ? md_min(1.6f * now->windup, 0.99f) : -1.0f},
        {MD_ANIM_ATTACK, now->attack},
        {MD_ANIM_RELOAD, now->reload > 0.0f ? now->reload : -1.0f},
        {MD_ANIM_HURT, now->hurt},
        {MD_ANIM_IDLE, now->standing ? now->idle : -1.0f},
    };
    for (size_t i = 0; i < MD_COUNT(wanted); i++)
        if (plays(reels[wanted[i].anim], wanted[i].share))
            return md_reel_at(reels[wanted[i].anim], wanted[i].share);
    return md_appearance_frame(&figure->appearance, reels[MD_ANIM_WALK].count, now->gait,
                               now->seconds, now->phase);
}

static doings doings_of(const md_frame *frame, const md_body_view *body, const md_motion *motion,
                        float windup)
{
    float phase = md_phase_of(body->id), seconds = body->pinned ? 0.0f : frame->now;
    float stride = md_divide(md_length(body->step) * MD_NOMINAL_SIZE, body->size);
    return (doings){
        .windup = windup,
        .attack = (frame->now - motion->struck) / ATTACK_SECONDS,
        .hurt = body->pinned ? -1.0f : (frame->now - motion->flinched) / HURT_SECONDS,
        .reload = reloaded_share(frame, body),
        .idle = md_fraction(seconds / IDLE_SECONDS + phase),
        .gait = body->gait - stride * (1.0f - frame->alpha),
        .seconds = seconds,
        .phase = phase,
        .standing = !body->pinned && frame->now - motion->stepped > STANDING_SECONDS,
    };
}

/* 1 at once, and then eases to 0. */
static float kick(float age, float seconds)
{
    return md_square(md_clamp(1.0f - age / seconds, 0.0f, 1.0f));
}

static md_quad legs_of(const md_body_figure *figure, const md_body_view *body,
                       const md_motion *motion, const doings *now, float scale)
{
    md_reel reel = figure->set->reels.of[MD_ANIM_LEGS];
    uint32_t frame =
        md_appearance_frame(&figure->appearance, reel.count, now->gait, now->seconds, now->phase);
    if (backs_away(body, motion->torso))
        frame = (reel.count - frame) % reel.count;
    const md_sprite *sprite = md_sprite_of(figure->set, reel.first + (now->standing ? 0 : frame),
                                           md_variant_of(body->id));
    return md_quad_of_sprite(sprite, figure->at, motion->legs, scale);
}

static md_quad gun_of(const md_frame *frame, md_ref weapon, md_vec at, md_vec way, float scale)
{
    const md_sprite_set *set =
        md_atlas_set(frame->atlas, frame->defs->weapons[weapon].look.rig, MD_STAND_IN_GUN);
    md_reel held = set->reels.of[MD_ANIM_HELD];
    if (held.count > 0)
        return md_quad_of_sprite(md_sprite_of(set, held.first, 0), at, way, scale);
    md_quad gun = md_quad_fitted(md_sprite_of(set, 0, 0), at, way, FITTED_GUN * scale);
    md_vec ahead = {0.3f * FITTED_GUN * scale, 0.0f};
    gun.low = md_add(gun.low, ahead);
    gun.high = md_add(gun.high, ahead);
    return gun;
}

/* For a reload the gun swings across the chest. */
static void arm(md_body_figure *figure, const md_frame *frame, const md_body_view *body,
                float recoil, float reload)
{
    float scale = body->size / MD_NOMINAL_SIZE;
    md_vec grip = md_scale(md_sprite_of(figure->set, figure->pose, 0)->grip, scale);
    grip.x -= 0.6f * recoil;
    float across = md_smoothstep(0.0f, 0.18f, reload) * md_smoothstep(1.0f, 0.82f, reload);
    figure->aim = md_rotate(figure->torso.axis, md_direction(-0.75f * across));
    md_vec at = md_add(figure->torso.centre, md_rotate(grip, figure->torso.axis));
    figure->gun = gun_of(frame, body->weapon, at, figure->aim, scale);
    figure->muzzle = md_add(at, md_scale(figure->aim, figure->gun.high.x - 2.0f * scale));
}

md_body_figure md_figure_of(const md_frame *frame, const md_body_view *body, float windup)
{
    md_body_figure figure = {.appearance =
                                 md_appearance_of(frame->defs, body->creature, body->type)};
    const md_body_look *look = figure.appearance.look;
    figure.set = md_atlas_set(frame->atlas, figure.appearance.rig, MD_STAND_IN_BODY);
    bool twists = figure.set->reels.of[MD_ANIM_LEGS].count > 0;
    md_motion *motion = md_motion_of(frame->motions, body->id);
    follow(frame, body, twists, motion);
    doings now = doings_of(frame, body, motion, windup);
    figure.pose = choose_pose(&figure, &now);
    figure.at = md_motions_place(frame->motions, body, frame->alpha);
    figure.height = md_max(body->z - body->floor, 0.0f) + look->lift;

    float scale = body->size / MD_NOMINAL_SIZE;
    float bob = md_smoothstep(0.0f, 2.0f * MD_FLYING_HEIGHT, figure.height) *
                md_sin(MD_TAU * (BOB_RATE * now.seconds + now.phase));
    figure.height += 7.0f * bob;
    float recoil = motion->recoil * kick(frame->now - motion->fired, RECOIL_SECONDS);
    md_vec shove = md_scale(motion->shove, kick(frame->now - motion->shoved, SHOVE_SECONDS));
    /* A shot drives the gun's shoulder back, and a blow from the side spins it a little. */
    float twist = 0.012f * recoil + 0.035f * md_cross(motion->torso, shove);
    md_vec axis = md_rotate(motion->torso, md_direction(twist));
    md_vec at = md_add(md_add(figure.at, shove), md_scale(axis, -0.5f * recoil));
    at.y -= 2.5f * bob;
    figure.torso = md_quad_of_sprite(md_sprite_of(figure.set, figure.pose, md_variant_of(body->id)),
                                     at, axis, scale * (1.0f + 0.045f * bob));
    figure.aim = axis;
    figure.muzzle =
        md_add(at, md_rotate(md_scale((md_vec){look->muzzle_x, look->muzzle_y}, scale), axis));
    if (twists)
        figure.legs = legs_of(&figure, body, motion, &now, scale);
    if (body->weapon && md_rig_has_grip(figure.set->rig))
        arm(&figure, frame, body, recoil, now.reload);
    return figure;
}

void md_quad_flash(md_quad *sprite, const md_frame *frame, float flash)
{
    md_quad_wash(sprite, (md_rgb){2.8f, 2.3f, 2.0f},
                 0.45f * flash * flash * frame->options.flashes);
}

md_rgb md_livery_colour(const md_frame *frame, md_body_id player)
{
    md_rgb own = md_rgb_of(md_player_colour(md_slot_of(player), frame->options.colour_blind));
    return md_rgb_scale(md_rgb_mix(own, md_rgb_times(own, own), 0.85f), 0.62f);
}

md_quad md_livery_over(const md_sprite_set *set, uint32_t pose, md_quad body, md_rgb colour)
{
    const md_sprite *livery = md_livery_of(set, pose);
    if (!livery)
        return (md_quad){0};
    body.from = livery->from;
    body.to = livery->to;
    body.colour = md_rgb_times(body.colour, colour);
    body.shadow = 0.0f;
    return body;
}
