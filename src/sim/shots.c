#include "sim/shots.h"

#include "sim/crowd/search.h"
#include "sim/damage.h"
#include "sim/factions.h"
#include "sim/foresight.h"
#include "sim/map/map.h"
#include "sim/rules/rules.h"
#include "sim/stats.h"

#define FLIGHT_MARGIN 64.0f /* how far outside the world a shot flies on */
#define WALL_GAP 1.0f /* how far short of a wall a shot stops, so that its rules act outside it */
#define HOMING_SIGHT 600.0f
#define FLOCK 16  /* shots */
#define HAIL 1024 /* shots */
#define STRIP 256.0f

void md_launch_shot(md_world *world, const md_launch *launch)
{
    md_state *state = world->state;
    uint32_t room = md_is_player(launch->owner) ? world->capacity.shots
                                                : (uint32_t)world->mode->limits.projectiles;
    if (state->shots >= room)
        return;
    const md_projectile_def *def = &world->defs->projectiles[launch->projectile];
    const md_body *owner = md_body_of(world, launch->owner);
    float speed =
        def->speed * launch->speed * (owner ? md_stat_of(world, owner, MD_STAT_SHOT_SPEED) : 1.0f);
    float range = md_distance(launch->aim, launch->position);
    if (def->lobbed && range > 0.0f)
        speed = md_min(speed, range / def->seconds);
    md_vec direction = launch->direction;
    if (launch->spread > 0.0f)
        direction = md_rotate(
            direction, md_direction(md_rng_between(&state->rng, -launch->spread, launch->spread)));
    world->shots[state->shots++] = (md_shot){
        .serial = ++state->serials,
        .def = launch->projectile,
        .side = launch->side,
        .cause = launch->cause,
        .owner = launch->owner,
        .spared = {launch->spared},
        .position = launch->position,
        .origin = launch->position,
        .direction = direction,
        .aim = launch->aim,
        .speed = md_min(speed, MD_TOP_SHOT_SPEED),
        .pierce = def->pierce,
        .depth = launch->depth,
    };
}

md_vec md_muzzle(const md_world *world, uint32_t row, md_vec direction, float distance)
{
    md_vec centre = md_position(world, row);
    return md_short_of_walls(world, centre, md_add(centre, md_scale(direction, distance)),
                             WALL_GAP);
}

float md_fan_angle(float arc, uint32_t count, uint32_t index)
{
    bool ring = arc > MD_TAU - 1e-3f;
    float gap = md_divide(arc, (float)count - (ring ? 0.0f : 1.0f));
    float first = ring || count == 1 ? 0.0f : -arc * 0.5f;
    return first + gap * (float)index;
}

void md_fire_pellets(md_world *world, const md_body *shooter, md_launch *launch,
                     const md_weapon_def *weapon)
{
    md_emit_for(world, shooter,
                (md_event){.kind = MD_EVENT_FIRE,
                           .ref = launch->projectile,
                           .cause = launch->cause,
                           .position = launch->position,
                           .direction = launch->direction});
    md_scope scope = md_scope_of(world, shooter->id);
    md_vec ahead = launch->direction;
    uint32_t count = (uint32_t)weapon->pellets;
    for (scope.index = 0; scope.index < count; scope.index++) {
        launch->direction =
            md_rotate(ahead, md_direction(md_fan_angle(weapon->arc, count, scope.index)));
        launch->speed = md_evaluate(world, &weapon->pellet_speed, &scope);
        md_launch_shot(world, launch);
    }
}

static md_scope scope_of_shot(const md_world *world, const md_shot *shot,
                              const md_projectile_def *def)
{
    md_scope scope = md_scope_of(world, shot->owner);
    scope.here = scope.centre = shot->position;
    scope.direction = shot->direction;
    scope.side = shot->side;
    scope.cause = shot->cause;
    scope.type = def->type;
    scope.self_attacks = true;
    scope.travelled = md_distance(shot->position, shot->origin);
    scope.age = md_seconds(shot->age);
    scope.left = md_max(def->seconds - scope.age, 0.0f);
    scope.depth = shot->depth;
    scope.from_shot = true;
    return scope;
}

static void queue_rule(md_world *world, const md_shot *shot, const md_projectile_def *def,
                       md_trigger trigger)
{
    if (def->on[trigger].count == 0)
        return;
    md_scope scope = scope_of_shot(world, shot, def);
    md_queue(world, &def->on[trigger], &scope);
}

static void home_in(md_world *world, md_shot *shot, float most_turn)
{
    const md_body *target = md_living(world, shot->target);
    if (!target) {
        md_vec around = shot->age == 0.0f ? shot->aim : shot->position;
        shot->target = md_nearest_enemy(world, shot->side, around, HOMING_SIGHT, 0);
        target = md_living(world, shot->target);
    }
    if (!target)
        return;
    md_vec toward = md_sub(md_position(world, target->row), shot->position);
    float angle = md_atan2(md_cross(shot->direction, toward), md_dot(shot->direction, toward));
    md_vec turned =
        md_rotate(shot->direction, md_direction(md_clamp(angle, -most_turn, most_turn)));
    shot->direction = md_unit(turned, shot->direction);
}

