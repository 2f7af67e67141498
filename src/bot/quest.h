/* How a mission is going: what the bot has tried, and whether it is getting anywhere. */
#ifndef MD_BOT_QUEST_H
#define MD_BOT_QUEST_H

#include "bot/chart.h"

/* What it falls back on, one after another, when nothing plain is left to do. */
typedef enum {
    MD_RESORT_NONE,
    MD_RESORT_DOORS,    /* see whether a way has opened */
    MD_RESORT_SWITCHES, /* try them all again, and the triggers, and the traps too */
    MD_RESORT_PREY,     /* kill what it has seen, and break what holds something */
    MD_RESORT_SWEEP,    /* look everywhere again */
    MD_RESORT_COUNT
} md_resort;

typedef enum {
    MD_UNTRIED,
    MD_TRIED,
    MD_RETRY
} md_quest_trial;

/* What it may wait at, with nothing to show for it. */
typedef enum {
    MD_VIGIL_POST,
    MD_VIGIL_QUARRY,
    MD_VIGIL_COUNT
} md_vigil;

/* All zero is the start. */
typedef struct {
    uint8_t trials[MD_MAX_FIXTURES + 1]; /* an md_quest_trial for each switch and trigger */
    uint32_t underfoot;                  /* the fixture that it stands on */
    md_body_id beset_ward;               /* the one that was last in trouble */
    md_vec anchor;
    md_resort resort;
    uint32_t resorts_taken; /* since it last made progress */
    uint32_t boredoms;      /* the same; each lasts longer than the last */
    /* As they were at the last look. */
    uint32_t stage, keys;
    float done, quarry_health, ward_health[MD_MOST_CALLS];
    /* Ticks. */
    uint32_t news_at;                /* something happened that calls for a new plan */
    uint32_t progress_at;            /* the mission came along */
    uint32_t moved_on_at;            /* it came to a cell where it had not lately been */
    uint32_t anchored_at;            /* it came to `anchor`, and has stayed near it since */
    uint32_t alarm_at;               /* a ward was hurt or beset */
    uint32_t vigils[MD_VIGIL_COUNT]; /* spent at each since it last made progress */
    uint32_t resort_at, sweep_at;
    uint32_t forsaking_until;             /* a fallen partner is past reaching */
    uint32_t hurry_until;                 /* a door or a lift will not wait */
    uint32_t bored_until[MD_VIGIL_COUNT]; /* it has left what led nowhere */
    uint32_t ward_moved_at;               /* or was given a new chance to */
} md_quest;

/* Once a tick: notes the switches, doors and lifts that can be heard, and what it steps on. */
void md_quest_listen(md_quest *quest, md_chart *chart, const md_world *world,
                     const md_situation *now);
/* Once for each glimpse. */
void md_quest_review(md_quest *quest, md_chart *chart, const md_situation *now,
                     const md_glimpse *known);
/* Once for each glimpse in which it waits at something: counts the time toward boredom. */
void md_quest_keep_vigil(md_quest *quest, md_vigil vigil, const md_situation *now,
                         const md_glimpse *known);
/* With nowhere to go: takes the next resort, after a pause. */
void md_quest_fall_back(md_quest *quest, md_chart *chart, const md_situation *now,
                        const md_glimpse *known);

/* Whether a ward that makes its own way has stopped for want of one. */
bool md_ward_is_held_up(const md_quest *quest, const md_situation *now, const md_bot_call *ward);

static inline bool md_is_bored(const md_quest *quest, md_vigil vigil, const md_situation *now)
{
    return now->run.tick < quest->bored_until[vigil];
}

#endif
