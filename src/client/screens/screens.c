#include "client/screens/screens.h"

#include "client/ui/bindings.h"
#include "client/ui/words.h"

#include <inttypes.h>

#define FADE_SECONDS 0.25f

static md_rect whole_of(const md_canvas *canvas)
{
    return md_rect_grown((md_rect){0, 0, canvas->size.x, canvas->size.y}, 2);
}

void md_draw_loading(md_canvas *canvas, float done, const char *task)
{
    md_vec middle = md_scale(canvas->size, 0.5f);
    md_canvas_box(canvas, whole_of(canvas), (md_box){.colour = MD_INK, .bottom = 0x24090dffu});
    md_text(canvas, md_add(middle, (md_vec){0, -44}), md_heading_style(84, MD_RED), "Madder");
    md_bar(canvas, md_rect_around(md_add(middle, (md_vec){0, 32}), 380, 6), done, MD_PALE);
    md_text_style label = md_label_style(MD_ALIGN_CENTRE);
    label.size = 12;
    md_text(canvas, md_add(middle, (md_vec){0, 58}), label, task);
}

static void draw_button(md_canvas *canvas, md_rect rect, bool selected, const char *text,
                        const char *key)
{
    md_canvas_box(
        canvas, rect,
        (md_box){.colour = selected ? md_faded(MD_GOLD, 0.14f) : 0xffffff10u, .radius = MD_CORNER});
    if (selected)
        md_canvas_box(canvas, rect, (md_box){.colour = MD_GOLD, .radius = MD_CORNER, .stroke = 2});
    md_text_style style = {.size = 16, .colour = selected ? MD_GOLD : MD_PALE, .capitals = true};
    md_text(canvas, md_rect_at(rect, 18, rect.height / 2), style, text);
    float key_x = rect.width - 12 - md_key_cap_width(canvas, key);
    md_key_cap(canvas, md_rect_at(rect, key_x, rect.height / 2), key);
}

static void draw_buttons(md_canvas *canvas, const md_menu *menu, const md_flow *flow)
{
    const struct {
        const char *text;
        md_key_label key;
    } words[] = {
        [MD_CHOICE_RESUME] = {"Resume", {"Esc"}},
        [MD_CHOICE_RESTART] = {flow->ended ? "Play again" : "Restart",
                               md_key_label_of(MD_BIND_RESTART)},
        [MD_CHOICE_QUIT] = {"Quit", md_key_label_of(MD_BIND_QUIT)},
    };
    for (uint32_t i = 0; i < menu->count; i++) {
        md_choice choice = menu->choices[i];
        draw_button(canvas, choice.rect, i == flow->selected, words[choice.kind].text,
                    words[choice.kind].key.text);
    }
}

/* What it takes to play this run again. */
static void draw_run_name(md_canvas *canvas, md_vec at, const md_run_view *run)
{
    md_text_style style = md_label_style(MD_ALIGN_CENTRE);
    style.width = 300;
    md_textf(canvas, at, style, "%s  ·  seed %" PRIu64, md_run_name(run), run->seed);
}

/* Lists the player's perks under a frame. */
static void draw_perks_owned(md_canvas *canvas, md_rect frame, const md_hud *hud)
{
    char list[1024] = "";
    size_t used = 0;
    for (md_ref perk = 1; perk < hud->run.defs->count[MD_KIND_PERK] && used < sizeof list; perk++) {
        uint32_t owned = md_view_perk(hud->world, 0, perk);
        if (!owned)
            continue;
        char times[16] = "";
        if (owned > 1)
            snprintf(times, sizeof times, " ×%u", owned);
        used += (size_t)snprintf(list + used, sizeof list - used, "%s%s%s", used ? ", " : "",
                                 md_name_of(hud->run.defs, (md_cause){MD_KIND_PERK, perk}), times);
    }
    if (!used)
        return;
    md_vec under = md_rect_at(frame, frame.width / 2, frame.height + 26);
    md_text(canvas, under, md_heading_style(11, MD_GOLD), "Perks");
    md_text_style style = {.size = 14, .colour = MD_PALE, .align = MD_ALIGN_CENTRE, .shadow = true};
    md_paragraph(canvas, (md_rect){under.x - 310, under.y + 12, 620, 96}, style, list);
}

