#include "client/ui/agenda.h"

/* A line that comes back while it lingers is the same line. */
static void note(md_hud_agenda *agenda, const md_objective_view *objective)
{
    uint32_t i = 0;
    while (i < agenda->count && (agenda->tasks[i].objective.status != objective->status ||
                                 agenda->tasks[i].objective.number != objective->number))
        i++;
    if (i == MD_MAX_TASKS)
        return;
    float age = i < agenda->count ? agenda->tasks[i].age : 0;
    agenda->tasks[i] =
        (md_task){*objective, .age = age,
                  .met = objective->left < 0 || objective->left > 1.5f * MD_TICK_SECONDS};
    agenda->count = md_max_u32(agenda->count, i + 1);
}

void md_agenda_observe(md_hud_agenda *agenda, const md_world *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < agenda->count; i++) {
        md_task *task = &agenda->tasks[i];
        task->age += MD_TICK_SECONDS;
        task->gone += MD_TICK_SECONDS;
        if (task->objective.number)
            task->met = md_view_objective(world, task->objective.number).state == MD_GOAL_MET;
        if (task->gone < MD_TASK_LINGER)
            agenda->tasks[kept++] = *task;
    }
    agenda->count = kept;
    md_objective_view objectives[MD_MAX_TASKS];
    uint32_t count = md_view_objectives(world, objectives, MD_MAX_TASKS);
    for (uint32_t i = 0; i < count; i++)
        note(agenda, &objectives[i]);
}
