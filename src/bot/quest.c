#include "bot/quest.h"

#include "bot/taste.h"

#include <string.h>

/* Seconds. */
#define PAUSE 1.0f           /* between resorts */
#define PAUSE_IN_FIGHT 4.0f  /* the same, with enemies about */
#define LONGEST_RESORT 40.0f /* after which it takes the next, done or not */
#define HELD_UP 2.0f
#define LATELY 30.0f
#define LONGEST_HURRY 20.0f

#define LONGEST_VIGIL (20 * MD_TICK_RATE) /* with nothing to show for it */
#define BORED_TICKS (15 * MD_TICK_RATE)
#define PEN 160.0f   /* within this of one point, it is getting nowhere */
#define BESET 260.0f /* an enemy this near a ward is a threat to it */

static void hear_move(md_quest *quest, md_chart *chart, const md_situation *now,
                      const md_event *event)
{
    const md_area_def *area = &now->run.defs->areas[event->ref];
    bool opens = event->amount > 0.0f;
    if (opens && !(area->kind == MD_AREA_LIFT && area->automatic))
        quest->ward_moved_at = now->run.tick;
    if (area->automatic || (area->kind == MD_AREA_DOOR && !opens))
        return;
    chart->stirred_at[event->subject] = now->run.tick + 1;
    quest->news_at = now->run.tick;
    if (opens && area->wait > 0.0f && area->wait < LONGEST_HURRY)
        quest->hurry_until =
            now->run.tick + (uint32_t)md_to_int((area->seconds + area->wait) * MD_TICK_RATE);
}

static void note_tried(md_quest *quest, const md_situation *now, uint32_t fixture)
{
    if (quest->trials[fixture] == MD_UNTRIED)
        quest->progress_at = now->run.tick;
    quest->trials[fixture] = MD_TRIED;
    quest->news_at = now->run.tick;
}

void md_quest_listen(md_quest *quest, md_chart *chart, const md_world *world,
                     const md_situation *now)
{
    md_events events = md_view_events(world);
    for (uint32_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == MD_EVENT_OPERATE)
            hear_move(quest, chart, now, &events.items[i]);
        else if (events.items[i].kind == MD_EVENT_PRESS)
            note_tried(quest, now, events.items[i].other);
    }
    md_spot spot = md_spot_at(now->body.position);
    uint32_t fixture = md_view_cell(world, spot.column, spot.line).fixture;
    if (fixture && fixture != quest->underfoot) {
        const md_area_def *area = &now->run.defs->areas[md_view_fixture(world, fixture).area];
        if (area->on[MD_ON_ENTER].count && !area->on[MD_ON_PRESS].count &&
            md_holds_key(now, area->key))
            note_tried(quest, now, fixture);
    }
    quest->underfoot = fixture;
}

static void retry_all(md_quest *quest)
{
    for (size_t i = 0; i < MD_COUNT(quest->trials); i++)
        quest->trials[i] = quest->trials[i] == MD_TRIED ? MD_RETRY : quest->trials[i];
}

static uint32_t count_keys(const md_situation *now)
{
    uint32_t count = 0;
    while (count < MD_MAX_KEYS && now->player.keys[count])
        count++;
    return count;
}

/* One that waits for the bot to catch up is not held up, unless it was already. */
static void note_ward_going(md_quest *quest, const md_situation *now, const md_bot_call *ward)
{
    bool waits = ward->journey.leash > 0.0f && ward->mark.distance > ward->journey.leash;
    bool moves = md_length(ward->mark.velocity) > 0.0f;
    if (ward->journey.area && moves)
        quest->progress_at = now->run.tick;
    if (moves || (waits && !md_ward_is_held_up(quest, now, ward)))
        quest->ward_moved_at = now->run.tick;
}

/* It stays by a ward that is in trouble until that one has had a moment's peace. */
static void watch_wards(md_quest *quest, const md_situation *now, const md_glimpse *known)
{
    for (uint32_t i = 0; i < known->calls.count; i++) {
        const md_bot_call *call = &known->calls.items[i];
        if (call->kind != MD_CALL_GUARD || call->optional)
            continue;
        const md_sighting *enemy = md_sighting_nearest(&known->enemies, call->mark.position);
        bool beset = call->health < quest->ward_health[i] ||
                     (enemy && md_length(enemy->velocity) > 0.0f &&
                      md_distance(enemy->position, call->mark.position) < BESET);
        quest->ward_health[i] = call->health;
        note_ward_going(quest, now, call);
        if (beset && (call->mark.name == quest->beset_ward ||
                      md_seconds_since(now, quest->alarm_at) > PAUSE)) {
            quest->beset_ward = call->mark.name;
            quest->alarm_at = now->run.tick;
        }
    }
}

