#include "net/session/guest.h"
#include "net/session/parcel.h"

#include <math.h>
#include <stdlib.h>

/* The host's state is asked for when running the turns that wait would take longer than this,
 * and longer than the last state took to come. */
#define LONG_SECONDS 1.5

void md_guest_go_astray(md_session *session, uint32_t tick)
{
    md_bout *game = session->game;
    md_guests_part *part = &session->guest->part;
    bool is_new = tick > part->mismatch;
    game->astray = true;
    game->stats.mismatches++;
    md_account_set_aside(&game->account, md_bout_truth(game));
    md_account_restart(&game->account, game->timeline->confirmed);
    md_session_tell(session, (md_news){.kind = MD_NEWS_MISMATCH, .seat = game->seat, .tick = tick},
                    "Your game differed from the host's at tick %u.", tick);
    /* To differ again where it had, after a fresh start, is no accident. */
    if (!is_new) {
        md_session_close(session, MD_PARTING_OUT_OF_STEP);
        return;
    }
    md_guest_say(session, (md_message){.kind = MD_MESSAGE_MISMATCH, .tick = tick});
    part->mismatch = tick;
    part->being_put_right = true;
}

void md_guest_compare(md_session *session)
{
    md_bout *game = session->game;
    md_guests_part *part = &session->guest->part;
    while (!game->astray && part->compared < game->tape.check_count) {
        md_check hosts = game->tape.checks[part->compared];
        if (hosts.tick > game->timeline->confirmed)
            return;
        const md_check *own = md_tape_check_at(&game->seen, hosts.tick);
        part->compared++;
        if (own && own->hash == hosts.hash)
            game->agreed = hosts.tick;
        else if (own)
            md_guest_go_astray(session, hosts.tick);
    }
}

/* The confirmed world has been replaced. */
static void start_afresh(md_session *session)
{
    md_bout *game = session->game;
    md_guests_part *part = &session->guest->part;
    game->astray = false;
    game->decided = game->agreed = 0;
    md_tape_cut(&game->seen, 0);
    part->compared = 0;
    md_account_restart(&game->account, game->timeline->confirmed);
}

/* False if it is refused. */
static bool adopt(md_session *session, const md_incoming *parcel)
{
    md_check claim = {parcel->heading.tick, parcel->heading.hash};
    md_bytes snapshot = {0};
    if (!md_parcel_unpack(&parcel->pieces, MD_LARGEST_STATE, &snapshot))
        return false;
    bool adopted = md_timeline_adopt(session->game->timeline, &snapshot, claim);
    free(snapshot.data);
    start_afresh(session);
    if (adopted)
        md_session_tell(session, (md_news){.kind = MD_NEWS_SKIPPED, .tick = claim.tick}, "%s", "");
    return adopted;
}

static void take_state(md_session *session)
{
    const md_bout *game = session->game;
    md_guest *guest = session->guest;
    if (game->astray || guest->parcel.heading.tick > game->timeline->confirmed)
        guest->part.state_refused = !adopt(session, &guest->parcel);
    guest->part.wants_state = false;
    guest->part.state_took = session->now - guest->part.asked_at;
    md_guest_discard_parcel(guest);
}

static bool would_state_help(const md_bout *game, const md_guests_part *part)
{
    uint32_t waiting = md_max_u32(part->goal, game->tape.ticks) - game->timeline->confirmed;
    return game->astray || (part->catching_up && waiting * game->timeline->tick_cost >
                                                     fmax(LONG_SECONDS, part->state_took));
}

void md_guest_repair(md_session *session)
{
    md_bout *game = session->game;
    md_guest *guest = session->guest;
    md_guests_part *part = &guest->part;
    if (md_incoming_is_whole(&guest->parcel) && guest->parcel.heading.tick <= game->tape.ticks)
        take_state(session);
    if (part->has_end)
        md_guest_discard_parcel(guest);

    bool can_have_state = !part->state_refused && !part->has_end;
    if (game->astray && !can_have_state) {
        md_timeline_restart(game->timeline);
        start_afresh(session);
    } else if (can_have_state && !part->wants_state && would_state_help(game, part)) {
        md_guest_say(session,
                     (md_message){.kind = MD_MESSAGE_WANT_STATE, .hash = md_snapshot_layout()});
        part->wants_state = true;
        part->asked_at = session->now;
    }

    if (part->being_put_right && !game->astray && game->timeline->confirmed >= part->mismatch) {
        part->being_put_right = false;
        game->stats.repairs++;
        md_session_tell(session, (md_news){.kind = MD_NEWS_REPAIRED, .seat = game->seat},
                        "Your game has been put right.");
    }
}
