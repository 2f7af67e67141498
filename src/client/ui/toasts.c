#include "client/ui/toasts.h"

#include "profile/folders.h"

#include <stdarg.h>
#include <string.h>

#define SLIDE 0.25f /* seconds */
#define LETTERS_A_SECOND 22.0f
#define RISE 204.0f /* points from the foot, which clears the HUD's reminder of the controls */

void md_toast(md_toasts *toasts, const char *format, ...)
{
    char text[sizeof toasts->texts[0]];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (uint32_t i = 0; i < toasts->count; i++)
        if (strcmp(toasts->texts[i], text) == 0)
            return;
    if (toasts->count < MD_MAX_TOASTS)
        memcpy(toasts->texts[toasts->count++], text, sizeof text);
}

void md_toast_problems(md_toasts *toasts, const md_errors *problems, uint32_t first)
{
    for (uint32_t i = first; i < problems->kept; i++) {
        const md_error *problem = &problems->items[i];
        if (problem->file)
            md_toast(toasts, "%s: %s", md_file_name_of(problem->file), problem->message);
        else
            md_toast(toasts, "%s", problem->message);
    }
}

static void draw_toast(md_canvas *canvas, const char *text, float come)
{
    md_text_style style = md_figure_style(14, MD_ALIGN_CENTRE);
    style.width = canvas->size.x - 160;
    md_vec centre = {canvas->size.x / 2, canvas->size.y - RISE + 14 * (1 - come)};
    md_rect rect = md_rect_around(centre, md_text_width(canvas, style, text) + 44, 38);
    canvas->opacity = come;
    md_canvas_box(canvas, rect, (md_box){.colour = 0x000000b0u, .radius = 19, .blur = 12});
    md_canvas_box(canvas, rect, (md_box){.colour = 0x1c222dffu, .radius = 19});
    md_canvas_box(canvas, rect, (md_box){.colour = MD_CYAN, .radius = 19, .stroke = 1});
    md_text(canvas, centre, style, text);
    canvas->opacity = 1;
}

void md_toasts_draw(md_toasts *toasts, md_canvas *canvas, float elapsed)
{
    if (!toasts->count)
        return;
    const char *text = toasts->texts[0];
    toasts->shown += md_min(elapsed, SLIDE);
    float left = 2 + (float)strlen(text) / LETTERS_A_SECOND - toasts->shown;
    draw_toast(canvas, text, md_ease_out(md_min(toasts->shown, left) / SLIDE));
    if (left > 0)
        return;
    memmove(toasts->texts[0], toasts->texts[1], --toasts->count * sizeof toasts->texts[0]);
    toasts->shown = 0;
}
