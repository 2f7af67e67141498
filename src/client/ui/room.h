/* Which parts of the screen are in use in this frame, so that nothing is drawn over anything. */
#ifndef MD_CLIENT_UI_ROOM_H
#define MD_CLIENT_UI_ROOM_H

#include "client/ui/rect.h"

#define MD_MAX_TAKEN 192

typedef struct {
    md_vec size;
    uint32_t count;
    md_rect taken[MD_MAX_TAKEN];
} md_room;

void md_room_clear(md_room *room, md_vec size);
/* Whether it lies on the screen, clear of all that has been taken. Never once the room is full. */
bool md_room_is_free(const md_room *room, md_rect rect);
void md_room_take(md_room *room, md_rect rect);
/* Moves `rect` by `step`, at most `steps` times, until it is free. False if it never is. */
bool md_room_slide(const md_room *room, md_rect *rect, md_vec step, uint32_t steps);
/* The nearest place for it that is at least `margin` inside the screen. */
md_rect md_room_confine(const md_room *room, md_rect rect, float margin);

#endif
