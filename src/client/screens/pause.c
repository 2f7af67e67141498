#include "client/app/campaign.h"
#include "client/app/online.h"
#include "client/screens/screens.h"
#include "client/ui/level_map.h"

#include <inttypes.h>

#define PERK_PITCH 58.0f

typedef struct {
    uint8_t player;
    md_ref perk;
} holding;

typedef struct {
    holding held[MD_MAX_PLAYERS * MD_MAX_PERKS];
    uint32_t count;
    uint32_t tab; /* in a mission: its map, or the perks */
} pause_state;

static void open(md_app *app, void *state)
{
    pause_state *pause = state;
    for (uint8_t player = 0; player < MD_MAX_PLAYERS; player++)
        for (md_ref perk = 1; perk < app->defs->count[MD_KIND_PERK]; perk++)
            if (md_view_perk(md_match_world(app->match), player, perk))
                pause->held[pause->count++] = (holding){player, perk};
}

static void perk_row(const md_app *app, md_ui *ui, md_rect row, holding held)
{
    md_canvas *canvas = ui->canvas;
    md_cause perk = {MD_KIND_PERK, held.perk};
    const char *name = md_name_of(app->defs, perk);
    md_plate(canvas, row, 0.4f * md_ui_widget(ui, row, name, MD_WIDGET_SILENT).glow);
    md_icon(canvas, md_rect_around(md_rect_centre(md_cut_left(&row, 54, 0)), 28, 28),
            md_app_picture(app, perk));
    md_rect line = md_cut_top(&row, 28, 0);
    char text[24];
    uint32_t times = md_view_perk(md_match_world(app->match), held.player, held.perk);
    line.width -= 10;
    if (app->match->plan.setup.players > 1 || app->online) {
        snprintf(text, sizeof text, "Player %u", held.player + 1u);
        md_rgba colour = md_opaque(md_player_colour(held.player, app->settings.colour_blind));
        line.width -= 6 + md_badge(canvas, md_rect_at(line, line.width, 16), text, colour);
    }
    if (times > 1) {
        snprintf(text, sizeof text, "× %u", times);
        line.width -= 6 + md_badge(canvas, md_rect_at(line, line.width, 16), text, MD_GOLD);
    }
    md_text(canvas, md_rect_at(line, 0, 17),
            (md_text_style){.size = 15, .colour = MD_WHITE, .width = line.width}, name);
    md_text(canvas, md_rect_at(row, 0, 9),
            (md_text_style){.size = 13, .colour = MD_GREY, .width = row.width - 10},
            app->defs->perks[held.perk].text);
}

static void list_perks(const md_app *app, md_ui *ui, md_rect area, const pause_state *pause)
{
    md_caption(ui->canvas, md_cut_top(&area, 20, 6), "Perks");
    if (!pause->count) {
        if (md_match_has_perks(app->match))
            md_blank(ui->canvas, area, "None yet",
                     "Kills pay experience, and each level brings a perk.");
        else
            md_blank(ui->canvas, area, "None", "This mode has no perks.");
        return;
    }
    md_list list = md_list_begin(ui, area, pause->count, PERK_PITCH);
    for (uint32_t i = list.first; i < list.end; i++)
        perk_row(app, ui, md_list_row(ui, &list, i), pause->held[i]);
    md_list_end(ui, &list);
}

/* Says whose pad has gone, and offers a party the way on without them. */
static void missing_pad(md_app *app, md_ui *ui, md_rect *area)
{
    uint32_t player = md_seats_unplugged(&app->seats);
    if (player == MD_NOBODY)
        return;
    md_rect banner = md_cut_top(area, 60, MD_GAP);
    md_halo(ui->canvas, banner, md_opaque(md_player_colour(player, app->settings.colour_blind)));
    md_plate(ui->canvas, banner, 0);
    banner = md_rect_grown(banner, -10);
    if (app->seats.party && md_button(ui, md_cut_right(&banner, 150, 8), "Drop out"))
        md_seats_leave(&app->seats, player);
    md_textf(ui->canvas, md_rect_at(banner, 6, banner.height / 2),
             (md_text_style){.size = 15, .colour = MD_WHITE, .width = banner.width - 6},
             "Player %u's pad is unplugged. Plug it in, or press a button on another.", player + 1);
}

