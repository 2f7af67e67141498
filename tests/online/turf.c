#include "online/turf.h"

#include "client/render/aftermath.h"

static md_aftermath after;
static md_ground ground;
static md_scene_options options;

void turf_lay(const md_world *world)
{
    md_run_view run = md_view_run(world);
    options = MD_SCENE_DEFAULTS;
    after = (md_aftermath){.defs = run.defs, .options = &options, .ground = &ground};
    md_mark_log_reset(&ground.log, run.size);
    md_aftermath_begin(&after, world);
}

void turf_lift(void)
{
    md_mark_log_free(&ground.log);
    after.defs = NULL;
}

void turf_observe(const md_world *world, const md_tidings *tidings)
{
    if (after.defs)
        md_aftermath_observe(&after, world, tidings);
}

uint64_t turf_marks(void)
{
    return ground.log.end;
}

uint32_t turf_held(void)
{
    return after.held_count;
}
