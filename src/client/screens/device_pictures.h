/* Small live pictures of a keyboard and of a pad's sticks. */
#ifndef MD_CLIENT_SCREENS_DEVICE_PICTURES_H
#define MD_CLIENT_SCREENS_DEVICE_PICTURES_H

#include "client/input/seats.h"
#include "client/ui/theme.h"

typedef struct {
    md_rgba first, second; /* of the keys that each of the keyboard's players has; 0 shows none */
    md_key marked;
} md_keyboard_colours;

/* As wide as `rect`, from its top. Keys that are held down light up. */
void md_draw_keyboard(md_canvas *canvas, md_rect rect, const md_seats *seats,
                      md_keyboard_colours colours);
/* The dead zones, with a grey dot where each stick is and a gold ring for what that counts as. */
void md_draw_sticks(md_canvas *canvas, md_rect rect, const md_device_state *pad,
                    md_dead_zones zones);

#endif
