#include "client/screens/cards.h"

#include "client/screens/screens.h"
#include "client/ui/level_map.h"

#define COLUMNS 4
#define GAP 12.0f

md_card *md_cards_add(md_cards *cards, const md_app *app, md_offer offer)
{
    if (cards->count == MD_COUNT(cards->items))
        return NULL;
    md_board board = md_app_board(app, offer);
    md_score best;
    md_card *card = &cards->items[cards->count++];
    *card = (md_card){
        .offer = offer,
        .name = md_name_of(app->defs, (md_cause){MD_KIND_MODE, offer.mode}),
        .text = app->defs->modes[offer.mode].text,
        .best = md_profile_scores(app->profile, &board, &best, 1) ? best.score : 0,
    };
    return card;
}

/* A leaf of a calendar. */
static void draw_date(md_canvas *canvas, md_vec centre, md_day day, md_rgba colour)
{
    static const char months[] = "JanFebMarAprMayJunJulAugSepOctNovDec";
    size_t month = (size_t)(day.text[5] - '0') * 10 + (size_t)(day.text[6] - '1');
    md_rect leaf = md_rect_around(centre, 66, 68);
    md_canvas_box(canvas, leaf,
                  (md_box){.colour = md_faded(colour, 0.4f), .radius = 20, .blur = 24});
    md_canvas_box(canvas, leaf, (md_box){.colour = MD_WHITE, .bottom = MD_PALE, .radius = 6});
    md_rect head = md_cut_top(&leaf, 22, 0);
    md_canvas_box(canvas, head, (md_box){.colour = MD_RED, .radius = 5});
    md_textf(canvas, md_rect_centre(head), md_heading_style(12, MD_WHITE), "%.3s",
             months + 3 * month);
    md_text(canvas, md_rect_centre(leaf), md_heading_style(32, MD_INK), day.text + 8);
}

/* The mode's mascot, with two more of its kind at its heels. */
static void draw_mascot(md_canvas *canvas, md_rect art, md_picture mascot, md_rgba colour,
                        float glow)
{
    md_vec centre = md_rect_centre(art);
    float side = md_min(art.height * (0.92f + 0.08f * glow), art.width / 2),
          opacity = canvas->opacity;
    mascot.colour = MD_WHITE >> 8; /* a tint would only dim it here */
    canvas->opacity *= 0.35f;
    for (int flank = -1; flank <= 1; flank += 2) {
        md_vec at = {centre.x + (float)flank * art.width * 0.37f + 6 * glow,
                     centre.y + (float)flank * side * 0.12f};
        md_canvas_picture(canvas, md_rect_around(at, side * 0.52f, side * 0.52f), mascot);
    }
    canvas->opacity = opacity;
    md_portrait(canvas, md_rect_around(centre, side, side), mascot, colour);
}

static md_rgba ground_colour(const md_terrain_def *terrain)
{
    md_rgba soil =
        md_blend(md_opaque(terrain->dirt), md_opaque(terrain->grass), terrain->grass_cover);
    return md_blend(soil, md_opaque(terrain->sun), 0.15f);
}

static md_rgba colour_of(const md_defs *defs, const md_card *card)
{
    const md_mode_look *look = &defs->modes[card->offer.mode].look;
    md_ref terrain = defs->levels[md_offer_map(defs, card->offer)].look.terrain;
    if (card->shows_map)
        return ground_colour(&defs->terrains[terrain ? terrain : look->terrain]);
    return card->offer.day.text[0] ? MD_GOLD : md_opaque(look->colour);
}

