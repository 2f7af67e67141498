#include "client/ui/caps.h"
#include "client/ui/hud_parts.h"
#include "client/ui/words.h"

#include <stdio.h>
#include <string.h>

#define WIDEST 720.0f
#define PADDING 16.0f
#define BULLET 26.0f
#define COUNTER 64.0f
#define LINE_HEIGHT 27.0f
#define MARK 8.0f
#define MOST_LINES 4
#define ARRIVAL 0.25f /* seconds */
#define HURRY 15.0f   /* seconds of a time limit */

/* A word of an objective's text, or the key that a name in square brackets stands for. */
typedef struct {
    char text[128];
    md_prompt prompt;
    bool spaced; /* from what follows */
} piece;

static md_prompt prompt_named(const md_hud *hud, const char *name)
{
    md_prompt prompt = {0};
    if (strcmp(name, "erase") == 0)
        return md_key_prompt(MD_KEY_BACKSPACE, MD_FAMILY_XBOX);
    md_named_prompt(hud->desc.seats, hud->number, name, &prompt);
    return prompt;
}

/* Moves `*text` past it. A name that is unknown or has no key stays as it was written. */
static piece next_piece(const md_hud *hud, const char **text)
{
    piece found = {0};
    const char *start = *text;
    size_t length = *start == '[' ? strcspn(start, "] \n") : strcspn(start, "[ \n");
    if (start[length] == ']') {
        snprintf(found.text, sizeof found.text, "%.*s", (int)length - 1, start + 1);
        found.prompt = prompt_named(hud, found.text);
        length++;
    }
    snprintf(found.text, sizeof found.text, "%.*s", (int)length, start);
    size_t spaces = strspn(start + length, " \n");
    found.spaced = spaces > 0;
    *text = start + length + spaces;
    return found;
}

/* Sets the text in `box`, whose height is ignored, and returns the size that it takes. */
static md_vec typeset(md_canvas *canvas, const md_hud *hud, const char *text, md_rect box,
                      md_rgba colour)
{
    md_text_style style = {.size = 17, .colour = colour, .width = box.width};
    md_vec pen = {0, LINE_HEIGHT / 2};
    float widest = 0;
    while (*text) {
        piece next = next_piece(hud, &text);
        float width = next.prompt.kind ? md_prompt_cap_width(canvas, &next.prompt) + 4
                                       : md_text_width(canvas, style, next.text);
        if (pen.x > 0 && pen.x + width > box.width + 0.5f) {
            if (pen.y > (MOST_LINES - 1) * LINE_HEIGHT)
                break;
            pen = (md_vec){0, pen.y + LINE_HEIGHT};
        }
        if (colour && next.prompt.kind)
            md_prompt_cap(canvas, md_rect_at(box, pen.x + 2, pen.y), &next.prompt);
        else if (colour)
            md_text(canvas, md_rect_at(box, pen.x, pen.y), style, next.text);
        widest = md_max(widest, pen.x + width);
        pen.x += width + (next.spaced ? 5 : 0);
    }
    return (md_vec){widest, pen.y + LINE_HEIGHT / 2};
}

static void draw_bullet(md_canvas *canvas, md_vec at, bool ticked)
{
    if (!ticked) {
        md_edged_arrow(canvas, at, (md_vec){1, 0}, 7, MD_GOLD);
        return;
    }
    md_vec crook = md_add(at, (md_vec){-2, 6});
    md_canvas_line(canvas, md_add(at, (md_vec){-7, 0}), crook, 3, MD_SUCCESS);
    md_canvas_line(canvas, crook, md_add(at, (md_vec){8, -6}), 3, MD_SUCCESS);
}

static bool has_counter(const md_objective_view *objective)
{
    return objective->goal > 1 || (objective->goal > 0 && !objective->def) ||
           (objective->def && objective->left >= 0);
}

static md_figure time_left(float seconds)
{
    return md_figure_time((uint32_t)md_to_int(md_max(seconds, 0) * MD_TICK_RATE) + MD_TICK_RATE -
                          1);
}

/* A time limit takes the place of the count, which the bar still shows. */
static void draw_progress(md_canvas *canvas, md_rect panel, const md_objective_view *objective,
                          md_rgba colour)
{
    float done = md_min(objective->done, objective->goal);
    bool limited = objective->def && objective->left >= 0;
    md_vec at = md_rect_at(panel, panel.width - PADDING, panel.height / 2);
    md_text_style style = {.size = 17,
                           .colour = limited && objective->left < HURRY ? MD_RED : colour,
                           .align = MD_ALIGN_RIGHT,
                           .width = COUNTER - 8};
    if (limited || objective->timed)
        md_text(canvas, at, style,
                time_left(limited ? objective->left : objective->goal - done).text);
    else
        md_textf(canvas, at, style, "%.0f / %.0f", (double)md_floor(done), (double)objective->goal);
    if (objective->goal > 0)
        md_bar(canvas, (md_rect){panel.x + 8, panel.y + panel.height - 6, panel.width - 16, 3},
               done / objective->goal, colour);
}

