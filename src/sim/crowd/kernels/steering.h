/* The kernels that follow targets, turn toward them and come within reach (C5, C7, C10, C11). */
#ifndef MD_SIM_CROWD_KERNELS_STEERING_H
#define MD_SIM_CROWD_KERNELS_STEERING_H

#include "sim/crowd/kernels/rows.h"

#define ARRIVED 12.0f /* this near the end of a detour, a creature looks for its way again */

static uint32_t follow_players(md_world *world)
{
    const md_columns rows = world->rows;
    uint32_t *target_rows = world->target_rows;
    const uint32_t count = world->state->rows;
    const int32_t turn = (int32_t)(-world->state->tick % MD_TICKS_BETWEEN_SEARCHES);
    int32_t living[MD_MAX_PLAYERS];
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        living[i] = md_marked(world, i, MD_MARK_DEAD) ? -1 : (int32_t)rows.id[i];
    uint32_t *list = world->listed;
    uint32_t listed = 0;
    for (uint32_t i = MD_MAX_PLAYERS; i < count; i += MD_LANES) {
        ints target = load_ints(rows.target + i);
        ints player = (target == living[0]) | (target == living[1]) | (target == living[2]) |
                      (target == living[3]);
        store_ints(target_rows + i,
                   pick_ints(player, target >> MD_GENERATION_BITS, counting_from(i)));
        ints due = (load_ints(rows.id + i) >> MD_GENERATION_BITS &
                    (MD_TICKS_BETWEEN_SEARCHES - 1)) == turn;
        store_ints(rows.marks + i, load_ints(rows.marks + i) | (due & MD_MARK_NEW));
        listed = append(list, listed, counting_from(i), ~player & (target != 0));
    }
    return without_padding(list, listed, count);
}

static void pace_pauses(md_world *world, md_steerers *lists)
{
    const md_columns rows = world->rows;
    const uint32_t *target_rows = world->target_rows;
    float *speed_scales = world->speed_scales;
    const float ticks = world->state->time_scale;
    md_steerers found = *lists;
    for (uint32_t i = MD_MAX_PLAYERS, count = world->state->rows; i < count; i += MD_LANES) {
        ints row = counting_from(i);
        ints steering = load_bytes(rows.steering + i);
        ints marks = load_ints(rows.marks + i);
        ints darts = (marks & (MD_MARK_DARTS | MD_MARK_PINNED)) == MD_MARK_DARTS;
        floats pause = load(rows.pause + i) - only(darts & (steering != MD_STEER_HOLD), all(ticks));
        store(rows.pause + i, pause);
        ints has_goal = (load_ints(target_rows + i) != row) | marked(marks, MD_MARK_DETOUR);
        store(speed_scales + i, only(has_goal & ~marked(marks, MD_MARK_WAITING), all(1.0f)));
        ints holds = (steering == MD_STEER_HOLD) | (pause < 0.0f);
        found.holder_count = append(found.holders, found.holder_count, row, holds);
        found.follower_count = append(found.followers, found.follower_count, row,
                                      (steering >= MD_STEER_THRALL) & ~holds);
    }
    *lists = found;
}

/* The values in a column of the targets of a batch of rows. Most of a crowd chases one player, so
 * all start with the first player's, and only those that differ are looked up. */
typedef struct {
    uint32_t first, end;
    uint32_t others[BATCH + MD_LANES], other_count;
} chase;

static inline void find_others(const md_world *world, chase *c)
{
    const uint32_t *targets = world->target_rows;
    uint32_t count = 0;
    for (uint32_t i = c->first; i < c->end; i += MD_LANES)
        count = append(c->others, count, counting_from(i - c->first), load_ints(targets + i) != 0);
    c->other_count = count;
}

static inline void look_up(const md_world *world, const chase *c, const float *column,
                           float values[BATCH])
{
    const uint32_t *targets = world->target_rows + c->first;
    for (uint32_t i = 0; i < c->end - c->first; i += MD_LANES)
        store(values + i, all(column[0]));
    for (size_t i = 0; i < c->other_count; i++)
        values[c->others[i]] = column[targets[c->others[i]]];
}

typedef struct {
    chase rows;
    float target_x[BATCH], target_y[BATCH];
    float wanted_x[BATCH], wanted_y[BATCH], turn[BATCH];
} steering_batch;

/* The direction of each flank angle, from the sine and cosine of half its turn past the opposite.
 */
