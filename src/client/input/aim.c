#include "client/input/aim.h"

#include <float.h>

/* Distances are in world units, and rates are for one tick. */
#define REST_DISTANCE 190.0f
#define NEAREST 60.0f
#define FARTHEST 420.0f
#define REACH 600.0f /* across. Nothing beyond is aimed at, as it would be off the screen */
#define REACH_DOWN 370.0f
#define EASING 0.25f

/* A stick that is let go springs back through wrong directions, and past its centre. So it counts
 * only while it is nearly as far over as it has just been. */
#define SPRING_SHARE 0.65f
#define SPRING_MEMORY 0.04f
#define LEAST_TILT 0.08f

#define ASSIST_CONE 0.2f /* radians to either side, beyond the target's own width */
#define LOYALTY 0.75f    /* another target must be this much better to take over */
#define SEARCH_TICKS 4
#define AUTOMATIC_RATE 0.22f

/* The shorter way round, from -pi to pi. */
static float turn_between(float from, float to)
{
    float turn = to - from;
    return turn - MD_TAU * md_floor(turn / MD_TAU + 0.5f);
}

static float angle_of(md_vec v)
{
    return md_atan2(v.y, v.x);
}

/* Returns whether it has arrived. */
static bool turn_toward(md_aim *aim, float angle, float most)
{
    float turn = turn_between(aim->angle, angle);
    aim->angle = turn_between(0, aim->angle + md_clamp(turn, -most, most));
    return md_abs(turn) <= most;
}

/* A flick is followed at once, and a tremor is smoothed. */
static void follow_stick(md_aim *aim, md_vec stick)
{
    float tilt = md_length(stick);
    aim->tilt = md_max(aim->tilt - SPRING_MEMORY, tilt);
    if (tilt < md_max(SPRING_SHARE * aim->tilt, LEAST_TILT))
        return;
    float turn = md_abs(turn_between(aim->angle, angle_of(stick)));
    turn_toward(aim, angle_of(stick), turn * (0.4f + 2 * turn));
}

/* It gathers speed, so taps reach the angles between the eight, and a diagonal survives its two
 * keys being let go a tick apart. An about-turn is at once. */
static void follow_keys(md_aim *aim, md_vec keys)
{
    if (md_length(keys) == 0) {
        aim->turning = 0;
        return;
    }
    bool about = md_dot(keys, md_direction(aim->angle)) < -0.5f;
    if (turn_toward(aim, angle_of(keys), about ? MD_PI : 0.035f * (float)++aim->turning))
        aim->turning = 0;
}

/* From 1.2 radians a second for a tap to 5.4 after a quarter of a second. */
static void turn_by(md_aim *aim, float way)
{
    aim->turning = way == 0 ? 0 : md_min_u32(aim->turning + 1, MD_TICK_RATE / 4);
    float rate = (1.2f + 0.28f * (float)aim->turning) * MD_TICK_SECONDS;
    aim->angle = turn_between(0, aim->angle + way * rate);
}

/* How far a body is from the line of aim, as a share of the cone in which help is given. */
static float off_line(const md_aim *aim, md_vec toward, float radius)
{
    float cone = ASSIST_CONE + radius / md_max(md_length(toward), NEAREST);
    return md_abs(turn_between(aim->angle, angle_of(toward))) / cone;
}

/* Lower is better, and FLT_MAX will not do. */
static float rating(const md_aim *aim, md_aim_scheme scheme, md_vec toward, float radius)
{
    if (md_abs(toward.x) > REACH || md_abs(toward.y) > REACH_DOWN)
        return FLT_MAX;
    float far = md_max(md_length(toward) - radius, 0) / REACH;
    if (scheme == MD_AIM_AUTOMATIC)
        return far;
    float off = off_line(aim, toward, radius);
    return off < 1 ? off + far : FLT_MAX;
}

static md_body_id best_target(const md_aim *aim, md_aim_scheme scheme, const md_world *world,
                              const md_body_view *body)
{
    md_bodies_view all = md_view_bodies(world);
    md_body_id best = 0;
    float best_rating = FLT_MAX;
    for (uint32_t row = MD_MAX_PLAYERS; row < all.count; row++) {
        md_vec place = {all.x[row], all.y[row]};
        float rated = rating(aim, scheme, md_sub(place, body->position), all.radius[row]);
        if (rated < FLT_MAX && all.id[row] == aim->target)
            rated *= LOYALTY;
        if (rated < best_rating && md_view_hostile(world, body->id, all.id[row]) &&
            md_view_clear_share(world, body->position, place) >= 1) {
            best = all.id[row];
            best_rating = rated;
        }
    }
    return best;
}

/* Its id is 0 if there is none. */
static md_body_view find_target(md_aim *aim, md_aim_wish wish, const md_world *world,
                                const md_body_view *body)
{
    bool gone = aim->target && !md_view_body(world, aim->target).id;
    if (wish.scheme != MD_AIM_AUTOMATIC && wish.assist == 0)
        aim->target = 0;
    else if (aim->ticks++ % SEARCH_TICKS == 0 || gone)
        aim->target = best_target(aim, wish.scheme, world, body);
    return md_view_body(world, aim->target);
}

void md_aim_step(md_aim *aim, md_aim_wish wish, const md_world *world, const md_body_view *body)
{
    if (aim->distance == 0)
        *aim = (md_aim){.angle = angle_of(body->heading), .distance = REST_DISTANCE};
    if (wish.scheme == MD_AIM_TURN)
        turn_by(aim, wish.stick.x);
    else if (wish.scheme == MD_AIM_STICK && wish.digital)
        follow_keys(aim, wish.stick);
    else if (wish.scheme == MD_AIM_STICK)
        follow_stick(aim, wish.stick);

    md_body_view target = find_target(aim, wish, world, body);
    md_vec toward = md_sub(target.position, body->position);
    float bend = 0;
    if (wish.scheme == MD_AIM_AUTOMATIC) {
        md_vec faced = target.id ? toward : wish.walk;
        if (md_length(faced) > 0)
            turn_toward(aim, angle_of(faced), AUTOMATIC_RATE);
    } else if (target.id) {
        /* The pull fades to nothing at the edge of the cone, so the aim never jumps. */
        float off = md_min(off_line(aim, toward, target.radius), 1);
        bend =
            turn_between(aim->angle, angle_of(toward)) * wish.assist * (1 - off * off * off * off);
    }
    /* Grenades and homing shots go to the place aimed at, so that is put on the target. */
    float distance = target.id ? md_clamp(md_length(toward), NEAREST, FARTHEST) : REST_DISTANCE;
    aim->bend += (bend - aim->bend) * 2 * EASING;
    aim->distance += (distance - aim->distance) * EASING / 2;
}

md_vec md_aim_offset(const md_aim *aim)
{
    return md_scale(md_direction(aim->angle + aim->bend),
                    aim->distance > 0 ? aim->distance : REST_DISTANCE);
}
