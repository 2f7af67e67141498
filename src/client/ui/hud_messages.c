#include "client/ui/caps.h"
#include "client/ui/hud_parts.h"
#include "client/ui/words.h"

#include <stdio.h>

#define BRIEFING_SECONDS 9.0f
#define HINT_SECONDS 7.0f
#define HINT_RISE 160.0f  /* from the bottom: above where toasts come */
#define LINE_HEIGHT 34.0f /* of a notice or a prompt */

static const md_vec up = {0, -4}, down = {0, 4};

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
    if (notice->kind == MD_NOTICE_SECRET) {
        snprintf(words.title, sizeof words.title, "Secret %u of %u", hud->run.secrets_found,
                 hud->run.secrets);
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

/* Centred on `from`, or on the first free place along `step`. It is at most `widest`. */
static void draw_notice(md_canvas *canvas, const md_hud *hud, const md_notice *notice, md_vec from,
                        md_vec step, float widest)
{
    wording words = wording_of(hud, notice);
    md_picture icon = words.icon;
    float icon_width = icon.texture ? md_min(24 * md_divide(icon.size.x, icon.size.y), 56) : 0;
    float width = 28 + (icon.texture ? icon_width + 9 : 0);
    md_text_style heading = {
        .size = 15, .colour = words.colour, .capitals = true, .width = md_min(widest - width, 260)};
    width += md_text_width(canvas, heading, words.title);
    md_text_style body = {.size = 13, .colour = MD_PALE, .width = widest - width - 12};
    bool explained = *words.text && body.width > 240;
    width += explained ? md_text_width(canvas, body, words.text) + 12 : 0;

    md_rect panel = md_rect_around(from, width, LINE_HEIGHT);
    if (!md_room_slide(md_hud_room(hud), &panel, step, 45))
        return;
    float age = notice->age + hud->desc.view.alpha * MD_TICK_SECONDS;
    md_room_take(md_hud_room(hud), panel);
    canvas->opacity =
        md_min(md_ease_out(age / MD_NOTICE_ARRIVAL), (MD_NOTICE_SECONDS - age) / 0.4f);
    md_panel(canvas, panel);
    md_vec pen = md_rect_at(panel, 14, LINE_HEIGHT / 2);
    md_canvas_picture(canvas, (md_rect){pen.x, pen.y - 12, icon_width, 24}, icon);
    pen.x += icon.texture ? icon_width + 9 : 0;
    pen.x += md_text(canvas, pen, heading, words.title) + 12;
    if (explained)
        md_text(canvas, pen, body, words.text);
}

/* Each player's latest stands over their card. A level is told by the prompt for its perk. */
static void draw_shared_notices(md_canvas *canvas, const md_hud *hud)
{
    for (uint32_t i = 0; i < hud->local_count; i++) {
        const md_feedback *feedback = &hud->desc.memory->feedback[hud->locals[i]];
        md_rect card = md_hud_card_place(canvas, hud, i);
        if (feedback->notice_count && feedback->notices[0].kind != MD_NOTICE_LEVEL)
            draw_notice(canvas, hud, &feedback->notices[0],
                        md_rect_at(card, card.width / 2, -LINE_HEIGHT / 2 - 4), up, card.width);
    }
}

void md_hud_notices(md_canvas *canvas, const md_hud *hud)
{
    md_vec top = {canvas->size.x / 2, MD_MARGIN + LINE_HEIGHT / 2};
    float widest = canvas->size.x - 2 * (MD_MARGIN + MD_SIDE_WIDTH + MD_HUD_GAP);
    if (md_hud_is_shared(hud))
        draw_shared_notices(canvas, hud);
    for (uint32_t i = 0; i < hud->feedback->notice_count && !md_hud_is_shared(hud); i++)
        draw_notice(canvas, hud, &hud->feedback->notices[i], top, down, widest);
    canvas->opacity = 1;
}

void md_hud_briefing(md_canvas *canvas, const md_hud *hud)
{
    const char *text = hud->run.defs->levels[md_chosen_level(&hud->run)].text;
    md_rect panel = md_rect_around((md_vec){canvas->size.x / 2, canvas->size.y / 4}, 560, 96);
    if (!*text || hud->seconds >= BRIEFING_SECONDS ||
        !md_room_slide(md_hud_room(hud), &panel, down, 20))
        return;
    md_room_take(md_hud_room(hud), panel);
    canvas->opacity = md_min(BRIEFING_SECONDS - hud->seconds, 1);
    md_panel(canvas, panel);
    md_text_style title = md_heading_style(18, MD_GOLD);
    title.width = panel.width - 40;
    md_text(canvas, md_rect_at(panel, panel.width / 2, 24), title, md_run_name(&hud->run));
    md_paragraph(canvas, (md_rect){panel.x + 20, panel.y + 42, title.width, 46},
                 (md_text_style){.size = 15, .colour = MD_PALE, .align = MD_ALIGN_CENTRE}, text);
    canvas->opacity = 1;
}

typedef struct {
    md_control control;
    const char *text;
    md_rgba colour;
    float glow, widest;
} request;

static void draw_prompt(md_canvas *canvas, const md_hud *hud, md_vec centre, request asked)
{
    md_prompt key = md_control_prompt(hud->desc.seats, hud->number, asked.control);
    float frame = md_prompt_cap_width(canvas, &key) + 32;
    md_text_style style = {
        .size = 13, .colour = asked.colour, .capitals = true, .width = asked.widest - frame};
    md_rect panel =
        md_rect_around(centre, frame + md_text_width(canvas, style, asked.text), LINE_HEIGHT);
    md_rect lit = md_room_confine(md_hud_room(hud), md_rect_grown(panel, 2), 2);
    if (!md_room_slide(md_hud_room(hud), &lit, up, 40))
        return;
    md_room_take(md_hud_room(hud), lit);
    panel = md_rect_grown(lit, -2);
    md_halo(canvas, panel, md_faded(asked.colour, asked.glow));
    md_panel(canvas, panel);
    md_vec pen = md_rect_at(panel, 8, LINE_HEIGHT / 2);
    pen.x += md_prompt_cap(canvas, pen, &key) + 10;
    md_text(canvas, pen, style, asked.text);
}

static void offer_perk(md_canvas *canvas, const md_hud *hud, uint32_t nth)
{
    if (!hud->player.picks || !hud->player.offer_count || !hud->player.alive)
        return;
    char text[32] = "Choose a perk";
    if (hud->player.picks > 1)
        snprintf(text, sizeof text, "Choose %u perks", hud->player.picks);
    request asked = {MD_CONTROL_PERKS, text, MD_GOLD, 0.45f + 0.55f * md_hud_throb(hud, 1), 300};
    md_vec centre = {canvas->size.x / 2, canvas->size.y - 69};
    if (md_hud_is_shared(hud)) {
        md_rect card = md_hud_card_place(canvas, hud, nth);
        centre = md_rect_at(card, card.width / 2, -LINE_HEIGHT / 2 - MD_HUD_GAP);
        asked.colour = hud->colour;
        asked.widest = card.width - 4;
    }
    draw_prompt(canvas, hud, centre, asked);
}

static void offer_switch(md_canvas *canvas, const md_hud *hud)
{
    if (!hud->player.switch_in_reach)
        return;
    md_ref area = md_view_fixture(hud->world, hud->player.switch_in_reach).area;
    const char *name = hud->run.defs->areas[area].name;
    md_vec player = md_hud_body_point(canvas, hud, &hud->body);
    md_vec toward_middle = {0, player.y > canvas->size.y / 2 + 100 ? -88.0f : 88.0f};
    draw_prompt(canvas, hud, md_add(player, toward_middle),
                (request){MD_CONTROL_USE, *name ? name : "Press", MD_WHITE, 0, 360});
}

void md_hud_prompts(md_canvas *canvas, const md_hud *hud)
{
    uint32_t offered = 0; /* players who stand at one switch share its prompt */
    for (uint32_t i = 0; i < hud->local_count && !hud->desc.replayed; i++) {
        md_hud theirs = md_hud_for(hud, hud->locals[i]);
        offer_perk(canvas, &theirs, i);
        if (theirs.player.switch_in_reach != offered)
            offer_switch(canvas, &theirs);
        offered = theirs.player.switch_in_reach ? theirs.player.switch_in_reach : offered;
    }
}

/* A tutorial, and a mode that is typed, do their own explaining. */
static bool wants_hint(const md_hud *hud)
{
    return hud->desc.hints && hud->seconds < HINT_SECONDS && hud->run.outcome == MD_RUNNING &&
           !md_hud_is_shared(hud) && !hud->player.typing &&
           !hud->run.defs->modes[hud->run.mode].look.tutorial;
}

void md_hud_controls_hint(md_canvas *canvas, const md_hud *hud)
{
    static const char *const names[] = {"move", "aim", "fire", "reload", "pause"};
    if (!wants_hint(hud))
        return;
    const float key_gap = 7, part_gap = 22;
    md_text_style style = {.size = 12, .colour = MD_PALE, .capitals = true};
    md_prompt keys[MD_COUNT(names)] = {0};
    float width = 24 - part_gap;
    for (size_t i = 0; i < MD_COUNT(names); i++) {
        md_named_prompt(hud->desc.seats, hud->number, names[i], &keys[i]);
        width += md_prompt_cap_width(canvas, &keys[i]) + key_gap +
                 md_text_width(canvas, style, names[i]) + part_gap;
    }
    md_rect panel =
        md_rect_around((md_vec){canvas->size.x / 2, canvas->size.y - HINT_RISE}, width, 42);
    if (!md_room_slide(md_hud_room(hud), &panel, up, 20))
        return;
    md_room_take(md_hud_room(hud), panel);
    canvas->opacity = md_min(HINT_SECONDS - hud->seconds, 1);
    md_panel(canvas, panel);
    md_vec pen = md_rect_at(panel, 12, 21);
    for (size_t i = 0; i < MD_COUNT(names); i++) {
        pen.x += md_prompt_cap(canvas, pen, &keys[i]) + key_gap;
        pen.x += md_text(canvas, pen, style, names[i]) + part_gap;
    }
    canvas->opacity = 1;
}

void md_hud_remark(md_canvas *canvas, const md_hud *hud, const char *text)
{
    md_text_style style = {.size = 12, .colour = MD_PALE};
    md_rect panel;
    if (!md_hud_find_side_place(hud, md_text_width(canvas, style, text) + 24, 26, &panel))
        return;
    md_room_take(md_hud_room(hud), panel);
    md_panel(canvas, panel);
    md_text(canvas, md_rect_at(panel, 12, 13), style, text);
}
