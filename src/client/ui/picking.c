#include "client/ui/picking.h"

#define SLACK 12.0f /* units by which a place may miss a body and still be on it */

static md_body_id nearest_from(uint32_t first_row, const md_world *world, md_vec place)
{
    md_bodies_view bodies = md_view_bodies(world);
    md_body_id nearest = 0;
    float least = SLACK;
    for (uint32_t row = first_row; row < bodies.count; row++) {
        float gap = md_distance((md_vec){bodies.x[row], bodies.y[row]}, place) - bodies.radius[row];
        if (gap < least && bodies.id[row]) {
            least = gap;
            nearest = bodies.id[row];
        }
    }
    return nearest;
}

md_body_id md_body_near(const md_world *world, md_vec place)
{
    return nearest_from(0, world, place);
}

md_body_id md_creature_near(const md_world *world, md_vec place)
{
    return nearest_from(MD_MAX_PLAYERS, world, place);
}
