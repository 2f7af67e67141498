#include "client/app/campaign.h"
#include "client/app/online.h"
#include "client/dev/dev.h"
#include "client/screens/charts.h"
#include "client/screens/screens.h"

#define COUNT_SECONDS 0.9f
#define COUNT_CLICKS 12

typedef struct {
    uint32_t best;   /* in its table, before this run */
    float counted;   /* seconds for which the score has been counting up */
    uint32_t clicks; /* that the count has sounded */
    bool in_campaign;
    md_ref next; /* the mission that this win leads to */
} results;

static void open(md_app *app, void *state)
{
    md_score top[2];
    uint32_t count = md_profile_scores(app->profile, &app->match->score.board, top, MD_COUNT(top));
    uint32_t other = app->match->rank == 1;
    results *r = state;
    r->best = other < count ? top[other].score : 0;
    const md_run_view *run = &app->match->standing;
    md_campaign campaign = md_campaign_of(app->defs, md_campaign_mode(app->defs, run->map));
    r->in_campaign = md_campaign_find(&campaign, run->map) < campaign.count;
    r->next = run->outcome == MD_WON ? md_campaign_next(&campaign, run->map) : 0;
    if (app->match->unlocked.count)
        md_ui_sound(&app->ui, MD_SOUND_UNLOCK);
}

/* From 0 to 1. */
static float count_up(md_ui *ui, const md_match *match, results *r)
{
    r->counted += ui->event.elapsed;
    float share = md_min(r->counted / COUNT_SECONDS, 1);
    uint32_t clicks = (uint32_t)(share * COUNT_CLICKS);
    if (clicks > r->clicks && match->standing.score)
        md_ui_sound(ui,
                    clicks == COUNT_CLICKS && match->rank == 1 ? MD_SOUND_RECORD : MD_SOUND_COUNT);
    r->clicks = clicks;
    return md_ease_out(share);
}

static void draw_killer(const md_app *app, md_canvas *canvas, md_rect panel)
{
    const md_match *match = app->match;
    md_cause killer = match->report.killed_by;
    bool won = match->standing.outcome == MD_WON, dead = match->standing.outcome == MD_DEAD;
    md_panel(canvas, panel);
    panel = md_rect_grown(panel, -10);
    if (match->standing.failure) {
        md_paragraph(canvas, panel, (md_text_style){.size = 17, .colour = MD_WHITE},
                     md_failure_text(&match->standing));
        return;
    }
    md_picture picture = md_app_picture(app, dead ? killer : (md_cause){0});
    if (picture.texture)
        md_portrait(canvas, md_cut_right(&panel, panel.height + 16, 6), picture, MD_RED);
    md_cut_left(&panel, 8, 0);
    const char *name = killer.ref ? md_name_of(app->defs, killer) : "Unknown causes";
    const char *alive = won ? "Completed" : "Unfinished";
    md_labelled_figure(canvas, panel, dead ? "Killed by" : alive,
                       dead ? name : md_run_name(&match->standing));
}

static void draw_rank(md_canvas *canvas, md_vec at, const md_match *match, const results *r)
{
    static const char *const leagues[MD_LEAGUE_COUNT] = {[MD_LEAGUE_STANDARD] = "",
                                                         [MD_LEAGUE_MODDED] = " with mods",
                                                         [MD_LEAGUE_ASSISTED] = " with help"};
    const md_run_view *run = &match->standing;
    const char *league = leagues[match->score.board.league];
    md_text_style style = md_heading_style(16, MD_PALE), small = md_label_style(MD_ALIGN_CENTRE);
    md_figure best = md_figure_points(run->defs, run->mode, r->best);
    if (md_match_is_record(match)) {
        style.colour = md_blend(MD_GOLD, MD_WHITE, 0.6f * md_pulse(r->counted, 1));
        md_textf(canvas, at, style, "New record%s", league);
    } else {
        md_textf(canvas, at, style, "Rank %s%s", md_figure_count(match->rank).text, league);
    }
    if (r->best)
        md_textf(canvas, (md_vec){at.x, at.y + 24}, small, "%s %s",
                 match->rank == 1 ? "The old one was" : "Your best is", best.text);
}

