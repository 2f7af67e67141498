/* The missions of a mode, a chapter at a time, with the briefing of one. */
#include "client/app/campaign.h"
#include "client/screens/screens.h"
#include "client/ui/level_map.h"

#define MOST_TABS 6
#define LIST_WIDTH 330.0f
#define LIGHTS_WIDTH 52.0f

typedef struct {
    md_ref mode;
    md_campaign order;
    md_honours honours[MD_MAX_MISSIONS];
    bool open[MD_MAX_MISSIONS];
    uint32_t firsts[MOST_TABS + 1], tabs; /* chapters past the last tab share it */
    uint32_t tab, selected;
    md_ref difficulty;
    md_survey plan; /* of the selected mission */
} campaign;

static void select_mission(const md_app *app, campaign *c, uint32_t index)
{
    c->selected = index;
    for (c->tab = 0; c->firsts[c->tab + 1] <= index;)
        c->tab++;
    md_survey_plan(&c->plan, app->defs, c->order.missions[index].level);
}

static const char *mission_name(const md_app *app, const campaign *c, uint32_t index)
{
    return md_name_of(app->defs, (md_cause){MD_KIND_LEVEL, c->order.missions[index].level});
}

static void chapter_tabs(const md_app *app, md_ui *ui, md_rect rect, campaign *c)
{
    const char *labels[MOST_TABS];
    for (uint32_t i = 0; i < c->tabs; i++) {
        md_ref chapter = c->order.missions[c->firsts[i]].chapter;
        labels[i] = chapter ? md_name_of(app->defs, (md_cause){MD_KIND_CHAPTER, chapter}) : "Extra";
    }
    if (md_tabs(ui, rect, labels, c->tabs, &c->tab))
        select_mission(app, c, c->firsts[c->tab]);
}

/* A light each for winning, for par and for the secrets. Returns their width. */
static float draw_lights(md_canvas *canvas, md_vec right, md_honours honours, md_rgba ink)
{
    const bool lit[] = {honours.all_secrets, honours.under_par, honours.won};
    for (size_t i = 0; i < MD_COUNT(lit); i++)
        md_canvas_arc(canvas, (md_vec){right.x - 6 - 16 * (float)i, right.y},
                      (md_arc){lit[i] ? MD_GOLD : md_faded(ink, 0.4f), 5, lit[i] ? 5 : 1.2f, 0, 1});
    return LIGHTS_WIDTH;
}

static md_widget mission_row(const md_app *app, md_ui *ui, md_rect row, const campaign *c,
                             uint32_t index)
{
    md_canvas *canvas = ui->canvas;
    const char *name = mission_name(app, c, index);
    md_widget widget = md_ui_widget(ui, row, name, c->open[index] ? 0 : MD_WIDGET_SILENT);
    md_rgba ink = md_faded(md_plate_ink(widget.glow), c->open[index] ? 1 : 0.5f);
    md_plate(canvas, row, md_max(widget.glow, index == c->selected ? 0.3f : 0));
    md_vec right = md_rect_at(row, row.width - 12, row.height / 2);
    right.x -= c->open[index]
                   ? draw_lights(canvas, right, c->honours[index], ink)
                   : 8 + md_text(canvas, right, md_label_style(MD_ALIGN_RIGHT), "Locked");
    md_text_style style = {.size = 13, .colour = md_faded(ink, 0.7f), .align = MD_ALIGN_RIGHT};
    md_textf(canvas, md_rect_at(row, 32, row.height / 2), style, "%u", index + 1);
    style = (md_text_style){.size = 16, .colour = ink, .width = right.x - row.x - 44};
    md_text(canvas, md_rect_at(row, 44, row.height / 2), style, name);
    return widget;
}

/* Returns whether the selected one was chosen. */
static bool list_missions(const md_app *app, md_ui *ui, md_rect area, campaign *c)
{
    uint32_t first = c->firsts[c->tab];
    bool chosen = false;
    md_list_start_at(ui, c->selected - first);
    md_list list = md_list_begin(ui, area, c->firsts[c->tab + 1] - first,
                                 md_clamp(md_floor(area.height / 8), MD_ROW_PITCH - 2, 60));
    for (uint32_t i = list.first; i < list.end; i++) {
        md_widget widget = mission_row(app, ui, md_list_row(ui, &list, i), c, first + i);
        if ((widget.focused || widget.chosen) && first + i != c->selected)
            select_mission(app, c, first + i);
        chosen |= widget.chosen;
    }
    md_list_end(ui, &list);
    return chosen;
}

static void difficulty_row(md_app *app, md_ui *ui, md_rect row, campaign *c)
{
    md_refs offered = app->defs->modes[c->mode].difficulties;
    uint32_t index = 0;
    while (index + 1 < offered.count && offered.items[index] != c->difficulty)
        index++;
    md_widget widget =
        md_choice_row(ui, row, "Difficulty",
                      md_name_of(app->defs, (md_cause){MD_KIND_DIFFICULTY, c->difficulty}));
    if (widget.step) {
        c->difficulty = offered.items[md_stepped(index, widget.step, offered.count)];
        md_choose_difficulty(app->profile, app->defs, c->difficulty);
    }
}

