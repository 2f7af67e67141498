/* What is asked of the players, as the view shows it: the level's objectives (M1), and those of the
 * statuses that the world wears (S12). */
#include "sim/goals.h"
#include "sim/items.h"
#include "sim/map/map.h"
#include "sim/rules/rules.h"
#include "sim/statuses.h"

/* Where marks are added to a view: after those before `first`, and nearest first. */
typedef struct {
    const md_world *world;
    md_objective_view *view;
    uint32_t first;
    md_sort_key ranks[MD_MAX_OBJECTIVE_MARKS];
} marker;

static float distance_to_players(const md_world *world, md_vec place)
{
    float least = MD_MOST;
    for (uint32_t row = 0; row < MD_MAX_PLAYERS; row++) {
        if (!md_marked(world, row, MD_MARK_DEAD))
            least = md_min(least, md_distance(place, md_position(world, row)));
    }
    return least;
}

/* A tie goes by the id, so that the order of the rows cannot change which are marked. */
static void mark(marker *to, md_objective_mark added)
{
    md_objective_view *view = to->view;
    md_sort_key rank =
        md_key_of(md_order_of(distance_to_players(to->world, added.position)), added.body);
    uint32_t at = view->mark_count;
    for (; at > to->first && to->ranks[at - 1] > rank; at--) {
        if (at == MD_MAX_OBJECTIVE_MARKS)
            continue;
        view->marks[at] = view->marks[at - 1];
        to->ranks[at] = to->ranks[at - 1];
    }
    if (at == MD_MAX_OBJECTIVE_MARKS)
        return;
    view->marks[at] = added;
    to->ranks[at] = rank;
    view->mark_count += view->mark_count < MD_MAX_OBJECTIVE_MARKS;
}

static void mark_items(marker *to, md_ref def)
{
    const md_world *world = to->world;
    for (const md_item *item = world->items; item < world->items + world->state->items; item++) {
        if (item->def == def && md_is_lying(item))
            mark(to, (md_objective_mark){item->position, .radius = world->defs->items[def].radius});
    }
}

static void mark_area(marker *to, md_ref area, bool pressed_too)
{
    const md_world *world = to->world;
    for (uint32_t i = 1; i < world->state->fixtures; i++) {
        if (world->map.patches[i].area == area && (pressed_too || !world->fixtures[i].pressed))
            mark(to, (md_objective_mark){md_heart_of(world, i), MD_CELL / 2.0f, .fixture = i});
    }
}

static void add_marks(const md_world *world, const md_goal_def *goal, md_objective_view *view)
{
    marker to = {world, view, .first = view->mark_count};
    if (goal->item)
        mark_items(&to, goal->item);
    if (goal->area && goal->kind != MD_GOAL_CLEAR)
        mark_area(&to, goal->area, goal->kind != MD_GOAL_PRESS);
    to.first = view->destinations = view->mark_count;
    if (!goal->creature && goal->kind != MD_GOAL_CLEAR)
        return;
    for (uint32_t row = MD_MAX_PLAYERS; row < world->state->rows; row++) {
        if (!md_marked(world, row, MD_MARK_DEAD) && md_goal_concerns(world, goal, row))
            mark(&to, (md_objective_mark){md_position(world, row), world->rows.radius[row],
                                          .body = world->rows.id[row]});
    }
}

static md_objective_view view_of_status(const md_world *world, const md_status *status)
{
    const md_objective_def *def = &md_status_def_of(world, status)->objective;
    md_scope scope = md_scope_of_status(world, status, 0);
    md_objective_view view = {
        .status = status->def,
        .state = MD_GOAL_ACTIVE,
        .text = def->text,
        .done = md_evaluate(world, &def->done, &scope),
        .goal = md_evaluate(world, &def->goal, &scope),
        .left = status->left == MD_FOREVER ? -1.0f : md_seconds(status->left),
    };
    if (def->radius > 0.0f) {
        md_vec place = {md_evaluate(world, &def->x, &scope), md_evaluate(world, &def->y, &scope)};
        view.marks[view.mark_count++] = (md_objective_mark){place, .radius = def->radius};
    }
    md_goal_def about = {MD_GOAL_REACH, .creature = def->creature, .area = def->area,
                         .item = def->item};
    add_marks(world, &about, &view);
    return view;
}

md_objective_view md_view_objective(const md_world *world, uint32_t number)
{
    const md_goal_def *def = &md_level_of(world)->objectives.items[number - 1];
    md_goal_progress progress = md_measure_goal(world, number - 1);
    md_objective_view view = {
        .number = number,
        .def = def,
        .state = world->state->mission.goals[number - 1].state,
        .text = def->text,
        .done = md_min(progress.done, progress.goal),
        .goal = progress.goal,
        .timed = !md_formula_is_zero(&def->seconds),
        .left = md_goal_time_left(world, number - 1),
    };
    add_marks(world, def, &view);
    return view;
}

uint32_t md_view_objectives_from(const md_world *world, uint32_t first, md_objective_view *out,
                                 uint32_t most)
{
    uint32_t count = 0, seen = 0;
    for (uint32_t i = 0; i < md_level_of(world)->objectives.count && count < most; i++) {
        if (world->state->mission.goals[i].state == MD_GOAL_ACTIVE && seen++ >= first)
            out[count++] = md_view_objective(world, i + 1);
    }
    for (uint32_t i = world->state->world_statuses; i && count < most;
         i = world->statuses[i].next) {
        const md_objective_def *def = &md_status_def_of(world, &world->statuses[i])->objective;
        bool asks = *def->text || def->radius > 0.0f || def->item || def->area || def->creature;
        if (asks && seen++ >= first)
            out[count++] = view_of_status(world, &world->statuses[i]);
    }
    return count;
}

uint32_t md_view_objectives(const md_world *world, md_objective_view *out, uint32_t most)
{
    return md_view_objectives_from(world, 0, out, most);
}

const char *md_failure_text(const md_run_view *run)
{
    static const char *const usual[MD_FAILURE_COUNT] = {
        [MD_FAILURE_NONE] = "",
        [MD_FAILURE_WARD] = "You lost what you had to protect.",
        [MD_FAILURE_ITEM] = "What you came for is gone.",
        [MD_FAILURE_TIME] = "Time ran out.",
        [MD_FAILURE_RULE] = "The mission failed.",
    };
    const md_goal_def *goals = run->defs->levels[run->map].objectives.items;
    const char *own = run->failed ? goals[run->failed - 1].failure : "";
    return *own ? own : usual[run->failure];
}