static void draw_pause(md_canvas *canvas, md_rect frame, const md_hud *hud)
{
    md_panel(canvas, frame);
    md_text(canvas, md_rect_at(frame, MD_PAUSE_COLUMN / 2, 64), md_heading_style(32, MD_WHITE),
            "Paused");
    draw_run_name(canvas, md_rect_at(frame, MD_PAUSE_COLUMN / 2, 98), &hud->run);
    md_draw_controls(canvas,
                     (md_rect){frame.x + MD_PAUSE_COLUMN, frame.y + 24,
                               frame.width - MD_PAUSE_COLUMN - 24, frame.height - 48},
                     hud);
}

static void draw_result(md_canvas *canvas, md_vec at, const char *label, md_figure figure)
{
    md_text_style style = md_figure_style(27, MD_ALIGN_CENTRE);
    style.width = 140;
    md_text(canvas, at, md_label_style(MD_ALIGN_CENTRE), label);
    md_text(canvas, md_add(at, (md_vec){0, 26}), style, figure.text);
}

/* The score, and under it those figures that add something in this mode. */
static void draw_results(md_canvas *canvas, md_vec top, const md_hud *hud)
{
    const md_run_view *run = &hud->run;
    const float pitch = 152;
    bool timed = run->defs->modes[run->mode].look.score_is_time, levels = md_hud_has_levels(hud);
    md_text_style score = md_figure_style(52, MD_ALIGN_CENTRE);
    score.colour = MD_GOLD;
    md_text(canvas, top, md_label_style(MD_ALIGN_CENTRE), timed ? "Time" : "Score");
    md_text(canvas, md_add(top, (md_vec){0, 38}), score, md_figure_score(run).text);

    md_vec kills = {top.x + pitch / 2 * (float)(!timed - levels), top.y + 98};
    draw_result(canvas, kills, "Kills", md_figure_count(run->kills));
    if (!timed)
        draw_result(canvas, (md_vec){kills.x - pitch, kills.y}, "Time", md_figure_time(run->tick));
    if (levels)
        draw_result(canvas, (md_vec){kills.x + pitch, kills.y}, "Level",
                    md_figure_count(run->level));
}

static void draw_over(md_canvas *canvas, md_rect frame, const md_hud *hud)
{
    const md_run_view *run = &hud->run;
    float middle = frame.width / 2;
    bool won = run->outcome == MD_WON;
    md_panel(canvas, frame);
    md_text(canvas, md_rect_at(frame, middle, 50), md_heading_style(40, won ? MD_GOLD : MD_RED),
            won ? "You won" : "You died");
    const char *killer = md_name_of(run->defs, hud->player.killed_by);
    md_text_style plain = {.size = 16, .colour = MD_PALE, .align = MD_ALIGN_CENTRE, .width = 460};
    if (!won && *killer)
        md_textf(canvas, md_rect_at(frame, middle, 88), plain, "Killed by: %s", killer);

    md_canvas_box(canvas, (md_rect){frame.x + 24, frame.y + 114, frame.width - 48, 182},
                  (md_box){.colour = 0xffffff0au, .radius = MD_CORNER});
    draw_results(canvas, md_rect_at(frame, middle, 138), hud);
    draw_run_name(canvas, md_rect_at(frame, middle, 317), run);
}

void md_draw_screen(md_canvas *canvas, const md_flow *flow, const md_hud *hud)
{
    md_menu menu = md_menu_of(flow->screen, flow->cards, canvas->size);
    bool mourns = flow->screen == MD_SCREEN_OVER && hud->run.outcome == MD_DEAD;
    md_rgba veil = mourns ? 0x1a0306ffu : 0x05070affu;
    md_canvas_box(canvas, whole_of(canvas), (md_box){.colour = md_faded(veil, 0.62f)});
    if (flow->screen != MD_SCREEN_OVER)
        md_hud_panels(canvas, hud);
    canvas->opacity = md_ease_out(0.2f + flow->shown / FADE_SECONDS);
    if (flow->screen == MD_SCREEN_PERKS) {
        md_draw_perk_cards(canvas, &menu, flow->selected, hud);
    } else {
        if (flow->screen == MD_SCREEN_PAUSE)
            draw_pause(canvas, menu.frame, hud);
        else
            draw_over(canvas, menu.frame, hud);
        draw_buttons(canvas, &menu, flow);
        draw_perks_owned(canvas, menu.frame, hud);
    }
    canvas->opacity = 1;
}
