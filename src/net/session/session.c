#include "core/memory.h"
#include "net/session/internal.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* However fast they come, an advance ends. */
#define MOST_EVENTS 4096
/* The rest of a longer gap between advances is this program's own absence, and is held against
 * nobody. */
#define LONGEST_GAP 1.0

md_session *md_session_create(const md_session_config *config, const md_role *role)
{
    md_session *session = md_zeroed(sizeof *session);
    session->config = *config;
    session->role = role;
    return session;
}

void md_fit_name(char name[MD_MEMBER_NAME_SIZE], const char *wanted)
{
    /* There is room left for the number that tells namesakes apart. */
    md_copy_plain(name, MD_MEMBER_NAME_SIZE - 2, wanted ? wanted + strspn(wanted, " ") : "");
    for (size_t length = strlen(name); length > 0 && name[length - 1] == ' ';)
        name[--length] = '\0';
    if (!name[0])
        snprintf(name, MD_MEMBER_NAME_SIZE, "Player");
}

uint32_t md_session_send(md_session *session, md_peer peer, md_message *message)
{
    const md_link *link = &session->config.link;
    bool repeats = message->kind == MD_MESSAGE_INPUTS || message->kind == MD_MESSAGE_LIVE;
    md_message_write(message, &session->outgoing);
    link->send(link->self, peer, repeats ? MD_UNRELIABLE : MD_RELIABLE, session->outgoing.data,
               session->outgoing.size);
    uint32_t size = (uint32_t)session->outgoing.size + link->overhead;
    session->bytes_sent += size;
    return size;
}

void md_session_tell(md_session *session, md_news news, const char *format, ...)
{
    char text[256];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    news.text = text;
    if (session->config.on_news)
        session->config.on_news(session->config.user, &news);
}

void md_session_tell_of_member(md_session *session, const md_message *message)
{
    bool arrived = message->kind == MD_MESSAGE_ARRIVED;
    md_news news = {.kind = arrived ? MD_NEWS_ARRIVED : MD_NEWS_DEPARTED, .seat = message->seat};
    md_session_tell(session, news, "%s %s.", message->name,
                    arrived ? "joined" : md_parting_verb((md_parting)message->reason));
}

void md_session_close(md_session *session, md_parting reason)
{
    if (session->phase == MD_SESSION_CLOSED)
        return;
    session->role->part(session, reason);
    session->config.link.flush(session->config.link.self);
    session->phase = MD_SESSION_CLOSED;
    session->parting = reason;
    md_bout_end(session);
    const char *text = md_parting_text(reason);
    md_session_tell(session, (md_news){.kind = MD_NEWS_CLOSED}, "%c%s.", text[0] - 'a' + 'A',
                    text + 1);
}

void md_session_leave(md_session *session)
{
    md_session_close(session, MD_PARTING_LEFT);
}

void md_session_destroy(md_session *session)
{
    if (!session)
        return;
    session->config.on_news = NULL;
    md_session_leave(session);
    md_bout_destroy(session->game);
    session->role->destroy(session);
    md_errors_free(&session->errors);
    free(session->outgoing.data);
    free(session);
}

void md_session_advance(md_session *session, double now)
{
    double gap = session->has_advanced ? now - session->advanced_at : 0.0;
    double seconds = fmin(gap, LONGEST_GAP);
    session->has_advanced = true;
    session->advanced_at = now;
    session->now += seconds;
    if (gap > seconds && session->role->excuse)
        session->role->excuse(session, gap - seconds);

    const md_link *link = &session->config.link;
    md_link_event event;
    for (uint32_t i = 0;
         i < MOST_EVENTS && session->phase != MD_SESSION_CLOSED && link->poll(link->self, &event);
         i++) {
        if (event.kind == MD_LINK_MESSAGE)
            session->bytes_received += event.size + link->overhead;
        session->role->hear(session, &event);
    }
    if (session->phase == MD_SESSION_CLOSED)
        return;
    session->role->advance(session, seconds);
    link->flush(link->self);
}

bool md_session_is_host(const md_session *session)
{
    return session->host != NULL;
}

md_session_phase md_session_phase_of(const md_session *session)
{
    return session->phase;
}

md_parting md_session_parting(const md_session *session)
{
    return session->parting;
}

const md_errors *md_session_errors(const md_session *session)
{
    return &session->errors;
}

const md_lobby *md_session_lobby(const md_session *session)
{
    return &session->lobby;
}

md_joining md_session_joining(const md_session *session)
{
    return session->joining;
}