static bool spares(const md_world *world, const md_shot *shot, uint32_t row)
{
    md_body_id id = world->rows.id[row];
    for (uint32_t i = 0; i < MD_SHOT_MEMORY; i++) {
        if (id == shot->spared[i])
            return true;
    }
    bool from_player = md_is_player(shot->owner);
    bool hits_own =
        from_player ? world->mode->player_friendly_fire : world->mode->creature_friendly_fire;
    bool own = md_same_side(world, shot->side, world->rows.side[row]);
    return id == shot->owner || (own && !hits_own);
}

/* How far along a path of that length a shot first touches a circle; negative if it never does. */
static float distance_to_touch(const md_shot *shot, float length, md_vec centre, float radius)
{
    md_vec toward = md_sub(centre, shot->position);
    float along = md_dot(toward, shot->direction);
    float aside = md_cross(toward, shot->direction);
    float depth = radius * radius - aside * aside;
    float beyond = along - md_clamp(along, 0.0f, length);
    return beyond * beyond > depth ? -1.0f : md_clamp(along - md_sqrt(depth), 0.0f, length);
}

/* Whether a wall lies between a wide shot, once it has flown that far, and a body at its rim. */
static bool is_sheltered(const md_world *world, const md_shot *shot, float flown, uint32_t row)
{
    md_vec from = md_add(shot->position, md_scale(shot->direction, flown));
    md_vec toward = md_sub(md_position(world, row), from);
    float gap = md_length(toward) - world->rows.radius[row];
    return gap > 0.0f &&
           !md_sees(world, from, md_add(from, md_scale(toward, gap / md_length(toward))));
}

/* One shot's way through this tick. */
typedef struct {
    md_shot *shot;
    const md_projectile_def *def;
    float length;
    bool walled; /* it ends at one */
    md_search search;
    md_sort_key
        *met; /* rows near it, and then those that it touches: the nearest first, then by id */
    uint32_t count;
} flight;

static void plan(const md_world *world, md_shot *shot, flight *way)
{
    float length = shot->speed * md_seconds(md_pace_of_time(world, shot->owner));
    float clear = md_clear_share(world, shot->position,
                                 md_add(shot->position, md_scale(shot->direction, length)));
    way->shot = shot;
    way->def = &world->defs->projectiles[shot->def];
    way->walled = clear < 1.0f;
    way->length = way->walled ? md_max(length * clear - WALL_GAP, 0.0f) : length;
    way->search = md_search_near(world, shot->position,
                                 md_add(shot->position, md_scale(shot->direction, way->length)),
                                 way->def->radius);
}

static void find_nearby(const md_world *world, flight *way)
{
    md_nearby near = way->def->ghost ? (md_nearby){0} : md_run_search(world, &way->search);
    for (way->count = 0; way->count < near.count; way->count++) {
        way->met[way->count] = near.rows[way->count];
        if (md_needs_foresight(world))
            md_foresee_place(world, near.rows[way->count]);
    }
}

static void find_touched(const md_world *world, flight *way)
{
    const md_shot *shot = way->shot;
    uint32_t count = 0;
    for (uint32_t i = 0; i < way->count; i++) {
        uint32_t row = (uint32_t)way->met[i];
        float distance = distance_to_touch(shot, way->length, md_position(world, row),
                                           world->rows.radius[row] + way->def->radius);
        if (distance < 0.0f || spares(world, shot, row) || is_sheltered(world, shot, distance, row))
            continue;
        way->met[count++] = md_key_of(md_order_of(distance), world->rows.id[row]);
        if (md_needs_foresight(world))
            md_foresee_hit(world, row);
    }
    way->count = count;
    if (count > 1)
        md_sort(way->met, count);
}

static void strike(md_world *world, md_shot *shot, const md_projectile_def *def, md_body_id id)
{
    const md_body *victim = md_living(world, id);
    if (!victim)
        return;
    md_scope scope = scope_of_shot(world, shot, def);
    scope.other = id;
    float pool = shot->pierce - 1.0f;
    scope.amount = pool > 0.0f ? pool : md_evaluate(world, &def->damage, &scope);
    md_hit_result result = md_damage(world, (md_hit){
                                                .victim = id,
                                                .source = shot->owner,
                                                .amount = scope.amount,
                                                .type = def->type,
                                                .cause = shot->cause,
                                                .direct = true,
                                                .point = shot->position,
                                                .direction = shot->direction,
                                                .push = def->push,
                                            });
    memmove(&shot->spared[1], &shot->spared[0], sizeof shot->spared - sizeof shot->spared[0]);
    shot->spared[0] = id;
    if (result == MD_HIT_MISSED)
        return;

    shot->pierce = pool - victim->health;
    shot->spent = shot->pierce <= 0.0f || result == MD_HIT_BLOCKED;
    md_emit_for(world, victim,
                (md_event){.kind = MD_EVENT_IMPACT,
                           .ref = shot->def,
                           .other = shot->owner,
                           .cause = shot->cause,
                           .position = shot->position,
                           .direction = shot->direction,
                           .amount = scope.travelled});
    md_queue(world, &def->on[MD_ON_HIT], &scope);
    if (result != MD_HIT_BLOCKED)
        md_trigger_on(world, MD_ON_HIT, &scope);
}

