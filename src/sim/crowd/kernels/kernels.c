/* The kernels, as a table. This file is compiled once for each width of vector, under the name that
 * MD_KERNELS gives. */
#include "sim/crowd/kernels/places.h"
#include "sim/crowd/kernels/separation.h"
#include "sim/crowd/kernels/steering.h"
#include "sim/crowd/kernels/walking.h"

#ifndef MD_KERNELS
#define MD_KERNELS md_kernels_portable
#endif

const md_kernels MD_KERNELS = {
    .find_marked = find_marked,
    .bounds = bounds,
    .locate = locate,
    .find_newcomers = find_newcomers,
    .search = search,
    .follow_players = follow_players,
    .pace_pauses = pace_pauses,
    .steer = steer,
    .engage = engage,
    .sum_pushes = sum_pushes,
    .keep_pushes = keep_pushes,
    .walk = walk,
    .find_rough = find_rough,
    .ease_off_walls = ease_off_walls,
    .measure_steps = measure_steps,
};
