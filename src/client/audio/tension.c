#include "client/audio/tension.h"

/* All of these are in enemies at arm's length, as a survey counts its threat. */
#define HALF_WAY 14.0f /* the pressure at which the intensity is a half, at first */
#define KILL 0.5f
#define WOUND 25.0f /* that takes all of a player's health */
#define BOSS 30.0f
#define MOST_ACTION 60.0f /* so that a massacre is forgotten in seconds too */

/* The share of the usual pressure that is added to HALF_WAY. So the music of a long, hard run keeps
 * something back for its surges. */
#define HABIT 0.2f

/* Seconds. */
#define HABIT_FORMS 45.0f
#define ACTION_FADES 5.0f
#define RISE 0.7f
#define FALL 5.0f
#define BOSS_MEMORY 20.0f

static uint32_t note_events(md_tension *tension, const md_world *world, md_events events)
{
    uint32_t stings = 0;
    for (const md_event *event = events.items; event < events.items + events.count; event++) {
        if (event->kind == MD_EVENT_LEVEL)
            stings |= MD_STING_BIT(MD_STING_LEVEL);
        else if (event->kind == MD_EVENT_DEATH && md_is_player(event->other))
            tension->action += KILL;
        else if (event->kind == MD_EVENT_HURT && md_is_player(event->subject))
            tension->action +=
                WOUND * md_divide(event->amount, md_view_body(world, event->subject).max_health);
    }
    tension->action =
        md_clamp(tension->action, 0.0f, MOST_ACTION) * (1.0f - MD_TICK_SECONDS / ACTION_FADES);
    return stings;
}

uint32_t md_tension_advance(md_tension *tension, const md_world *world, md_events events,
                            const md_findings *found)
{
    uint32_t stings = note_events(tension, world, events);
    if (found->boss && tension->boss_memory <= 0.0f)
        stings |= MD_STING_BIT(MD_STING_BOSS);
    tension->boss_memory = found->boss ? BOSS_MEMORY : tension->boss_memory - MD_TICK_SECONDS;

    float pressure = found->threat + tension->action + (found->boss ? BOSS : 0.0f);
    tension->usual += (pressure - tension->usual) * MD_TICK_SECONDS / HABIT_FORMS;
    float gap = pressure / (pressure + HALF_WAY + HABIT * tension->usual) - tension->intensity;
    tension->intensity += gap * MD_TICK_SECONDS / (gap > 0.0f ? RISE : FALL);

    md_outcome outcome = md_view_run(world).outcome;
    if (outcome != MD_RUNNING && !tension->over)
        stings = MD_STING_BIT(outcome == MD_WON ? MD_STING_VICTORY : MD_STING_DEFEAT);
    tension->over = outcome != MD_RUNNING;
    return stings;
}
