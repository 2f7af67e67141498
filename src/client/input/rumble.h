/* What a player feels of a tick through their pad. */
#ifndef MD_CLIENT_INPUT_RUMBLE_H
#define MD_CLIENT_INPUT_RUMBLE_H

#include "client/platform/input.h"
#include "sim/view.h"

/* Lets `before` die away by one tick, and adds the player's own shots and wounds and the blasts
 * near them. How hard those are comes from how far their looks shake the camera. */
md_rumble md_rumble_after(md_rumble before, const md_defs *defs, md_events events,
                          const md_body_view *body);

#endif