static void travel(md_world *world, const flight *way)
{
    md_shot *shot = way->shot;
    md_vec start = shot->position;
    for (uint32_t i = 0; i < way->count && !shot->spent; i++) {
        float distance = md_value_of(md_key_order(way->met[i]));
        shot->position = md_add(start, md_scale(shot->direction, distance));
        strike(world, shot, way->def, md_key_payload(way->met[i]));
    }
    shot->step = md_scale(shot->direction, way->length);
    shot->position = md_add(start, shot->step);
}

static void strike_wall(md_world *world, md_shot *shot, const md_projectile_def *def)
{
    if (shot->speed > 0.0f)
        md_emit(world, (md_event){.kind = MD_EVENT_WALL_IMPACT,
                                  .ref = shot->def,
                                  .subject = shot->serial,
                                  .other = shot->owner,
                                  .cause = shot->cause,
                                  .position = shot->position,
                                  .direction = shot->direction,
                                  .amount = md_distance(shot->position, shot->origin)});
    shot->speed = 0.0f;
    shot->spent = !def->lobbed;
    if (shot->spent)
        queue_rule(world, shot, def, MD_ON_FINISH);
}

static bool has_left(const md_world *world, const md_shot *shot)
{
    md_vec back = md_sub(md_inside(world, shot->position, -FLIGHT_MARGIN), shot->position);
    return md_dot(back, shot->direction) < 0.0f;
}

static void steer(md_world *world, md_shot *shot)
{
    const md_projectile_def *def = &world->defs->projectiles[shot->def];
    float seconds = md_seconds(md_pace_of_time(world, shot->owner));
    if (def->acceleration != 0.0f)
        shot->speed = md_clamp(shot->speed + def->acceleration * seconds, 0.0f,
                               md_max(def->max_speed, shot->speed));
    if (def->homing > 0.0f)
        home_in(world, shot, def->homing * seconds);
}

static void fly(md_world *world, const flight *way)
{
    md_shot *shot = way->shot;
    const md_projectile_def *def = way->def;
    travel(world, way);
    if (way->walled && !shot->spent)
        strike_wall(world, shot, def);
    if (shot->spent)
        return;
    shot->age += md_pace_of_time(world, shot->owner);
    queue_rule(world, shot, def, MD_ON_TICK);
    bool expired = md_seconds(shot->age) >= def->seconds;
    if (expired)
        queue_rule(world, shot, def, MD_ON_FINISH);
    shot->spent = expired || has_left(world, shot);
}

/* Shots land all over a crowd, and each waiting in turn for its memory would be most of their cost.
 * So several take each step together, and ask for what the next step reads. No hit moves a body, so
 * what they touch is the same as if they flew one by one. Returns how many flew. */
static uint32_t fly_flock(md_world *world, const md_sort_key *order, uint32_t count)
{
    flight ways[FLOCK];
    bool far_flung = world->grid.count && md_needs_foresight(world);
    for (uint32_t i = 0; i < count; i++) {
        plan(world, &world->shots[md_key_payload(order[i])], &ways[i]);
        if (far_flung)
            md_foresee_cells(world, &ways[i].search);
    }
    for (uint32_t i = 0; i < count && far_flung; i++)
        md_foresee_entries(world, &ways[i].search);
    uint32_t flying = 0;
    for (uint32_t used = 0; flying < count && used + world->state->rows <= world->capacity.keys;) {
        ways[flying].met = world->keys + used;
        find_nearby(world, &ways[flying]);
        used += ways[flying++].count;
    }
    for (uint32_t i = 0; i < flying; i++)
        find_touched(world, &ways[i]);
    for (uint32_t i = 0; i < flying && far_flung; i++) {
        if (ways[i].count)
            md_foresee_belongings(world,
                                  &world->bodies[md_slot_of(md_key_payload(ways[i].met[0]))]);
    }
    for (uint32_t i = 0; i < flying; i++)
        fly(world, &ways[i]);
    return flying;
}

void md_phase_shots(md_world *world)
{
    md_shot *shots = world->shots;
    uint32_t count = world->state->shots;
    md_sort_key *order = world->shot_order;
    for (uint32_t i = 0; i < count; i++) {
        steer(world, &shots[i]);
        order[i] = md_key_of((uint32_t)md_to_int(md_max(shots[i].position.y, 0.0f) / STRIP), i);
    }
    /* A hail of them goes a strip of the world at a time, whose bodies lie together in memory. */
    if (count > HAIL)
        md_sort(order, count);
    for (uint32_t i = 0; i < count;)
        i += fly_flock(world, &order[i], md_min_u32(FLOCK, count - i));
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        shots[kept] = shots[i];
        kept += !shots[i].spent;
    }
    world->state->shots = kept;
}
