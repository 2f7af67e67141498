#include "art/bakery.h"

#include "art/bake.h"
#include "art/bake_cache.h"
#include "art/mipmaps.h"
#include "core/priority.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MOST_WORKERS 15
#define COLLECTED_TEXELS 200000 /* in one call: about two milliseconds */
#define PROGRESS_STEPS 12       /* drawing the bar takes time from the baking */

typedef enum {
    WAITING,
    TAKEN,
    FINISHED
} order_state;

typedef struct {
    order_state state;
    bool baked;       /* and not found in the cache */
    md_texel *texels; /* null if memory ran out */
} ticket;

struct md_bakery {
    md_bake_order *orders;
    uint32_t count, undelivered;
    md_bake_options options;
    char *cache;
    pthread_t workers[MOST_WORKERS];
    uint32_t worker_count;
    /* The lock guards all that follows it. */
    pthread_mutex_t lock;
    pthread_cond_t finished;
    uint32_t next; /* through the early orders, and then through all */
    uint32_t baked;
    bool closing;
    ticket tickets[];
};

static size_t texels_in(const md_bake_order *order)
{
    return order->images * md_image_area(order->frame);
}

static bool fetch_or_bake(const md_bakery *bakery, const md_bake_order *order, md_texel *texels,
                          bool *baked)
{
    md_model *model = malloc(sizeof *model);
    if (!model)
        return false;
    md_model_pose(model, order->rig, order->pose);
    if (order->coarse)
        md_model_coarsen(model);
    md_cache_entry entry = {bakery->cache, order->rig->id,      order->number,
                            order->coarse, md_model_key(model), texels_in(order)};
    *baked = !bakery->cache || !md_bake_cache_read(&entry, texels);
    bool made = !*baked || md_model_bake(model, texels);
    if (made && *baked && bakery->cache)
        md_bake_cache_write(&entry, texels);
    free(model);
    return made;
}

/* Makes an order that is waiting. The lock is held, but not during the work. */
static void make(md_bakery *bakery, uint32_t index)
{
    const md_bake_order *order = &bakery->orders[index];
    bakery->tickets[index].state = TAKEN;
    pthread_mutex_unlock(&bakery->lock);
    md_texel *texels = malloc(texels_in(order) * sizeof *texels);
    bool baked = false;
    if (texels && !(order->drawing ? md_drawing_cut(order->drawing, order->pose, texels)
                                   : fetch_or_bake(bakery, order, texels, &baked))) {
        free(texels);
        texels = NULL;
    }
    pthread_mutex_lock(&bakery->lock);
    bakery->tickets[index] = (ticket){FINISHED, baked, texels};
    bakery->baked += baked;
    pthread_cond_broadcast(&bakery->finished);
}

/* Makes the next order that is waiting before place `end` of the queue. The lock is held. */
static bool make_next(md_bakery *bakery, uint32_t end)
{
    while (!bakery->closing && bakery->next < end) {
        uint32_t place = bakery->next++, index = place % bakery->count;
        if (bakery->tickets[index].state == WAITING &&
            (place >= bakery->count || bakery->orders[index].early)) {
            make(bakery, index);
            return true;
        }
    }
    return false;
}

static void *work(void *user)
{
    md_bakery *bakery = user;
    pthread_mutex_lock(&bakery->lock);
    while (make_next(bakery, bakery->count))
        continue;
    md_thread_give_way();
    while (make_next(bakery, 2 * bakery->count))
        continue;
    pthread_mutex_unlock(&bakery->lock);
    return NULL;
}

/* No other thread touches a finished order. Out of memory, it is left blank. */
static void deliver(md_bakery *bakery, uint32_t index)
{
    md_bake_order *order = &bakery->orders[index];
    md_texel *texels = bakery->tickets[index].texels;
    for (uint32_t i = 0; texels && i < order->images; i++)
        md_mipmaps_deliver(&bakery->options, texels + i * md_image_area(order->frame), order->frame,
                           order->x + i * md_atlas_pitch(order->frame.width), order->y);
    free(texels);
    bakery->tickets[index].texels = NULL;
    order->delivered = true;
    bakery->undelivered--;
}

