/* The players who are at other screens. */
#include "client/ui/hud_parts.h"

#define ROW_HEIGHT 36.0f
#define LONG_PING 150 /* milliseconds */
#define TAG_WIDTH 120.0f

static bool is_companion(const md_hud *hud, uint32_t seat)
{
    const md_lobby *lobby = hud->desc.lobby;
    return lobby && seat != lobby->own_seat && lobby->members[seat].status != MD_MEMBER_ABSENT;
}

/* A host has no ping of their own, so beside them a guest sees the one between the two. */
static uint32_t ping_of(const md_lobby *lobby, uint32_t seat)
{
    return lobby->members[seat ? seat : lobby->own_seat].ping;
}

static void draw_row(md_canvas *canvas, const md_hud *theirs, md_rect row)
{
    const md_lobby *lobby = theirs->desc.lobby;
    uint32_t ping = ping_of(lobby, theirs->number);
    md_hud_badge(canvas, theirs, md_rect_at(row, 20, row.height / 2), 9);
    md_text_style figure = {
        .size = 11, .colour = ping > LONG_PING ? MD_WARNING : MD_GREY, .align = MD_ALIGN_RIGHT};
    float taken = md_textf(canvas, md_rect_at(row, row.width - 12, 12), figure, "%u ms", ping);
    md_text(canvas, md_rect_at(row, 38, 12),
            (md_text_style){.size = 13, .colour = MD_WHITE, .width = row.width - 58 - taken},
            lobby->members[theirs->number].name);
    md_text_style label = md_label_style(MD_ALIGN_LEFT);
    label.colour = theirs->player.joined ? MD_DANGER : MD_GOLD;
    if (theirs->body.alive)
        md_hud_health_bar(canvas, (md_rect){row.x + 39, row.y + 23, row.width - 52, 6},
                          theirs->feedback);
    else
        md_text(canvas, md_rect_at(row, 38, 26), label, theirs->player.joined ? "Down" : "Joining");
}

void md_hud_company(md_canvas *canvas, const md_hud *hud)
{
    for (uint32_t seat = 0; seat < MD_MAX_PLAYERS; seat++) {
        md_rect row;
        if (!is_companion(hud, seat) ||
            !md_hud_find_side_place(hud, MD_SIDE_WIDTH, ROW_HEIGHT, &row))
            continue;
        md_hud theirs = md_hud_for(hud, seat);
        md_hud_open_panel(canvas, hud, row);
        draw_row(canvas, &theirs, row);
    }
}

static void draw_tag(md_canvas *canvas, const md_hud *theirs)
{
    const char *name = theirs->desc.lobby->members[theirs->number].name;
    md_text_style style = {.size = 12,
                           .colour = md_blend(theirs->colour, MD_WHITE, 0.5f),
                           .align = MD_ALIGN_CENTRE,
                           .width = TAG_WIDTH};
    md_vec at = md_hud_body_point(canvas, theirs, &theirs->body);
    at.y -= md_hud_halo(canvas, theirs) + 22;
    md_rect tag =
        md_rect_around(at, md_min(md_text_width(canvas, style, name), TAG_WIDTH) + 12, 17);
    if (!md_room_slide(md_hud_room(theirs), &tag, (md_vec){0, -6}, 6))
        return;
    md_room_take(md_hud_room(theirs), tag);
    md_canvas_box(canvas, tag, (md_box){.colour = md_faded(MD_INK, 0.7f), .radius = 8});
    md_text(canvas, md_rect_centre(tag), style, name);
}

void md_hud_name_tags(md_canvas *canvas, const md_hud *hud)
{
    for (uint32_t seat = 0; seat < MD_MAX_PLAYERS; seat++) {
        if (!is_companion(hud, seat))
            continue;
        md_hud theirs = md_hud_for(hud, seat);
        if (theirs.player.joined)
            draw_tag(canvas, &theirs);
    }
}
