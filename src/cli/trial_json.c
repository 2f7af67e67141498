/* Trials as JSON. */
#include "cli/digest.h"

#include "cli/json.h"
#include "defs/fields.h"

#include <stdlib.h>

static const char *const figure_keys[MD_FIGURE_COUNT] = {
    [MD_FIGURE_SECONDS] = "seconds",
    [MD_FIGURE_FIRST_LEVEL_UP] = "first_level_up",
    [MD_FIGURE_FIRST_ENEMY_SEEN] = "first_enemy_seen",
    [MD_FIGURE_TICKS] = "ticks",
    [MD_FIGURE_SCORE] = "score",
    [MD_FIGURE_LEVEL] = "level",
    [MD_FIGURE_XP] = "xp",
    [MD_FIGURE_KILLS] = "kills",
};

static const char *const quartile_keys[MD_QUARTILE_COUNT] = {
    [MD_LOWER_QUARTILE] = "lower_quartile",
    [MD_MEDIAN] = "median",
    [MD_UPPER_QUARTILE] = "upper_quartile",
};

static void print_figure(md_run_figure figure, double value)
{
    printf("\"%s\": ", figure_keys[figure]);
    if (value < 0.0)
        fputs("null", stdout);
    else
        printf("%.12g", value);
}

/* Tallies are nested as {kind: {id: ...}}. This leads from one cause's value, or from the start if
 * `before` has no kind, up to the next one's. */
static void print_tally_key(const md_defs *defs, md_cause before, md_cause cause)
{
    if (before.kind != MD_KIND_NONE)
        fputs(before.kind == cause.kind ? ", " : "}, ", stdout);
    if (before.kind != cause.kind)
        printf("\"%s\": {", md_kind_name(cause.kind));
    md_json_print_text(md_defs_id(defs, cause.kind, cause.ref), stdout);
    fputs(": ", stdout);
}

static void print_members(const md_trial *trial)
{
    md_summary_print_json(&trial->summary, stdout);
    /* The summary has the rest. */
    for (md_run_figure figure = 0; figure < MD_FIGURE_TICKS; figure++) {
        fputs(", ", stdout);
        print_figure(figure, md_trial_figure(trial, figure));
    }
    fputs(", \"tallies\": {", stdout);
    for (uint32_t i = 0; i < trial->credit_count; i++) {
        const md_credit *credit = &trial->credits[i];
        print_tally_key(trial->summary.run.defs, i ? credit[-1].cause : (md_cause){0},
                        credit->cause);
        printf("{\"damage\": %.9g, \"kills\": %u}", credit->tally.damage, credit->tally.kills);
    }
    fputs(trial->credit_count ? "}}" : "}", stdout);
}

void md_trial_print_json(const md_trial *trial)
{
    md_cli_begin_answer();
    print_members(trial);
}

static void print_quartile(const md_digest *digest, md_quartile quartile)
{
    printf(",\n\"%s\": {", quartile_keys[quartile]);
    for (md_run_figure figure = 0; figure < MD_FIGURE_COUNT; figure++) {
        const md_spread *spread = &digest->figures[figure];
        fputs(figure ? ", " : "", stdout);
        print_figure(figure, spread->count ? spread->quartiles[quartile] : -1.0);
    }
    putchar('}');
}

static void print_spread(const char *key, const md_spread *spread)
{
    printf(", \"%s\": {\"total\": %.12g", key, spread->total);
    for (md_quartile quartile = 0; quartile < MD_QUARTILE_COUNT; quartile++)
        printf(", \"%s\": %.9g", quartile_keys[quartile], spread->quartiles[quartile]);
    putchar('}');
}

static void print_causes(const md_digest *digest, const md_defs *defs)
{
    fputs(",\n\"tallies\": {", stdout);
    for (size_t i = 0; i < digest->cause_count; i++) {
        const md_cause_digest *cause = &digest->causes[i];
        print_tally_key(defs, i ? cause[-1].cause : (md_cause){0}, cause->cause);
        printf("{\"runs\": %zu, \"share\": %.6g", cause->damage.count, cause->share);
        print_spread("damage", &cause->damage);
        print_spread("kills", &cause->kills);
        putchar('}');
    }
    fputs(digest->cause_count ? "}}" : "}", stdout);
}

bool md_trials_print_json(const md_trial *trials, uint32_t count)
{
    md_digest digest;
    if (!md_digest_of(&digest, trials, count))
        return false;
    md_cli_begin_answer();
    fputs("\"runs\": [", stdout);
    for (uint32_t i = 0; i < count; i++) {
        fputs(i ? ",\n  {" : "\n  {", stdout);
        print_members(&trials[i]);
        putchar('}');
    }
    fputs("\n]", stdout);
    for (md_quartile quartile = 0; quartile < MD_QUARTILE_COUNT; quartile++)
        print_quartile(&digest, quartile);
    print_causes(&digest, trials->summary.run.defs);
    free(digest.causes);
    return true;
}
