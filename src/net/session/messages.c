#include "net/session/messages.h"

#include "core/utf8.h"

#include <string.h>

/* One description of each message serves to write it and to read it, so the two cannot differ. */
typedef struct {
    md_bytes *out; /* null when reading */
    md_reader in;
    md_message_room *room;
} codec;

static uint32_t whole(codec *c, uint32_t value, uint32_t most)
{
    if (c->out) {
        md_bytes_put_whole(c->out, value);
        return value;
    }
    uint64_t read = md_read_whole(&c->in);
    c->in.failed |= read > most;
    return c->in.failed ? 0 : (uint32_t)read;
}

static uint32_t tick(codec *c, uint32_t value)
{
    return whole(c, value, MD_LONGEST_TAPE);
}

static uint64_t hash(codec *c, uint64_t value)
{
    if (!c->out)
        return md_read_fixed(&c->in, 8);
    md_bytes_put_fixed(c->out, value, 8);
    return value;
}

static void text(codec *c, char *value, size_t size)
{
    uint32_t length = whole(c, (uint32_t)strlen(value), (uint32_t)size - 1);
    if (c->out) {
        md_bytes_put(c->out, value, length);
        return;
    }
    const uint8_t *bytes = md_read(&c->in, length);
    if (!bytes)
        return;
    memcpy(value, bytes, length);
    value[length] = '\0';
    c->in.failed |= strlen(value) != length || !md_utf8_is_plain(value);
}

static void members(codec *c, md_message *m)
{
    for (uint32_t seat = 0; seat < MD_MAX_PLAYERS; seat++) {
        md_member member = c->out ? m->members[seat] : (md_member){0};
        member.status = (md_member_status)whole(c, member.status, MD_MEMBER_STATUS_COUNT - 1);
        member.ping = whole(c, member.ping, UINT32_MAX);
        text(c, member.name, sizeof member.name);
        if (!c->out)
            c->room->members[seat] = member;
    }
    if (!c->out)
        m->members = c->room->members;
}

static void bill(codec *c, md_message *m)
{
    md_bill value = c->out ? *m->bill : (md_bill){0};
    value.seats = whole(c, value.seats, MD_MAX_PLAYERS);
    text(c, value.title, sizeof value.title);
    text(c, value.mode, sizeof value.mode);
    text(c, value.level, sizeof value.level);
    text(c, value.difficulty, sizeof value.difficulty);
    text(c, value.mods, sizeof value.mods);
    if (!c->out) {
        c->room->bill = value;
        m->bill = &c->room->bill;
    }
}

static void turns(codec *c, md_message *m)
{
    m->first = tick(c, m->first);
    m->count = whole(c, m->count, md_min_u32(MD_MESSAGE_TURNS, MD_LONGEST_TAPE - m->first));
    if (c->out) {
        md_turns_write(m->turns, m->count, c->out);
        return;
    }
    md_turns_read(&c->in, c->room->turns, m->count);
    m->turns = c->room->turns;
}

static void checks(codec *c, md_message *m)
{
    m->count = whole(c, m->count, MD_MESSAGE_CHECKS);
    for (uint32_t i = 0; i < m->count; i++) {
        md_check check = c->out ? m->checks[i] : (md_check){0};
        check.tick = tick(c, check.tick);
        check.hash = hash(c, check.hash);
        if (!c->out)
            c->room->checks[i] = check;
    }
    if (!c->out)
        m->checks = c->room->checks;
}

static void piece(codec *c, md_message *m)
{
    if (c->out) {
        md_bytes_put(c->out, m->piece, m->count);
        return;
    }
    m->count = (uint32_t)c->in.left;
    m->piece = md_read(&c->in, m->count);
}

/* What follows the version may mean anything in another one. */
static void hello(codec *c, md_message *m)
{
    m->version = whole(c, m->version, UINT32_MAX);
    if (c->out || m->version == MD_PROTOCOL_VERSION)
        text(c, m->name, sizeof m->name);
    else
        md_read(&c->in, c->in.left);
}

static void fields(codec *c, md_message *m)
{
    switch (m->kind) {
    case MD_MESSAGE_HELLO:
        hello(c, m);
        break;
    case MD_MESSAGE_READY:
        m->ready = whole(c, m->ready, 1);
        break;
    case MD_MESSAGE_CAUGHT_UP:
    case MD_MESSAGE_DONE:
        break;
    case MD_MESSAGE_INPUTS:
    case MD_MESSAGE_LIVE:
        m->game = whole(c, m->game, UINT8_MAX);
        m->heard = tick(c, m->heard);
        if (m->kind == MD_MESSAGE_LIVE)
            m->tick = tick(c, m->tick);
        turns(c, m);
        break;
    case MD_MESSAGE_MISMATCH:
        m->tick = tick(c, m->tick);
        break;
    case MD_MESSAGE_WANT_STATE:
        m->hash = hash(c, m->hash);
        break;
    case MD_MESSAGE_ROSTER:
        m->seat = whole(c, m->seat, MD_MAX_PLAYERS - 1);
        members(c, m);
        break;
    case MD_MESSAGE_BILL:
        bill(c, m);
        break;
    case MD_MESSAGE_ARRIVED:
    case MD_MESSAGE_DEPARTED:
        m->seat = whole(c, m->seat, MD_MAX_PLAYERS - 1);
        text(c, m->name, sizeof m->name);
        if (m->kind == MD_MESSAGE_DEPARTED)
            m->reason = whole(c, m->reason, MD_PARTING_COUNT - 1);
        break;
    case MD_MESSAGE_OPENING:
        m->game = whole(c, m->game, UINT8_MAX);
        m->tick = tick(c, m->tick);
        m->size = whole(c, m->size, UINT32_MAX);
        break;
    case MD_MESSAGE_STATE:
        m->tick = tick(c, m->tick);
        m->hash = hash(c, m->hash);
        m->size = whole(c, m->size, UINT32_MAX);
        break;
    case MD_MESSAGE_PIECE:
        piece(c, m);
        break;
    case MD_MESSAGE_REEL:
        turns(c, m);
        break;
    case MD_MESSAGE_HASHES:
        checks(c, m);
        break;
    case MD_MESSAGE_END:
        m->tick = tick(c, m->tick);
        m->hash = hash(c, m->hash);
        break;
    default:
        c->in.failed = true;
    }
}

void md_message_write(md_message *message, md_bytes *out)
{
    for (;;) {
        out->size = 0;
        md_bytes_put_fixed(out, message->kind, 1);
        fields(&(codec){.out = out}, message);
        if (out->size <= MD_LARGEST_MESSAGE)
            return;
        message->count = message->count * (MD_LARGEST_MESSAGE - 64) / (uint32_t)out->size;
    }
}

bool md_message_read(md_message *message, md_message_room *room, const uint8_t *data, size_t size)
{
    if (size > MD_LARGEST_MESSAGE)
        return false;
    codec c = {.in = {.next = data, .left = size}, .room = room};
    *message = (md_message){.kind = (md_message_kind)md_read_fixed(&c.in, 1)};
    fields(&c, message);
    return !c.in.failed && c.in.left == 0;
}

void md_copy_plain(char *to, size_t size, const char *text)
{
    size_t used = 0;
    while (*text) {
        const char *start = text;
        md_utf8_next(&text);
        char letter[5] = "";
        size_t length = (size_t)(text - start);
        memcpy(letter, start, length);
        if (!md_utf8_is_plain(letter))
            continue;
        if (used + length >= size)
            break;
        memcpy(to + used, letter, length);
        used += length;
    }
    to[used] = '\0';
}