static void draw_score(md_canvas *canvas, md_rect panel, const md_match *match, const results *r,
                       float grown)
{
    const md_run_view *run = &match->standing;
    md_vec at = md_rect_centre(panel);
    md_text_style style = md_figure_style(58, MD_ALIGN_CENTRE);
    style.colour = MD_GOLD;
    style.width = panel.width - 2 * MD_PADDING;
    md_panel(canvas, panel);
    md_canvas_box(canvas, md_rect_around((md_vec){at.x, at.y - 20}, 150, 24),
                  (md_box){.colour = md_faded(MD_GOLD, 0.22f * grown), .radius = 12, .blur = 50});
    md_text(canvas, (md_vec){at.x, at.y - 66}, md_label_style(MD_ALIGN_CENTRE), "Score");
    uint32_t shown = (uint32_t)((double)run->score * (double)grown);
    md_text(canvas, (md_vec){at.x, at.y - 20}, style,
            md_figure_points(run->defs, run->mode, shown).text);
    if (match->rank && grown == 1)
        draw_rank(canvas, (md_vec){at.x, at.y + 38}, match, r);
}

/* Takes its room from the foot of `column`, if the first local player has any. */
static void draw_perks(const md_app *app, md_canvas *canvas, md_rect *column)
{
    const uint32_t across = 8;
    const float pitch = 34;
    md_ref perks[MD_MAX_PERKS];
    uint32_t count = 0;
    for (md_ref perk = 1; perk < app->defs->count[MD_KIND_PERK]; perk++)
        if (md_view_perk(md_match_certain_world(app->match), app->seats.lone, perk))
            perks[count++] = perk;
    uint32_t room = (uint32_t)md_max((column->height - 250) / pitch, 0);
    uint32_t rows = md_min_u32((count + across - 1) / across, room);
    if (!rows)
        return;
    md_rect panel = md_cut_bottom(column, (float)rows * pitch + 46, MD_GAP);
    md_rect grid = md_titled_panel(canvas, panel, "Perks");
    for (uint32_t i = 0; i < md_min_u32(count, rows * across); i++) {
        md_rect cell = md_rect_column(grid, i % across, across, 0);
        uint32_t row = i / across;
        md_vec centre = md_rect_at(cell, cell.width / 2, pitch * (float)row + 14);
        md_icon(canvas, md_rect_around(centre, 26, 26),
                md_app_picture(app, (md_cause){MD_KIND_PERK, perks[i]}));
    }
}

static void draw_figures(md_canvas *canvas, md_rect panel, const md_match *match)
{
    const md_run_view *run = &match->standing;
    struct {
        const char *label;
        md_figure figure;
    } figures[] = {
        {"Time", md_figure_time(run->tick)},
        {"Kills", md_figure_count(run->kills)},
        {"Level", md_figure_count(run->level)},
        {"Damage", md_figure_amount(match->report.damage)},
    };
    if (md_is_typed(run->defs, run->mode)) {
        figures[2].label = "Words a minute";
        figures[2].figure = md_figure_amount(match->report.typing.words_a_minute);
        figures[3].label = "Accuracy";
        snprintf(figures[3].figure.text, sizeof figures[3].figure.text, "%u%%",
                 (uint8_t)(100 * match->report.typing.accuracy));
    } else if (md_is_mission(run->defs, run->map)) {
        figures[2].label = md_is_under_par(run) ? "Under par" : "Par";
        figures[2].figure = md_figure_par(&run->defs->levels[run->map]);
        figures[3].label = "Secrets";
        snprintf(figures[3].figure.text, sizeof figures[3].figure.text, "%u / %u",
                 (uint16_t)run->secrets_found, (uint16_t)run->secrets);
    } else if (run->level < 2 && !run->next_level_xp) {
        figures[2].label = "Kills a minute";
        figures[2].figure =
            md_figure_amount(60.0 * MD_TICK_RATE * run->kills / md_max_u32(run->tick, 1));
    }
    md_panel(canvas, panel);
    panel = md_rect_grown(panel, -MD_PADDING);
    for (uint32_t i = 0; i < MD_COUNT(figures); i++)
        md_labelled_figure(canvas, md_rect_column(panel, i, MD_COUNT(figures), 0), figures[i].label,
                           figures[i].figure.text);
}