md_bakery *md_bakery_create(md_bake_order *orders, uint32_t count, const md_bake_options *options)
{
    md_bakery *bakery = calloc(1, sizeof *bakery + count * sizeof(ticket));
    if (!bakery)
        return NULL;
    bakery->orders = orders;
    bakery->count = count;
    bakery->options = *options;
    bakery->cache = options->cache ? strdup(options->cache) : NULL;
    pthread_mutex_init(&bakery->lock, NULL);
    pthread_cond_init(&bakery->finished, NULL);
    for (uint32_t i = 0; i < count; i++) {
        orders[i].delivered |= !options->deliver;
        bakery->tickets[i].state = orders[i].delivered ? FINISHED : WAITING;
        bakery->undelivered += !orders[i].delivered;
    }
    return bakery;
}

void md_bakery_destroy(md_bakery *bakery)
{
    if (!bakery)
        return;
    pthread_mutex_lock(&bakery->lock);
    bakery->closing = true;
    pthread_mutex_unlock(&bakery->lock);
    for (uint32_t i = 0; i < bakery->worker_count; i++)
        pthread_join(bakery->workers[i], NULL);
    for (uint32_t i = 0; i < bakery->count; i++)
        free(bakery->tickets[i].texels);
    pthread_cond_destroy(&bakery->finished);
    pthread_mutex_destroy(&bakery->lock);
    free(bakery->cache);
    free(bakery);
}

void md_bakery_start(md_bakery *bakery)
{
    long wanted = sysconf(_SC_NPROCESSORS_ONLN) - 1;
    if (bakery->undelivered == 0)
        return;
    do {
        if (pthread_create(&bakery->workers[bakery->worker_count], NULL, work, bakery) != 0)
            return;
        bakery->worker_count++;
    } while (bakery->worker_count < wanted && bakery->worker_count < MOST_WORKERS);
}

/* While another thread has the order, this one makes early ones if it may `help`. */
static void fulfil(md_bakery *bakery, uint32_t index, bool help)
{
    if (bakery->orders[index].delivered)
        return;
    pthread_mutex_lock(&bakery->lock);
    if (bakery->tickets[index].state == WAITING)
        make(bakery, index);
    while (bakery->tickets[index].state != FINISHED)
        if (!help || !make_next(bakery, bakery->count))
            pthread_cond_wait(&bakery->finished, &bakery->lock);
    pthread_mutex_unlock(&bakery->lock);
    deliver(bakery, index);
}

static bool is_awaited(const md_bake_order *order)
{
    return order->early && !order->delivered;
}

void md_bakery_await(md_bakery *bakery, void (*progress)(void *user, float done), void *user)
{
    size_t total = 0, done = 0, shown = 0;
    bool slow = false;
    for (uint32_t i = 0; i < bakery->count; i++)
        total += is_awaited(&bakery->orders[i]) ? md_image_area(bakery->orders[i].frame) : 0;
    for (uint32_t i = 0; i < bakery->count; i++) {
        if (!is_awaited(&bakery->orders[i]))
            continue;
        fulfil(bakery, i, true);
        done += md_image_area(bakery->orders[i].frame);
        slow |= bakery->tickets[i].baked;
        if (slow && (done == total || done - shown > total / PROGRESS_STEPS)) {
            progress(user, (float)done / (float)total);
            shown = done;
        }
    }
}

static bool is_finished(md_bakery *bakery, uint32_t index)
{
    pthread_mutex_lock(&bakery->lock);
    bool finished = bakery->tickets[index].state == FINISHED;
    pthread_mutex_unlock(&bakery->lock);
    return finished;
}

uint32_t md_bakery_collect(md_bakery *bakery)
{
    size_t texels = 0;
    bool any = bakery->worker_count > 0 && bakery->undelivered > 0;
    for (uint32_t i = 0; any && i < bakery->count && texels < COLLECTED_TEXELS; i++)
        if (!bakery->orders[i].delivered && is_finished(bakery, i)) {
            deliver(bakery, i);
            texels += texels_in(&bakery->orders[i]);
        }
    return bakery->undelivered;
}

void md_bakery_hurry(md_bakery *bakery, const md_bake_order *order)
{
    fulfil(bakery, (uint32_t)(order - bakery->orders), false);
}

uint32_t md_bakery_baked(md_bakery *bakery)
{
    pthread_mutex_lock(&bakery->lock);
    uint32_t baked = bakery->baked;
    pthread_mutex_unlock(&bakery->lock);
    return baked;
}
