#include "client/screens/screens.h"

#include "client/ui/table.h"
#include "defs/fields.h"

#include <stdlib.h>
#include <string.h>

#define MOST_ROWS 512
#define MOST_MEASURES 4

typedef struct {
    const char *name, *label; /* see profile/ledger.h */
} measure;

static const measure totals[] = {
    {"runs", "Runs"},   {"seconds", "Time played"}, {"kills", "Kills"},     {"damage", "Damage"},
    {"shots", "Shots"}, {"perks", "Perks"},         {"pickups", "Pickups"},
};

static const char *const tab_labels[] = {"Weapons", "Creatures", "Perks", "Modes"};
/* Each is ranked by its first measure. */
static const struct {
    md_kind kind;
    measure measures[MOST_MEASURES];
} tabs[] = {
    {MD_KIND_WEAPON,
     {{"kills", "Kills"}, {"damage", "Damage"}, {"shots", "Shots"}, {"seconds", "In hand"}}},
    {MD_KIND_CREATURE, {{"kills", "Killed by you"}, {"deaths", "Killed you"}}},
    {MD_KIND_PERK, {{"picks", "Picked"}, {"kills", "Kills"}, {"damage", "Damage"}}},
    {MD_KIND_MODE, {{"runs", "Runs"}, {"wins", "Wins"}, {"kills", "Kills"}, {"seconds", "Time"}}},
};

typedef struct {
    const char *name;
    md_ref ref; /* 0 if its mod is off */
    double amounts[MOST_MEASURES];
} tally;

typedef struct {
    uint32_t tab, count;
    double totals[MD_COUNT(totals)];
    md_leader leaders[MOST_ROWS];
    tally rows[MOST_ROWS];
} statistics;

/* Several definitions may go by one name, and to the player they are one thing. */
static tally *tally_for(statistics *s, const char *name, md_ref ref)
{
    for (uint32_t i = 0; i < s->count; i++)
        if (strcmp(s->rows[i].name, name) == 0)
            return &s->rows[i];
    s->rows[s->count] = (tally){.name = name, .ref = ref};
    return &s->rows[s->count++];
}

static int greatest_first(const void *a, const void *b)
{
    const tally *first = a, *second = b;
    if (first->amounts[0] != second->amounts[0])
        return first->amounts[0] > second->amounts[0] ? -1 : 1;
    return strcmp(first->name, second->name);
}

static void open(md_app *app, void *state)
{
    statistics *s = state;
    md_kind kind = tabs[s->tab].kind;
    const char *kind_name = md_kind_name(kind);
    const measure *measures = tabs[s->tab].measures;
    for (size_t i = 0; i < MD_COUNT(totals); i++)
        s->totals[i] = md_profile_statistic(app->profile, "", "", totals[i].name);
    uint32_t count =
        md_profile_leaders(app->profile, kind_name, measures[0].name, s->leaders, MOST_ROWS);
    s->count = 0;
    for (const md_leader *leader = s->leaders; leader < s->leaders + count; leader++) {
        tally *row = tally_for(s, md_name_by_id(app->defs, kind, leader->id),
                               md_defs_find(app->defs, kind, leader->id));
        for (size_t i = 0; i < MOST_MEASURES && measures[i].name; i++)
            row->amounts[i] +=
                md_profile_statistic(app->profile, kind_name, leader->id, measures[i].name);
    }
    qsort(s->rows, s->count, sizeof *s->rows, greatest_first);
}

static md_figure figure_of(measure what, double amount)
{
    if (strcmp(what.name, "seconds") != 0)
        return md_figure_amount(amount);
    return md_figure_time((uint32_t)md_clamp((float)amount * MD_TICK_RATE, 0, 4e9f));
}

static void draw_totals(md_canvas *canvas, md_rect panel, const statistics *s)
{
    md_panel(canvas, panel);
    panel = md_rect_grown(panel, -MD_PADDING);
    for (uint32_t i = 0; i < MD_COUNT(totals); i++)
        md_labelled_figure(canvas, md_rect_column(panel, i, MD_COUNT(totals), 0), totals[i].label,
                           figure_of(totals[i], s->totals[i]).text);
}

enum {
    PICTURE,
    NAME,
    BAR,
    FIRST_MEASURE
};

static uint32_t lay_out_columns(md_column *columns, const measure *measures)
{
    uint32_t count = FIRST_MEASURE;
    columns[PICTURE] = (md_column){"", 0.07f, MD_ALIGN_LEFT};
    columns[NAME] = (md_column){"Name", 0.22f, MD_ALIGN_LEFT};
    columns[BAR] = (md_column){"", 0.71f, MD_ALIGN_LEFT};
    for (size_t i = 0; i < MOST_MEASURES && measures[i].name; i++) {
        columns[count++] = (md_column){measures[i].label, 0.125f, MD_ALIGN_RIGHT};
        columns[BAR].share -= 0.125f;
    }
    return count;
}

static void list_leaders(const md_app *app, md_ui *ui, md_rect area, const statistics *s)
{
    md_kind kind = tabs[s->tab].kind;
    const measure *measures = tabs[s->tab].measures;
    md_column columns[FIRST_MEASURE + MOST_MEASURES];
    uint32_t count = lay_out_columns(columns, measures);
    md_list list = md_table_begin(ui, area, columns, count, s->count);
    for (uint32_t row = list.first; row < list.end; row++) {
        const tally *shown = &s->rows[row];
        md_figure figures[MOST_MEASURES];
        md_table_entry cells[MD_COUNT(columns)] = {[NAME] = {shown->name, MD_WHITE}};
        for (uint32_t i = 0; i < count - FIRST_MEASURE; i++) {
            figures[i] = figure_of(measures[i], shown->amounts[i]);
            cells[FIRST_MEASURE + i] = (md_table_entry){figures[i].text, i ? MD_PALE : MD_GOLD};
        }
        md_rect rect = md_list_row(ui, &list, row);
        md_table_row(ui, rect, columns, cells, count);
        md_cause cause = {(uint16_t)kind, shown->ref};
        if (kind == MD_KIND_MODE)
            cause = (md_cause){MD_KIND_CREATURE, app->defs->modes[shown->ref].look.mascot};
        md_icon(ui->canvas, md_rect_grown(md_table_cell(rect, columns, PICTURE), -4),
                md_app_picture(app, cause));
        md_rect bar = md_table_cell(rect, columns, BAR);
        md_bar(ui->canvas, md_rect_around(md_rect_centre(bar), bar.width, 6),
               md_divide((float)shown->amounts[0], (float)s->rows[0].amounts[0]), MD_GOLD);
    }
    md_list_end(ui, &list);
}

static void run(md_app *app, md_ui *ui, void *state)
{
    statistics *s = state;
    md_page page = md_page_begin(ui, "Statistics");
    if (md_tabs(ui, page.beside_title, tab_labels, MD_COUNT(tab_labels), &s->tab))
        open(app, s);
    draw_totals(ui->canvas, md_cut_top(&page.body, 76, MD_GAP), s);
    if (s->count)
        list_leaders(app, ui, page.body, s);
    else
        md_blank(ui->canvas, page.body, "Nothing yet", "Each run that you play adds to these.");
    if (md_hint(ui, MD_NAV_BACK, "Back"))
        md_app_close(app);
}

const md_screen md_screen_statistics = {
    .name = "statistics",
    .caption = "statistics",
    .run = run,
    .open = open,
    .state_size = sizeof(statistics),
};