static void draw_honours(const md_app *app, md_canvas *canvas, md_rect line, const campaign *c)
{
    md_honours honours = c->honours[c->selected];
    md_vec pen = md_rect_at(line, line.width, line.height / 2);
    if (honours.all_secrets)
        pen.x -= 6 + md_badge(canvas, pen, "All secrets", MD_GOLD);
    if (honours.under_par)
        pen.x -= 6 + md_badge(canvas, pen, "Under par", MD_GOLD);
    if (honours.difficulty)
        pen.x -=
            6 + md_badge(canvas, pen,
                         md_name_of(app->defs, (md_cause){MD_KIND_DIFFICULTY, honours.difficulty}),
                         MD_GOLD);
    md_text(canvas, (md_vec){line.x, pen.y},
            (md_text_style){.size = 24, .colour = MD_WHITE, .width = pen.x - line.x - 8},
            mission_name(app, c, c->selected));
}

static void draw_briefing(const md_app *app, md_canvas *canvas, md_rect panel, const campaign *c)
{
    md_ref ref = c->order.missions[c->selected].level;
    const md_level_def *level = &app->defs->levels[ref];
    md_panel(canvas, panel);
    panel = md_rect_grown(panel, -MD_PADDING);
    draw_honours(app, canvas, md_cut_top(&panel, 30, 4), c);
    md_paragraph(canvas, md_cut_top(&panel, 40, 6), (md_text_style){.size = 15, .colour = MD_PALE},
                 level->text);
    md_rect side = md_cut_right(&panel, 190, MD_GAP);
    if (level->par > 0)
        md_labelled_figure(canvas, md_cut_top(&side, 48, MD_GAP), "Par", md_figure_par(level).text);
    md_rewards rewards = md_rewards_of(app->defs, ref);
    md_draw_rewards(app, canvas, side, "Unlocks", &rewards);
    if (c->open[c->selected])
        md_draw_level_map(canvas, panel, &(md_level_map){app->defs, ref, .survey = &c->plan});
    else
        md_blank(canvas, panel, "Locked",
                 "Win the mission before it, or unlock everything in the options.");
}

void md_draw_rewards(const md_app *app, md_canvas *canvas, md_rect area, const char *caption,
                     const md_rewards *rewards)
{
    if (rewards->count)
        md_caption(canvas, md_cut_top(&area, 20, 4), caption);
    for (uint32_t i = 0; i < rewards->count && area.height >= MD_REWARD_PITCH; i++) {
        md_rect row = md_cut_top(&area, MD_REWARD_PITCH, 0);
        md_icon(canvas, md_rect_grown(md_cut_left(&row, 52, 6), -4),
                md_app_picture(app, rewards->items[i]));
        md_text(canvas, md_rect_at(row, 0, row.height / 2),
                (md_text_style){.size = 14, .colour = MD_WHITE, .width = row.width},
                md_name_of(app->defs, rewards->items[i]));
    }
}

static void run(md_app *app, md_ui *ui, void *state)
{
    campaign *c = state;
    md_page page = md_page_begin(ui, "Missions");
    chapter_tabs(app, ui, page.beside_title, c);
    md_rect column = md_cut_left(&page.body, LIST_WIDTH, MD_GAP);
    if (c->difficulty)
        difficulty_row(app, ui, md_cut_bottom(&column, MD_BUTTON_HEIGHT, 8), c);
    bool chosen = list_missions(app, ui, column, c);
    draw_briefing(app, ui->canvas, page.body, c);
    if (md_hint(ui, MD_NAV_BACK, "Back"))
        md_app_close(app);
    md_tip(ui, MD_NAV_ACCEPT, "Start");
    md_footnote(ui, "%s", app->defs->chapters[c->order.missions[c->selected].chapter].text);
    if (chosen && c->open[c->selected])
        md_app_play_mission(app, c->order.missions[c->selected].level, c->difficulty);
    else if (chosen)
        md_ui_sound(ui, MD_SOUND_ERROR);
}

const md_screen md_screen_campaign = {
    .name = "campaign", .caption = "campaign", .run = run, .state_size = sizeof(campaign)};

bool md_show_campaign(md_app *app, md_ref mode, md_ref level)
{
    md_campaign order = md_campaign_of(app->defs, mode);
    if (!order.count)
        return false;
    campaign *c = md_app_open(app, &md_screen_campaign);
    c->mode = mode;
    c->order = order;
    c->difficulty = md_chosen_difficulty(app->profile, app->defs, mode);
    uint32_t start = md_campaign_find(&order, level);
    for (uint32_t i = 0; i < order.count; i++) {
        c->honours[i] = md_honours_in(app->profile, app->defs, order.missions[i].level);
        c->open[i] =
            app->settings.unlock_all || md_campaign_is_open(&order, i, app->profile, app->defs);
        if (start == order.count && !c->honours[i].won)
            start = i;
        if (c->tabs < MOST_TABS &&
            (i == 0 || order.missions[i].chapter != order.missions[i - 1].chapter))
            c->firsts[c->tabs++] = i;
    }
    c->firsts[c->tabs] = order.count;
    select_mission(app, c, start % order.count);
    return true;
}
