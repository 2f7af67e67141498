#include "client/render/mark_log.h"

#include "client/render/marks.h"

#include <stdlib.h>

#define RING 16384
#define BATCH (RING / 4)
#define MARGIN 320.0f      /* beyond the world's edge, within which stains are kept */
#define STAIN_DENSITY 0.5f /* the most texels to a unit */
#define STAIN_SIDE 2048.0f /* the most texels */

void md_mark_log_reset(md_mark_log *log, md_vec world_size)
{
    md_mark_log_free(log);
    log->ring = malloc(RING * sizeof *log->ring);
    log->covered = (md_area){{-MARGIN, -MARGIN}, {world_size.x + MARGIN, world_size.y + MARGIN}};
}

void md_mark_log_free(md_mark_log *log)
{
    free(log->ring);
    if (log->stains.texture)
        md_gl_target_free(&log->stains);
    *log = (md_mark_log){0};
}

void md_mark_log_add(md_mark_log *log, md_quad mark, float now)
{
    if (!log->ring || log->end - log->first == RING)
        return;
    float wetness = md_clamp(mark.extra[MD_MARK_WETNESS], 0.0f, 1.0f);
    log->ring[log->end++ % RING] = (md_logged_mark){
        mark, md_quad_reach(&mark), now, now + wetness * MD_DRYING_SECONDS + MD_SINKING_SECONDS};
}

void md_mark_log_rewind(md_mark_log *log, float now)
{
    while (log->end > log->first && log->ring[(log->end - 1) % RING].made >= now)
        log->end--;
    if (log->first == 0 || log->stained < now)
        return;
    md_gl_target_free(&log->stains);
    log->first = log->end = 0;
}

bool md_mark_log_is_crowded(const md_mark_log *log)
{
    return log->end - log->first > RING - BATCH;
}

static int32_t stain_texels(float units)
{
    return md_to_int(md_min(units * STAIN_DENSITY, STAIN_SIDE));
}

void md_mark_log_settle(md_mark_log *log, md_gpu *gpu, md_quads *scratch)
{
    scratch->count = 0;
    bool fresh = log->first == 0;
    for (; log->end - log->first > RING - 2 * BATCH; log->first++)
        md_quads_add(scratch, log->ring[log->first % RING].quad);
    log->stained = log->ring[(log->first - 1) % RING].made;
    md_vec size = md_sub(log->covered.high, log->covered.low);
    if (!md_gl_target_use(&log->stains, GL_RGBA8, stain_texels(size.x), stain_texels(size.y)))
        return;
    if (fresh)
        md_gl_clear(0.0f);
    md_gpu_frame(gpu, log->covered);
    md_mark_log_stamp(gpu, scratch);
}

void md_mark_log_list(const md_mark_log *log, uint64_t from, md_area area, float epoch,
                      md_quads *out)
{
    out->count = 0;
    for (uint64_t number = from; number < log->end; number++) {
        const md_logged_mark *mark = &log->ring[number % RING];
        if (!md_area_touches(area, mark->quad.centre, mark->reach))
            continue;
        md_quad quad = mark->quad;
        quad.extra[MD_MARK_WETNESS] = mark->sunk - epoch;
        md_quads_add(out, quad);
    }
}

void md_mark_log_stamp(md_gpu *gpu, const md_quads *listed)
{
    md_gpu_use(gpu, MD_PROGRAM_MARK, MD_OUTPUT_LINEAR, MD_BLEND_OVER);
    md_gpu_draw(gpu, listed->items, listed->count);
}

void md_mark_log_recall(const md_mark_log *log, md_gpu *gpu)
{
    md_gl_clear(0.0f);
    if (!log->stains.texture)
        return;
    md_quad all = md_quad_over(log->covered);
    all.from = (md_vec){0.0f, 1.0f};
    all.to = (md_vec){1.0f, 0.0f};
    md_gl_bind_texture(MD_UNIT_FIRST, log->stains.texture);
    md_gpu_use(gpu, MD_PROGRAM_RECALL, MD_OUTPUT_LINEAR, MD_BLEND_OFF);
    md_gpu_draw(gpu, &all, 1);
}
