#include "client/ui/feedback.h"

#include "client/ui/words.h"

#include <string.h>

#define TRAIL_WAIT 0.6f   /* seconds */
#define TRAIL_SPEED 0.45f /* shares a second */
#define WOUND_SECONDS 0.7f
#define HIT_SECONDS 0.14f
#define KILL_SECONDS 0.22f

static float faded(float value, float seconds)
{
    return md_max(value - MD_TICK_SECONDS / seconds, 0);
}

static void follow_health(md_feedback *feedback, float health)
{
    feedback->trail_wait = md_max(feedback->trail_wait - MD_TICK_SECONDS, 0);
    if (health < feedback->health)
        feedback->trail_wait = TRAIL_WAIT;
    if (feedback->trail_wait == 0)
        feedback->trail -= TRAIL_SPEED * MD_TICK_SECONDS;
    feedback->health = health;
    feedback->trail = md_max(feedback->trail, health);
}

static void age_notices(md_feedback *feedback)
{
    uint32_t young = 0;
    for (uint32_t i = 0; i < feedback->notice_count; i++) {
        feedback->notices[i].age += MD_TICK_SECONDS;
        young += feedback->notices[i].age < MD_NOTICE_SECONDS;
    }
    feedback->notice_count = young;
}

static bool same_news(const md_notice *a, const md_notice *b)
{
    return a->kind == b->kind && a->about.kind == b->about.kind && a->about.ref == b->about.ref;
}

/* News of the same thing takes the place of the old, so that it cannot crowd out the rest. */
static void announce(md_feedback *feedback, md_notice notice)
{
    uint32_t replaced = 0;
    while (replaced < feedback->notice_count && !same_news(&feedback->notices[replaced], &notice))
        replaced++;
    /* It does not slide in again, or news that comes every tick would never be seen. */
    if (replaced < feedback->notice_count)
        notice.age = md_min(feedback->notices[replaced].age, MD_NOTICE_ARRIVAL);
    replaced = md_min_u32(replaced, MD_MAX_NOTICES - 1);
    feedback->notice_count = md_max_u32(feedback->notice_count, replaced + 1);
    memmove(&feedback->notices[1], &feedback->notices[0], replaced * sizeof notice);
    feedback->notices[0] = notice;
}

static void take_event(md_feedback *feedback, md_body_id player, const md_event *event)
{
    bool own = event->subject == player;
    if (event->kind == MD_EVENT_HURT && own) {
        feedback->lost = event->amount + (feedback->wound > 0 ? feedback->lost : 0);
        feedback->wound = 1;
        feedback->wound_from = md_scale(event->direction, -1);
    } else if (event->kind == MD_EVENT_HURT && event->other == player) {
        feedback->hit = 1;
    } else if (event->kind == MD_EVENT_DEATH && !own && event->other == player) {
        feedback->kill = 1;
    } else if (event->kind == MD_EVENT_PICKUP && own) {
        md_ref weapon = event->cause.kind == MD_KIND_WEAPON ? event->cause.ref : 0;
        announce(feedback, (md_notice){.about = md_item_cause(event->ref, weapon)});
    } else if (event->kind == MD_EVENT_USE && own) {
        announce(feedback, (md_notice){.about = {MD_KIND_ITEM, event->ref}});
    } else if (event->kind == MD_EVENT_LOCKED && own) {
        announce(feedback, (md_notice){MD_NOTICE_LOCKED, .about = {MD_KIND_ITEM, event->ref}});
    } else if (event->kind == MD_EVENT_PERK && own) {
        announce(feedback, (md_notice){.about = {MD_KIND_PERK, event->ref}});
    } else if (event->kind == MD_EVENT_SECRET) {
        announce(feedback, (md_notice){.kind = MD_NOTICE_SECRET});
    } else if (event->kind == MD_EVENT_LEVEL) {
        announce(feedback,
                 (md_notice){MD_NOTICE_LEVEL, .level = (uint32_t)md_to_int(event->amount)});
    }
}

void md_feedback_observe(md_feedback *feedback, const md_body_view *player, md_events events)
{
    follow_health(feedback, md_clamp(md_divide(player->health, player->max_health), 0, 1));
    feedback->wound = faded(feedback->wound, WOUND_SECONDS);
    feedback->hit = faded(feedback->hit, HIT_SECONDS);
    feedback->kill = faded(feedback->kill, KILL_SECONDS);
    age_notices(feedback);
    for (uint32_t i = 0; i < events.count; i++)
        take_event(feedback, player->id, &events.items[i]);
}
