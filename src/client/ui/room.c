#include "client/ui/room.h"

#define GAP 1.5f /* points that must lie between two things */

void md_room_clear(md_room *room, md_vec size)
{
    room->size = size;
    room->count = 0;
}

bool md_room_is_free(const md_room *room, md_rect rect)
{
    if (room->count == MD_MAX_TAKEN || rect.x < 0 || rect.y < 0 ||
        rect.x + rect.width > room->size.x || rect.y + rect.height > room->size.y)
        return false;
    rect = md_rect_grown(rect, GAP);
    for (uint32_t i = 0; i < room->count; i++)
        if (md_rects_overlap(rect, room->taken[i]))
            return false;
    return true;
}

void md_room_take(md_room *room, md_rect rect)
{
    if (room->count < MD_MAX_TAKEN)
        room->taken[room->count++] = rect;
}

bool md_room_slide(const md_room *room, md_rect *rect, md_vec step, uint32_t steps)
{
    for (; !md_room_is_free(room, *rect); steps--) {
        if (steps == 0)
            return false;
        rect->x += step.x;
        rect->y += step.y;
    }
    return true;
}

md_rect md_room_confine(const md_room *room, md_rect rect, float margin)
{
    rect.x = md_clamp(rect.x, margin, room->size.x - margin - rect.width);
    rect.y = md_clamp(rect.y, margin, room->size.y - margin - rect.height);
    return rect;
}
