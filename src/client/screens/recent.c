/* The list of recent runs, and what can be done with the one that is selected. */
#include "client/screens/screens.h"

#include "client/app/campaign.h"
#include "client/ui/table.h"
#include "profile/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <time.h>

#define PANEL_WIDTH 250.0f
#define ACTION_HEIGHT 38.0f

enum {
    DATE,
    MODE,
    SCORE,
    LENGTH,
    NOTE
};
static const md_column columns[] = {
    [DATE] = {"Date", 0.27f, MD_ALIGN_LEFT},    [MODE] = {"Mode", 0.23f, MD_ALIGN_LEFT},
    [SCORE] = {"Score", 0.16f, MD_ALIGN_RIGHT}, [LENGTH] = {"Length", 0.14f, MD_ALIGN_RIGHT},
    [NOTE] = {"", 0.2f, MD_ALIGN_RIGHT},
};

static void open(md_app *app, void *state)
{
    (void)state;
    if (!app->desc.transient)
        md_recent_scan(&app->keeping.recent);
}

static void close(md_app *app)
{
    md_recent_free(&app->keeping.recent);
}

static md_recent_run *run_at(md_app *app, uint32_t index)
{
    return md_recent_at(&app->keeping.recent, app->profile, index);
}

const char *md_replay_title(const md_defs *defs, const md_replay_label *label)
{
    md_ref level = md_defs_find(defs, MD_KIND_LEVEL, label->level);
    if (label->day[0])
        return "Daily run";
    return md_is_mission(defs, level) ? md_name_by_id(defs, MD_KIND_LEVEL, label->level)
                                      : md_name_by_id(defs, MD_KIND_MODE, label->mode);
}

/* `place` has its rank in words. */
static md_table_entry note_on(const md_recent_run *run, const char *place)
{
    if (run->errors.errors)
        return (md_table_entry){"Damaged", MD_ROSE};
    if (run->kind == MD_RECENT_IN_PLAY)
        return (md_table_entry){"In play", MD_CYAN};
    if (run->kind == MD_RECENT_SUSPENDED)
        return (md_table_entry){"Suspended", MD_CYAN};
    if (run->kind == MD_RECENT_KEPT)
        return (md_table_entry){"Kept", MD_GOLD};
    if (run->summary.cut_short)
        return (md_table_entry){"Cut short", MD_ROSE};
    if (run->kind == MD_RECENT_COPIED_IN)
        return (md_table_entry){"Copied in", MD_GREY};
    if (run->rank)
        return (md_table_entry){place, run->rank == 1 ? MD_GOLD : MD_GREY};
    return (md_table_entry){run->summary.label.practice ? "Practice" : "", MD_GREY};
}

static md_widget run_row(const md_app *app, md_ui *ui, md_rect row, const md_recent_run *run,
                         bool selected)
{
    const md_replay_summary *summary = &run->summary;
    char date[32] = "", place[32];
    snprintf(place, sizeof place, "Number %u", run->rank);
    struct tm local;
    if (summary->label.date && localtime_r(&(time_t){(time_t)summary->label.date}, &local))
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &local);
    md_figure length = md_figure_time(summary->ticks);
    md_figure score =
        md_figure_points(app->defs, md_defs_find(app->defs, MD_KIND_MODE, summary->label.mode),
                         summary->result.score);
    bool sound = !run->errors.errors;
    md_table_entry cells[] = {
        [DATE] = {sound ? date : NULL, MD_GREY},
        [MODE] = {sound ? md_replay_title(app->defs, &summary->label)
                        : md_file_name_of(run->path.text),
                  selected ? MD_GOLD : MD_WHITE},
        [SCORE] = {sound && !summary->cut_short ? score.text : NULL, MD_GOLD},
        [LENGTH] = {sound ? length.text : NULL, MD_PALE},
        [NOTE] = note_on(run, place),
    };
    return md_table_index_row(ui, row, columns, cells, MD_COUNT(cells), selected);
}