static inline void flank_directions(ints flank, floats *x, floats *y)
{
    floats half = to_floats(flank - MD_FLANK_ANGLES / 2) * (MD_PI / MD_FLANK_ANGLES);
    floats s = half * half;
    floats sine =
        half * (1.0f + s * (-0.16666657f +
                            s * (0.0083330173f + s * (-0.00019806615f + s * 2.6000548e-6f))));
    floats cosine =
        0.99999995f +
        s * (-0.49999905f + s * (0.041663585f + s * (-0.0013853704f + s * 2.3153932e-5f)));
    *x = sine * sine - cosine * cosine;
    *y = -2.0f * sine * cosine;
}

static void find_points(md_world *world, const steering_batch *b)
{
    const md_columns rows = world->rows;
    const md_crowd_def crowd = world->mode->crowd;
    float *speed_scales = world->speed_scales;
    for (uint32_t i = b->rows.first, end = b->rows.end; i < end; i += MD_LANES) {
        ints marks = load_ints(rows.marks + i);
        floats x = load(rows.x + i), y = load(rows.y + i);
        floats target_x = load(&b->target_x[i - b->rows.first]);
        floats target_y = load(&b->target_y[i - b->rows.first]);
        floats apart = length(target_x - x, target_y - y);
        ints steering = load_bytes(rows.steering + i);
        floats share = pick(
            steering == MD_STEER_TIGHT_FLANK, all(crowd.tight_flank),
            only((steering == MD_STEER_FLANK) | (steering == MD_STEER_THRALL), all(crowd.flank)));
        floats swing = apart * pick(steering == MD_STEER_WIDE_FLANK, all(crowd.wide_flank),
                                    only(apart <= crowd.flank_range, share));
        floats flank_x, flank_y;
        flank_directions(load_bytes(rows.flank + i), &flank_x, &flank_y);

        ints posted = marked(marks, MD_MARK_POSTED | MD_MARK_DETOUR);
        floats point_x = pick(posted, load(rows.point_x + i), target_x + flank_x * swing);
        floats point_y = pick(posted, load(rows.point_y + i), target_y + flank_y * swing);
        floats square = (point_x - x) * (point_x - x) + (point_y - y) * (point_y - y);
        ints detour = marked(marks, MD_MARK_DETOUR);
        ints out_of_range = (square < crowd.near * crowd.near) | (square > crowd.far * crowd.far);
        ints forced = (out_of_range & ~detour) | marked(marks, MD_MARK_FLEES);
        floats slack = least(root(square) / crowd.tether_slack, all(1.0f));
        store(speed_scales + i,
              load(speed_scales + i) *
                  pick((steering == MD_STEER_TETHER) & ~detour, slack, all(1.0f)));
        marks |= detour & (square < ARRIVED * ARRIVED) & MD_MARK_NEW;
        store(rows.point_x + i, pick(forced, target_x, point_x));
        store(rows.point_y + i, pick(forced, target_y, point_y));
        store_ints(rows.marks + i, set_mark(marks & ~MD_MARK_POSTED, MD_MARK_FORCED, forced));
    }
}

static void find_wanted_headings(md_world *world, steering_batch *b)
{
    const md_columns rows = world->rows;
    float *speed_scales = world->speed_scales;
    for (uint32_t i = b->rows.first, end = b->rows.end; i < end; i += MD_LANES) {
        floats dx = load(rows.point_x + i) - load(rows.x + i);
        floats dy = load(rows.point_y + i) - load(rows.y + i);
        floats away = length(dx, dy);
        ints flees = marked(load_ints(rows.marks + i), MD_MARK_FLEES);
        floats toward = pick(flees, all(-1.0f), all(1.0f)) / greatest(away, all(1e-3f));
        store(&b->wanted_x[i - b->rows.first], dx * toward);
        store(&b->wanted_y[i - b->rows.first], dy * toward);
        store(speed_scales + i, only((away > 1.0f) | flees, load(speed_scales + i)));
    }
}

/* The angle between two unit vectors, or 1 if it is more. This is twice the arctangent of the
 * tangent of half the angle, by a polynomial that is within 0.0001 on that range. */
static inline floats angle_up_to_one(floats cross, floats dot)
{
    floats t = magnitude(cross) / (1.0f + greatest(dot, all(0.0f)));
    floats s = t * t;
    floats angle = t * (2.0f + s * (-0.666f + s * (0.386f - s * 0.184f)));
    return pick(dot > 0.5403f, least(angle, all(1.0f)), all(1.0f));
}