static void remind_of_controls(const md_app *app, md_canvas *canvas, md_rect panel)
{
    static const struct {
        const char *name, *label;
    } controls[] = {{"move", "Move"},     {"aim", "Aim"},         {"fire", "Fire"},
                    {"reload", "Reload"}, {"grenade", "Grenade"}, {"perks", "Perks"}};
    const uint32_t across = 3;
    md_panel(canvas, panel);
    panel = md_rect_grown(panel, -MD_PADDING);
    for (uint32_t i = 0; i < MD_COUNT(controls); i++) {
        md_prompt prompt;
        md_rect cell = md_rect_column(panel, i % across, across, 0);
        md_vec pen = md_rect_at(cell, 0, i < across ? 8 : cell.height - 8);
        md_text(canvas, pen, md_label_style(MD_ALIGN_LEFT), controls[i].label);
        pen.x += 70;
        if (md_named_prompt(&app->seats, app->seats.lone, controls[i].name, &prompt) &&
            md_prompt_cap_width(canvas, &prompt) < cell.width - 76)
            md_prompt_cap(canvas, pen, &prompt);
    }
}

static void leave_online(md_app *app, md_ui *ui, md_rect row, float gap)
{
    bool hosts = app->online->hosts;
    if (hosts && md_button(ui, md_cut_left(&row, (row.width - gap) / 2, gap), "End the run")) {
        md_session_finish(app->online->session);
        md_app_resume(app);
    }
    if (md_button(ui, row, "Leave"))
        md_ask_to_leave(app);
}

static void leave(md_app *app, md_ui *ui, md_rect row, float gap)
{
    if (app->dev && md_button(ui, md_cut_left(&row, (row.width - gap) / 2, gap), "Sandbox"))
        md_app_replace(app, &md_screen_sandbox);
    bool suspend = !app->dev && (app->desc.transient || md_app_can_suspend(app)) &&
                   md_button(ui, md_cut_left(&row, (row.width - gap) / 2, gap), "Suspend");
    bool give_up = md_button(ui, row, "Give up");
    if (suspend)
        md_app_suspend(app);
    if (suspend || give_up)
        md_app_show_title(app);
}

static void buttons(md_app *app, md_ui *ui, md_rect column)
{
    const float gap = 7, height = md_min((column.height + gap) / 7 - gap, MD_BUTTON_HEIGHT);
    md_nav resume = app->seats.latest >= MD_DEVICE_PAD ? MD_NAV_START : MD_NAV_BACK;
    if (md_keyed_button(ui, md_cut_top(&column, height, gap), "Resume", resume, true) ||
        md_ui_take(ui, MD_NAV_BACK))
        md_app_resume(app);
    if (!app->online &&
        md_keyed_button(ui, md_cut_top(&column, height, gap), "Restart", MD_NAV_AGAIN, false))
        md_app_play_again(app);
    if (md_button(ui, md_cut_top(&column, height, gap), "Options"))
        md_app_open(app, &md_screen_options);
    if (md_button(ui, md_cut_top(&column, height, gap), "Controls"))
        md_app_open(app, &md_screen_controls);
    if ((app->seats.party || app->online) &&
        md_button(ui, md_cut_top(&column, height, gap), "Players"))
        md_app_open(app, app->online ? &md_screen_lobby : &md_screen_join);
    if (md_button(ui, md_cut_top(&column, height, gap), "Armoury"))
        md_app_open(app, &md_screen_armoury);
    (app->online ? leave_online : leave)(app, ui, md_cut_top(&column, height, gap), gap);
}