static void draw_task(md_canvas *canvas, const md_hud *hud, const md_task *task)
{
    const md_objective_view *objective = &task->objective;
    const char *text = objective->text;
    float frame = 2 * PADDING + BULLET + (has_counter(objective) ? COUNTER : 0);
    float between_corners = canvas->size.x - 2 * (MD_MARGIN + MD_SIDE_WIDTH + MD_HUD_GAP);
    md_rect box = {.width = md_min(between_corners, WIDEST) - frame};
    md_vec size = typeset(canvas, hud, text, box, 0);
    md_rect panel = {(canvas->size.x - size.x - frame) / 2, MD_MARGIN, size.x + frame, size.y + 22};
    if (!*text || !md_room_slide(md_hud_room(hud), &panel, (md_vec){0, 5}, 50))
        return;

    bool ticked = task->gone > 0 && task->met;
    md_rgba colour =
        ticked ? MD_SUCCESS : (objective->def && objective->def->optional ? MD_GREY : MD_GOLD);
    md_room_take(md_hud_room(hud), panel);
    canvas->opacity = md_min(md_ease_out(task->age / ARRIVAL), 4 * (MD_TASK_LINGER - task->gone));
    md_halo(canvas, panel, md_faded(colour, ticked ? 1 : md_max(1.4f - task->age, 0.35f)));
    md_panel(canvas, panel);
    draw_bullet(canvas, md_rect_at(panel, PADDING + 6, panel.height / 2), ticked);
    box = (md_rect){panel.x + PADDING + BULLET, panel.y + 11, box.width, 0};
    typeset(canvas, hud, text, box, ticked ? MD_SUCCESS : MD_WHITE);
    if (has_counter(objective))
        draw_progress(canvas, panel, objective, colour);
}

void md_hud_objectives(md_canvas *canvas, const md_hud *hud)
{
    const md_hud_agenda *agenda = &hud->desc.memory->agenda;
    for (uint32_t i = 0; i < agenda->count; i++)
        draw_task(canvas, hud, &agenda->tasks[i]);
    canvas->opacity = 1;
}

static void draw_destination(md_canvas *canvas, const md_hud *hud, md_vec at, float radius)
{
    float wave = hud->seconds * 0.8f - md_floor(hud->seconds * 0.8f);
    md_canvas_arc(canvas, at, (md_arc){md_faded(MD_GOLD, 0.14f), radius, radius, 0, 1});
    md_edged_arc(canvas, at, (md_arc){MD_GOLD, radius, 3, 0, 1});
    md_canvas_arc(canvas, at,
                  (md_arc){md_faded(MD_GOLD, 0.8f * wave), radius + 34 * (1 - wave), 2, 0, 1});
}

static void draw_mark(md_canvas *canvas, const md_hud *hud, md_objective_mark mark,
                      bool destination)
{
    md_vec at = md_hud_point(canvas, hud, mark.position), sign;
    float radius = md_max(md_hud_span(canvas, hud, mark.radius + 8), 10);
    md_vec above = {at.x, at.y - radius - 12 - 5 * md_pulse(hud->seconds, 1)};
    if (destination)
        draw_destination(canvas, hud, at, radius);
    else if (md_room_is_free(md_hud_room(hud), md_rect_around(above, 2 * MARK, 2 * MARK)))
        md_edged_arrow(canvas, above, (md_vec){0, 1}, MARK, MD_GOLD);
    if (md_hud_pointer(canvas, hud, mark.position, MD_GOLD, &sign))
        md_text(canvas, sign, md_heading_style(18, MD_GOLD), "!");
}

void md_hud_objective_marks(md_canvas *canvas, const md_hud *hud)
{
    const md_hud_agenda *agenda = &hud->desc.memory->agenda;
    for (uint32_t i = 0; i < agenda->count; i++) {
        const md_objective_view *objective = &agenda->tasks[i].objective;
        for (uint32_t m = 0; m < objective->mark_count && agenda->tasks[i].gone == 0; m++)
            draw_mark(canvas, hud, objective->marks[m], m < objective->destinations);
    }
}
