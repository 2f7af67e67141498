#include "sim/spawn.h"

#include "sim/bodies.h"
#include "sim/crowd/crowd.h"
#include "sim/guns.h"
#include "sim/map/map.h"
#include "sim/rules/rules.h"
#include "sim/stats.h"

static uint32_t roll_tint(const md_world *world, md_body_id id, const md_tint_def *tint)
{
    md_rng rng = md_rng_for(world, id, MD_DRAW_TINT);
    md_scope scope = md_scope_of(world, id);
    scope.rng = &rng;
    const md_formula *channels[] = {&tint->red, &tint->green, &tint->blue, &tint->alpha};
    uint32_t packed = 0;
    for (size_t i = 0; i < MD_COUNT(channels); i++)
        packed = packed << 8 |
                 (uint32_t)md_floor(md_evaluate(world, channels[i], &scope) * 255.0f + 0.5f);
    return packed;
}

static void start_behaviours(md_world *world, md_body *body, const md_creature_def *def,
                             const md_scope *scope)
{
    md_columns *rows = &world->rows;
    uint32_t row = body->row;
    rows->steering[row] = (uint8_t)def->steering;
    rows->flank[row] = (uint8_t)md_rng_below(scope->rng, MD_FLANK_ANGLES);
    if (!md_formula_is_zero(&def->stop_and_go.run)) {
        rows->marks[row] |= MD_MARK_DARTS;
        rows->pause[row] = md_ticks(md_evaluate(world, &def->stop_and_go.run, scope));
    }
    if (def->steering == MD_STEER_HOLD)
        rows->pause[row] = md_ticks(def->hold);
    if (def->armour) {
        md_kit *kit = md_kit_of(world, body);
        kit->armour = def->armour;
        kit->armour_points = world->defs->armours[def->armour].max_points;
    }
    if (def->ranged.weapon && row >= MD_MAX_PLAYERS)
        md_kit_of(world, body)->gun = md_ready_gun(world, body, md_new_gun(def->ranged.weapon));
    if (def->ranged.projectile || def->ranged.weapon)
        rows->cooldown[row] = md_ticks(md_evaluate(world, &def->ranged.interval, scope));
    if (def->spawner.creature && row >= MD_MAX_PLAYERS) {
        rows->marks[row] |= MD_MARK_BREEDS;
        md_kit_of(world, body)->spawn_timer = md_ticks(def->spawner.first);
    }
}

static void fill(md_world *world, md_body *body, md_ref creature, md_vec position, md_vec heading)
{
    const md_creature_def *def = &world->defs->creatures[creature];
    const md_body_def *type = &world->defs->bodies[def->body];
    md_columns *rows = &world->rows;
    uint32_t row = body->row;
    rows->creature[row] = creature;
    rows->side[row] = type->side;
    rows->marks[row] = MD_MARK_NEW | (type->prop && row >= MD_MAX_PLAYERS ? MD_MARK_PROP : 0);
    md_body_place(world, row, position);
    rows->z[row] += type->hover;
    rows->heading_x[row] = heading.x;
    rows->heading_y[row] = heading.y;
    rows->point_x[row] = rows->x[row];
    rows->point_y[row] = rows->y[row];

    md_scope scope = md_scope_of(world, body->id);
    body->size = md_evaluate(world, &def->size, &scope);
    body->health = body->max_health = md_evaluate(world, &def->health, &scope);
    md_index_body(world, body);
    body->speed = md_evaluate(world, &def->speed, &scope);
    body->bite = md_evaluate(world, &def->bite, &scope);
    body->reward = md_evaluate(world, &def->reward, &scope);
    body->tint = roll_tint(world, body->id, &def->tint);
    start_behaviours(world, body, def, &scope);
}

/* For a body whose base values are final. */
static void announce(md_world *world, const md_body *body)
{
    md_ref creature = world->rows.creature[body->row];
    md_derive_body(world, body);
    world->census[creature] += !md_is_player(body->id);
    if (md_is_creature(world, body->row)) {
        md_count_up(&world->state->spawned, 1);
        world->state->alive++;
    }
    md_emit_for(world, body, (md_event){.kind = MD_EVENT_SPAWN, .ref = creature});
    md_scope scope = md_scope_of(world, body->id);
    scope.cause = (md_cause){MD_KIND_CREATURE, creature};
    md_queue(world, &md_template(world, body->row)->on[MD_ON_START], &scope);
}