static void draw_damage(const md_app *app, md_canvas *canvas, md_rect area, float grown)
{
    const md_report *report = &app->match->report;
    if (!report->source_count)
        md_blank(canvas, area, "None", "Nothing was hit.");
    for (uint32_t i = 0; i < report->source_count && area.height >= MD_BAR_PITCH - 6; i++) {
        md_source source = report->sources[i];
        md_figure damage = md_figure_amount(source.tally.damage);
        bool bodily = source.cause.kind == MD_KIND_CREATURE &&
                      source.cause.ref == app->defs->modes[app->match->standing.mode].player;
        md_chart_bar bar = {
            .picture = md_app_picture(app, source.cause),
            .name = bodily ? "Tooth and claw" : md_name_of(app->defs, source.cause),
            .figure = damage.text,
            .share = grown * (float)(source.tally.damage / report->sources[0].tally.damage),
            .colour = MD_GOLD,
        };
        md_draw_chart_bar(canvas, md_cut_top(&area, MD_BAR_PITCH, 0), bar);
    }
}

static void sign_score(md_app *app)
{
    md_score *score = &app->match->score;
    md_profile_rename_score(app->profile, score, app->settings.name);
    snprintf(score->name, sizeof score->name, "%s", app->settings.name);
    md_app_save(app);
    md_app_sign_recording(app);
}

/* Returns the room that it leaves for the main button. */
static md_rect watch_button(md_app *app, md_ui *ui, md_rect room)
{
    bool chosen = md_button(ui, md_cut_right(&room, 96, MD_GAP), "Watch");
    if (chosen && app->dev && app->dev->recording.text[0])
        md_show_replay(app, app->dev->recording.text);
    else if (chosen)
        md_show_recording(app, app->match->replay);
    return room;
}

static void buttons(md_app *app, md_ui *ui, md_rect row)
{
    md_rect first = watch_button(app, ui, md_cut_left(&row, 310, MD_GAP));
    bool again = md_keyed_button(ui, first, "Play again", MD_NAV_AGAIN, true);
    if (md_button(ui, md_rect_column(row, 0, 3, MD_GAP), "High scores"))
        md_show_scores(app, &app->match->score.board);
    if (md_button(ui, md_rect_column(row, 1, 3, MD_GAP), "Change mode")) {
        md_app_show_title(app);
        md_app_open(app, &md_screen_modes);
    }
    if (md_keyed_button(ui, md_rect_column(row, 2, 3, MD_GAP), "Title", MD_NAV_BACK, false))
        md_app_show_title(app);
    if (again)
        md_app_play_again(app);
}

/* A run that was continued may be on other definitions than the title is. */
static void show_missions(md_app *app, md_ref level)
{
    md_offer mission = {.level = level};
    bool installed = md_app_bring_home(app, &mission);
    md_app_show_title(app);
    if (installed)
        md_show_campaign(app, md_campaign_mode(app->defs, mission.level), mission.level);
}

/* After a win the main button leads on, and after a loss it tries again. */
static void mission_buttons(md_app *app, md_ui *ui, md_rect row, const results *r)
{
    md_run_view run = app->match->standing;
    md_rect first = watch_button(app, ui, md_cut_left(&row, 310, MD_GAP));
    md_rect second = md_rect_column(row, 0, 3, MD_GAP);
    bool next = r->next && md_main_button(ui, first, "Next mission");
    bool again =
        md_keyed_button(ui, r->next ? second : first,
                        run.outcome == MD_WON ? "Play again" : "Try again", MD_NAV_AGAIN, !r->next);
    if (!r->next && md_button(ui, second, "High scores"))
        md_show_scores(app, &app->match->score.board);
    if (md_button(ui, md_rect_column(row, 1, 3, MD_GAP), "Missions"))
        show_missions(app, r->next ? r->next : run.map);
    if (md_keyed_button(ui, md_rect_column(row, 2, 3, MD_GAP), "Title", MD_NAV_BACK, false))
        md_app_show_title(app);
    if (next)
        md_app_play_mission(app, r->next, run.difficulty);
    if (again)
        md_app_play_again(app);
}

