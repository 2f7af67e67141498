#include "client/ui/hud.h"

#include "client/ui/bindings.h"
#include "client/ui/words.h"

#include <stdio.h>

#define HINT_SECONDS 9.0f
#define NOTICE_HEIGHT 40.0f

typedef struct {
    char title[96];
    const char *text;
    md_picture icon;
    md_rgba colour;
} wording;

static wording wording_of(const md_hud *hud, const md_notice *notice)
{
    wording words = {.text = "", .colour = MD_GOLD};
    if (notice->kind == MD_NOTICE_LEVEL) {
        snprintf(words.title, sizeof words.title, "Level %u", notice->level);
        return words;
    }
    bool locked = notice->kind == MD_NOTICE_LOCKED;
    snprintf(words.title, sizeof words.title, "%s%s", locked ? "Needs the " : "",
             md_name_of(hud->run.defs, notice->about));
    if (notice->about.kind == MD_KIND_WEAPON)
        words.text = hud->run.defs->weapons[notice->about.ref].text;
    else if (!locked && notice->about.kind == MD_KIND_ITEM)
        words.text = hud->run.defs->items[notice->about.ref].text;
    words.icon = md_scene_picture(hud->scene, notice->about);
    words.colour = md_opaque(words.icon.colour);
    return words;
}

static void draw_notice(md_canvas *canvas, wording words, float y)
{
    const char *title = words.title, *text = words.text;
    md_picture icon = words.icon;
    md_text_style heading = {.size = 15, .colour = words.colour, .capitals = true, .width = 260};
    md_text_style body = {.size = 13, .colour = MD_PALE, .width = 380};
    float icon_width = icon.texture ? md_min(24 * md_divide(icon.size.x, icon.size.y), 64) : 0;
    float icon_room = icon.texture ? icon_width + 9 : 0;
    float text_room = *text ? md_text_width(canvas, body, text) + 12 : 0;
    float width = icon_room + md_text_width(canvas, heading, title) + text_room;

    md_vec pen = {(canvas->size.x - width) / 2, y};
    md_panel(canvas, md_rect_around((md_vec){canvas->size.x / 2, y}, width + 28, 34));
    md_canvas_picture(canvas, (md_rect){pen.x, y - 12, icon_width, 24}, icon);
    pen.x += icon_room;
    pen.x += md_text(canvas, pen, heading, title) + 12;
    md_text(canvas, pen, body, text);
}

void md_hud_notices(md_canvas *canvas, const md_hud *hud)
{
    const md_feedback *feedback = hud->feedback;
    float y = MD_MARGIN + 17 - NOTICE_HEIGHT;
    for (uint32_t i = 0; i < feedback->notice_count; i++) {
        float age = feedback->notices[i].age + hud->view.alpha * MD_TICK_SECONDS;
        float arrived = md_ease_out(age / MD_NOTICE_ARRIVAL);
        y += NOTICE_HEIGHT * arrived;
        canvas->opacity = md_min(arrived, (MD_NOTICE_SECONDS - age) / 0.4f);
        draw_notice(canvas, wording_of(hud, &feedback->notices[i]), y);
    }
    canvas->opacity = 1;
}

void md_hud_briefing(md_canvas *canvas, const md_hud *hud)
{
    const char *text = hud->run.defs->levels[md_chosen_level(&hud->run)].text;
    if (!*text || hud->seconds >= HINT_SECONDS)
        return;
    md_rect panel = md_rect_around((md_vec){canvas->size.x / 2, 190}, 560, 96);
    canvas->opacity = md_min(HINT_SECONDS - hud->seconds, 1);
    md_panel(canvas, panel);
    md_text_style title = md_heading_style(18, MD_GOLD);
    title.width = panel.width - 40;
    md_text(canvas, md_rect_at(panel, panel.width / 2, 24), title, md_run_name(&hud->run));
    md_paragraph(canvas, (md_rect){panel.x + 20, panel.y + 42, title.width, 46},
                 (md_text_style){.size = 15, .colour = MD_PALE, .align = MD_ALIGN_CENTRE}, text);
    canvas->opacity = 1;
}

