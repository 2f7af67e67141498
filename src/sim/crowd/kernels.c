#include "sim/crowd/kernels.h"

#include "sim/crowd/lanes.h"
#include "sim/map/map.h"

#define ARRIVED 12.0f /* this near the end of a detour, a creature looks for its way again */

static inline ints marked(ints marks, int32_t mark)
{
    return (marks & mark) != 0;
}

static inline ints set_mark(ints marks, int32_t mark, ints where)
{
    return (marks & ~mark) | (where & mark);
}

static inline ints lane_rows(uint32_t first)
{
    ints rows = {0};
    EACH_LANE(lane)
    {
        rows[lane] = (int32_t)lane;
    }
    return rows + (int32_t)first;
}

/* Adds the rows of the lanes that are set to a list, and returns its new length. It has
 * no branch to guess wrong. */
static inline uint32_t list_rows(uint32_t *list, uint32_t listed, uint32_t first, ints mask)
{
    typedef uint32_t four __attribute__((vector_size(16)));
    static const four set_lanes[16] = {{0},    {0},       {1},       {0, 1},      {2},    {0, 2},
                                       {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                       {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    uint32_t bits = lanes_set(mask);
#pragma GCC unroll 2
    for (uint32_t lane = 0; lane < MD_LANES; lane += 4) {
        four rows = set_lanes[bits >> lane & 15] + (first + lane);
        memcpy(&list[listed], &rows, sizeof rows);
        listed += counts[bits >> lane & 15];
    }
    return listed;
}

/* For a list that the padding may have got into. */
static inline uint32_t without_padding(const md_world *world, uint32_t listed)
{
    while (listed && world->listed[listed - 1] >= world->state->rows)
        listed--;
    return listed;
}

static md_box bounds(const md_world *world)
{
    const float *xs = world->rows.x;
    const float *ys = world->rows.y;
    uint32_t count = world->state->rows;
    floats low_x = all(xs[0]), high_x = low_x, low_y = all(ys[0]), high_y = low_y;
    for (uint32_t i = 0; i < count; i += MD_LANES) {
        low_x = least(low_x, load(xs + i));
        high_x = greatest(high_x, load(xs + i));
        low_y = least(low_y, load(ys + i));
        high_y = greatest(high_y, load(ys + i));
    }
    md_box box = {{xs[0], ys[0]}, {xs[0], ys[0]}};
    EACH_LANE(lane)
    {
        box.low = (md_vec){md_min(box.low.x, low_x[lane]), md_min(box.low.y, low_y[lane])};
        box.high = (md_vec){md_max(box.high.x, high_x[lane]), md_max(box.high.y, high_y[lane])};
    }
    return box;
}

/* As md_grid_index(), for each axis. */
static void locate(md_world *world)
{
    const md_grid grid = world->grid;
    const md_columns rows = world->rows;
    for (uint32_t i = 0; i < grid.count; i += MD_LANES) {
        floats column = (load(rows.x + i) - grid.corner.x) * grid.per_unit + 1.0f;
        floats line = (load(rows.y + i) - grid.corner.y) * grid.per_unit + 1.0f;
        column = clamp(column, all(1.0f), all((float)(grid.width - 2)));
        line = clamp(line, all(1.0f), all((float)(grid.height - 2)));
        ints across = __builtin_convertvector(column, ints),
             down = __builtin_convertvector(line, ints);
        store_ints(grid.cells + i, down * (int32_t)grid.width + across);
        store_ints(grid.zone_of + i,
                   down / MD_ZONE_CELLS * (int32_t)grid.zones_across + across / MD_ZONE_CELLS);
    }
}

static uint32_t find_misfits(md_world *world)
{
    const md_columns rows = world->rows;
    const float widest = world->grid.widest;
    uint32_t *list = world->listed;
    uint32_t listed = 0;
    for (uint32_t i = 0, count = world->state->rows; i < count; i += MD_LANES) {
        ints misfit =
            marked(load_ints(rows.marks + i), MD_MARK_DEAD) | (load(rows.radius + i) > widest);
        listed = list_rows(list, listed, i, misfit);
    }
    return without_padding(world, listed);
}

static uint32_t find_marked(md_world *world, int32_t mark)
{
    const uint32_t *marks = world->rows.marks;
    uint32_t *list = world->listed;
    uint32_t listed = 0;
    for (uint32_t i = 0, count = world->state->rows; i < count; i += MD_LANES)
        listed = list_rows(list, listed, i, marked(load_ints(marks + i), mark));
    return without_padding(world, listed);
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

static uint32_t follow_targets(md_world *world)
{
    const md_columns rows = world->rows;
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
        store_ints(world->target_rows + i,
                   (player & target >> MD_GENERATION_BITS) | (~player & lane_rows(i)));
        ints due = (load_ints(rows.id + i) >> MD_GENERATION_BITS &
                    (MD_TICKS_BETWEEN_SEARCHES - 1)) == turn;
        ints marks = load_ints(rows.marks + i) | (due & MD_MARK_NEW);
        store_ints(rows.marks + i, marks);
        ints listing = marked(marks, MD_MARK_NEW) | (~player & (target != 0));
        listed = list_rows(list, listed, i, listing);
    }
    return without_padding(world, listed);
}

static uint32_t pace_pauses(md_world *world)
{
    const md_columns rows = world->rows;
    const uint32_t count = world->state->rows;
    const float ticks = world->state->time_scale;
    uint32_t *list = world->listed;
    uint32_t listed = 0;
    for (uint32_t i = MD_MAX_PLAYERS; i < count; i += MD_LANES) {
        ints steering = load_bytes(rows.steering + i);
        ints marks = load_ints(rows.marks + i);
        ints darts = (marks & (MD_MARK_DARTS | MD_MARK_PINNED)) == MD_MARK_DARTS;
        floats pause = load(rows.pause + i) - only(darts & (steering != MD_STEER_HOLD), all(ticks));
        store(rows.pause + i, pause);
        ints has_goal =
            (load_ints(world->target_rows + i) != lane_rows(i)) | marked(marks, MD_MARK_DETOUR);
        store(world->speed_scales + i, only(has_goal & ~marked(marks, MD_MARK_WAITING), all(1.0f)));
        listed = list_rows(list, listed, i, (steering >= MD_STEER_THRALL) | (pause < 0.0f));
    }
    return listed;
}

/* Steering is several short passes, as one long one would wait on its own results. They take a
 * batch of rows at a time, which stays in the nearest cache. */
#define BATCH 256

typedef struct {
    uint32_t first, end;
    float wanted_x[BATCH], wanted_y[BATCH], turn[BATCH];
} batch;

static void find_points(md_world *world, const batch *b)
{
    const md_columns rows = world->rows;
    const md_crowd_def crowd = world->mode->crowd;
    for (uint32_t i = b->first, end = b->end; i < end; i += MD_LANES) {
        ints marks = load_ints(rows.marks + i);
        floats x = load(rows.x + i), y = load(rows.y + i);
        floats target_x = gather(rows.x, world->target_rows + i);
        floats target_y = gather(rows.y, world->target_rows + i);
        floats apart = length(target_x - x, target_y - y);
        ints wide = load_bytes(rows.steering + i) == MD_STEER_WIDE_FLANK;
        ints swings = wide | (apart <= crowd.flank_range);
        floats swing = only(swings, apart);
        floats flank_x = {0}, flank_y = {0};
        if (lanes_set(swings)) {
            EACH_LANE(lane)
            {
                md_vec flank = world->flanks[rows.steering[i + lane]][rows.flank[i + lane]];
                flank_x[lane] = flank.x;
                flank_y[lane] = flank.y;
            }
        }

        ints posted = marked(marks, MD_MARK_POSTED | MD_MARK_DETOUR);
        floats point_x = pick(posted, load(rows.point_x + i), target_x + flank_x * swing);
        floats point_y = pick(posted, load(rows.point_y + i), target_y + flank_y * swing);
        floats square = (point_x - x) * (point_x - x) + (point_y - y) * (point_y - y);
        ints detour = marked(marks, MD_MARK_DETOUR);
        ints out_of_range = (square < crowd.near * crowd.near) | (square > crowd.far * crowd.far);
        ints forced = (out_of_range & ~detour) | marked(marks, MD_MARK_FLEES);
        marks |= detour & (square < ARRIVED * ARRIVED) & MD_MARK_NEW;
        store(rows.point_x + i, pick(forced, target_x, point_x));
        store(rows.point_y + i, pick(forced, target_y, point_y));
        store_ints(rows.marks + i, set_mark(marks & ~MD_MARK_POSTED, MD_MARK_FORCED, forced));
    }
}

static void find_wanted_headings(md_world *world, batch *b)
{
    const md_columns rows = world->rows;
    for (uint32_t i = b->first, end = b->end; i < end; i += MD_LANES) {
        floats dx = load(rows.point_x + i) - load(rows.x + i);
        floats dy = load(rows.point_y + i) - load(rows.y + i);
        floats away = length(dx, dy);
        ints flees = marked(load_ints(rows.marks + i), MD_MARK_FLEES);
        floats toward = pick(flees, all(-1.0f), all(1.0f)) / greatest(away, all(1e-3f));
        store(&b->wanted_x[i - b->first], dx * toward);
        store(&b->wanted_y[i - b->first], dy * toward);
        store(world->speed_scales + i, only((away > 1.0f) | flees, load(world->speed_scales + i)));
    }
}

static void find_turns(md_world *world, batch *b)
{
    const md_columns rows = world->rows;
    const float seconds = md_seconds(world->state->time_scale);
    const float slowest = world->slowest_turn_rate * seconds;
    const float per_speed = 1.0f / world->mode->crowd.turn_speed;
    for (uint32_t i = b->first, end = b->end; i < end; i += MD_LANES) {

        floats wanted_x = load(&b->wanted_x[i - b->first]),
               wanted_y = load(&b->wanted_y[i - b->first]);
        floats heading_x = load(rows.heading_x + i), heading_y = load(rows.heading_y + i);
        floats cross = heading_x * wanted_y - heading_y * wanted_x;
        floats gap = angle_up_to_one(cross, heading_x * wanted_x + heading_y * wanted_y);
        floats share = least(load(rows.pace + i) * (per_speed * seconds), all(1.0f));
        floats angle = only(load(world->speed_scales + i) > 0.0f, least(gap * share, all(0.5f)));
        if (lanes_set(angle > slowest)) {
            floats fastest = {0};
            EACH_LANE(lane)
            {
                fastest[lane] = world->turn_rates[rows.creature[i + lane]];
            }
            angle = least(angle, fastest * seconds);
        }
        store(&b->turn[i - b->first], pick(cross < 0.0f, -angle, angle));
    }
}

/* The angles are small. The length is corrected each time, so that rounding never adds up. */
static void turn(md_world *world, const batch *b)
{
    const md_columns rows = world->rows;
    for (uint32_t i = b->first, end = b->end; i < end; i += MD_LANES) {
        floats x = load(rows.heading_x + i), y = load(rows.heading_y + i);
        floats angle = load(&b->turn[i - b->first]);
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
    batch b;
    for (b.first = MD_MAX_PLAYERS; b.first < world->state->rows; b.first += BATCH) {
        b.end = md_min_u32(b.first + BATCH, world->state->rows);
        find_points(world, &b);
        find_wanted_headings(world, &b);
        find_turns(world, &b);
        turn(world, &b);
    }
}

/* Separation takes up to BLOCK bodies that are neighbours in the grid's order, one to a lane, and
 * runs them against the three lines of cells around them. The block is the same size whatever the
 * width of a vector, so every build sees the same pairs in the same order. */
#define BLOCK 8
#define LONGEST_SPAN 48

typedef struct {
    uint32_t first, count; /* entries */
    uint32_t begin[3], end[3];
} block;

static inline bool find_spans(const md_grid *grid, block *b)
{
    uint32_t first_cell = grid->cells[grid->entries[b->first].row];
    uint32_t last_cell = grid->cells[grid->entries[b->first + b->count - 1].row];
    uint32_t covered = 0;
    bool fit = true;
    for (uint32_t line = 0; line < 3; line++) {
        uint32_t shift = line * grid->width;
        b->begin[line] = md_max_u32(grid->starts[first_cell + shift - grid->width - 1], covered);
        b->end[line] = covered = grid->starts[last_cell + shift - grid->width + 2];
        fit &= b->end[line] - b->begin[line] <= LONGEST_SPAN;
    }
    return fit || first_cell == last_cell;
}

/* A block that reaches over too many bodies is halved. Once it is all in one cell, as in a pile,
 * each span is cut down to the part nearest to it in order. */
static inline block block_at(const md_grid *grid, uint32_t first, uint32_t end)
{
    block b = {.first = first, .count = md_min_u32(BLOCK, end - first)};
    while (!find_spans(grid, &b))
        b.count = (b.count + 1) / 2;
    for (uint32_t line = 0; line < 3; line++) {
        if (b.end[line] - b.begin[line] <= LONGEST_SPAN)
            continue;
        uint32_t middle = line == 1 ? first + b.count / 2 : (b.begin[line] + b.end[line]) / 2;
        uint32_t begin = md_max_u32(middle, b.begin[line] + LONGEST_SPAN / 2) - LONGEST_SPAN / 2;
        b.begin[line] = md_min_u32(begin, b.end[line] - LONGEST_SPAN);
        b.end[line] = b.begin[line] + LONGEST_SPAN;
    }
    return b;
}

/* How hard two bodies that far apart push each other, for each unit of that distance. */
static inline floats weigh(floats dx, floats dy, floats reach)
{
    return greatest(reach * reach / (dx * dx + dy * dy + 1.0f) - 1.0f, all(0.0f));
}

static inline void separate_lanes(md_world *world, const block *b, uint32_t from)
{
    const md_grid_entry *entries = world->grid.entries;
    const md_grid_entry *own = entries + b->first + from;
    floats x = {0}, y = {0}, radius = {0};
    EACH_LANE(lane)
    {
        x[lane] = own[lane].x;
        y[lane] = own[lane].y;
        radius[lane] = own[lane].radius;
    }
    ints hair = (ints)((uints)lane_rows(b->first + from + 1) * 0x9e3779b1u);
    floats hair_x =
        (x + __builtin_convertvector(hair >> 24, floats) * (MD_CROWD_NUDGE / 128.0f)) - x;
    floats hair_y = (y + __builtin_convertvector((ints)((uints)hair << 8) >> 24, floats) *
                             (MD_CROWD_NUDGE / 128.0f)) -
                    y;
    x += hair_x;
    y += hair_y;
    /* Each will meet itself among its neighbours, so the sums start at minus that. */
    floats overlap = -weigh(hair_x, hair_y, radius + MD_CROWD_GAP + radius);
    floats push_x = hair_x * overlap, push_y = hair_y * overlap;
    radius += MD_CROWD_GAP;
    for (uint32_t line = 0; line < 3; line++) {
        const md_grid_entry *end = entries + b->end[line];
        for (const md_grid_entry *other = entries + b->begin[line]; other < end; other++) {
            floats dx = x - other->x, dy = y - other->y;
            floats weight = weigh(dx, dy, radius + other->radius);
            push_x += dx * weight;
            push_y += dy * weight;
            overlap += weight;
        }
    }
    overlap = greatest(overlap, all(0.0f));
    overlap *= world->mode->crowd.brake;
    push_x *= world->mode->crowd.push;
    push_y *= world->mode->crowd.push;
    uint32_t lanes = md_min_u32(MD_LANES, b->count - from);
    for (uint32_t lane = 0; lane < lanes; lane++) {
        world->rows.push_x[own[lane].row] = push_x[lane];
        world->rows.push_y[own[lane].row] = push_y[lane];
        world->rows.overlap[own[lane].row] = overlap[lane];
    }
}

static void separate(md_world *world, uint32_t first, uint32_t end)
{
    while (first < end) {
        block b = block_at(&world->grid, first, end);
        for (uint32_t from = 0; from < b.count; from += MD_LANES)
            separate_lanes(world, &b, from);
        first += b.count;
    }
}

/* Takes this tick's share out of the knock-back along one axis. */
static inline floats slide(float *knock, ints moving, float share)
{
    floats left = only(moving, load(knock));
    floats travelled = left * share;
    store(knock, left - travelled);
    return travelled;
}

static float move(md_world *world)
{
    const md_columns rows = world->rows;
    const md_crowd_def crowd = world->mode->crowd;
    const md_vec size = world->state->size;
    const uint32_t count = world->state->rows;
    const float seconds = md_seconds(world->state->time_scale);
    const float haste = md_min(world->state->time_scale, 1.0f);
    const floats stride = all(md_longest_stride(world));
    floats longest = {0};
    for (uint32_t i = MD_MAX_PLAYERS; i < count; i += MD_LANES) {
        ints marks = load_ints(rows.marks + i);
        ints loose = ~marked(marks, MD_MARK_ANCHORED);
        /* Without this brake the back of a pack would crush its front into one heap. */
        floats brake = greatest(1.0f - load(rows.overlap + i), all(0.0f));
        floats walk = load(rows.pace + i) * load(world->speed_scales + i) * seconds * brake;
        floats gait = load(rows.gait + i);
        store(rows.gait + i, gait + walk - only(gait >= MD_GAIT_PERIOD, all(MD_GAIT_PERIOD)));

        floats push_x = load(rows.push_x + i), push_y = load(rows.push_y + i);
        floats push =
            only(loose, haste * least(all(1.0f), crowd.max_push /
                                                     greatest(length(push_x, push_y), all(1e-6f))));
        ints sliding =
            loose & (length(load(rows.knock_x + i), load(rows.knock_y + i)) >= MD_SPENT_KNOCK);

        floats from_x = load(rows.x + i), from_y = load(rows.y + i);
        floats dx = load(rows.heading_x + i) * walk + push_x * push +
                    slide(rows.knock_x + i, sliding, crowd.friction * haste);
        floats dy = load(rows.heading_y + i) * walk + push_y * push +
                    slide(rows.knock_y + i, sliding, crowd.friction * haste);
        floats x = from_x + dx, y = from_y + dy;
        store(world->from_x + i, from_x);
        store(world->from_y + i, from_y);

        floats radius = load(rows.radius + i);
        ints within =
            (x >= radius) & (x <= size.x - radius) & (y >= radius) & (y <= size.y - radius);
        ints outside = marked(marks, MD_MARK_OUTSIDE) & ~within;
        floats margin = pick(outside, all(-MD_OUTSKIRTS), radius);
        /* Not even the world's edge may move a wide body farther, or it would pass through walls.
         */
        x = clamp(clamp(x, margin, size.x - margin), from_x - stride, from_x + stride);
        y = clamp(clamp(y, margin, size.y - margin), from_y - stride, from_y + stride);
        store_ints(rows.marks + i, set_mark(marks, MD_MARK_OUTSIDE, outside));
        store(rows.x + i, x);
        store(rows.y + i, y);
        store(rows.step_x + i, x - from_x);
        store(rows.step_y + i, y - from_y);
        longest = greatest(longest, greatest(magnitude(x - from_x), magnitude(y - from_y)));
    }
    float result = 0.0f;
    EACH_LANE(lane)
    {
        result = md_max(result, longest[lane]);
    }
    return result;
}

static uint32_t find_rough(md_world *world)
{
    const md_columns rows = world->rows;
    const md_map *map = &world->map;
    const uint16_t *roughness = map->rough;
    const uint32_t count = world->state->rows;
    const float margin = (MD_WALL_RADIUS + 0.5f) / MD_CELL;
    uint32_t *list = world->listed;
    uint32_t listed = 0;
    for (uint32_t i = MD_MAX_PLAYERS; i < count; i += MD_LANES) {
        floats x =
            clamp(load(rows.x + i) / MD_CELL + 1.0f, all(0.0f), all((float)map->width + 1.5f));
        floats y =
            clamp(load(rows.y + i) / MD_CELL + 1.0f, all(0.0f), all((float)map->height + 1.5f));
        ints column = __builtin_convertvector(x, ints), line = __builtin_convertvector(y, ints);
        ints cells = line * (map->width + 2) + column;
        ints rough = {0};
        EACH_LANE(lane)
        {
            rough[lane] = roughness[cells[lane]];
        }
        x -= __builtin_convertvector(column, floats);
        y -= __builtin_convertvector(line, floats);
        ints east = x > 1.0f - margin, west = x < margin;
        ints south = y > 1.0f - margin, north = y < margin;
        ints near = MD_ROUGH_HERE | (south & MD_ROUGH_SOUTH) | (north & MD_ROUGH_NORTH) |
                    (east & (MD_ROUGH_EAST | (south & MD_ROUGH_SOUTH_EAST) |
                             (north & MD_ROUGH_NORTH_EAST))) |
                    (west & (MD_ROUGH_WEST | (south & MD_ROUGH_SOUTH_WEST) |
                             (north & MD_ROUGH_NORTH_WEST)));
        listed = list_rows(list, listed, i, (rough & near) != 0);
    }
    return without_padding(world, listed);
}

static uint32_t engage(md_world *world)
{
    const md_columns rows = world->rows;
    const uint32_t count = world->state->rows;
    const float ticks = world->state->time_scale;
    uint32_t *list = world->listed;
    uint32_t listed = 0;
    for (uint32_t i = MD_MAX_PLAYERS; i < count; i += MD_LANES) {
        const uint32_t *targets = world->target_rows + i;
        ints marks = load_ints(rows.marks + i);
        ints has_target = load_ints(targets) != lane_rows(i);
        floats apart = length(gather(rows.x, targets) - load(rows.x + i),
                              gather(rows.y, targets) - load(rows.y + i));
        floats reach = load(rows.radius + i) + gather(rows.radius, targets) + world->longest_reach;
        ints may_bite = has_target & marked(marks, MD_MARK_BITES) & (apart <= reach);
        floats bite_timer = load(rows.bite_timer + i) - ticks;
        store(rows.bite_timer + i, pick(may_bite, bite_timer, greatest(bite_timer, all(0.0f))));
        store_ints(rows.marks + i, set_mark(marks, MD_MARK_CONTACT, may_bite));

        floats cooldown = greatest(load(rows.cooldown + i) - ticks, all(0.0f));
        store(rows.cooldown + i, cooldown);
        ints may_shoot = has_target & marked(marks, MD_MARK_SHOOTS) & (cooldown == 0.0f) &
                         (apart <= world->longest_range);
        if (lanes_set(may_bite | may_shoot))
            listed = list_rows(list, listed, i, may_bite | may_shoot);
    }
    return listed;
}

#ifdef MD_KERNELS_AVX2
const md_kernels md_kernels_avx2 = {"avx2",      bounds,         locate,      find_misfits,
                                    find_marked, follow_targets, pace_pauses, steer,
                                    separate,    move,           find_rough,  engage};
#else
const md_kernels md_kernels_portable = {"portable",  bounds,         locate,      find_misfits,
                                        find_marked, follow_targets, pace_pauses, steer,
                                        separate,    move,           find_rough,  engage};
#endif
