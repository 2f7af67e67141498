#include "client/screens/screens.h"

#include "client/ui/table.h"
#include "defs/fields.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define MOST_TABLES 4096

static const char *const leagues[MD_LEAGUE_COUNT] = {[MD_LEAGUE_STANDARD] = "Standard",
                                                     [MD_LEAGUE_MODDED] = "Modded",
                                                     [MD_LEAGUE_ASSISTED] = "Assisted"};
static const char *const league_help[MD_LEAGUE_COUNT] = {
    [MD_LEAGUE_STANDARD] = "Play a run, and it will be here.",
    [MD_LEAGUE_MODDED] = "Runs with mods, or with a word list of your own, rank here.",
    [MD_LEAGUE_ASSISTED] = "Runs with invulnerability, a gift or a bot rank here.",
};

enum {
    RANK,
    NAME,
    SCORE,
    TIME,
    KILLS,
    FATE,
    DATE
};
static const md_column columns[] = {
    [RANK] = {"#", 0.05f, MD_ALIGN_RIGHT},      [NAME] = {"Name", 0.24f, MD_ALIGN_LEFT},
    [SCORE] = {"Score", 0.13f, MD_ALIGN_RIGHT}, [TIME] = {"Time", 0.11f, MD_ALIGN_RIGHT},
    [KILLS] = {"Kills", 0.11f, MD_ALIGN_RIGHT}, [FATE] = {"Killed by", 0.2f, MD_ALIGN_RIGHT},
    [DATE] = {"Date", 0.16f, MD_ALIGN_RIGHT},
};

typedef struct {
    md_board board;
    int32_t order;
    uint32_t place; /* in the profile's order, which settles ties */
} table;

typedef struct {
    uint32_t league, selected;
    uint32_t table_count, score_count;
    table tables[MOST_TABLES];       /* of that league */
    md_score scores[MD_HIGH_SCORES]; /* of the one selected */
} scores;

static bool same_board(const md_board *a, const md_board *b)
{
    return a->league == b->league && a->players == b->players && strcmp(a->mode, b->mode) == 0 &&
           strcmp(a->map, b->map) == 0 && strcmp(a->difficulty, b->difficulty) == 0 &&
           strcmp(a->day.text, b->day.text) == 0;
}

static void select_board(const md_app *app, scores *s, uint32_t index)
{
    s->selected = index;
    s->score_count =
        md_profile_scores(app->profile, &s->tables[index].board, s->scores, MD_HIGH_SCORES);
}

/* The daily runs, of which there is no end, come last, and the latest of them first. */
static int in_menu_order(const void *a, const void *b)
{
    const table *first = a, *second = b;
    if (first->order != second->order)
        return first->order < second->order ? -1 : 1;
    int order = strcmp(second->board.day.text, first->board.day.text);
    return order ? order : (int)first->place - (int)second->place;
}

static table table_of(const md_defs *defs, const md_board *board, uint32_t place)
{
    const md_mode_def *mode = &defs->modes[md_defs_find(defs, MD_KIND_MODE, board->mode)];
    bool own_map = strcmp(board->map, md_defs_id(defs, MD_KIND_LEVEL, mode->level)) == 0;
    return (table){*board, board->day.text[0] ? INT32_MAX : 2 * mode->look.order + !own_map, place};
}

static void gather_tables(const md_app *app, scores *s)
{
    md_board batch[64];
    s->table_count = 0;
    for (uint32_t skip = 0, got = MD_COUNT(batch); got == MD_COUNT(batch); skip += got) {
        got = md_profile_boards(app->profile, skip, batch, MD_COUNT(batch));
        for (uint32_t i = 0; i < got && s->table_count < MOST_TABLES; i++)
            if (batch[i].league == s->league)
                s->tables[s->table_count++] = table_of(app->defs, &batch[i], skip + i);
    }
    qsort(s->tables, s->table_count, sizeof *s->tables, in_menu_order);
    if (s->table_count)
        select_board(app, s, 0);
}

/* At the league that the next run would rank in. */
static void open(md_app *app, void *state)
{
    scores *s = state;
    s->league = md_app_board(app, (md_offer){0}).league;
    gather_tables(app, s);
}

static md_widget board_row(const md_app *app, md_ui *ui, md_rect row, const md_board *board,
                           bool selected)
{
    const char *map = md_name_by_id(app->defs, MD_KIND_LEVEL, board->map);
    char note[2 * MD_ID_SIZE], players[24] = "";
    if (board->players > 1)
        snprintf(players, sizeof players, "%u players", board->players);
    const char *where = board->day.text[0] ? board->day.text : map;
    snprintf(note, sizeof note, "%s%s%s%s%s", where, board->difficulty[0] ? ", " : "",
             md_name_by_id(app->defs, MD_KIND_DIFFICULTY, board->difficulty),
             *where && *players ? ", " : "", players);
    const char *name =
        board->day.text[0] ? "Daily run" : md_name_by_id(app->defs, MD_KIND_MODE, board->mode);
    return md_index_row(ui, row, (md_entry_look){.name = name, .note = note, .selected = selected});
}