static void draw_standing(md_canvas *canvas, md_rect panel, const md_run_view *run)
{
    md_panel(canvas, panel);
    panel = md_rect_grown(panel, -MD_PADDING);
    md_labelled_figure(canvas, md_rect_column(panel, 0, 3, 0), "Score", md_figure_score(run).text);
    md_labelled_figure(canvas, md_rect_column(panel, 1, 3, 0), "Time",
                       md_figure_time(run->tick).text);
    md_labelled_figure(canvas, md_rect_column(panel, 2, 3, 0), "Kills",
                       md_figure_count(run->kills).text);
}

static void draw_mission(const md_app *app, md_canvas *canvas, md_rect panel)
{
    const md_match *match = app->match;
    const md_run_view *run = &match->standing;
    const md_level_def *level = &app->defs->levels[run->map];
    md_panel(canvas, panel);
    panel = md_rect_grown(panel, -MD_PADDING);
    md_rect line = md_cut_top(&panel, 18, 10);
    md_text_style label = md_label_style(MD_ALIGN_RIGHT);
    line.width -= MD_GAP + md_textf(canvas, md_rect_at(line, line.width, 9), label,
                                    "Secrets %u / %u   Par %s", run->secrets_found, run->secrets,
                                    md_figure_par(level).text);
    md_objective_view objective;
    md_text(canvas, md_rect_at(line, 0, 9),
            (md_text_style){.size = 15, .colour = MD_GOLD, .width = line.width},
            md_view_objectives(md_match_world(match), &objective, 1) && objective.def
                ? objective.text
                : level->text);
    md_draw_level_map(canvas, panel,
                      &(md_level_map){app->defs, run->map, &match->survey, md_match_world(match),
                                      .colour_blind = app->settings.colour_blind});
}

static void run(md_app *app, md_ui *ui, void *state)
{
    md_page page = md_page_begin(ui, app->online ? "The run goes on" : "Paused");
    md_draw_run_name(ui->canvas, page.beside_title, app->match);
    md_rect column = md_cut_left(&page.body, 310, 2 * MD_GAP), area = page.body;
    draw_standing(ui->canvas, md_cut_top(&column, 74, MD_GAP), &app->match->standing);
    buttons(app, ui, column);
    if (app->top->screen != &md_screen_pause)
        return; /* the match may have gone */
    missing_pad(app, ui, &area);
    pause_state *pause = state;
    if (md_is_mission(app->defs, app->match->standing.map)) {
        static const char *const tabs[] = {"Map", "Perks"};
        md_tabs(ui, md_cut_top(&area, 36, 8), tabs, MD_COUNT(tabs), &pause->tab);
        if (pause->tab == 0) {
            draw_mission(app, ui->canvas, area);
            return;
        }
    }
    if (!app->seats.party && !md_is_typed(app->defs, app->match->standing.mode))
        remind_of_controls(app, ui->canvas, md_cut_bottom(&area, 80, MD_GAP));
    list_perks(app, ui, area, pause);
}

const md_screen md_screen_pause = {
    .name = "pause",
    .caption = "paused",
    .run = run,
    .open = open,
    .state_size = sizeof(pause_state),
    .guarded = true,
};

void md_draw_run_name(md_canvas *canvas, md_rect line, const md_match *match)
{
    const md_run_view *run = &match->standing;
    md_text_style style = md_label_style(MD_ALIGN_RIGHT);
    style.size = 12;
    md_vec pen = md_rect_at(line, line.width, line.height / 2);
    pen.x -= 20 + md_textf(canvas, pen, style, "Seed %" PRIu64, run->seed);
    if (match->plan.day.text[0])
        pen.x -= 20 + md_textf(canvas, pen, style, "Daily run %s", match->plan.day.text);
    if (match->plan.practice)
        pen.x -= 20 + md_text(canvas, pen, style, "Practice");
    style.colour = MD_PALE;
    style.width = pen.x - line.x;
    md_text(canvas, pen, style, md_run_name(run));
}
