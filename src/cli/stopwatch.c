#include "cli/stopwatch.h"

#include "client/platform/system.h"

#include <sys/resource.h>

#define TRIAL_READINGS 1000

double md_thread_milliseconds(void)
{
    return 1e3 * md_system_thread_seconds();
}

size_t md_peak_memory(void)
{
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (size_t)usage.ru_maxrss * 1024 : 0;
}

static void end_lap(void *user, const char *name)
{
    md_stopwatch *watch = user;
    double now = md_thread_milliseconds();
    if (watch->next < MD_MAX_PHASES) {
        double lap = now - watch->lap_start - watch->cost_of_reading;
        watch->phases[watch->next].name = name;
        watch->phases[watch->next++].milliseconds += lap > 0.0 ? lap : 0.0;
    }
    watch->count = md_max_u32(watch->count, watch->next);
    watch->lap_start = now;
}

void md_stopwatch_attach(md_stopwatch *watch, md_world *world)
{
    double start = md_thread_milliseconds();
    for (uint32_t i = 1; i < TRIAL_READINGS; i++)
        md_thread_milliseconds();
    watch->cost_of_reading = (md_thread_milliseconds() - start) / TRIAL_READINGS;
    md_stage_watch(world, (md_phase_watcher){end_lap, watch});
}

void md_stopwatch_start(md_stopwatch *watch)
{
    watch->next = 0;
    watch->lap_start = md_thread_milliseconds();
}
