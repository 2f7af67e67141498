#include "bot/glimpse.h"

#include "bot/taste.h"

static const md_vec half_screen = {640.0f, 360.0f};

typedef struct {
    const md_world *world;
    const md_player_view *player;
    md_run_view run;
    md_body_view body;
    md_vec centre; /* of the screen */
} onlooker;

static float screen_centre(float position, float half, float world)
{
    return world < 2.0f * half ? world / 2.0f : md_clamp(position, half, world - half);
}

static bool on_screen(md_vec centre, md_vec position, float radius)
{
    /* No branch between the two: this runs for every body in the world. */
    float beyond_x = md_abs(position.x - centre.x) - half_screen.x;
    float beyond_y = md_abs(position.y - centre.y) - half_screen.y;
    return md_max(beyond_x, beyond_y) < radius;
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

static md_sighting sight(const onlooker *me, uint32_t name, md_vec position, float radius)
{
    return (md_sighting){
        .name = name,
        .distance = md_distance(position, me->body.position),
        .position = position,
        .radius = radius,
    };
}

static uint32_t sector_of(md_vec offset)
{
    float turns = md_atan2(offset.y, offset.x) / MD_TAU + 1.0f;
    return (uint32_t)md_to_int(turns * MD_GLIMPSE_SECTORS + 0.5f) % MD_GLIMPSE_SECTORS;
}

static void see_enemies(const onlooker *me, md_glimpse *glimpse)
{
    md_bodies_view bodies = md_view_bodies(me->world);
    for (uint32_t row = MD_MAX_PLAYERS; row < bodies.count; row++) {
        md_vec position = {bodies.x[row], bodies.y[row]};
        if (!on_screen(me->centre, position, bodies.radius[row]) ||
            !md_view_hostile(me->world, bodies.id[row], me->body.id))
            continue;
        keep_in_mind(&glimpse->enemies, sight(me, bodies.id[row], position, bodies.radius[row]));
        uint32_t *crowd = &glimpse->crowd[sector_of(md_sub(position, me->body.position))];
        *crowd = md_min_u32(*crowd + 1, MD_GLIMPSE_CROWD);
    }
    for (uint32_t i = 0; i < glimpse->enemies.count; i++) {
        md_sighting *enemy = &glimpse->enemies.items[i];
        enemy->velocity = md_scale(md_view_body(me->world, enemy->name).step, MD_TICK_RATE);
    }
}

static void see_shots(const onlooker *me, md_glimpse *glimpse)
{
    uint32_t count = md_view_shot_count(me->world);
    for (uint32_t row = 0; row < count; row++) {
        md_shot_view shot = md_view_shot(me->world, row);
        float radius = me->run.defs->projectiles[shot.projectile].radius;
        if (shot.from_player || !on_screen(me->centre, shot.position, radius))
            continue;
        md_sighting seen = sight(me, shot.serial, shot.position, radius);
        seen.velocity = md_scale(shot.step, MD_TICK_RATE);
        keep_in_mind(&glimpse->shots, seen);
    }
}

static void see_pickups(const onlooker *me, md_glimpse *glimpse)
{
    const md_defs *defs = me->run.defs;
    float wounds = 1.0f - md_divide(me->body.health, me->body.max_health);
    uint32_t count = md_view_item_count(me->world);
    for (uint32_t row = 0; row < count; row++) {
        md_item_view item = md_view_item(me->world, row);
        float radius = defs->items[item.item].radius;
        if (!on_screen(me->centre, item.position, radius))
            continue;
        md_sighting seen = sight(me, item.serial, item.position, radius);
        seen.worth = md_item_worth(defs, &item, me->player->weapon, wounds);
        keep_in_mind(&glimpse->pickups, seen);
    }
}

void md_glimpse_take(md_glimpse *glimpse, const md_world *world, const md_player_view *player)
{
    onlooker me = {
        .world = world,
        .player = player,
        .run = md_view_run(world),
        .body = md_view_body(world, player->body),
    };
    me.centre = (md_vec){screen_centre(me.body.position.x, half_screen.x, me.run.size.x),
                         screen_centre(me.body.position.y, half_screen.y, me.run.size.y)};
    *glimpse = (md_glimpse){.tick = me.run.tick};
    see_enemies(&me, glimpse);
    see_shots(&me, glimpse);
    see_pickups(&me, glimpse);
}
