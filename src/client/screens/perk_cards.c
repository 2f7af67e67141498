#include "client/screens/screens.h"

#include "client/ui/words.h"
#include "core/utf8.h"

#define PADDING 16.0f
#define LIFT 6.0f /* of the selected card */

/* The perk's glyph in a ring, or the first letter of its name if it has none. */
static void draw_emblem(md_canvas *canvas, md_vec centre, md_picture glyph, const char *name)
{
    md_rgba colour = md_opaque(glyph.colour);
    md_canvas_arc(canvas, centre, (md_arc){md_faded(colour, 0.12f), 30, 30, 0, 1});
    md_canvas_arc(canvas, centre, (md_arc){colour, 30, 2, 0, 1});
    md_canvas_picture(canvas, md_rect_around(centre, 36, 36), glyph);
    if (glyph.texture)
        return;
    const char *rest = name;
    md_utf8_next(&rest);
    md_textf(canvas, centre, md_heading_style(28, colour), "%.*s", (int)(rest - name), name);
}

static void draw_card(md_canvas *canvas, md_rect card, uint32_t index, bool selected,
                      const md_hud *hud)
{
    md_cause perk = {MD_KIND_PERK, hud->player.offer[index]};
    const char *name = md_name_of(hud->run.defs, perk);
    if (selected) {
        card.y -= LIFT;
        md_halo(canvas, card, MD_GOLD);
    }
    md_canvas_box(canvas, card,
                  (md_box){.colour = selected ? 0x262a33ffu : 0x1a1f29f8u,
                           .bottom = MD_INK,
                           .radius = MD_CORNER});
    md_canvas_box(canvas, card, (md_box){.colour = 0xffffff20u, .radius = MD_CORNER, .stroke = 1});
    md_key_cap(canvas, md_rect_at(card, 10, 21), md_figure_count(index + 1).text);
    uint32_t owned = md_view_perk(hud->world, 0, perk.ref);
    if (owned)
        md_textf(canvas, md_rect_at(card, card.width - 12, 21), md_label_style(MD_ALIGN_RIGHT),
                 "Have %u", owned);

    float middle = card.width / 2, inner = card.width - 2 * PADDING, top = card.height * 0.23f;
    draw_emblem(canvas, md_rect_at(card, middle, top), md_scene_picture(hud->scene, perk), name);
    md_text_style title = md_figure_style(20, MD_ALIGN_CENTRE);
    title.colour = selected ? MD_GOLD : MD_WHITE;
    title.width = inner;
    md_text(canvas, md_rect_at(card, middle, top + 54), title, name);
    md_rect room = {card.x + PADDING, card.y + top + 76, inner, card.height - top - 86};
    md_text_style plain = {.size = 15, .colour = 0xbcc7d4ffu, .align = MD_ALIGN_CENTRE};
    md_paragraph(canvas, room, plain, hud->run.defs->perks[perk.ref].text);
}

static void draw_way_out(md_canvas *canvas, md_vec at)
{
    static const char text[] = "Choose later";
    md_text_style style = {.size = 12, .colour = MD_PALE, .capitals = true, .shadow = true};
    at.x -= (md_key_cap_width(canvas, "Space") + 10 + md_text_width(canvas, style, text)) / 2;
    at.x += md_key_cap(canvas, at, "Space") + 10;
    md_text(canvas, at, style, text);
}

void md_draw_perk_cards(md_canvas *canvas, const md_menu *menu, uint32_t selected,
                        const md_hud *hud)
{
    md_rect frame = menu->frame;
    md_text_style heading = md_heading_style(32, MD_WHITE);
    heading.shadow = true;
    md_text(canvas, md_rect_at(frame, frame.width / 2, -72), heading, "Choose a perk");
    md_text_style line = md_heading_style(13, MD_GOLD);
    line.shadow = true;
    md_vec under = md_rect_at(frame, frame.width / 2, -38);
    if (hud->player.picks > 1)
        md_textf(canvas, under, line, "Level %u  ·  %u to pick", hud->run.level, hud->player.picks);
    else
        md_textf(canvas, under, line, "Level %u", hud->run.level);

    for (uint32_t i = 0; i < menu->count; i++)
        draw_card(canvas, menu->choices[i].rect, i, i == selected, hud);
    draw_way_out(canvas, md_rect_at(frame, frame.width / 2, frame.height + 36));
}