/* There is no fighting through to one who lies among enemies that cannot be hurt. */
static void watch_fallen(md_quest *quest, const md_situation *now, const md_glimpse *known)
{
    const md_bot_call *fallen = md_calls_nearest(&known->calls, MD_CALL_RESCUE);
    for (uint32_t i = 0; fallen && i < known->enemies.count; i++) {
        const md_sighting *enemy = &known->enemies.items[i];
        if (enemy->sturdy && md_distance(enemy->position, fallen->mark.position) < BESET / 2.0f)
            quest->forsaking_until = now->run.tick + BORED_TICKS;
    }
}

static void note_changes(md_quest *quest, const md_chart *chart, const md_situation *now,
                         const md_glimpse *known)
{
    const md_calls *calls = &known->calls;
    uint32_t tick = now->run.tick;
    bool turned = calls->stage != quest->stage || count_keys(now) != quest->keys;
    if (turned) {
        retry_all(quest);
        quest->news_at = quest->ward_moved_at = tick;
        memset(quest->bored_until, 0, sizeof quest->bored_until);
    }
    if (turned || chart->grown_at == known->tick) {
        quest->resort = MD_RESORT_NONE;
        quest->resorts_taken = 0;
    }
    bool wounded = calls->quarry_health < quest->quarry_health;
    if (turned || wounded || chart->grown_at == known->tick || calls->done != quest->done)
        quest->progress_at = tick;
    quest->stage = calls->stage;
    quest->keys = count_keys(now);
    quest->done = calls->done;
    quest->quarry_health = calls->quarry_health;
}

static void take_next_resort(md_quest *quest, md_chart *chart, const md_situation *now)
{
    quest->resort = (md_resort)(1 + quest->resorts_taken++ % (MD_RESORT_COUNT - 1));
    quest->resort_at = quest->news_at = quest->ward_moved_at = now->run.tick;
    if (quest->resort == MD_RESORT_DOORS)
        chart->doubted_at = now->run.tick;
    else if (quest->resort == MD_RESORT_SWITCHES)
        retry_all(quest);
    else if (quest->resort == MD_RESORT_SWEEP)
        quest->sweep_at = now->run.tick;
}

void md_quest_review(md_quest *quest, md_chart *chart, const md_situation *now,
                     const md_glimpse *known)
{
    uint32_t tick = now->run.tick;
    note_changes(quest, chart, now, known);
    watch_wards(quest, now, known);
    watch_fallen(quest, now, known);
    if (md_distance(now->body.position, quest->anchor) > PEN) {
        quest->anchor = now->body.position;
        quest->anchored_at = tick;
    }
    md_charted *here = md_chart_mark(chart, md_spot_at(now->body.position));
    if (here) {
        if (!here->trodden_at || md_seconds_since(now, here->trodden_at) > LATELY)
            quest->moved_on_at = tick;
        here->trodden_at = tick;
    }
    if (quest->progress_at + MD_LOOK_TICKS > tick) {
        memset(quest->vigils, 0, sizeof quest->vigils);
        quest->boredoms = 0;
        /* While it is getting somewhere away from its post, it keeps on. */
        if (md_is_bored(quest, MD_VIGIL_POST, now))
            quest->bored_until[MD_VIGIL_POST] = tick + BORED_TICKS;
    }
    /* Enemies may never stop coming, so a hunt does not end by itself. */
    if (quest->resort == MD_RESORT_PREY && md_seconds_since(now, quest->resort_at) > LONGEST_RESORT)
        take_next_resort(quest, chart, now);
}

void md_quest_keep_vigil(md_quest *quest, md_vigil vigil, const md_situation *now,
                         const md_glimpse *known)
{
    if (md_calls_for_patience(&known->calls))
        return;
    quest->vigils[vigil] += MD_LOOK_TICKS * (known->enemies.count ? 1u : 2u);
    if (quest->vigils[vigil] < LONGEST_VIGIL)
        return;
    quest->vigils[vigil] = 0;
    quest->bored_until[vigil] = now->run.tick + ++quest->boredoms * BORED_TICKS;
    quest->news_at = now->run.tick;
}

bool md_ward_is_held_up(const md_quest *quest, const md_situation *now, const md_bot_call *ward)
{
    return ward->journey.area && md_seconds_since(now, quest->ward_moved_at) > HELD_UP;
}

void md_quest_fall_back(md_quest *quest, md_chart *chart, const md_situation *now,
                        const md_glimpse *known)
{
    float pause = known->enemies.count ? PAUSE_IN_FIGHT : PAUSE;
    if (md_seconds_since(now, md_max_u32(quest->resort_at, quest->progress_at)) >= pause)
        take_next_resort(quest, chart, now);
}
