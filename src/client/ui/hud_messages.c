#include "client/ui/hud.h"

#include "client/ui/words.h"

#include <stdio.h>

#define HINT_SECONDS 9.0f
#define NOTICE_HEIGHT 40.0f

static const char *explanation_of(const md_defs *defs, md_cause about)
{
    return about.kind == MD_KIND_ITEM ? defs->items[about.ref].text : "";
}

static void draw_notice(md_canvas *canvas, const md_hud *hud, const md_notice *notice, float y)
{
    char level[24];
    snprintf(level, sizeof level, "Level %u", notice->level);
    const char *title = notice->level ? level : md_name_of(hud->run.defs, notice->about);
    const char *text = explanation_of(hud->run.defs, notice->about);
    md_picture icon = notice->level ? (md_picture){0} : md_scene_picture(hud->scene, notice->about);

    md_text_style heading = {.size = 15, .colour = MD_GOLD, .capitals = true, .width = 240};
    if (notice->about.kind == MD_KIND_ITEM || notice->about.kind == MD_KIND_WEAPON)
        heading.colour = md_opaque(icon.colour);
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
        float arrived = md_ease_out(age / 0.2f);
        y += NOTICE_HEIGHT * arrived;
        canvas->opacity = md_min(arrived, (MD_NOTICE_SECONDS - age) / 0.4f);
        draw_notice(canvas, hud, &feedback->notices[i], y);
    }
    canvas->opacity = 1;
}

void md_hud_perk_prompt(md_canvas *canvas, const md_hud *hud)
{
    if (!hud->player.picks || !hud->player.offer_count || !hud->player.alive)
        return;
    char text[32] = "Choose a perk";
    if (hud->player.picks > 1)
        snprintf(text, sizeof text, "Choose %u perks", hud->player.picks);
    md_text_style style = {.size = 13, .colour = MD_GOLD, .capitals = true};
    float width = md_key_cap_width(canvas, "Space") + md_text_width(canvas, style, text) + 32;
    md_rect panel = md_rect_around((md_vec){canvas->size.x / 2, canvas->size.y - 69}, width, 34);
    md_halo(canvas, panel, md_faded(MD_GOLD, 0.45f + 0.55f * md_pulse(hud->seconds, 1)));
    md_panel(canvas, panel);
    md_vec pen = md_rect_at(panel, 8, 17);
    pen.x += md_key_cap(canvas, pen, "Space") + 10;
    md_text(canvas, pen, style, text);
}

void md_hud_controls_hint(md_canvas *canvas, const md_hud *hud, const md_key_labels *keys)
{
    /* A key is followed by what it does, unless the next key shares that. */
    const struct {
        const char *key, *action;
    } parts[] = {
        {keys->up.text, ""},        {keys->left.text, ""},     {keys->down.text, ""},
        {keys->right.text, "Move"}, {"Mouse", "Aim and fire"}, {keys->reload.text, "Reload"},
        {"Esc", "Pause"},
    };
    const float key_gap = 3, action_gap = 30;
    md_text_style style = {.size = 12, .colour = MD_PALE, .capitals = true};
    float width = 0;
    for (size_t i = 0; i < MD_COUNT(parts); i++) {
        width += md_key_cap_width(canvas, parts[i].key) + key_gap;
        width += *parts[i].action ? md_text_width(canvas, style, parts[i].action) + action_gap : 0;
    }

    canvas->opacity = md_clamp(HINT_SECONDS - hud->seconds, 0, 1);
    md_rect panel =
        md_rect_around((md_vec){canvas->size.x / 2, canvas->size.y - 124}, width + 2, 42);
    md_panel(canvas, panel);
    md_vec pen = md_rect_at(panel, 12, 21);
    for (size_t i = 0; i < MD_COUNT(parts); i++) {
        pen.x += md_key_cap(canvas, pen, parts[i].key) + key_gap;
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
