#include "run/tape.h"

#include "core/memory.h"

#include <stdlib.h>

static void *with_room(void *items, size_t item_size, uint32_t *room, uint32_t needed)
{
    if (items && needed <= *room)
        return items;
    *room = md_min_u32(2 * needed + 64, MD_LONGEST_TAPE + 1);
    return md_needed(realloc(items, *room * item_size));
}

md_turn *md_tape_extend(md_tape *tape, uint32_t count)
{
    if (count > MD_LONGEST_TAPE - tape->ticks)
        return NULL;
    tape->ticks += count;
    tape->turns = with_room(tape->turns, sizeof *tape->turns, &tape->turn_room, tape->ticks);
    return tape->turns + tape->ticks - count;
}

bool md_tape_add_check(md_tape *tape, md_check check)
{
    uint32_t count = tape->check_count;
    if (check.tick > MD_LONGEST_TAPE || (count && tape->checks[count - 1].tick >= check.tick))
        return false;
    tape->checks = with_room(tape->checks, sizeof *tape->checks, &tape->check_room, count + 1);
    tape->checks[tape->check_count++] = check;
    return true;
}

static uint32_t checks_before(const md_tape *tape, uint32_t tick)
{
    uint32_t low = 0, high = tape->check_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (tape->checks[middle].tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const md_check *md_tape_check_at(const md_tape *tape, uint32_t tick)
{
    uint32_t at = checks_before(tape, tick);
    return at < tape->check_count && tape->checks[at].tick == tick ? &tape->checks[at] : NULL;
}

void md_tape_cut(md_tape *tape, uint32_t tick)
{
    tape->ticks = md_min_u32(tape->ticks, tick);
    tape->check_count = checks_before(tape, tape->ticks + 1);
}

void md_tape_free(md_tape *tape)
{
    free(tape->turns);
    free(tape->checks);
    *tape = (md_tape){0};
}
