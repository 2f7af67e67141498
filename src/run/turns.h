/* Everybody's inputs for a tick, and a stretch of them as bytes.
 *
 * A stretch stands alone: each input is written as its difference from that player's last, and
 * before the first all are zero. Like things are kept together, so that they compress well.
 *
 *   stretch  a byte with a bit for each player who has any input; for each of those, their track
 *   track    a byte for each tick, with a bit for each field that changed; then field by field,
 *            each change: the difference, zigzagged, as md_bytes_put_whole() writes it
 *   fields   move_x, move_y, buttons, command, argument, aim_x, aim_y, from the lowest bit */
#ifndef MD_RUN_TURNS_H
#define MD_RUN_TURNS_H

#include "core/bytes.h"
#include "sim/types.h"

typedef struct {
    md_input of[MD_MAX_PLAYERS];
} md_turn;

/* No stretch of `count` turns takes more bytes. */
#define MD_MOST_TURN_BYTES(count) (1 + (size_t)(count)*MD_MAX_PLAYERS * 24)

void md_turns_write(const md_turn *turns, uint32_t count, md_bytes *out);
/* Trusts nothing. False, with `in->failed` set, on failure. */
bool md_turns_read(md_reader *in, md_turn *turns, uint32_t count);

#endif