/* True if the selected one is chosen. A click only selects. */
static bool list_runs(md_app *app, md_ui *ui, md_rect area, uint32_t *selected)
{
    bool chosen = false;
    md_list_start_at(ui, 0);
    md_list list =
        md_table_begin(ui, area, columns, MD_COUNT(columns), app->keeping.recent.list.count);
    for (uint32_t i = list.first; i < list.end; i++) {
        md_widget row = run_row(app, ui, md_list_row(ui, &list, i), run_at(app, i), i == *selected);
        if (row.focused)
            *selected = i;
        chosen |= row.chosen && !row.clicked;
    }
    md_list_end(ui, &list);
    return chosen;
}

static const char *fate_of(const md_recent_run *run)
{
    static const char *const fates[] = {
        [MD_RECENT_SPARE] = "It goes when newer replays need the room, unless you keep it.",
        [MD_RECENT_KEPT] = "It stays until you delete it.",
        [MD_RECENT_COPIED_IN] = "It was copied in, and stays until you delete it.",
        [MD_RECENT_SUSPENDED] = "It counts once it ends, or you continue it and give up.",
        [MD_RECENT_IN_PLAY] = "Another copy of the game is playing it.",
    };
    return run->kind == MD_RECENT_SPARE && run->rank ? "It stays for as long as it is a high score."
                                                     : fates[run->kind];
}

static void put_facts(const md_recent_run *run, md_bytes *text)
{
    const md_replay_label *label = &run->summary.label;
    bool open = run->kind == MD_RECENT_SUSPENDED || run->kind == MD_RECENT_IN_PLAY;
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++)
        if (label->names[player][0])
            md_bytes_print(text, "%s%s", text->size ? ", " : "By ", label->names[player]);
    md_bytes_print(text, "%s%s%s", text->size ? ". " : "", label->online ? "Online. " : "",
                   label->practice ? "Practice. " : "");
    if (run->rank)
        md_bytes_print(text, "Number %u in its table. ", run->rank);
    if (label->mods[0])
        md_bytes_print(text, "Mods: %.60s. ", label->mods);
    if (run->summary.cut_short && !open)
        md_bytes_print(text, "Its recording was cut short. ");
    md_bytes_print(text, "%s", fate_of(run));
}

static void describe(const md_app *app, md_canvas *canvas, md_rect panel, const md_recent_run *run)
{
    bool sound = !run->errors.errors;
    md_panel(canvas, panel);
    panel = md_rect_grown(panel, -MD_PADDING);
    md_text_style heading = md_figure_style(20, MD_ALIGN_LEFT);
    heading.width = panel.width;
    md_text(canvas, md_rect_at(md_cut_top(&panel, 24, 6), 0, 12), heading,
            sound ? md_replay_title(app->defs, &run->summary.label) : "Cannot be played");
    md_paragraph(canvas, md_cut_bottom(&panel, 36, 4),
                 (md_text_style){.size = 12, .colour = MD_GREY}, md_file_name_of(run->path.text));
    md_bytes text = {0};
    if (sound) {
        put_facts(run, &text);
    } else {
        md_bytes_print(&text, "%s. %s", run->errors.items[0].message, run->errors.items[0].fix);
        text.data[0] = (uint8_t)toupper(text.data[0]);
    }
    md_paragraph(canvas, panel, (md_text_style){.size = 14, .colour = sound ? MD_PALE : MD_ROSE},
                 (const char *)text.data);
    free(text.data);
}

static void answer_deletion(md_app *app, bool yes)
{
    const uint32_t *selected = app->top->state;
    int error = yes ? md_recent_delete(&app->keeping.recent, app->profile, *selected) : 0;
    if (error)
        md_toast(&app->toasts, "It cannot be deleted: %s.", md_file_trouble(error));
    md_app_save(app);
    md_app_find_suspended(app);
}