static void find_turns(md_world *world, steering_batch *b)
{
    const md_columns rows = world->rows;
    const float *speed_scales = world->speed_scales;
    const float seconds = md_seconds(world->state->time_scale);
    const float slowest = world->slowest_turn_rate * seconds;
    const float per_speed = 1.0f / world->mode->crowd.turn_speed;
    for (uint32_t i = b->rows.first, end = b->rows.end; i < end; i += MD_LANES) {
        floats wanted_x = load(&b->wanted_x[i - b->rows.first]);
        floats wanted_y = load(&b->wanted_y[i - b->rows.first]);
        floats heading_x = load(rows.heading_x + i), heading_y = load(rows.heading_y + i);
        floats cross = heading_x * wanted_y - heading_y * wanted_x;
        floats gap = angle_up_to_one(cross, heading_x * wanted_x + heading_y * wanted_y);
        floats share = least(load(rows.pace + i) * (per_speed * seconds), all(1.0f));
        floats angle = only(load(speed_scales + i) > 0.0f, least(gap * share, all(0.5f)));
        if (lanes_set(angle > slowest)) {
            floats fastest = {0};
            EACH_LANE(lane)
            {
                fastest[lane] = world->turn_rates[rows.creature[i + lane]];
            }
            angle = least(angle, fastest * seconds);
        }
        store(&b->turn[i - b->rows.first], pick(cross < 0.0f, -angle, angle));
    }
}

/* The angles are small. The length is corrected each time, so that rounding never adds up. */
static void turn(md_world *world, const steering_batch *b)
{
    const md_columns rows = world->rows;
    for (uint32_t i = b->rows.first, end = b->rows.end; i < end; i += MD_LANES) {
        floats x = load(rows.heading_x + i), y = load(rows.heading_y + i);
        floats angle = load(&b->turn[i - b->rows.first]);
        floats s = angle * angle;
        floats sine = angle * (1.0f + s * (-1.0f / 6.0f + s * (1.0f / 120.0f)));
        floats cosine = 1.0f + s * (-0.5f + s * (1.0f / 24.0f));
        floats correction = 1.5f - 0.5f * (x * x + y * y);
        store(rows.heading_x + i, pick(angle != 0.0f, (x * cosine - y * sine) * correction, x));
        store(rows.heading_y + i, pick(angle != 0.0f, (x * sine + y * cosine) * correction, y));
    }
}

static void steer(md_world *world)
{
    steering_batch b;
    for (uint32_t first = MD_MAX_PLAYERS; first < world->state->rows; first += BATCH) {
        b.rows.first = first;
        b.rows.end = md_min_u32(first + BATCH, world->state->rows);
        find_others(world, &b.rows);
        look_up(world, &b.rows, world->rows.x, b.target_x);
        look_up(world, &b.rows, world->rows.y, b.target_y);
        find_points(world, &b);
        find_wanted_headings(world, &b);
        find_turns(world, &b);
        turn(world, &b);
    }
}

static uint32_t engage_batch(md_world *world, const chase *c, uint32_t listed)
{
    const md_columns rows = world->rows;
    const uint32_t *target_rows = world->target_rows;
    const float ticks = world->state->time_scale;
    const float longest_reach = world->longest_reach, longest_range = world->longest_range;
    uint32_t *list = world->listed;
    float target_x[BATCH], target_y[BATCH], target_radius[BATCH];
    look_up(world, c, rows.x, target_x);
    look_up(world, c, rows.y, target_y);
    look_up(world, c, rows.radius, target_radius);
    for (uint32_t i = c->first, end = c->end; i < end; i += MD_LANES) {
        ints marks = load_ints(rows.marks + i);
        ints has_target = load_ints(target_rows + i) != counting_from(i);
        floats apart = length(load(&target_x[i - c->first]) - load(rows.x + i),
                              load(&target_y[i - c->first]) - load(rows.y + i));
        floats reach = load(rows.radius + i) + load(&target_radius[i - c->first]) + longest_reach;
        ints may_bite = has_target & marked(marks, MD_MARK_BITES) & (apart <= reach);
        floats bite_timer = load(rows.bite_timer + i) - ticks;
        store(rows.bite_timer + i, pick(may_bite, bite_timer, greatest(bite_timer, all(0.0f))));
        store_ints(rows.marks + i, set_mark(marks, MD_MARK_CLOSE, may_bite));

        floats cooldown = greatest(load(rows.cooldown + i) - ticks, all(0.0f));
        store(rows.cooldown + i, cooldown);
        ints may_shoot = has_target & marked(marks, MD_MARK_SHOOTS) & (cooldown == 0.0f) &
                         (apart <= longest_range);
        listed =
            append(list, listed, counting_from(i), (may_bite & (bite_timer < 0.0f)) | may_shoot);
    }
    return listed;
}

static uint32_t engage(md_world *world)
{
    uint32_t listed = 0;
    chase c;
    for (c.first = MD_MAX_PLAYERS; c.first < world->state->rows; c.first += BATCH) {
        c.end = md_min_u32(c.first + BATCH, world->state->rows);
        find_others(world, &c);
        listed = engage_batch(world, &c, listed);
    }
    return listed;
}

#endif
