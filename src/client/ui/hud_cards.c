#include "client/ui/hud_parts.h"
#include "client/ui/words.h"

#include <math.h>

#define CHIP 30.0f
#define CHIP_GAP 3.0f

md_rect md_hud_card_place(const md_canvas *canvas, const md_hud *hud, uint32_t nth)
{
    float count = (float)hud->local_count, across = canvas->size.x - 2 * MD_MARGIN;
    float width = md_min((across - (count - 1) * MD_HUD_GAP) / count, MD_GAUGE_WIDTH);
    return (md_rect){MD_MARGIN + (across - width) * md_divide((float)nth, count - 1),
                     canvas->size.y - MD_MARGIN - MD_GAUGE_HEIGHT, width, MD_GAUGE_HEIGHT};
}

static void draw_vitals(md_canvas *canvas, const md_hud *hud, md_rect card)
{
    md_text_style figure = md_figure_style(20, MD_ALIGN_RIGHT);
    figure.width = 36;
    figure.colour = md_hud_health_is_low(hud) ? MD_ROSE : MD_WHITE;
    md_textf(canvas, md_rect_at(card, 72, 19), figure, "%.0f", (double)ceilf(hud->body.health));
    md_rect bar = {card.x + 80, card.y + 12, card.width - 93, 13};
    md_hud_health_bar(canvas, bar, hud->feedback);
    const md_armour_def *armour = &hud->run.defs->armours[hud->body.armour];
    if (hud->body.armour_points > 0)
        md_bar(canvas, (md_rect){bar.x - 2, bar.y + 15, bar.width, 4},
               md_divide(hud->body.armour_points, armour->max_points),
               md_opaque(armour->look.colour));
}

static void draw_gun(md_canvas *canvas, const md_hud *hud, md_rect card)
{
    md_canvas_picture(canvas, (md_rect){card.x + 10, card.y + 35, 62, 23},
                      md_scene_picture(hud->scene, (md_cause){MD_KIND_WEAPON, hud->player.weapon}));
    md_text_style figure = md_figure_style(15, MD_ALIGN_RIGHT);
    figure.colour = md_hud_clip_is_low(&hud->player) ? MD_WARNING : MD_PALE;
    figure.width = hud->player.reserve < 0 ? 26 : 50;
    md_vec end = md_rect_at(card, card.width - 11, 46);
    if (hud->player.reserve < 0)
        md_textf(canvas, end, figure, "%.0f", (double)ceilf(hud->player.rounds));
    else
        md_textf(canvas, end, figure, "%.0f/%.0f", (double)ceilf(hud->player.rounds),
                 (double)floorf(hud->player.reserve));
    md_hud_clip(canvas, hud,
                (md_rect){card.x + 79, card.y + 40, card.width - 95 - figure.width, 13});
}

static void draw_fallen(md_canvas *canvas, const md_hud *hud, md_rect card)
{
    bool hope = md_hud_allows_rescue(hud);
    md_text_style heading = {.size = 16, .colour = MD_DANGER, .capitals = true};
    float used = 52 + md_text(canvas, md_rect_at(card, 40, 19), heading, hope ? "Down" : "Dead");
    if (!hope)
        return;
    md_bar(canvas, (md_rect){card.x + used, card.y + 15, card.width - used - 12, 8},
           hud->player.rescued, hud->colour);
    md_text(canvas, md_rect_at(card, 12, 46),
            (md_text_style){.size = 13, .colour = MD_PALE, .width = card.width - 24},
            "Stand close to help them up");
}

/* Small squares in a row on top of a card, for as long as there is room. */
typedef struct {
    md_rect next;
    float end;
} shelf;

static bool open_chip(md_canvas *canvas, const md_hud *hud, shelf *row, md_rect *chip)
{
    *chip = row->next;
    row->next.x += CHIP + CHIP_GAP;
    if (chip->x + CHIP > row->end)
        return false;
    md_hud_open_panel(canvas, hud, *chip);
    return true;
}

static void shelve(md_canvas *canvas, const md_hud *hud, shelf *row, md_cause what, uint32_t count)
{
    md_rect chip;
    if (count == 0 || !open_chip(canvas, hud, row, &chip))
        return;
    md_icon(canvas, md_rect_grown(chip, -6), md_scene_picture(hud->scene, what));
    md_text_style style = md_figure_style(11, MD_ALIGN_RIGHT);
    style.shadow = true;
    style.width = CHIP - 6;
    if (count > 1)
        md_textf(canvas, md_rect_at(chip, CHIP - 3, CHIP - 7), style, "%u", count);
}

static void draw_belongings(md_canvas *canvas, const md_hud *hud, md_rect card)
{
    const md_player_view *player = &hud->player;
    shelf row = {{card.x, card.y - CHIP - CHIP_GAP, CHIP, CHIP}, card.x + card.width};
    for (uint32_t i = 0; i < MD_MAX_KEYS && player->keys[i]; i++)
        shelve(canvas, hud, &row, (md_cause){MD_KIND_ITEM, player->keys[i]}, 1);
    md_cause grenade = {MD_KIND_WEAPON, hud->run.defs->modes[hud->run.mode].grenade};
    shelve(canvas, hud, &row, grenade, player->grenades);
    for (uint32_t i = 0; i < MD_MAX_PACK; i++)
        shelve(canvas, hud, &row, (md_cause){MD_KIND_ITEM, player->pack[i].item},
               player->pack[i].count);
    md_status_view statuses[MD_MAX_TIMERS_SHOWN];
    uint32_t count = md_hud_statuses(hud, hud->body.id, statuses);
    md_rect chip;
    for (uint32_t i = 0; i < count && open_chip(canvas, hud, &row, &chip); i++)
        md_hud_dial(canvas, hud, statuses[i], md_rect_centre(chip), 12.5f);
}

static void draw_card(md_canvas *canvas, const md_hud *hud, md_rect card)
{
    md_hud_open_panel(canvas, hud, card);
    md_canvas_box(canvas, card,
                  (md_box){.colour = md_faded(hud->colour, 0.2f),
                           .bottom = md_faded(hud->colour, 0.03f),
                           .radius = MD_CORNER});
    md_canvas_box(
        canvas, card,
        (md_box){.colour = md_faded(hud->colour, 0.8f), .radius = MD_CORNER, .stroke = 1.5f});
    md_hud_alarm(canvas, hud, card);
    md_hud_badge(canvas, hud, md_rect_at(card, 21, 19), 10);
    if (!hud->player.alive) {
        draw_fallen(canvas, hud, card);
        return;
    }
    draw_vitals(canvas, hud, card);
    if (hud->player.weapon)
        draw_gun(canvas, hud, card);
    draw_belongings(canvas, hud, card);
}

void md_hud_cards(md_canvas *canvas, const md_hud *hud)
{
    for (uint32_t i = 0; i < hud->local_count; i++) {
        md_hud theirs = md_hud_for(hud, hud->locals[i]);
        draw_card(canvas, &theirs, md_hud_card_place(canvas, hud, i));
    }
}
