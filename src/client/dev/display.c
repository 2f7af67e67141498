/* What a dev run adds to the picture. */
#include "client/dev/dev.h"

#include "client/dev/overlays.h"
#include "client/screens/problems.h"
#include "client/screens/screens.h"
#include "client/ui/picking.h"

#define WARNING_SECONDS 8.0f
#define NEWS_SECONDS 4.0f
#define MOST_PROBLEMS 2 /* more would cover the player */
#define PROBLEMS_WIDTH 620.0f
#define HUD_FOOT 80.0f /* has the level, and the prompt for a perk */
#define STRIP 26.0f
#define MOST_REMARKS 5

static bool can_look(const md_app *app)
{
    return md_dev_shows_run(app) && app->dev->view.zoom > 0;
}

static md_body_id inspected(const md_app *app)
{
    md_vec place;
    bool wanted = app->dev->sandbox.overlays[MD_OVERLAY_INSPECTOR] || !md_app_is_fighting(app);
    return wanted && can_look(app) && md_dev_pointed_place(app, &place)
               ? md_body_near(md_match_world(app->match), place)
               : 0;
}

void md_dev_draw_overlays(md_app *app, md_canvas *canvas)
{
    if (!can_look(app))
        return;
    const bool *shown = app->dev->sandbox.overlays;
    md_overlay_desc desc = {.world = md_run_stage(app->match->run),
                            .view = app->dev->view,
                            .player = app->seats.lone,
                            .subject = shown[MD_OVERLAY_STANCES] ? inspected(app) : 0};
    md_body_view player = md_view_body_at(desc.world, desc.player);
    if (!desc.subject)
        desc.subject = player.id;
    if (!md_dev_pointed_place(app, &desc.focus))
        desc.focus = player.position;
    md_canvas_zoom(canvas, md_app_menu_zoom(app));
    md_overlays_draw(canvas, &desc, shown);
}

static bool shows_problems(const md_dev *dev)
{
    return dev->problems.kept && !dev->problems_hidden &&
           (dev->problems.errors || dev->problems_age < WARNING_SECONDS);
}

static void draw_heading(md_canvas *canvas, md_rect line, const md_dev *dev, md_rgba colour)
{
    const md_errors *problems = &dev->problems;
    uint32_t count = problems->errors ? problems->errors : problems->warnings;
    md_prompt key = md_key_prompt(MD_KEY_PROBLEMS, MD_FAMILY_XBOX);
    md_vec pen = md_rect_at(line, line.width, line.height / 2);
    pen.x -= md_text(canvas, pen, md_label_style(MD_ALIGN_RIGHT), "Hide");
    pen.x -= md_prompt_cap_width(canvas, &key) + 6;
    md_prompt_cap(canvas, pen, &key);
    float end = pen.x - MD_GAP;
    pen.x = line.x + 4;
    pen.x += 10 + md_textf(canvas, pen, (md_text_style){14, colour, .capitals = true}, "%u %s%s",
                           count, problems->errors ? "error" : "warning", md_plural(count));
    md_textf(canvas, pen, (md_text_style){13, MD_PALE, .width = end - pen.x}, "%s%s",
             dev->stale ? "Not loaded: fix and save. " : "",
             count > MOST_PROBLEMS ? "The terminal has them all." : "");
}

