/* The machine that runs formulas. */
#include "defs/arithmetic.h"
#include "defs/schema.h"
#include "sim/factions.h"
#include "sim/guns.h"
#include "sim/inventory.h"
#include "sim/items.h"
#include "sim/statuses.h"

#define LARGEST 1e18f /* the product of two such values is still finite */

static float players_joined(const md_world *world)
{
    const md_state *state = world->state;
    if (state->rows == 0) /* the world's size is worked out before anyone has joined */
        return (float)world->setup.players;
    uint32_t count = 0;
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        count += state->players[i].joined;
    return (float)count;
}

static float read_var(const md_world *world, md_var var, const md_scope *scope)
{
    const md_state *state = world->state;
    switch (var) {
    case MD_VAR_TIME:
        return md_world_seconds(world);
    case MD_VAR_DT:
        return scope->dt;
    case MD_VAR_XP:
        return (float)state->xp;
    case MD_VAR_LEVEL:
        return (float)state->level;
    case MD_VAR_KILLS:
        return (float)state->kills;
    case MD_VAR_ALIVE:
        return (float)state->alive;
    case MD_VAR_CAPACITY:
        return (float)world->setup.creatures;
    case MD_VAR_PLAYERS:
        return players_joined(world);
    case MD_VAR_WIDTH:
        return state->size.x;
    case MD_VAR_HEIGHT:
        return state->size.y;
    case MD_VAR_X:
        return scope->here.x;
    case MD_VAR_Y:
        return scope->here.y;
    case MD_VAR_INDEX:
        return (float)scope->index;
    case MD_VAR_AMOUNT:
        return scope->amount;
    case MD_VAR_STRENGTH:
        return scope->status ? world->statuses[scope->status].strength : 1.0f;
    case MD_VAR_LEFT:
        return scope->left;
    case MD_VAR_TRAVELLED:
        return scope->travelled;
    case MD_VAR_AGE:
        return scope->age;
    case MD_VAR_DEPTH:
        return (float)scope->depth;
    case MD_VAR_DIFFICULTY:
        return world->defs->difficulties[world->setup.difficulty].rank;
    case MD_VAR_STAGE:
        return (float)(state->mission.stage + 1);
    case MD_VAR_ENEMIES:
        return (float)state->mission.enemies;
    case MD_VAR_COUNT:
        break;
    }
    return 0.0f;
}

static float read_gun(const md_world *world, const md_gun *gun, md_property property)
{
    if (!gun)
        return 0.0f;
    const md_weapon_def *def = &world->defs->weapons[gun->weapon];
    switch (property) {
    case MD_PROPERTY_RELOADING:
        return gun->reload_total > 0.0f;
    case MD_PROPERTY_RELOADED:
        return md_reloaded(gun);
    case MD_PROPERTY_RELOAD_TIME:
        return def->reload;
    case MD_PROPERTY_ROUNDS:
        return gun->rounds;
    case MD_PROPERTY_CLIP:
        return (float)def->clip;
    case MD_PROPERTY_PELLETS:
        return (float)def->pellets;
    case MD_PROPERTY_INTERVAL:
        return def->interval;
    case MD_PROPERTY_SHOT_HEAT:
        return def->heat;
    default:
        return 0.0f;
    }
}

static float read_place(md_vec position, md_property property, const md_scope *scope)
{
    switch (property) {
    case MD_PROPERTY_X:
        return position.x;
    case MD_PROPERTY_Y:
        return position.y;
    case MD_PROPERTY_DISTANCE:
        return md_distance(position, scope->centre);
    default:
        return 0.0f;
    }
}

static float read_body(const md_world *world, const md_body *body, md_property property,
                       const md_scope *scope)
{
    const md_player *player = md_player_of(world, body->id);
    switch (property) {
    case MD_PROPERTY_SIZE:
        return body->size;
    case MD_PROPERTY_HEALTH:
        return body->health;
    case MD_PROPERTY_MAX_HEALTH:
        return body->max_health;
    case MD_PROPERTY_SPEED:
        return body->speed;
    case MD_PROPERTY_BITE:
        return body->bite;
    case MD_PROPERTY_REWARD:
        return body->reward;
    case MD_PROPERTY_X:
    case MD_PROPERTY_Y:
    case MD_PROPERTY_DISTANCE:
        return read_place(md_position(world, body->row), property, scope);
    case MD_PROPERTY_IS_PLAYER:
        return player != NULL;
    case MD_PROPERTY_IS_CREATURE:
        return md_is_creature(world, body->row);
    case MD_PROPERTY_ASLEEP:
        return md_marked(world, body->row, MD_MARK_ASLEEP);
    case MD_PROPERTY_ARMOUR:
        return world->kits[body->kit].armour_points;
    case MD_PROPERTY_STILL:
        return player ? md_seconds((float)player->still) : 0.0f;
    case MD_PROPERTY_FIRING:
        return player && (player->buttons & MD_BUTTON_FIRE);
    case MD_PROPERTY_PICKS:
        return player ? (float)player->picks : 0.0f;
    default:
        return read_gun(world, md_gun_of(world, body->id), property);
    }
}

