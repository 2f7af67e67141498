/* Places and selectors. */
#include "sim/crowd/search.h"
#include "sim/factions.h"
#include "sim/items.h"

#define EDGE_DISTANCE 40.0f
/* One step of the budget pays for a search to find, or just to look at, this many. */
#define FINDS_PER_STEP 16
#define LOOKS_PER_STEP 64

static md_vec position_of(const md_world *world, md_body_id id, const md_scope *scope)
{
    const md_body *body = md_body_of(world, id);
    return body ? md_position(world, body->row) : scope->here;
}

md_vec md_position_of_it(const md_world *world, const md_scope *scope)
{
    const md_item *item = scope->item ? md_item_of(world, scope->item) : NULL;
    return item ? item->position : position_of(world, scope->it, scope);
}

static md_vec aim_of(const md_world *world, const md_scope *scope)
{
    const md_player *player = md_player_of(world, scope->self);
    const md_body *body = md_body_of(world, scope->self);
    if (player)
        return player->aim;
    return body ? (md_vec){world->rows.point_x[body->row], world->rows.point_y[body->row]}
                : scope->here;
}

static md_vec point_past_an_edge(md_world *world)
{
    md_vec size = world->state->size;
    uint32_t edge = md_rng_below(&world->state->rng, 4);
    float along = md_rng_unit(&world->state->rng);
    if (edge < 2)
        return (md_vec){along * size.x, edge == 0 ? -EDGE_DISTANCE : size.y + EDGE_DISTANCE};
    return (md_vec){edge == 2 ? -EDGE_DISTANCE : size.x + EDGE_DISTANCE, along * size.y};
}

md_vec md_place_of(md_world *world, md_place place, const md_scope *scope)
{
    switch (place) {
    case MD_AT_SELF:
        return position_of(world, scope->self, scope);
    case MD_AT_OTHER:
        return position_of(world, scope->other, scope);
    case MD_AT_IT:
        return md_position_of_it(world, scope);
    case MD_AT_AIM:
        return aim_of(world, scope);
    case MD_AT_ORIGIN:
        return (md_vec){0};
    case MD_AT_EDGE:
        return point_past_an_edge(world);
    default:
        return scope->here;
    }
}

static md_body_id known_body(md_who who, const md_scope *scope)
{
    switch (who) {
    case MD_WHO_IT:
        return scope->it;
    case MD_WHO_SELF:
        return scope->self;
    case MD_WHO_OTHER:
        return scope->other;
    case MD_WHO_ATTACKER:
        return scope->self_attacks ? scope->self : scope->other;
    case MD_WHO_VICTIM:
        return scope->self_attacks ? scope->other : scope->self;
    case MD_WHO_SOURCE:
        return scope->source;
    default:
        return 0;
    }
}

/* A selection being gathered on top of the world's stack of keys. */
typedef struct {
    md_world *world;
    const md_selector *selector;
    md_vec centre;
    float radius;
    md_sort_key *keys;
    uint32_t count;
    uint32_t looks; /* at bodies or items, whether or not they were what it sought */
    bool items;
} gathering;

static bool touches(const gathering *found, md_vec position, float radius)
{
    md_vec apart = md_sub(position, found->centre);
    float reach = found->radius + radius;
    return found->radius == 0.0f || md_dot(apart, apart) <= reach * reach;
}

static void consider_body(gathering *found, uint32_t row)
{
    const md_world *world = found->world;
    md_ref faction = found->selector->faction;
    if (touches(found, md_position(world, row), world->rows.radius[row]) &&
        (!faction || md_side_has(world, world->rows.side[row], faction)))
        found->keys[found->count++] = md_key_of(world->rows.id[row], row);
}

static bool is_sought(const md_world *world, md_who who, uint32_t row, const md_scope *scope)
{
    if (md_marked(world, row, MD_MARK_DEAD))
        return who == MD_WHO_FALLEN && world->rows.id[row];
    if (who == MD_WHO_FALLEN)
        return false;
    if (who == MD_WHO_CREATURES)
        return md_is_creature(world, row);
    if (who == MD_WHO_TARGETS && md_marked(world, row, MD_MARK_PROP))
        return true;
    return who > MD_WHO_TARGETS || who < MD_WHO_ENEMIES ||
           md_hostile(world, scope->side, world->rows.side[row]);
}

