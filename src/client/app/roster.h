/* Who sits where, as a recording's label has it, so that a party comes back with its run. */
#ifndef MD_CLIENT_APP_ROSTER_H
#define MD_CLIENT_APP_ROSTER_H

#include "client/input/seats.h"
#include "replay/label.h"

void md_roster_write(const md_seats *seats, md_replay_label *label);
/* One whose pad is not plugged in waits for it, as if it had just been pulled out. */
void md_roster_read(md_seats *seats, const md_replay_label *label);

#endif
