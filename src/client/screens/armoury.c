#include "client/app/facts.h"
#include "client/screens/screens.h"
#include "defs/fields.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MOST_EXHIBITS (UINT16_MAX + 1)

static const char *const tab_labels[] = {"Weapons", "Perks", "Creatures", "Bonuses"};
static const struct {
    md_kind kind;
    const char *measure, *wording; /* of the player's own record with one */
} tabs[] = {
    {MD_KIND_WEAPON, "kills", "Your kills with it"},
    {MD_KIND_PERK, "picks", "Times you have picked it"},
    {MD_KIND_CREATURE, "kills", "Killed by you"},
    {MD_KIND_ITEM, NULL, NULL},
};

typedef struct {
    const char *name;
    md_ref ref;
    md_ref mission; /* that is still to be won for it */
} exhibit;

typedef struct {
    uint32_t tab, selected;
    md_facts facts;               /* of the one selected */
    float greatest[MD_MAX_FACTS]; /* each of those among all of its kind */
    double record;
    float shown; /* seconds since it was selected */
    uint32_t count;
    exhibit exhibits[MOST_EXHIBITS];
} armoury;

static md_cause cause_of(const armoury *a, uint32_t index)
{
    return (md_cause){(uint16_t)tabs[a->tab].kind, a->exhibits[index].ref};
}

static void compare_with(armoury *a, const md_facts *other)
{
    for (uint32_t i = 0; i < a->facts.count; i++)
        for (uint32_t j = 0; j < other->count; j++)
            if (strcmp(a->facts.items[i].label, other->items[j].label) == 0)
                a->greatest[i] = md_max(a->greatest[i], other->items[j].amount);
}

static void select_exhibit(const md_app *app, armoury *a, uint32_t index)
{
    md_cause cause = cause_of(a, index);
    a->selected = index;
    a->shown = 0;
    a->facts = md_facts_of(app->defs, cause);
    memset(a->greatest, 0, sizeof a->greatest);
    for (uint32_t i = 0; i < a->count; i++) {
        md_facts other = md_facts_of(app->defs, cause_of(a, i));
        compare_with(a, &other);
    }
    const char *measure = tabs[a->tab].measure, *id = md_defs_id(app->defs, cause.kind, cause.ref);
    a->record =
        measure ? md_profile_statistic(app->profile, md_kind_name(cause.kind), id, measure) : 0;
}

static int by_name(const void *a, const void *b)
{
    const exhibit *first = a, *second = b;
    int order = strcmp(first->name, second->name);
    return order ? order : first->ref - second->ref;
}

static void open(md_app *app, void *state)
{
    armoury *a = state;
    md_kind kind = tabs[a->tab].kind;
    a->count = 0;
    for (uint32_t row = 1; row < app->defs->count[kind]; row++) {
        md_cause cause = {(uint16_t)kind, (md_ref)row};
        if (md_is_exhibit(app->defs, cause))
            a->exhibits[a->count++] = (exhibit){
                md_name_of(app->defs, cause), cause.ref,
                app->settings.unlock_all ? 0
                                         : md_mission_to_unlock(app->profile, app->defs, cause)};
    }
    qsort(a->exhibits, a->count, sizeof *a->exhibits, by_name);
    if (a->count)
        select_exhibit(app, a, 0);
}

static bool shares_its_name(const armoury *a, uint32_t index)
{
    const char *name = a->exhibits[index].name;
    return (index > 0 && strcmp(name, a->exhibits[index - 1].name) == 0) ||
           (index + 1 < a->count && strcmp(name, a->exhibits[index + 1].name) == 0);
}

static void list_exhibits(const md_app *app, md_ui *ui, md_rect area, armoury *a)
{
    md_list_start_at(ui, 0);
    md_list list = md_list_begin(ui, area, a->count, MD_ROW_PITCH);
    for (uint32_t i = list.first; i < list.end; i++) {
        md_cause cause = cause_of(a, i);
        md_entry_look look = {.name = a->exhibits[i].name,
                              .picture = md_app_picture(app, cause),
                              .pictured = true,
                              .selected = i == a->selected};
        char lock[96];
        snprintf(lock, sizeof lock, "Locked: win %.80s",
                 md_name_of(app->defs, (md_cause){MD_KIND_LEVEL, a->exhibits[i].mission}));
        if (a->exhibits[i].mission)
            look.note = lock;
        else if (shares_its_name(a, i))
            look.note = md_defs_id(app->defs, cause.kind, cause.ref);
        if (md_index_row(ui, md_list_row(ui, &list, i), look).focused && i != a->selected)
            select_exhibit(app, a, i);
    }
    md_list_end(ui, &list);
}