static void draw_prompt(md_canvas *canvas, md_vec centre, const char *key, const char *text,
                        md_rgba colour, float glow)
{
    md_text_style style = {.size = 13, .colour = colour, .capitals = true, .width = 300};
    float width = md_key_cap_width(canvas, key) + md_text_width(canvas, style, text) + 32;
    md_rect panel = md_rect_around(centre, width, 34);
    md_halo(canvas, panel, md_faded(colour, glow));
    md_panel(canvas, panel);
    md_vec pen = md_rect_at(panel, 8, 17);
    pen.x += md_key_cap(canvas, pen, key) + 10;
    md_text(canvas, pen, style, text);
}

void md_hud_perk_prompt(md_canvas *canvas, const md_hud *hud)
{
    if (!hud->player.picks || !hud->player.offer_count || !hud->player.alive)
        return;
    char text[32] = "Choose a perk";
    if (hud->player.picks > 1)
        snprintf(text, sizeof text, "Choose %u perks", hud->player.picks);
    draw_prompt(canvas, (md_vec){canvas->size.x / 2, canvas->size.y - 69}, "Space", text, MD_GOLD,
                0.45f + 0.55f * md_pulse(hud->seconds, 1));
}

void md_hud_switch_prompt(md_canvas *canvas, const md_hud *hud)
{
    if (!hud->player.switch_in_reach)
        return;
    md_ref area = md_view_fixture(hud->world, hud->player.switch_in_reach).area;
    const char *name = hud->run.defs->areas[area].name;
    md_vec player = md_hud_player_point(canvas, hud);
    md_vec toward_middle = {0, player.y > canvas->size.y / 2 + 100 ? -88.0f : 88.0f};
    draw_prompt(canvas, md_add(player, toward_middle), md_key_label_of(MD_BIND_USE).text,
                *name ? name : "Press", MD_WHITE, 0);
}

void md_hud_controls_hint(md_canvas *canvas, const md_hud *hud)
{
    /* A key is followed by what it does, unless the next key shares that. */
    const struct {
        md_key_label key;
        const char *action;
    } parts[] = {
        {md_key_label_of(MD_BIND_UP), ""},
        {md_key_label_of(MD_BIND_LEFT), ""},
        {md_key_label_of(MD_BIND_DOWN), ""},
        {md_key_label_of(MD_BIND_RIGHT), "Move"},
        {{"Mouse"}, "Aim and fire"},
        {md_key_label_of(MD_BIND_RELOAD), "Reload"},
        {{"Esc"}, "Pause"},
    };
    const float key_gap = 3, action_gap = 30;
    md_text_style style = {.size = 12, .colour = MD_PALE, .capitals = true};
    float width = 0;
    for (size_t i = 0; i < MD_COUNT(parts); i++) {
        width += md_key_cap_width(canvas, parts[i].key.text) + key_gap;
        width += *parts[i].action ? md_text_width(canvas, style, parts[i].action) + action_gap : 0;
    }

    canvas->opacity = md_clamp(HINT_SECONDS - hud->seconds, 0, 1);
    md_rect panel =
        md_rect_around((md_vec){canvas->size.x / 2, canvas->size.y - 124}, width + 2, 42);
    md_panel(canvas, panel);
    md_vec pen = md_rect_at(panel, 12, 21);
    for (size_t i = 0; i < MD_COUNT(parts); i++) {
        pen.x += md_key_cap(canvas, pen, parts[i].key.text) + key_gap;
        if (*parts[i].action)
            pen.x +=
                md_text(canvas, (md_vec){pen.x + 6, pen.y}, style, parts[i].action) + action_gap;
    }
    canvas->opacity = 1;
}

void md_hud_remark(md_canvas *canvas, const char *text)
{
    md_text_style style = {.size = 12, .colour = MD_PALE};
    md_rect panel = {MD_MARGIN, MD_MARGIN + 56, md_text_width(canvas, style, text) + 24, 26};
    md_panel(canvas, panel);
    md_text(canvas, md_rect_at(panel, 12, 13), style, text);
}