static void draw_art(const md_app *app, md_canvas *canvas, md_rect art, const md_card *card,
                     float glow)
{
    const md_defs *defs = app->defs;
    const md_mode_def *mode = &defs->modes[card->offer.mode];
    md_ref map = md_offer_map(defs, card->offer);
    md_rgba colour = colour_of(defs, card);
    md_ref mascot = mode->look.mascot ? mode->look.mascot : mode->player;
    if (card->offer.day.text[0])
        draw_date(canvas, md_rect_centre(art), card->offer.day, colour);
    else if (card->shows_map && map)
        md_draw_level_map(canvas, md_rect_grown(art, -4),
                          &(md_level_map){defs, map, .ground = colour});
    else
        draw_mascot(canvas, art, md_app_picture(app, (md_cause){MD_KIND_CREATURE, mascot}), colour,
                    glow);
}

static void draw_foot(const md_app *app, md_canvas *canvas, md_rect foot, const md_card *card)
{
    md_text_style note = md_label_style(MD_ALIGN_LEFT);
    md_vec pen = md_rect_at(foot, foot.width, foot.height / 2);
    if (card->best) {
        md_text_style best = {.size = 14, .colour = MD_GOLD, .align = MD_ALIGN_RIGHT};
        pen.x -= 6 + md_text(canvas, pen, best,
                             md_figure_points(app->defs, card->offer.mode, card->best).text);
        pen.x -= 8 + md_text(canvas, pen, md_label_style(MD_ALIGN_RIGHT), "Best");
    }
    note.width = pen.x - foot.x;
    md_text(canvas, (md_vec){foot.x, pen.y}, note, card->note);
}

static bool card_widget(const md_app *app, md_ui *ui, md_rect rect, const md_card *card)
{
    md_canvas *canvas = ui->canvas;
    md_widget widget = md_ui_widget(ui, rect, card->name, 0);
    md_rgba tint = md_blend(0x141922ffu, colour_of(app->defs, card), 0.2f + 0.2f * widget.glow);
    md_canvas_box(canvas, rect, (md_box){.colour = tint, .bottom = MD_INK, .radius = MD_CORNER});
    md_canvas_box(canvas, rect,
                  (md_box){.colour = md_blend(0xffffff1cu, MD_GOLD, widget.glow),
                           .radius = MD_CORNER,
                           .stroke = 1 + widget.glow});
    md_rect rest = {rect.x + 14, rect.y + 10, rect.width - 28, rect.height - 18};
    draw_foot(app, canvas, md_cut_bottom(&rest, 22, 2), card);
    md_paragraph(canvas, md_cut_bottom(&rest, 58, 0),
                 (md_text_style){.size = 14, .colour = 0xbcc7d4ffu}, card->text);
    md_text_style name = {.size = 20,
                          .colour = md_blend(MD_WHITE, MD_GOLD, widget.glow),
                          .capitals = true,
                          .width = rest.width};
    md_text(canvas, md_rect_at(md_cut_bottom(&rest, 26, 4), 0, 13), name, card->name);
    draw_art(app, canvas, rest, card, widget.glow);
    return widget.chosen;
}

const md_card *md_card_grid(const md_app *app, md_ui *ui, md_rect area, const md_cards *cards)
{
    uint32_t columns = cards->count == 5 || cards->count == 6 ? 3 : COLUMNS;
    uint32_t rows = (cards->count + columns - 1) / columns;
    /* With more than two rows, the top of the next shows that there is one. */
    float pitch = md_clamp((area.height + MD_ROW_GAP) / (rows > 2 ? 2.2f : (float)rows), 212, 340);
    const md_card *chosen = NULL;
    md_list list = md_list_begin(ui, area, rows, md_floor(pitch));
    for (uint32_t row = list.first; row < list.end; row++) {
        md_rect line = md_list_row(ui, &list, row);
        line.height -= GAP - MD_ROW_GAP;
        for (uint32_t i = row * columns; i < md_min_u32((row + 1) * columns, cards->count); i++)
            if (card_widget(app, ui, md_rect_column(line, i % columns, columns, GAP),
                            &cards->items[i]))
                chosen = &cards->items[i];
    }
    md_list_end(ui, &list);
    return chosen;
}
