#include "bot/glimpse.h"

#include "bot/taste.h"

#define CORNER_RANGE 150.0f /* an enemy on the move this near is a threat even behind a wall */
#define CALL_WORTH 3.0f
#define WIDEST_BLOW 500.0f   /* there is no walking out of a wider one */
#define LONGEST_WARNING 4.0f /* seconds */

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

static uint32_t sector_of(md_vec offset)
{
    float turns = md_atan2(offset.y, offset.x) / MD_TAU + 1.0f;
    return (uint32_t)md_to_int(turns * MD_GLIMPSE_SECTORS + 0.5f) % MD_GLIMPSE_SECTORS;
}

static void see_blow(md_glimpse *glimpse, md_sighting where, float radius, float seconds)
{
    where.radius = radius;
    where.seconds = seconds;
    if (radius > 0.0f && radius < WIDEST_BLOW && seconds >= 0.0f && seconds < LONGEST_WARNING)
        md_keep_in_mind(&glimpse->blows, where);
}

/* A wind-up is a status that does harm as it ends. */
static void see_wind_up(md_glimpse *glimpse, const md_world *world, const md_situation *now,
                        const md_sighting *enemy)
{
    md_status_view worn[MD_MOST_STATUSES];
    uint32_t count = md_view_statuses(world, enemy->name, worn, MD_MOST_STATUSES);
    for (uint32_t i = 0; i < count; i++) {
        const md_actions *finish = &now->run.defs->statuses[worn[i].status].on[MD_ON_FINISH];
        see_blow(glimpse, *enemy, md_harm_radius(finish), worn[i].left);
    }
}

static bool is_spared(const md_situation *now, const md_body_view *body)
{
    const md_defs *defs = now->run.defs;
    return !defs->modes[now->run.mode].player_friendly_fire &&
           (defs->sides[defs->bodies[body->type].side] &
            defs->sides[defs->bodies[now->body.type].side]) != 0;
}

static void see_body(md_glimpse *glimpse, const md_world *world, const md_situation *now,
                     const md_body_view *body)
{
    md_sighting seen = md_sight_body(world, now, body);
    bool ward = now->on_mission && md_is_ward(now, body->creature);
    const md_bot_call *quarry = md_calls_naming(&glimpse->calls, MD_CALL_SLAY, body->id);
    quarry = quarry ? quarry : md_calls_naming(&glimpse->calls, MD_CALL_HUNT, body->id);
    seen.sturdy = quarry ? quarry->mark.sturdy : seen.sturdy;
    if (seen.prop)
        md_keep_in_mind(&glimpse->props, seen);
    if (ward || (body->target != now->body.id && !md_view_hostile(world, body->id, now->body.id))) {
        if (now->on_mission && !seen.prop && !quarry && !is_spared(now, body))
            md_keep_in_mind(&glimpse->bystanders, seen);
        return;
    }

    bool coming = seen.distance < CORNER_RANGE && md_length(seen.velocity) > 0.0f;
    bool in_sight = (coming && !now->on_mission) ||
                    md_view_clear_share(world, now->body.position, body->position) == 1.0f;
    bool threat = coming || in_sight;
    seen.hidden = now->on_mission && !in_sight;
    md_keep_in_mind(threat ? &glimpse->enemies : &glimpse->lurkers, seen);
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
    for (uint32_t i = 0; i < glimpse->enemies.count && now->on_mission; i++)
        see_wind_up(glimpse, world, now, &glimpse->enemies.items[i]);
}

static void see_shots(md_glimpse *glimpse, const md_world *world, const md_situation *now)
{
    uint32_t count = md_view_shot_count(world);
    for (uint32_t row = 0; row < count; row++) {
        md_shot_view shot = md_view_shot(world, row);
        const md_projectile_def *def = &now->run.defs->projectiles[shot.projectile];
        float radius = def->radius;
        if (shot.from_player || !md_glimpse_covers(glimpse, shot.position, radius))
            continue;
        md_sighting seen = md_sight(now, shot.serial, shot.position, radius);
        seen.velocity = md_scale(shot.step, MD_TICK_RATE);
        md_keep_in_mind(&glimpse->shots, seen);
        if (now->on_mission && def->ghost)
            see_blow(glimpse, seen, md_harm_radius(&def->on[MD_ON_FINISH]),
                     def->seconds - shot.age);
    }
}

static void see_pickups(md_glimpse *glimpse, const md_world *world, const md_situation *now)
{
    uint32_t count = md_view_item_count(world);
    for (uint32_t row = 0; row < count; row++) {
        md_item_view item = md_view_item(world, row);
        const md_item_def *def = &now->run.defs->items[item.item];
        if (!md_glimpse_covers(glimpse, item.position, def->radius))
            continue;
        md_sighting seen = md_sight(now, item.serial, item.position, def->radius);
        seen.type = item.item;
        seen.seconds = item.hidden ? item.left : 0.0f;
        if (now->on_mission && (def->kind == MD_ITEM_HEALTH || def->kind == MD_ITEM_AMMO))
            md_keep_in_mind(&glimpse->supplies, seen);
        if (!md_view_would_take(world, now->body.id, row))
            continue;
        seen.worth = md_item_worth(now, &item);
        md_keep_in_mind(&glimpse->pickups, seen);
    }
}

static void be_drawn_to(md_glimpse *glimpse, const md_situation *now, uint32_t name, md_vec place)
{
    md_sighting seen = md_sight(now, name, place, 0.0f);
    seen.worth = CALL_WORTH;
    md_keep_in_mind(&glimpse->pickups, seen);
}

/* The HUD points to these, and to the other players, on the screen or off it. */
static void see_objectives(md_glimpse *glimpse, const md_world *world, const md_situation *now)
{
    md_objective_view objectives[MD_MOST_OBJECTIVES];
    uint32_t count = md_view_objectives(world, objectives, MD_MOST_OBJECTIVES);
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
        md_sighting seen = md_sight(now, fellow.id, fellow.position, fellow.radius);
        seen.velocity = md_scale(fellow.step, MD_TICK_RATE);
        if (fellow.alive)
            md_keep_in_mind(&glimpse->fellows, seen);
        else if (!now->on_mission && now->run.defs->modes[now->run.mode].rescue.seconds > 0.0f)
            be_drawn_to(glimpse, now, fellow.id, fellow.position);
    }
}

static md_seen_ground ground_at(const md_world *world, md_spot spot)
{
    md_seen_ground ground = {.cell = md_view_cell(world, spot.column, spot.line)};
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

static md_vec screen_for(const md_situation *now, md_vec position)
{
    return (md_vec){screen_centre(position.x, half_screen.x, now->run.size.x),
                    screen_centre(position.y, half_screen.y, now->run.size.y)};
}

bool md_glimpse_would_cover(const md_situation *now, md_vec from, md_vec point)
{
    md_vec offset = md_sub(point, screen_for(now, from));
    return md_abs(offset.x) < half_screen.x && md_abs(offset.y) < half_screen.y;
}

void md_glimpse_take(md_glimpse *glimpse, const md_world *world, const md_situation *now)
{
    *glimpse = (md_glimpse){
        .tick = now->run.tick,
        .centre = screen_for(now, now->body.position),
    };
    if (now->on_mission)
        md_calls_read(&glimpse->calls, world, now);
    see_bodies(glimpse, world, now);
    see_shots(glimpse, world, now);
    see_pickups(glimpse, world, now);
    if (!now->on_mission)
        see_objectives(glimpse, world, now);
    see_fellows(glimpse, world, now);
    if (now->run.map)
        see_ground(glimpse, world, now);
}
