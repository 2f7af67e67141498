#include "client/ui/bosses.h"

#include <stdlib.h>

#define ROWS_A_TICK 4096 /* looked through, on average */

static int ascending(const void *left, const void *right)
{
    md_body_id a = *(const md_body_id *)left, b = *(const md_body_id *)right;
    return (a > b) - (a < b);
}

md_bosses md_bosses_near(const md_world *world, md_vec from)
{
    const md_defs *defs = md_view_run(world).defs;
    md_bodies_view bodies = md_view_bodies(world);
    md_bosses bosses = {0};
    float distances[MD_MAX_BOSS_BARS] = {0};
    for (uint32_t row = MD_MAX_PLAYERS; row < bodies.count; row++) {
        if (!defs->creatures[bodies.creature[row]].look.health_bar ||
            md_view_body_at(world, row).asleep)
            continue;
        float distance = md_distance(from, (md_vec){bodies.x[row], bodies.y[row]});
        uint32_t place = 0;
        if (bosses.count < MD_MAX_BOSS_BARS) {
            place = bosses.count++;
        } else {
            for (uint32_t i = 1; i < bosses.count; i++)
                place = distances[i] > distances[place] ? i : place;
            if (distance >= distances[place])
                continue;
        }
        bosses.ids[place] = bodies.id[row];
        distances[place] = distance;
    }
    qsort(bosses.ids, bosses.count, sizeof *bosses.ids, ascending);
    return bosses;
}

void md_bosses_observe(md_bosses *bosses, const md_world *world, md_vec from)
{
    if (md_view_run(world).tick % (1 + md_view_bodies(world).count / ROWS_A_TICK) == 0)
        *bosses = md_bosses_near(world, from);
}