/* Everything about a body that is not there reads as 0. */
static float ask_about_subject(const md_world *world, md_op op, const md_scope *scope)
{
    const md_body_id subjects[MD_SUBJECT_COUNT] = {scope->self, scope->other, scope->it};
    const md_body *body = md_body_of(world, subjects[op.subject]);
    if (op.code == MD_OP_PROPERTY && op.subject == MD_SUBJECT_IT && scope->item)
        return read_place(md_position_of_it(world, scope), op.index, scope);
    if (!body)
        return 0.0f;
    const md_player *player = md_player_of(world, body->id);
    switch (op.code) {
    case MD_OP_PROPERTY:
        return read_body(world, body, op.index, scope);
    case MD_OP_HAS:
        return md_has_status(world, body, op.index);
    case MD_OP_HOLDS:
        return md_weapon_in_hand(world, body) == op.index;
    case MD_OP_OWNS:
        return md_owns(world, body, op.index);
    case MD_OP_CARRIES:
        return player ? (float)md_carried(player, op.index) : 0.0f;
    case MD_OP_USES:
        return world->defs->weapons[md_weapon_in_hand(world, body)].ammo == op.index;
    case MD_OP_IS:
        return world->rows.type[body->row] == op.index;
    default:
        return md_side_has(world, world->rows.side[body->row], op.index);
    }
}

static float shots_flying(const md_world *world, md_ref projectile)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->state->shots; i++)
        count += world->shots[i].def == projectile;
    return (float)count;
}

static float leaf(const md_world *world, md_op op, const md_scope *scope)
{
    switch (op.code) {

    case MD_OP_VAR:
        return read_var(world, op.index, scope);
    case MD_OP_VARIABLE:
        return world->state->variables[op.index];
    case MD_OP_MEMORY:
        return scope->status ? world->statuses[scope->status].memory[op.index] : 0.0f;
    case MD_OP_WEARERS:
        return (float)world->wearers[op.index];
    case MD_OP_LYING:
        return (float)md_items_lying(world, op.index);
    case MD_OP_FLYING:
        return shots_flying(world, op.index);
    case MD_OP_LIVING:
        return (float)world->census[op.index];
    case MD_OP_DAMAGE_IS:
        return scope->type == op.index;
    default:
        return ask_about_subject(world, op, scope);
    }
}

static float roll_dice(md_rng *rng, float a, float b)
{
    float low = md_floor(md_min(a, b));
    float high = md_floor(md_max(a, b));
    return low + (float)md_rng_below(rng, (uint32_t)md_to_int(high - low) + 1);
}

static float compute(md_opcode code, const float *operands, md_rng *rng)
{
    switch (code) {
    case MD_OP_CHANCE:
        return md_rng_chance(rng, operands[0]);
    case MD_OP_RANDOM:
        return md_rng_between(rng, operands[0], operands[1]);
    case MD_OP_DICE:
        return roll_dice(rng, operands[0], operands[1]);
    default:
        return md_op_compute(code, operands);
    }
}

/* The top of the stack is kept apart from the rest, and the commonest operations are spared the
 * general path. */
float md_run_formula(const md_world *world, const md_formula *formula, const md_scope *scope)
{
    float *under = world->formula_stack;
    float top = 0.0f;
    for (const md_op *op = formula->ops, *end = op + formula->count; op < end; op++) {
        switch (op->code) {
        case MD_OP_NUMBER:
            *under++ = top;
            top = op->number;
            break;
        case MD_OP_VAR:
            *under++ = top;
            top = read_var(world, op->index, scope);
            break;
        case MD_OP_ADD:
            top = *--under + top;
            break;
        case MD_OP_SUBTRACT:
            top = *--under - top;
            break;
        case MD_OP_MULTIPLY:
            top = *--under * top;
            break;
        default:
            *under++ = top;
            under -= md_ops[op->code].operands;
            top = op->code < MD_OP_NEGATE ? leaf(world, *op, scope)
                                          : compute(op->code, under, scope->rng);
        }
        top = md_clamp(top, -LARGEST, LARGEST);
    }
    return md_clamp(top, formula->low, formula->high);
}
