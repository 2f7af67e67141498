#include "bot/glimpse.h"

#include "bot/taste.h"

#define CORNER_RANGE 150.0f /* an enemy on the move this near is a threat even behind a wall */
#define CALL_WORTH 3.0f
#define MOST_OBJECTIVES 16

static const md_vec half_screen = {640.0f, 360.0f};

static float screen_centre(float position, float half, float world)
{
    return world < 2.0f * half ? world / 2.0f : md_clamp(position, half, world - half);
}

bool md_glimpse_covers(const md_glimpse *glimpse, md_vec middle, float half_side)
{
    /* No branch between the two: this runs for every body in the world. */
    float beyond_x = md_abs(middle.x - glimpse->centre.x) - half_screen.x;
    float beyond_y = md_abs(middle.y - glimpse->centre.y) - half_screen.y;
    return md_max(beyond_x, beyond_y) <= half_side;
}

float md_room_before(const md_sighting *thing, md_vec from, md_vec way, float radius, float length)
{
    md_vec offset = md_sub(thing->position, from);
    float along = md_dot(offset, way);
    float aside = md_cross(offset, way);
    float touching = radius + thing->radius;
    if (along <= 0.0f || md_abs(aside) >= touching)
        return length;
    return md_clamp(along - md_sqrt(touching * touching - aside * aside), 0.0f, length);
}

static bool comes_before(const md_sighting *a, const md_sighting *b)
{
    return a->distance < b->distance || (a->distance == b->distance && a->name < b->name);
}

/* When there is no room, the farthest is forgotten. */
static void keep_in_mind(md_sightings *kept, md_sighting seen)
{
    if (kept->count < MD_GLIMPSE_MOST)
        kept->count++;
    else if (!comes_before(&seen, &kept->items[MD_GLIMPSE_MOST - 1]))
        return;
    uint32_t place = kept->count - 1;
    for (; place > 0 && comes_before(&seen, &kept->items[place - 1]); place--)
        kept->items[place] = kept->items[place - 1];
    kept->items[place] = seen;
}

static md_sighting sight(const md_situation *now, uint32_t name, md_vec position, float radius)
{
    return (md_sighting){
        .name = name,
        .distance = md_distance(position, now->body.position),
        .position = position,
        .radius = radius,
    };
}

static uint32_t sector_of(md_vec offset)
{
    float turns = md_atan2(offset.y, offset.x) / MD_TAU + 1.0f;
    return (uint32_t)md_to_int(turns * MD_GLIMPSE_SECTORS + 0.5f) % MD_GLIMPSE_SECTORS;
}

static void see_body(md_glimpse *glimpse, const md_world *world, const md_situation *now,
                     const md_body_view *body)
{
    const md_defs *defs = now->run.defs;
    md_sighting seen = sight(now, body->id, body->position, body->radius);
    seen.velocity = md_scale(body->step, MD_TICK_RATE);
    if (defs->bodies[body->type].prop) {
        seen.blast = md_blast_radius(defs->creatures[body->creature].on);
        keep_in_mind(&glimpse->props, seen);
    }
    if (body->target != now->body.id && !md_view_hostile(world, body->id, now->body.id))
        return;

    bool coming = seen.distance < CORNER_RANGE && md_length(seen.velocity) > 0.0f;
    bool threat = coming || md_view_clear_share(world, now->body.position, body->position) == 1.0f;
    keep_in_mind(threat ? &glimpse->enemies : &glimpse->lurkers, seen);
    uint32_t *crowd = &glimpse->crowd[sector_of(md_sub(body->position, now->body.position))];
    *crowd = md_min_u32(*crowd + threat, MD_GLIMPSE_CROWD);
}

static void see_bodies(md_glimpse *glimpse, const md_world *world, const md_situation *now)
{
    md_bodies_view bodies = md_view_bodies(world);
    for (uint32_t row = MD_MAX_PLAYERS; row < bodies.count; row++) {
        if (md_glimpse_covers(glimpse, (md_vec){bodies.x[row], bodies.y[row]},
                              bodies.radius[row])) {
            md_body_view body = md_view_body_at(world, row);
            see_body(glimpse, world, now, &body);
        }
    }
}

