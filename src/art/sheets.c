#include "art/sheets.h"

#include "art/bake_cache.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#define MOST_WORKERS 15

/* A job is one pose of a sheet that is to be baked. They are numbered in the sheets' order. */
typedef struct {
    md_sheet *sheets;
    uint32_t total;
    atomic_uint next;
    atomic_bool failed;
} job_queue;

static bool take_job(job_queue *queue)
{
    uint32_t pose = atomic_fetch_add(&queue->next, 1);
    if (pose >= queue->total)
        return false;
    md_sheet *sheet = queue->sheets;
    for (; !sheet->baked || pose >= sheet->poses; sheet++)
        pose -= sheet->baked ? sheet->poses : 0;
    if (!md_bake_pose(sheet->rig, pose, &sheet->images[pose * sheet->variants]))
        atomic_store(&queue->failed, true);
    return true;
}

static void *work(void *queue)
{
    while (take_job(queue))
        continue;
    return NULL;
}

static bool bake(job_queue *queue, const md_bake_options *options)
{
    pthread_t workers[MOST_WORKERS];
    long wanted = sysconf(_SC_NPROCESSORS_ONLN) - 1, started = 0;
    while (started < wanted && started < MOST_WORKERS &&
           pthread_create(&workers[started], NULL, work, queue) == 0)
        started++;

    while (take_job(queue))
        if (options->progress)
            options->progress(options->user,
                              md_min((float)atomic_load(&queue->next) / (float)queue->total, 1.0f));
    while (started > 0)
        pthread_join(workers[--started], NULL);
    return !atomic_load(&queue->failed);
}

bool md_sheets_fill(md_sheet *sheets, uint32_t count, const md_bake_options *options)
{
    job_queue queue = {.sheets = sheets};
    for (md_sheet *sheet = sheets; sheet < sheets + count; sheet++) {
        sheet->poses = md_rig_pose_count(sheet->rig);
        sheet->variants = md_rig_variant_count(sheet->rig);
        uint32_t images = sheet->poses * sheet->variants;
        sheet->images = calloc(images, sizeof *sheet->images);
        if (!sheet->images)
            return false;
        sheet->baked = !options->cache ||
                       !md_bake_cache_read(options->cache, sheet->rig, sheet->images, images);
        queue.total += sheet->baked ? sheet->poses : 0;
    }
    if (queue.total > 0 && !bake(&queue, options))
        return false;

    for (const md_sheet *sheet = sheets; options->cache && sheet < sheets + count; sheet++)
        if (sheet->baked)
            md_bake_cache_write(options->cache, sheet->rig, sheet->images,
                                sheet->poses * sheet->variants);
    return true;
}

void md_sheets_empty(md_sheet *sheets, uint32_t count)
{
    for (md_sheet *sheet = sheets; sheet < sheets + count; sheet++) {
        for (uint32_t i = 0; sheet->images && i < sheet->poses * sheet->variants; i++)
            free(sheet->images[i].texels);
        free(sheet->images);
        sheet->images = NULL;
    }
}
