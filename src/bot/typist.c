#include "bot/typist.h"

#include "core/utf8.h"

#define LEAST_KEY_TICKS 6
#define KEY_TICKS_SPREAD 8
#define READING_TICKS 24 /* before each name, and after a slip */
#define SLIP_CHANCE 0.03f
#define SLIP '#'

/* The one that it has begun, or else the nearest. Its text is empty if there is none. */
static md_name_view next_name(const md_world *world, const md_situation *now)
{
    uint32_t player = md_slot_of(now->body.id);
    md_body_id begun = md_view_typing(world, player).target;
    md_name_view nearest = {0};
    float least = 0.0f;
    for (uint32_t i = 0; i < md_view_name_count(world); i++) {
        md_name_view name = md_view_name(world, i, player);
        if (name.body == begun)
            return name;
        float distance = md_distance(md_view_body(world, name.body).position, now->body.position);
        if (*name.text && (!nearest.body || distance < least)) {
            nearest = name;
            least = distance;
        }
    }
    return nearest;
}

md_input md_bot_type(uint32_t *wait, md_rng *rng, const md_world *world, const md_situation *now)
{
    if (*wait > 0) {
        --*wait;
        return (md_input){0};
    }
    md_name_view name = next_name(world, now);
    const char *rest = name.text + name.typed;
    if (!*rest) {
        *wait = READING_TICKS;
        return (md_input){0};
    }
    bool slips = md_rng_chance(rng, SLIP_CHANCE);
    uint32_t letter = slips ? SLIP : md_utf8_next(&rest);
    *wait = slips || !*rest ? READING_TICKS : LEAST_KEY_TICKS + md_rng_below(rng, KEY_TICKS_SPREAD);
    return (md_input){.command = MD_COMMAND_LETTER, .argument = (int32_t)letter};
}