static void gather_bodies(gathering *found, const md_scope *scope)
{
    md_world *world = found->world;
    md_who who = found->selector->who;
    bool players = who == MD_WHO_PLAYERS || who == MD_WHO_FALLEN;
    if (players || found->radius == 0.0f) {
        uint32_t rows = players ? MD_MAX_PLAYERS : world->state->rows;
        found->looks = rows;
        for (uint32_t row = 0; row < rows; row++) {
            if (is_sought(world, who, row, scope))
                consider_body(found, row);
        }
        return;
    }
    md_search search = md_search_near(world, found->centre, found->centre, found->radius);
    /* Any number of creatures may be searching, so they see only some of a crush. */
    if (!scope->source || md_is_player(scope->source))
        search.longest_span = UINT32_MAX;
    md_nearby near = md_run_search(world, &search);
    found->looks += near.looks;
    for (uint32_t i = 0; i < near.count; i++) {
        uint32_t row = near.rows[i];
        if (is_sought(world, who, row, scope))
            consider_body(found, row);
    }
}

static void gather_items(gathering *found, uint32_t only)
{
    const md_world *world = found->world;
    found->items = true;
    found->looks = world->state->items;
    for (uint32_t i = 0; i < world->state->items; i++) {
        const md_item *item = &world->items[i];
        if (md_is_lying(item) && (!only || item->serial == only) &&
            touches(found, item->position, world->defs->items[item->def].radius))
            found->keys[found->count++] = md_key_of(item->serial, i);
    }
}

static void gather(gathering *found, const md_scope *scope)
{
    md_who who = found->selector->who;
    if (who == MD_WHO_ITEMS || (who == MD_WHO_IT && scope->item)) {
        gather_items(found, who == MD_WHO_IT ? scope->item : 0);
    } else if (who >= MD_WHO_PLAYERS) {
        gather_bodies(found, scope);
    } else {
        const md_body *body = md_body_of(found->world, known_body(who, scope));
        if (body)
            consider_body(found, body->row);
    }
}

md_scope md_scope_of_selected(const md_selection *selection, uint32_t index, const md_scope *scope)
{
    md_scope inner = *scope;
    uint32_t id = md_key_order(selection->keys[index]);
    inner.it = selection->items ? 0 : id;
    inner.item = selection->items ? id : 0;
    inner.centre = selection->centre;
    return inner;
}

/* Applies `where` and `pick` to what was gathered, and returns how many are left. */
static uint32_t narrow(const gathering *found, const md_scope *scope)
{
    const md_selector *selector = found->selector;
    md_selection all = {found->keys, found->count, found->items, found->centre};
    uint32_t kept = 0;
    float nearest = 0.0f;
    if (selector->pick == MD_PICK_ALL && !selector->where.count && selector->where.constant != 0.0f)
        return all.count;
    for (uint32_t i = 0; i < all.count; i++) {
        md_scope inner = md_scope_of_selected(&all, i, scope);
        if (md_evaluate(found->world, &selector->where, &inner) == 0.0f)
            continue;
        if (selector->pick == MD_PICK_NEAREST) {
            float distance = md_distance(md_position_of_it(found->world, &inner), found->centre);
            if (kept && distance >= nearest)
                continue;
            nearest = distance;
            kept = 0;
        }
        found->keys[kept++] = found->keys[i];
    }
    if (selector->pick != MD_PICK_RANDOM || kept == 0)
        return kept;
    found->keys[0] = found->keys[md_rng_below(scope->rng, kept)];
    return 1;
}

md_selection md_select_around(md_world *world, const md_selector *selector, const md_scope *scope,
                              md_vec centre, float radius)
{
    gathering found = {world, selector, centre, radius, .keys = world->keys + world->keys_used};
    md_selection selection = {.keys = found.keys, .centre = centre};
    if (world->capacity.keys - world->keys_used < world->capacity.bodies + world->capacity.items) {
        md_overrun(world, scope->cause); /* searches nested too deep to hold */
        return selection;
    }
    gather(&found, scope);
    if (!md_spend(world, found.count / FINDS_PER_STEP + found.looks / LOOKS_PER_STEP, scope))
        return selection;
    md_sort(found.keys, found.count);
    selection.count = narrow(&found, scope);
    selection.items = found.items;
    world->keys_used += selection.count;
    return selection;
}

md_selection md_select(md_world *world, const md_selector *selector, const md_scope *scope)
{
    bool searches = selector->who >= MD_WHO_PLAYERS || selector->at != MD_AT_HERE;
    md_vec centre = searches ? md_place_of(world, selector->at, scope) : scope->centre;
    centre.x += md_evaluate(world, &selector->x, scope);
    centre.y += md_evaluate(world, &selector->y, scope);
    return md_select_around(world, selector, scope, centre,
                            md_evaluate(world, &selector->radius, scope));
}

void md_release(md_world *world, const md_selection *selection)
{
    world->keys_used -= selection->count;
}
