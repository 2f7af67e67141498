#include "net/session/echoes.h"

#include "core/hash.h"

#include <stdlib.h>

#define NEAR_TICKS 12

/* Shots and items are numbered as they come, so one more in a rerun renumbers all that follow. */
static uint32_t key_of(const md_event *event)
{
    bool numbered = event->kind == MD_EVENT_DROP || event->kind == MD_EVENT_WALL_IMPACT;
    uint64_t subject = numbered ? 0 : event->subject;
    uint64_t key = md_scramble(subject << 32 | (uint32_t)event->ref << 8 | event->kind);
    return (uint32_t)key | 1u << 31;
}

static bool is_near(uint32_t a, uint32_t b)
{
    return a <= b + NEAR_TICKS && b <= a + NEAR_TICKS;
}

static md_echo *earliest_match(md_echoes *echoes, uint32_t key, uint32_t tick, bool confirmed)
{
    md_echo *bucket = echoes->told[key % MD_ECHO_BUCKETS], *found = NULL;
    for (md_echo *echo = bucket; echo < bucket + MD_ECHO_WAYS; echo++) {
        bool is_free = confirmed || echo->run != echoes->run;
        if (echo->key == key && is_free && is_near(echo->tick, tick) &&
            (!found || echo->tick < found->tick))
            found = echo;
    }
    return found;
}

static md_echo *oldest(md_echoes *echoes, uint32_t key)
{
    md_echo *bucket = echoes->told[key % MD_ECHO_BUCKETS], *found = bucket;
    for (md_echo *echo = bucket; echo < bucket + MD_ECHO_WAYS; echo++)
        if (echo->tick < found->tick)
            found = echo;
    return found;
}

static bool is_echo(md_echoes *echoes, const md_event *event, bool confirmed)
{
    uint32_t key = key_of(event);
    md_echo *match = earliest_match(echoes, key, event->tick, confirmed);
    if (!confirmed) {
        *(match ? match : oldest(echoes, key)) = (md_echo){key, event->tick, echoes->run};
        echoes->latest_tick = md_max_u32(echoes->latest_tick, event->tick);
    } else if (match) {
        *match = (md_echo){0};
    }
    return match != NULL;
}

md_events md_echoes_sift(md_echoes *echoes, md_events events, bool confirmed)
{
    if (events.count == 0 || (confirmed && events.items[0].tick > echoes->latest_tick + NEAR_TICKS))
        return events;
    echoes->fresh.size = 0;
    for (uint32_t i = 0; i < events.count; i++)
        if (!is_echo(echoes, &events.items[i], confirmed))
            md_bytes_put(&echoes->fresh, &events.items[i], sizeof(md_event));
    events.items = (const md_event *)(const void *)echoes->fresh.data;
    events.count = (uint32_t)(echoes->fresh.size / sizeof(md_event));
    return events;
}

void md_echoes_roll_back(md_echoes *echoes)
{
    echoes->run++;
}

void md_echoes_free(md_echoes *echoes)
{
    free(echoes->fresh.data);
}