/* Errors crowd out warnings. */
static void draw_problems(md_canvas *canvas, md_rect *room, const md_dev *dev)
{
    const md_errors *problems = &dev->problems;
    const md_error *shown[MOST_PROBLEMS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < problems->kept && count < MOST_PROBLEMS; i++)
        if (!problems->errors || !problems->items[i].warning)
            shown[count++] = &problems->items[i];
    md_rgba colour = problems->errors ? MD_ROSE : MD_GOLD;
    md_rect strip = md_cut_top(room, 42 + MD_PROBLEM_PITCH * (float)count, MD_GAP);
    md_rect panel =
        md_rect_around(md_rect_centre(strip), md_min(strip.width, PROBLEMS_WIDTH), strip.height);
    md_halo(canvas, panel, md_faded(colour, 0.7f));
    md_canvas_box(canvas, panel, (md_box){.colour = MD_INK, .radius = MD_CORNER});
    panel = md_rect_grown(panel, -8);
    draw_heading(canvas, md_cut_top(&panel, 24, 6), dev, colour);
    for (uint32_t i = 0; i < count; i++)
        md_draw_problem(canvas, md_cut_top(&panel, MD_PROBLEM_PITCH - MD_ROW_GAP, MD_ROW_GAP),
                        shown[i], 0);
}

typedef struct {
    char text[sizeof((md_sandbox *)0)->news];
    md_rgba colour;
} remark;

static uint32_t remarks_on(const md_app *app, remark out[MOST_REMARKS])
{
    const md_dev *dev = app->dev;
    const md_sandbox *sandbox = &dev->sandbox;
    uint32_t count = 0;
    if (md_dev_shows_run(app)) {
        out[count++] = (remark){"F1: sandbox", MD_GREY};
        out[count] = (remark){"", MD_CYAN};
        if (sandbox->frozen || dev->away)
            snprintf(out[count++].text, sizeof out->text, "Paused at tick %u",
                     md_view_run(md_match_world(app->match)).tick);
        else if (sandbox->slowness)
            snprintf(out[count++].text, sizeof out->text, "%s", md_sandbox_speed_name(sandbox));
        if (!app->match->recording)
            out[count++] = (remark){"Not recording", MD_GREY};
    }
    if (dev->problems.errors && dev->problems_hidden)
        out[count++] = (remark){"F9: errors", MD_ROSE};
    if (sandbox->news[0] && sandbox->news_age < NEWS_SECONDS) {
        out[count] = (remark){"", MD_GOLD};
        snprintf(out[count++].text, sizeof out->text, "%s", sandbox->news);
    }
    return count;
}

static void draw_remarks(md_canvas *canvas, md_rect line, const md_app *app)
{
    const float gap = 14;
    remark remarks[MOST_REMARKS];
    uint32_t count = remarks_on(app, remarks);
    md_text_style style = {.size = 12, .width = line.width / 2};
    float width = gap;
    for (uint32_t i = 0; i < count; i++)
        width += md_text_width(canvas, style, remarks[i].text) + gap;
    md_rect panel = md_rect_around(md_rect_centre(line), width, line.height);
    md_vec pen = md_rect_at(panel, gap, panel.height / 2);
    if (count)
        md_panel(canvas, panel);
    for (uint32_t i = 0; i < count; i++) {
        style.colour = remarks[i].colour;
        pen.x += md_text(canvas, pen, style, remarks[i].text) + gap;
    }
}

void md_dev_draw_panels(md_app *app, md_canvas *canvas, float elapsed)
{
    md_dev *dev = app->dev;
    /* Time for reading passes only while the window is being looked at. */
    float read = dev->away ? 0 : md_min(elapsed, 0.25f);
    dev->problems_age += read;
    dev->sandbox.news_age += read;
    md_canvas_zoom(canvas, md_app_menu_zoom(app));
    md_rect room = md_rect_grown((md_rect){0, 0, canvas->size.x, canvas->size.y}, -MD_MARGIN);
    if (app->top->screen == &md_screen_sandbox)
        md_cut_left(&room, MD_SANDBOX_WIDTH, 0);
    else if (md_app_is_fighting(app))
        md_cut_bottom(&room, HUD_FOOT, 0);
    draw_remarks(canvas, md_cut_bottom(&room, STRIP, 8), app);
    if (shows_problems(dev))
        draw_problems(canvas, &room, dev);
    md_body_id body = inspected(app);
    if (body)
        md_inspector_draw(canvas, room, md_match_world(app->match), &dev->view, body);
}
