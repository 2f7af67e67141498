/* Asking for a body's memory some time before it is used. In a large crowd those that are hit lie
 * all over it, and waiting for each in turn would be most of their cost. It changes no result. */
#ifndef MD_SIM_FORESIGHT_H
#define MD_SIM_FORESIGHT_H

#include "sim/internal.h"

/* Who is in a row, and where. */
static inline void md_foresee_place(const md_world *world, uint32_t row)
{
    const md_columns *rows = &world->rows;
    const void *const needed[] = {&rows->id[row], &rows->x[row], &rows->y[row], &rows->radius[row],
                                  &rows->side[row]};
    for (size_t i = 0; i < MD_COUNT(needed); i++)
        __builtin_prefetch(needed[i]);
}

/* The rest that a hit on it will need. */
static inline void md_foresee_hit(const md_world *world, uint32_t row)
{
    const md_columns *rows = &world->rows;
    const md_body *body = md_body_at(world, row);
    const void *const needed[] = {body,
                                  &body->kit,
                                  &rows->z[row],
                                  &rows->heading_x[row],
                                  &rows->heading_y[row],
                                  &rows->knock[row],
                                  &rows->marks[row],
                                  &rows->creature[row],
                                  &rows->type[row],
                                  &rows->flash[row]};
    for (size_t i = 0; i < MD_COUNT(needed); i++)
        __builtin_prefetch(needed[i]);
}

/* What its body, once that has come, leads to. */
static inline void md_foresee_belongings(const md_world *world, md_body_id id)
{
    const md_body *body = &world->bodies[md_slot_of(id)];
    __builtin_prefetch(&world->kits[body->kit]);
    __builtin_prefetch(&world->statuses[body->statuses]);
}

#endif
