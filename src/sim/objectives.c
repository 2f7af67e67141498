/* What the statuses that the world wears ask of the players (S12). They keep no state of their own.
 */
#include "sim/items.h"
#include "sim/map/map.h"
#include "sim/rules/rules.h"
#include "sim/statuses.h"

static void mark(md_objective_view *view, md_vec place, float radius)
{
    if (view->mark_count < MD_MAX_OBJECTIVE_MARKS)
        view->marks[view->mark_count++] = (md_objective_mark){place, radius};
}

/* By slot, so that the order of the rows cannot change which are marked. */
static void mark_creatures(const md_world *world, md_ref creature, md_objective_view *view)
{
    for (uint32_t slot = MD_MAX_PLAYERS;
         slot < world->state->slots && view->mark_count < MD_MAX_OBJECTIVE_MARKS; slot++) {
        const md_body *body = md_living(world, world->bodies[slot].id);
        if (body && world->rows.creature[body->row] == creature)
            mark(view, md_position(world, body->row), world->rows.radius[body->row]);
    }
}

static void mark_items(const md_world *world, md_ref def, md_objective_view *view)
{
    for (uint32_t i = 0; i < world->state->items; i++) {
        const md_item *item = &world->items[i];
        if (item->def == def && md_is_lying(item))
            mark(view, item->position, world->defs->items[def].radius);
    }
}

static void mark_area(const md_world *world, md_ref area, md_objective_view *view)
{
    for (uint32_t number = 1; number <= md_view_fixture_count(world); number++) {
        md_fixture_view patch = md_view_fixture(world, number);
        md_vec corners = md_add(md_cell_middle(patch.left, patch.top),
                                md_cell_middle(patch.right, patch.bottom));
        if (patch.area == area)
            mark(view, md_scale(corners, 0.5f), MD_CELL / 2.0f);
    }
}

static md_objective_view view_objective(const md_world *world, const md_status *status)
{
    const md_objective_def *def = &md_status_def_of(world, status)->objective;
    md_scope scope = md_scope_of_status(world, status, 0);
    md_objective_view view = {
        .status = status->def,
        .done = md_evaluate(world, &def->done, &scope),
        .goal = md_evaluate(world, &def->goal, &scope),
        .left = status->left == MD_FOREVER ? -1.0f : md_seconds(status->left),
    };
    if (def->radius > 0.0f) {
        md_vec place = {md_evaluate(world, &def->x, &scope), md_evaluate(world, &def->y, &scope)};
        mark(&view, place, def->radius);
    }
    if (def->item)
        mark_items(world, def->item, &view);
    if (def->area)
        mark_area(world, def->area, &view);
    view.destinations = view.mark_count;
    if (def->creature)
        mark_creatures(world, def->creature, &view);
    return view;
}

uint32_t md_view_objectives(const md_world *world, md_objective_view *out, uint32_t most)
{
    uint32_t count = 0;
    for (uint32_t i = world->state->world_statuses; i && count < most;
         i = world->statuses[i].next) {
        const md_objective_def *def = &md_status_def_of(world, &world->statuses[i])->objective;
        if (*def->text || def->radius > 0.0f || def->item || def->area || def->creature)
            out[count++] = view_objective(world, &world->statuses[i]);
    }
    return count;
}
