/* A level's objectives: their stages, and whether each has what its kind needs. */
#include "defs/build.h"

#include "core/maths.h"

enum {
    CREATURE = 1,
    FACTION = 2,
    AREA = 4,
    ITEM = 8,
    SECONDS = 16,
    COUNT = 32
};

static const char *const part_names[] = {"creature", "faction", "area", "item", "seconds", "count"};

static const struct {
    uint32_t needs, allows;
} kinds[MD_GOAL_KIND_COUNT] = {
    [MD_GOAL_CLEAR] = {0, CREATURE | FACTION | AREA | COUNT},
    [MD_GOAL_DESTROY] = {CREATURE, COUNT},
    [MD_GOAL_SURVIVE] = {SECONDS, 0},
    [MD_GOAL_HOLD] = {AREA | SECONDS, 0},
    [MD_GOAL_REACH] = {AREA, 0},
    [MD_GOAL_PRESS] = {AREA, COUNT},
    [MD_GOAL_COLLECT] = {ITEM, CREATURE | COUNT},
    [MD_GOAL_PROTECT] = {CREATURE, SECONDS | COUNT},
    [MD_GOAL_ESCORT] = {CREATURE | AREA, COUNT},
};

static void check_parts(md_builder *builder, md_site site, const md_goal_def *goal)
{
    const bool given[] = {goal->creature,
                          goal->faction,
                          goal->area,
                          goal->item,
                          !md_formula_is_zero(&goal->seconds),
                          !md_formula_is_zero(&goal->count)};
    const char *kind = md_goal_kind_words[goal->kind].name;
    uint32_t needs = kinds[goal->kind].needs;
    for (uint32_t i = 0; i < MD_COUNT(given); i++) {
        if (!given[i] && needs >> i & 1) {
            md_build_error(builder, site, "is a \"%s\" with no `%s`", kind, part_names[i]);
            md_error_fix(builder->errors, "Give it one.");
        } else if (given[i] && !((needs | kinds[goal->kind].allows) >> i & 1)) {
            md_build_error(builder, site, "is a \"%s\", which has no use for `%s`", kind,
                           part_names[i]);
            md_error_fix(builder->errors, "Take it out, or choose another kind.");
        }
    }
}

static bool is_on_map(const md_level_def *level, md_ref area)
{
    for (size_t cell = 0; cell < (size_t)level->width * level->height; cell++)
        if (level->legend.items[level->cells[cell]].area == area)
            return true;
    return false;
}

static void check_area(md_builder *builder, md_site site, const md_level_def *level,
                       const md_goal_def *goal)
{
    const md_area_def *area = &builder->defs->areas[goal->area];
    if (level->cells && !is_on_map(level, goal->area)) {
        md_build_error(builder, site, "names the area \"%s\", which is not on the map", area->id);
        md_error_fix(builder->errors, "Give it a sign in the legend, and use that in the map.");
    } else if (goal->kind == MD_GOAL_PRESS && !area->on[MD_ON_PRESS].count) {
        md_build_error(builder, site, "names the area \"%s\", which is no switch", area->id);
        md_error_fix(builder->errors, "Give that area an `on.press`.");
    }
}

/* Returns the last stage that something blocks, or -1 if there is none. */
static int32_t number_stages(md_goal_def *goals, uint32_t count)
{
    uint32_t stage = 0;
    int32_t blocked = -1;
    for (md_goal_def *goal = goals; goal < goals + count; goal++) {
        if (goal->throughout)
            continue;
        stage += blocked == (int32_t)stage && !goal->alongside;
        goal->stage = stage;
        blocked = md_goal_blocks(goal) ? (int32_t)stage : blocked;
    }
    return blocked;
}

void md_build_goals(md_builder *builder, md_site site, md_level_def *level)
{
    const md_field *field = md_field_named(md_kinds[MD_KIND_LEVEL].record, "objectives").field;
    const md_value *sources[MD_MAX_GOALS] = {NULL};
    md_goal_def *goals = (md_goal_def *)level->objectives.items;
    if (level->objectives.count == 0)
        return;
    md_build_find_items(md_value_get(site.value, field->name), field, sources);
    int32_t last_stage = number_stages(goals, level->objectives.count);
    md_field_path list = {site.path, field->name, 0};
    for (uint32_t i = 0; i < level->objectives.count; i++) {
        md_site own = {sources[i], &(md_field_path){&list, NULL, i + 1}};
        check_parts(builder, own, &goals[i]);
        md_check_given(builder, own, "statuses", goals[i].statuses);
        if (goals[i].area)
            check_area(builder, own, level, &goals[i]);
        if ((int32_t)goals[i].stage <= last_stage)
            continue;
        md_build_error(builder, own, "has no objective after it that the mission waits for");
        md_error_fix(builder->errors, "List it before the one that it begins with, or add one "
                                      "that is neither `optional` nor `throughout`.");
    }
}
