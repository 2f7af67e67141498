#include "client/app/witness.h"

#include "core/hash.h"

#include <stdlib.h>
#include <string.h>

/* A correction often moves an event a little without undoing it. */
#define NEAR_TICKS 12
#define NEAR_UNITS 128.0f

void md_witness_free(md_witness *witness)
{
    free(witness->untold.data);
    free(witness->claims.data);
    free(witness->withdrawn.data);
    memset(witness, 0, sizeof *witness);
}

/* What befalls no body is known by its place: the numbers of shots shift with each wrong guess. */
static md_claim claim_of(const md_event *event)
{
    uint64_t whom = event->subject;
    if (event->kind == MD_EVENT_WALL_IMPACT || event->kind == MD_EVENT_EFFECT)
        whom = (uint64_t)(uint32_t)md_to_int(event->position.x / NEAR_UNITS) << 32 |
               (uint32_t)md_to_int(event->position.y / NEAR_UNITS);
    uint64_t what = md_hash_u64(event->kind, (uint64_t)event->ref << 8);
    return (md_claim){(uint32_t)md_hash_u64(what, whom), event->tick};
}

void md_witness_hear(md_witness *witness, md_events fresh)
{
    if (fresh.count)
        md_bytes_put(&witness->untold, fresh.items, fresh.count * sizeof *fresh.items);
}

void md_witness_confirm(md_witness *witness, const md_world *world)
{
    md_events events = md_view_events(world);
    witness->confirmed = md_view_run(world).tick;
    for (uint32_t i = 0; i < events.count; i++) {
        md_claim fact = claim_of(&events.items[i]);
        witness->facts[fact.likeness % MD_WITNESS_FACTS] = fact;
    }
}

static void settle(md_witness *witness)
{
    md_claim *claims = (md_claim *)witness->claims.data;
    size_t count = witness->claims.size / sizeof *claims, done = 0;
    witness->withdrawn.size = 0;
    for (; done < count && claims[done].tick < witness->confirmed; done++, witness->settled++) {
        md_claim claim = claims[done], fact = witness->facts[claim.likeness % MD_WITNESS_FACTS];
        if (fact.likeness == claim.likeness && fact.tick + NEAR_TICKS >= claim.tick)
            continue;
        if (witness->confirmed <= claim.tick + NEAR_TICKS)
            break;
        md_bytes_put(&witness->withdrawn, &witness->settled, sizeof witness->settled);
    }
    witness->claims.size = (count - done) * sizeof *claims;
    if (done)
        memmove(claims, claims + done, witness->claims.size);
}

md_tidings md_witness_tell(md_witness *witness)
{
    md_tidings tidings = {
        .events = {(const md_event *)witness->untold.data,
                   .count = (uint32_t)(witness->untold.size / sizeof(md_event))},
        .tentative = true,
        .first = witness->settled + witness->claims.size / sizeof(md_claim),
    };
    witness->untold.size = 0;
    for (uint32_t i = 0; i < tidings.events.count; i++) {
        md_claim claim = claim_of(&tidings.events.items[i]);
        md_bytes_put(&witness->claims, &claim, sizeof claim);
    }
    settle(witness);
    /* Those who listen take no null list, even an empty one. */
    static const md_event none;
    if (!tidings.events.count)
        tidings.events.items = &none;
    tidings.settled = witness->settled;
    tidings.withdrawn.items = (const md_serial *)witness->withdrawn.data;
    tidings.withdrawn.count = (uint32_t)(witness->withdrawn.size / sizeof(md_serial));
    return tidings;
}
