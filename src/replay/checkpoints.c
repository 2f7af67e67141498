#include "replay/checkpoints.h"

#include "sim/view.h"

#include <stdlib.h>
#include <string.h>

static uint32_t count_up_to(const md_checkpoints *checkpoints, uint32_t tick)
{
    uint32_t count = checkpoints->count;
    while (count && checkpoints->items[count - 1].tick > tick)
        count--;
    return count;
}

const md_checkpoint *md_checkpoint_before(const md_checkpoints *checkpoints, uint32_t tick)
{
    return &checkpoints->items[count_up_to(checkpoints, tick) - 1];
}

/* The gap that dropping it would leave, which matters less the farther off it is. The checkpoint at
 * `coming` is about to be laid. */
static float worth(const md_checkpoints *checkpoints, uint32_t index, uint32_t coming,
                   uint32_t interest)
{
    const md_checkpoint *own = &checkpoints->items[index];
    uint32_t before = own[-1].tick;
    uint32_t after = index + 1 < checkpoints->count ? own[1].tick : UINT32_MAX;
    if (coming < own->tick)
        before = md_max_u32(before, coming);
    else
        after = md_min_u32(after, coming);
    float distance = md_abs((float)own->tick - (float)interest);
    return (float)(after - before) / md_sqrt(distance + MD_TICK_RATE);
}

static void drop_one(md_checkpoints *checkpoints, uint32_t coming, uint32_t interest)
{
    uint32_t least = 1;
    for (uint32_t i = 2; i < checkpoints->count; i++)
        if (worth(checkpoints, i, coming, interest) < worth(checkpoints, least, coming, interest))
            least = i;
    md_checkpoint *dropped = &checkpoints->items[least];
    checkpoints->bytes -= dropped->size;
    free(dropped->snapshot);
    *dropped = (md_checkpoint){0};
    memmove(dropped, dropped + 1, (--checkpoints->count - least) * sizeof *dropped);
}

void md_checkpoints_lay(md_checkpoints *checkpoints, const md_world *world, uint32_t interest)
{
    md_checkpoint laid = {md_view_run(world).tick, md_world_snapshot_size(world), NULL};
    if (checkpoints->count && (md_checkpoint_before(checkpoints, laid.tick)->tick == laid.tick ||
                               checkpoints->items[0].size + laid.size > checkpoints->most_bytes))
        return;
    while (checkpoints->count == MD_MAX_CHECKPOINTS ||
           (checkpoints->count && checkpoints->bytes + laid.size > checkpoints->most_bytes))
        drop_one(checkpoints, laid.tick, interest);
    laid.snapshot = malloc(laid.size);
    if (!laid.snapshot)
        return;
    md_world_snapshot(world, laid.snapshot);
    uint32_t place = count_up_to(checkpoints, laid.tick);
    md_checkpoint *slot = &checkpoints->items[place];
    memmove(slot + 1, slot, (checkpoints->count++ - place) * sizeof *slot);
    *slot = laid;
    checkpoints->bytes += laid.size;
}

void md_checkpoints_free(md_checkpoints *checkpoints)
{
    while (checkpoints->count)
        free(checkpoints->items[--checkpoints->count].snapshot);
    checkpoints->bytes = 0;
}