static md_body *spawn_one(md_world *world, md_ref creature, md_vec position, float heading)
{
    md_body *body = md_body_claim(world);
    if (!body)
        return NULL;
    if (heading < 0.0f)
        heading = md_rng_between(&world->state->rng, 0.0f, MD_TAU);
    fill(world, body, creature, position, md_direction(heading));
    announce(world, body);
    return body;
}

static void spawn_followers(md_world *world, md_body *leader, const md_followers *def,
                            float heading)
{
    md_scope scope = md_scope_of(world, leader->id);
    const md_body *last = leader;
    for (scope.index = 0; scope.index < (uint32_t)def->count; scope.index++) {
        const md_body *link = def->chain ? last : leader;
        md_vec offset;
        offset.x = md_evaluate(world, &def->x, &scope);
        offset.y = md_evaluate(world, &def->y, &scope);
        md_vec anchor = md_position(world, link->row);
        md_vec post = md_short_of_walls(world, anchor, md_add(anchor, offset), MD_WALL_RADIUS);
        md_body *follower = spawn_one(world, def->creature, post, heading);
        if (!follower)
            break;
        md_link(world, follower->row, link->id, offset);
        last = follower;
    }
    if (def->loop && last != leader)
        md_link(world, leader->row, last->id, (md_vec){0});
}

md_body_id md_spawn(md_world *world, md_ref creature, md_vec position, float heading)
{
    md_body *leader = spawn_one(world, creature, position, heading);
    if (!leader)
        return 0;
    const md_creature_def *def = &world->defs->creatures[creature];
    for (uint32_t i = 0; i < def->followers.count; i++)
        spawn_followers(world, leader, &def->followers.items[i], heading);
    return leader->id;
}

md_body *md_respawn_player(md_world *world, uint32_t number, md_vec position)
{
    md_body *body = md_body_claim_player(world, number);
    fill(world, body, world->mode->player, position, (md_vec){1.0f, 0.0f});
    return body;
}

md_body *md_spawn_player(md_world *world, uint32_t number, md_vec position)
{
    md_body *body = md_respawn_player(world, number, position);
    announce(world, body);
    return body;
}

void md_split(md_world *world, const md_body *parent)
{
    const md_split_def *split = &md_template(world, parent->row)->split;
    if (parent->size <= split->above_size)
        return;
    for (int32_t i = 0; i < split->count; i++) {
        md_body *child = md_body_claim(world);
        if (!child)
            return;
        /* Evenly round the parent, starting square to the way it faced. */
        md_vec turn = md_direction(MD_TAU * (0.25f + (float)i / (float)split->count));
        fill(world, child, world->rows.creature[parent->row], md_position(world, parent->row),
             md_rotate(md_heading(world, parent->row), turn));
        child->size = md_max(parent->size - split->shrink, 1.0f);
        child->max_health = md_clamp(parent->max_health * split->health_share, 0.001f, MD_MOST);
        child->health = child->max_health;
        child->speed = md_clamp(parent->speed + split->speed_gain, 0.0f, MD_TOP_SPEED);
        child->bite = md_min(parent->bite * split->bite_share, MD_MOST);
        child->reward = md_min(parent->reward * split->reward_share, MD_MOST);
        child->tint = parent->tint;
        announce(world, child);
    }
}

void md_phase_spawn_slots(md_world *world)
{
    uint32_t due = 0;
    for (uint32_t i = 0, count = md_list_marked(world, MD_MARK_BREEDS); i < count; i++) {
        uint32_t row = world->listed[i];
        md_kit *kit = &world->kits[md_body_at(world, row)->kit];
        const md_spawner_def *spawner = &md_template(world, row)->spawner;
        if (md_marked(world, row, MD_MARK_DISARMED | MD_MARK_ASLEEP))
            continue;
        kit->spawn_timer -= world->state->time_scale;
        if (kit->spawn_timer >= 0.0f)
            continue;
        kit->spawn_timer += md_ticks(spawner->interval);
        if (kit->spawned < (uint32_t)spawner->limit) {
            kit->spawned++;
            world->keys[due++] = md_key_of(kit->owner, row);
        }
    }
    md_sort(world->keys, due);
    for (uint32_t i = 0; i < due; i++) {
        uint32_t row = md_key_payload(world->keys[i]);
        md_spawn(world, md_template(world, row)->spawner.creature, md_position(world, row),
                 MD_ANY_HEADING);
    }
}