static void ask_to_delete(md_app *app, const md_recent_run *run)
{
    bool suspended = run->kind == MD_RECENT_SUSPENDED;
    md_ask(app, (md_question){
                    .title = suspended ? "Delete this run?" : "Delete this replay?",
                    .text = suspended ? "It can then be neither continued nor watched, and will "
                                        "never count. This cannot be undone."
                                      : "Its file is removed for good. Your scores and statistics "
                                        "stay as they are.",
                    .yes = "Delete",
                    .no = "Cancel",
                    .answer = answer_deletion,
                    .wary = true,
                });
}

/* Takes its room from the foot of `column`, with the last button first. */
static bool action(md_ui *ui, md_rect *column, const char *text, md_nav key)
{
    md_rect rect = md_cut_bottom(column, ACTION_HEIGHT, 7);
    return key ? md_keyed_button(ui, rect, text, key, false) : md_button(ui, rect, text);
}

static void offer_actions(md_app *app, md_ui *ui, md_rect column, uint32_t index, bool chosen)
{
    const md_recent_run *run = run_at(app, index);
    bool sound = !run->errors.errors, kept = run->kind == MD_RECENT_KEPT;
    bool resumable = sound && run->kind == MD_RECENT_SUSPENDED;
    bool discard = run->kind != MD_RECENT_IN_PLAY && action(ui, &column, "Delete", MD_NAV_CLEAR);
    bool keep = sound && (kept || run->kind == MD_RECENT_SPARE) &&
                action(ui, &column, kept ? "Stop keeping" : "Keep", MD_NAV_AGAIN);
    bool watch = sound && action(ui, &column, "Watch", MD_NAV_NONE);
    bool resume = resumable && action(ui, &column, "Continue", MD_NAV_NONE);
    describe(app, ui->canvas, column, run);
    if (sound)
        md_tip(ui, MD_NAV_ACCEPT, resumable ? "Continue" : "Watch");
    md_footnote(ui, "In %s", md_folder_of(run->path.text).text);
    if (discard) {
        ask_to_delete(app, run);
    } else if (keep) {
        md_recent_keep(&app->keeping.recent, app->profile, index, !kept);
        md_app_save(app);
    } else if (resume || (chosen && resumable)) {
        md_app_continue(app, app->keeping.recent.list.items[index].name);
    } else if (watch || (chosen && sound)) {
        md_show_replay(app, run->path.text);
    }
}

static void explain_blank(md_canvas *canvas, md_rect area)
{
    md_path folder = md_archive_folder(MD_ARCHIVE_FINISHED);
    char text[sizeof folder.text + 100];
    snprintf(text, sizeof text, "Every run is recorded. Put other people's replays here too:\n%s",
             folder.text);
    md_blank(canvas, area, "No runs yet", text);
}

static void run(md_app *app, md_ui *ui, void *state)
{
    uint32_t *selected = state, count = app->keeping.recent.list.count;
    md_page page = md_page_begin(ui, "Recent runs");
    if (md_hint(ui, MD_NAV_BACK, "Back")) {
        md_app_close(app);
    } else if (count == 0) {
        explain_blank(ui->canvas, page.body);
    } else {
        *selected = md_min_u32(*selected, count - 1);
        md_rect column = md_cut_right(&page.body, PANEL_WIDTH, MD_GAP);
        bool chosen = list_runs(app, ui, page.body, selected);
        offer_actions(app, ui, column, *selected, chosen);
    }
}

const md_screen md_screen_recent = {.name = "recent",
                                    .caption = "recent runs",
                                    .run = run,
                                    .open = open,
                                    .close = close,
                                    .state_size = sizeof(uint32_t)};

void md_show_recording(md_app *app, const char *name)
{
    md_path path = md_archive_find(name);
    if (path.text[0]) {
        md_show_replay(app, path.text);
        return;
    }
    md_toast(&app->toasts, "%s",
             name[0] ? "That run's replay has been deleted." : "That run was not recorded.");
    md_ui_sound(&app->ui, MD_SOUND_ERROR);
}
