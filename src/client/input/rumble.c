#include "client/input/rumble.h"

/* The shares that are left after a tick. A shot is a tick in the hand; a blow lingers. */
#define HEAVY_LASTS 0.88f
#define LIGHT_LASTS 0.75f
#define FAINTEST 0.04f /* below this a motor only whines */
#define FELT_WITHIN 700.0f

static md_rumble of_shot(const md_defs *defs, const md_event *event)
{
    if (event->cause.kind != MD_KIND_WEAPON)
        return (md_rumble){0};
    float kick = defs->weapons[event->cause.ref].look.shake;
    return (md_rumble){0.18f * (kick - 1), 0.25f + 0.15f * kick};
}

static md_rumble of_event(const md_defs *defs, const md_event *event, const md_body_view *body)
{
    bool own = event->subject == body->id;
    if (event->kind == MD_EVENT_FIRE && own)
        return of_shot(defs, event);
    if (event->kind == MD_EVENT_HURT && own)
        return (md_rumble){0.45f + 3 * md_divide(event->amount, body->max_health), 0.3f};
    if (event->kind == MD_EVENT_DEATH && own)
        return (md_rumble){1, 1};
    if (event->kind != MD_EVENT_EFFECT)
        return (md_rumble){0};
    float near = md_max(1 - md_distance(event->position, body->position) / FELT_WITHIN, 0);
    float blast = md_sqrt(defs->effects[event->ref].shake / 16) * near;
    return (md_rumble){blast, blast / 2};
}

static float felt(float share)
{
    return share < FAINTEST ? 0 : md_min(share, 1);
}

md_rumble md_rumble_after(md_rumble before, const md_defs *defs, md_events events,
                          const md_body_view *body)
{
    md_rumble now = {before.heavy * HEAVY_LASTS, before.light * LIGHT_LASTS};
    /* The strongest wins. A sum would be one long buzz in any crowd. */
    for (uint32_t i = 0; body->id && i < events.count; i++) {
        md_rumble each = of_event(defs, &events.items[i], body);
        now = (md_rumble){md_max(now.heavy, each.heavy), md_max(now.light, each.light)};
    }
    return (md_rumble){felt(now.heavy), felt(now.light)};
}
