/* Trials as tables for people. */
#include "cli/digest.h"

#include "defs/fields.h"

#include <stdlib.h>

#define LABEL_WIDTH 24
#define LONGEST_LABEL 128

static const struct {
    const char *label;
    md_run_figure figure;
    int decimals;
} figure_rows[] = {
    {"Survival, s", MD_FIGURE_SECONDS, 1},
    {"First level-up, s", MD_FIGURE_FIRST_LEVEL_UP, 1},
    {"First enemy seen, s", MD_FIGURE_FIRST_ENEMY_SEEN, 1},
    {"Level", MD_FIGURE_LEVEL, 1},
    {"Score", MD_FIGURE_SCORE, 0},
    {"Experience", MD_FIGURE_XP, 0},
    {"Kills", MD_FIGURE_KILLS, 0},
};

static void print_quartiles(const md_spread *spread, int width, int decimals)
{
    for (md_quartile quartile = 0; quartile < MD_QUARTILE_COUNT; quartile++)
        printf(" %*.*f", width, decimals, spread->quartiles[quartile]);
}

static void print_figures(const md_digest *digest)
{
    printf("\n%-*s %6s %9s %9s %9s %9s %9s\n", LABEL_WIDTH, "", "runs", "least", "25%", "median",
           "75%", "most");
    for (size_t i = 0; i < MD_COUNT(figure_rows); i++) {
        const md_spread *spread = &digest->figures[figure_rows[i].figure];
        int decimals = figure_rows[i].decimals;
        printf("%-*s %6zu", LABEL_WIDTH, figure_rows[i].label, spread->count);
        if (spread->count) {
            printf(" %9.*f", decimals, spread->least);
            print_quartiles(spread, 9, decimals);
            printf(" %9.*f", decimals, spread->most);
        }
        putchar('\n');
    }
}

/* Weapons and perks have a table each, and all other kinds share the one of MD_KIND_NONE. */
static md_kind table_of(md_cause cause)
{
    return cause.kind == MD_KIND_WEAPON || cause.kind == MD_KIND_PERK ? cause.kind : MD_KIND_NONE;
}

/* Returns its length. */
static int label_of(char label[LONGEST_LABEL], const md_defs *defs, md_cause cause)
{
    bool mixed = table_of(cause) == MD_KIND_NONE;
    return snprintf(label, LONGEST_LABEL, "%s%s%s", mixed ? md_kind_name(cause.kind) : "",
                    mixed ? "." : "", md_defs_id(defs, cause.kind, cause.ref));
}

static void print_causes(const md_digest *digest, const md_defs *defs, md_kind table,
                         const char *title)
{
    char label[LONGEST_LABEL];
    int width = LABEL_WIDTH;
    for (size_t i = 0; i < digest->cause_count; i++) {
        int length = label_of(label, defs, digest->causes[i].cause);
        width = length > width ? length : width;
    }
    bool headed = false;
    for (size_t i = 0; i < digest->cause_count; i++) {
        const md_cause_digest *cause = &digest->causes[i];
        if (table_of(cause->cause) != table)
            continue;
        if (!headed)
            printf("\n%-*s %6s %6s %9s %9s %9s %7s %7s %7s\n", width, title, "runs", "share", "25%",
                   "damage", "75%", "25%", "kills", "75%");
        headed = true;
        label_of(label, defs, cause->cause);
        printf("%-*s %6zu %5.1f%%", width, label, cause->damage.count, 100.0 * cause->share);
        print_quartiles(&cause->damage, 9, 0);
        print_quartiles(&cause->kills, 7, 0);
        putchar('\n');
    }
}

bool md_trials_print_table(const md_trial *trials, uint32_t count)
{
    md_digest digest;
    if (!md_digest_of(&digest, trials, count))
        return false;
    for (uint32_t i = 0; i < count; i++)
        md_summary_print(&trials[i].summary, stdout);
    print_figures(&digest);
    const md_defs *defs = trials->summary.run.defs;
    print_causes(&digest, defs, MD_KIND_WEAPON, "Weapon");
    print_causes(&digest, defs, MD_KIND_PERK, "Perk");
    print_causes(&digest, defs, MD_KIND_NONE, "Other cause");
    free(digest.causes);
    return true;
}