static void online_buttons(md_app *app, md_ui *ui, md_rect row, const results *r)
{
    bool leads_on = app->online->hosts && r->next, open = app->online->phase != MD_SESSION_CLOSED;
    bool lobby =
        md_main_button(ui, md_cut_left(&row, 310, MD_GAP), open ? "To the lobby" : "Play online");
    if (md_button(ui, md_rect_column(row, 0, 2, MD_GAP), "High scores"))
        md_show_scores(app, &app->match->score.board);
    bool leave = md_button(ui, md_rect_column(row, 1, 2, MD_GAP), open ? "Leave" : "Title");
    if (leave)
        md_ask_to_leave(app);
    else if (lobby && leads_on && open)
        md_app_play_mission(app, r->next, app->match->standing.difficulty);
    else if (lobby || md_ui_take(ui, MD_NAV_BACK))
        md_online_show_lobby(app);
}

/* Takes its room from the foot of `column`. */
static void draw_unlocked(const md_app *app, md_canvas *canvas, md_rect *column)
{
    const md_rewards *unlocked = &app->match->unlocked;
    float height = md_min(MD_REWARD_PITCH * (float)unlocked->count + 48, column->height / 2);
    md_rect panel = md_cut_bottom(column, height, MD_GAP);
    md_halo(canvas, panel, MD_GOLD);
    md_panel(canvas, panel);
    md_draw_rewards(app, canvas, md_rect_grown(panel, -11), "Unlocked", unlocked);
}

static const char *verdict(const md_run_view *run)
{
    if (run->outcome == MD_RUNNING)
        return "The run was cut short";
    if (run->outcome == MD_WON)
        return md_is_mission(run->defs, run->map) ? "Mission complete" : "You won";
    return run->failure ? "Mission failed" : "You died";
}

static void run(md_app *app, md_ui *ui, void *state)
{
    md_canvas *canvas = ui->canvas;
    const md_match *match = app->match;
    md_page page = md_page_begin(ui, verdict(&match->standing));
    float grown = count_up(ui, match, state);
    md_draw_run_name(canvas, page.beside_title, match);
    md_rect body = page.body;
    body.height += MD_FOOT; /* its buttons are its hints */
    md_rect row = md_cut_bottom(&body, MD_BUTTON_HEIGHT + 6, MD_GAP);
    md_rect left = md_cut_left(&body, 310, MD_GAP);

    draw_killer(app, canvas, md_cut_top(&left, 84, MD_GAP));
    if (match->rank &&
        md_value_row(ui, md_cut_bottom(&left, MD_BUTTON_HEIGHT, MD_GAP), "Name", match->score.name)
            .chosen)
        md_ask_for_text(app, md_setting_named("name"), sign_score);
    draw_perks(app, canvas, &left);
    draw_score(canvas, left, match, state, grown);
    draw_figures(canvas, md_cut_top(&body, 84, MD_GAP), match);
    md_rect damage = md_cut_right(&body, body.width * 0.42f, MD_GAP);
    if (match->unlocked.count)
        draw_unlocked(app, canvas, &damage);
    draw_damage(app, canvas, md_titled_panel(canvas, damage, "Damage by weapon"), grown);
    md_draw_run_graph(canvas, md_titled_panel(canvas, body, "The run"), &match->report,
                      match->standing.tick, grown);
    /* These may end the match, so they come last. */
    const results *r = state;
    if (app->online)
        online_buttons(app, ui, row, r);
    else if (r->in_campaign)
        mission_buttons(app, ui, row, r);
    else
        buttons(app, ui, row);
}

const md_screen md_screen_results = {
    .name = "results",
    .caption = "game over",
    .run = run,
    .open = open,
    .state_size = sizeof(results),
    .guarded = true,
};

static void answer_graduation(md_app *app, bool yes)
{
    if (yes)
        md_app_play(app, (md_offer){.mode = md_daily_mode(app->defs)});
    else
        md_app_show_title(app);
}

void md_show_results(md_app *app)
{
    const md_run_view *run = &app->match->standing;
    if (!run->defs->modes[run->mode].look.tutorial || run->outcome != MD_WON ||
        !md_daily_mode(app->defs)) {
        md_app_replace(app, &md_screen_results);
        return;
    }
    md_ask(app, (md_question){
                    .title = "You are ready",
                    .text = "That is all there is to it. From here on the horde does not stop: see "
                            "how long you can last.",
                    .yes = "Start a run",
                    .no = "Title",
                    .answer = answer_graduation,
                });
}