static void see_shots(md_glimpse *glimpse, const md_world *world, const md_situation *now)
{
    uint32_t count = md_view_shot_count(world);
    for (uint32_t row = 0; row < count; row++) {
        md_shot_view shot = md_view_shot(world, row);
        float radius = now->run.defs->projectiles[shot.projectile].radius;
        if (shot.from_player || !md_glimpse_covers(glimpse, shot.position, radius))
            continue;
        md_sighting seen = sight(now, shot.serial, shot.position, radius);
        seen.velocity = md_scale(shot.step, MD_TICK_RATE);
        keep_in_mind(&glimpse->shots, seen);
    }
}

static void see_pickups(md_glimpse *glimpse, const md_world *world, const md_situation *now)
{
    uint32_t count = md_view_item_count(world);
    for (uint32_t row = 0; row < count; row++) {
        md_item_view item = md_view_item(world, row);
        float radius = now->run.defs->items[item.item].radius;
        if (!md_glimpse_covers(glimpse, item.position, radius) ||
            !md_view_would_take(world, now->body.id, row))
            continue;
        md_sighting seen = sight(now, item.serial, item.position, radius);
        seen.worth = md_item_worth(now, &item);
        keep_in_mind(&glimpse->pickups, seen);
    }
}

static void be_drawn_to(md_glimpse *glimpse, const md_situation *now, uint32_t name, md_vec place)
{
    md_sighting seen = sight(now, name, place, 0.0f);
    seen.worth = CALL_WORTH;
    keep_in_mind(&glimpse->pickups, seen);
}

/* The HUD points to these, and to the other players, on the screen or off it. */
static void see_objectives(md_glimpse *glimpse, const md_world *world, const md_situation *now)
{
    md_objective_view objectives[MOST_OBJECTIVES];
    uint32_t count = md_view_objectives(world, objectives, MOST_OBJECTIVES);
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t mark = 0; mark < objectives[i].destinations; mark++)
            be_drawn_to(glimpse, now, objectives[i].status, objectives[i].marks[mark].position);
}

static void see_fellows(md_glimpse *glimpse, const md_world *world, const md_situation *now)
{
    for (uint32_t row = 0; row < MD_MAX_PLAYERS; row++) {
        md_body_view fellow = md_view_body_at(world, row);
        if (!fellow.id || fellow.id == now->body.id)
            continue;
        md_sighting seen = sight(now, fellow.id, fellow.position, fellow.radius);
        seen.velocity = md_scale(fellow.step, MD_TICK_RATE);
        if (fellow.alive)
            keep_in_mind(&glimpse->fellows, seen);
        else if (now->run.defs->modes[now->run.mode].rescue.seconds > 0.0f)
            be_drawn_to(glimpse, now, fellow.id, fellow.position);
    }
}

static md_ground ground_at(const md_world *world, md_spot spot)
{
    md_ground ground = {.cell = md_view_cell(world, spot.column, spot.line)};
    if (ground.cell.fixture) {
        md_fixture_view fixture = md_view_fixture(world, ground.cell.fixture);
        ground.area = fixture.area;
        ground.opening = fixture.opening;
        ground.moving = fixture.step != 0.0f;
        ground.spent = fixture.spent;
    }
    return ground;
}

static void see_ground(md_glimpse *glimpse, const md_world *world, const md_situation *now)
{
    md_vec near = md_sub(glimpse->centre, half_screen);
    md_vec far = md_add(glimpse->centre, half_screen);
    md_spot first = md_spot_at((md_vec){md_max(near.x, 0.0f), md_max(near.y, 0.0f)});
    md_spot last = md_spot_at(
        (md_vec){md_min(far.x, now->run.size.x) - 1.0f, md_min(far.y, now->run.size.y) - 1.0f});
    glimpse->corner = first;
    glimpse->columns = last.column - first.column + 1;
    glimpse->lines = last.line - first.line + 1;
    for (int32_t y = 0; y < glimpse->lines; y++)
        for (int32_t x = 0; x < glimpse->columns; x++)
            glimpse->ground[y][x] = ground_at(world, (md_spot){first.column + x, first.line + y});
}

void md_glimpse_take(md_glimpse *glimpse, const md_world *world, const md_situation *now)
{
    *glimpse = (md_glimpse){
        .tick = now->run.tick,
        .centre = {screen_centre(now->body.position.x, half_screen.x, now->run.size.x),
                   screen_centre(now->body.position.y, half_screen.y, now->run.size.y)},
    };
    see_bodies(glimpse, world, now);
    see_shots(glimpse, world, now);
    see_pickups(glimpse, world, now);
    see_objectives(glimpse, world, now);
    see_fellows(glimpse, world, now);
    if (now->run.map)
        see_ground(glimpse, world, now);
}