static void list_boards(const md_app *app, md_ui *ui, md_rect area, scores *s)
{
    md_list_start_at(ui, s->selected);
    md_list list = md_list_begin(ui, area, s->table_count, 52);
    for (uint32_t i = list.first; i < list.end; i++) {
        md_rect row = md_list_row(ui, &list, i);
        if (board_row(app, ui, row, &s->tables[i].board, i == s->selected).focused &&
            i != s->selected) {
            select_board(app, s, i);
            ui->memory->scrolls[1] = (md_scroll){0};
        }
    }
    md_list_end(ui, &list);
}

static const char *fate_of(const md_defs *defs, const md_score *score)
{
    const char *dot = strchr(score->killed_by, '.');
    if (strcmp(score->outcome, "dead") != 0)
        return strcmp(score->outcome, "won") == 0 ? "(won)" : "(left)";
    for (uint32_t kind = 1; dot && kind < MD_KIND_COUNT; kind++) {
        const char *name = md_kind_name((md_kind)kind);
        if (score->killed_by + strlen(name) == dot &&
            !strncmp(name, score->killed_by, strlen(name)))
            return md_name_by_id(defs, (md_kind)kind, dot + 1);
    }
    return "";
}

/* The run that has just ended. */
static bool is_latest(const md_app *app, const md_score *score, uint32_t rank)
{
    return md_app_in_run(app) && app->match->rank == rank &&
           same_board(&app->match->score.board, &score->board);
}

static md_widget score_row(const md_app *app, md_ui *ui, md_rect row, const md_score *score,
                           uint32_t rank)
{
    static const md_rgba medals[] = {MD_GOLD, MD_PALE, 0xe09a62ffu};
    md_ref mode = md_defs_find(app->defs, MD_KIND_MODE, score->board.mode);
    md_figure place = md_figure_count(rank),
              points = md_figure_points(app->defs, mode, score->score);
    md_figure time = md_figure_time(score->ticks), kills = md_figure_count(score->kills);
    md_day day = md_day_of(score->date);
    md_table_entry cells[] = {
        [RANK] = {place.text, rank <= MD_COUNT(medals) ? medals[rank - 1] : MD_GREY},
        [NAME] = {score->name, is_latest(app, score, rank) ? MD_CYAN : MD_WHITE},
        [SCORE] = {points.text, MD_GOLD},
        [TIME] = {time.text, MD_PALE},
        [KILLS] = {kills.text, MD_PALE},
        [FATE] = {fate_of(app->defs, score), MD_GREY},
        [DATE] = {day.text, MD_GREY},
    };
    return md_table_row(ui, row, columns, cells, MD_COUNT(cells));
}

static void list_scores(md_app *app, md_ui *ui, md_rect area, const scores *s)
{
    const md_score *focus = NULL;
    md_list list = md_table_begin(ui, area, columns, MD_COUNT(columns), s->score_count);
    for (uint32_t i = list.first; i < list.end; i++) {
        md_widget row = score_row(app, ui, md_list_row(ui, &list, i), &s->scores[i], i + 1);
        if (row.focused)
            focus = &s->scores[i];
        if (row.chosen)
            md_show_recording(app, s->scores[i].replay);
    }
    md_list_end(ui, &list);
    if (focus)
        md_tip(ui, MD_NAV_ACCEPT, "Watch");
    if (focus)
        md_footnote(ui, "Seed %" PRIu64 "%s%s%s%s", focus->seed, *focus->best_weapon ? "  ·  " : "",
                    md_name_by_id(app->defs, MD_KIND_WEAPON, focus->best_weapon),
                    *focus->mods ? "  ·  mods: " : "", focus->mods);
}

static void run(md_app *app, md_ui *ui, void *state)
{
    scores *s = state;
    md_page page = md_page_begin(ui, "High scores");
    if (md_hint(ui, MD_NAV_BACK, "Back"))
        md_app_close(app);
    if (md_tabs(ui, page.beside_title, leagues, MD_LEAGUE_COUNT, &s->league))
        gather_tables(app, s);
    if (!s->table_count) {
        md_blank(ui->canvas, page.body, "No scores yet", league_help[s->league]);
        return;
    }
    list_boards(app, ui, md_cut_left(&page.body, 230, MD_GAP), s);
    list_scores(app, ui, page.body, s);
}

const md_screen md_screen_scores = {.name = "scores",
                                    .caption = "high scores",
                                    .run = run,
                                    .open = open,
                                    .state_size = sizeof(scores)};

void md_show_scores(md_app *app, const md_board *board)
{
    scores *s = md_app_open(app, &md_screen_scores);
    s->league = board->league;
    gather_tables(app, s);
    for (uint32_t i = 0; i < s->table_count; i++)
        if (same_board(&s->tables[i].board, board))
            select_board(app, s, i);
}