static void draw_fact(md_canvas *canvas, md_rect cell, const md_fact *fact, float share)
{
    md_text_style value = md_figure_style(17, MD_ALIGN_RIGHT);
    float label =
        md_text(canvas, md_rect_at(cell, 0, 14), md_label_style(MD_ALIGN_LEFT), fact->label);
    value.width = cell.width - label - 12;
    md_text(canvas, md_rect_at(cell, cell.width, 14), value, fact->value);
    md_rect track = {cell.x, cell.y + 29, cell.width, 5};
    if (fact->amount > 0)
        md_bar(canvas, track, share, MD_GOLD);
    else
        md_canvas_box(canvas, md_cut_top(&track, 1, 0), (md_box){.colour = MD_TRACK});
}

static void draw_facts(md_canvas *canvas, md_rect area, const armoury *a)
{
    uint32_t columns = a->facts.count > 3 ? 2 : 1, rows = (a->facts.count + columns - 1) / columns;
    float pitch = md_min(md_divide(area.height, (float)rows), 54);
    for (uint32_t i = 0; i < a->facts.count; i++) {
        md_rect cell = md_rect_column(area, i % columns, columns, 2 * MD_GAP);
        uint32_t row = i / columns;
        cell.y += pitch * (float)row;
        /* By the root, so that one giant does not flatten the bars of all the others. */
        float share = sqrtf(md_max(md_divide(a->facts.items[i].amount, a->greatest[i]), 0));
        draw_fact(canvas, cell, &a->facts.items[i], share * md_ease_out(0.4f + a->shown / 0.4f));
    }
}

static void draw_exhibit(const md_app *app, md_canvas *canvas, md_rect panel, const armoury *a)
{
    md_cause cause = cause_of(a, a->selected);
    md_picture picture = md_app_picture(app, cause);
    bool glyph = cause.kind == MD_KIND_PERK || cause.kind == MD_KIND_ITEM;
    md_panel(canvas, panel);
    panel = md_rect_grown(panel, -22);
    if (tabs[a->tab].measure) {
        md_rect foot = md_cut_bottom(&panel, 14, 8);
        md_textf(canvas, md_rect_at(foot, 0, 8), (md_text_style){.size = 13, .colour = MD_GREY},
                 "%s: %s", tabs[a->tab].wording, md_figure_amount(a->record).text);
    }
    md_rect head = md_cut_top(&panel, md_clamp(panel.height - 230, 130, 200), MD_GAP);
    md_rect stand = md_cut_left(&head, md_min(head.height * 1.2f, 210), 22);
    md_canvas_box(canvas, stand,
                  (md_box){.colour = 0x222a36ffu, .bottom = 0x10141cffu, .radius = MD_CORNER});
    md_portrait(canvas, md_rect_grown(stand, glyph ? -stand.height / 4 : -10), picture,
                glyph ? md_opaque(picture.colour) : MD_GREY);
    md_text_style name = md_figure_style(30, MD_ALIGN_LEFT);
    name.width = head.width;
    md_text(canvas, md_rect_at(md_cut_top(&head, 40, 4), 0, 20), name,
            a->exhibits[a->selected].name);
    md_paragraph(canvas, head, (md_text_style){.size = 17, .colour = MD_PALE}, a->facts.text);
    draw_facts(canvas, panel, a);
}

static void run(md_app *app, md_ui *ui, void *state)
{
    armoury *a = state;
    md_page page = md_page_begin(ui, "Armoury");
    a->shown += ui->event.elapsed;
    if (md_tabs(ui, page.beside_title, tab_labels, MD_COUNT(tab_labels), &a->tab))
        open(app, a);
    if (a->count) {
        list_exhibits(app, ui, md_cut_left(&page.body, 330, MD_GAP), a);
        draw_exhibit(app, ui->canvas, page.body, a);
    } else {
        md_blank(ui->canvas, page.body, "None", "The mods that are on have left none of these.");
    }
    if (md_hint(ui, MD_NAV_BACK, "Back"))
        md_app_close(app);
}

const md_screen md_screen_armoury = {.name = "armoury",
                                     .caption = "armoury",
                                     .run = run,
                                     .open = open,
                                     .state_size = sizeof(armoury)};
