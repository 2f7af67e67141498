#include "client/ui/caps.h"

#define PLASTIC 0x2c3440ffu
#define MOUSE_WIDTH 16.0f

static const md_text_style pad_style = {.size = 12, .colour = MD_WHITE, .align = MD_ALIGN_CENTRE};

static bool shows_a_mouse(const md_prompt *prompt)
{
    return prompt->key >= MD_KEY_MOUSE_LEFT && prompt->key <= MD_KEY_MOUSE_RIGHT;
}

static void draw_mouse(md_canvas *canvas, md_rect body, md_key lit)
{
    md_rect buttons[] = {{body.x + 2, body.y + 2, 5.5f, 9},
                         {body.x + 6, body.y + 3, 4, 8},
                         {body.x + 8.5f, body.y + 2, 5.5f, 9}};
    md_canvas_box(canvas, body, (md_box){.colour = PLASTIC, .radius = 7});
    md_canvas_box(canvas, buttons[lit - MD_KEY_MOUSE_LEFT],
                  (md_box){.colour = MD_GOLD, .radius = 2});
    md_canvas_box(canvas, body, (md_box){.colour = MD_PALE, .radius = 7, .stroke = 1.5f});
}

static void draw_outline(md_canvas *canvas, md_vec centre, const md_vec *corners, size_t count,
                         md_rgba colour)
{
    for (size_t i = 0; i < count; i++)
        md_canvas_line(canvas, md_add(centre, corners[i]), md_add(centre, corners[(i + 1) % count]),
                       1.5f, colour);
}

/* A PlayStation pad has shapes where the others have letters. */
static void draw_shape(md_canvas *canvas, md_vec centre, md_key key, md_rgba colour)
{
    static const md_vec square[] = {{-4, -4}, {4, -4}, {4, 4}, {-4, 4}};
    static const md_vec triangle[] = {{0, -5}, {5, 3.5f}, {-5, 3.5f}};
    if (key == MD_PAD_EAST) {
        md_canvas_arc(canvas, centre, (md_arc){colour, 6, 1.6f, 0, 1});
    } else if (key == MD_PAD_WEST) {
        draw_outline(canvas, centre, square, MD_COUNT(square), colour);
    } else if (key == MD_PAD_NORTH) {
        draw_outline(canvas, centre, triangle, MD_COUNT(triangle), colour);
    } else {
        for (size_t i = 0; i < 2; i++)
            md_canvas_line(canvas, md_add(centre, square[i]), md_add(centre, square[i + 2]), 1.6f,
                           colour);
    }
}

static void draw_pad_part(md_canvas *canvas, md_rect cap, const md_prompt *prompt)
{
    float radius = prompt->kind == MD_PROMPT_FACE ? cap.height / 2 : 7;
    md_text_style style = pad_style;
    style.colour = prompt->colour ? prompt->colour : MD_WHITE;
    md_canvas_box(canvas, cap, (md_box){.colour = PLASTIC, .bottom = MD_INK, .radius = radius});
    md_canvas_box(canvas, cap, (md_box){.colour = MD_GREY, .radius = radius, .stroke = 1});
    if (prompt->kind == MD_PROMPT_FACE && prompt->family == MD_FAMILY_PLAYSTATION)
        draw_shape(canvas, md_rect_centre(cap), prompt->key, style.colour);
    else
        md_text(canvas, md_rect_centre(cap), style, prompt->label);
}

float md_prompt_cap_width(const md_canvas *canvas, const md_prompt *prompt)
{
    if (prompt->kind == MD_PROMPT_NONE)
        return 0;
    if (prompt->kind == MD_PROMPT_FACE)
        return MD_KEY_CAP_HEIGHT;
    return shows_a_mouse(prompt) ? MOUSE_WIDTH : md_key_cap_width(canvas, prompt->label);
}

float md_prompt_cap(md_canvas *canvas, md_vec at, const md_prompt *prompt)
{
    md_rect cap = {at.x, at.y - MD_KEY_CAP_HEIGHT / 2, md_prompt_cap_width(canvas, prompt),
                   MD_KEY_CAP_HEIGHT};
    if (prompt->kind == MD_PROMPT_FACE || prompt->kind == MD_PROMPT_PAD)
        draw_pad_part(canvas, cap, prompt);
    else if (shows_a_mouse(prompt))
        draw_mouse(canvas, cap, prompt->key);
    else if (prompt->kind != MD_PROMPT_NONE)
        md_key_cap(canvas, at, prompt->label);
    return cap.width;
}
