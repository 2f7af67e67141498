#include "cli/digest.h"

#include <stdlib.h>
#include <string.h>

static double seconds(uint32_t ticks)
{
    return ticks == MD_NEVER ? -1.0 : (double)ticks / MD_TICK_RATE;
}

double md_trial_figure(const md_trial *trial, md_run_figure figure)
{
    const md_run_view *run = &trial->summary.run;
    const double values[MD_FIGURE_COUNT] = {
        [MD_FIGURE_SECONDS] = seconds(run->tick),
        [MD_FIGURE_FIRST_LEVEL_UP] = seconds(trial->first_level_up),
        [MD_FIGURE_FIRST_ENEMY_SEEN] = seconds(trial->first_enemy_seen),
        [MD_FIGURE_TICKS] = run->tick,
        [MD_FIGURE_SCORE] = run->score,
        [MD_FIGURE_LEVEL] = run->level,
        [MD_FIGURE_XP] = run->xp,
        [MD_FIGURE_KILLS] = run->kills,
    };
    return values[figure];
}

static md_spread figure_spread(const md_trial *trials, uint32_t count, md_run_figure figure,
                               double *scratch)
{
    size_t happened = 0;
    for (uint32_t i = 0; i < count; i++) {
        scratch[happened] = md_trial_figure(&trials[i], figure);
        happened += scratch[happened] >= 0.0;
    }
    return md_spread_of(scratch, happened);
}

static int cause_order(md_cause a, md_cause b)
{
    return a.kind != b.kind ? a.kind - b.kind : a.ref - b.ref;
}

static int by_cause(const void *a, const void *b)
{
    return cause_order(((const md_credit *)a)->cause, ((const md_credit *)b)->cause);
}

static int by_kind_and_damage(const void *a, const void *b)
{
    const md_cause_digest *first = a;
    const md_cause_digest *second = b;
    if (first->cause.kind != second->cause.kind || first->damage.total == second->damage.total)
        return cause_order(first->cause, second->cause);
    return first->damage.total > second->damage.total ? -1 : 1;
}

/* Of the credits, from the first on, that have one cause. */
static md_cause_digest digest_cause(const md_credit *credits, size_t most, double *scratch)
{
    md_cause_digest digest = {.cause = credits[0].cause};
    size_t count = 0;
    for (; count < most && cause_order(credits[count].cause, digest.cause) == 0; count++)
        scratch[count] = credits[count].tally.damage;
    digest.damage = md_spread_of(scratch, count);
    for (size_t i = 0; i < count; i++)
        scratch[i] = credits[i].tally.kills;
    digest.kills = md_spread_of(scratch, count);
    return digest;
}

static void digest_causes(md_digest *digest, md_credit *credits, size_t count, double *scratch)
{
    qsort(credits, count, sizeof *credits, by_cause);
    double damage = 0.0;
    for (size_t first = 0; first < count;) {
        md_cause_digest cause = digest_cause(credits + first, count - first, scratch);
        digest->causes[digest->cause_count++] = cause;
        damage += cause.damage.total;
        first += cause.damage.count;
    }
    for (size_t i = 0; i < digest->cause_count; i++)
        digest->causes[i].share = digest->causes[i].damage.total / damage;
    qsort(digest->causes, digest->cause_count, sizeof *digest->causes, by_kind_and_damage);
}

bool md_digest_of(md_digest *digest, const md_trial *trials, uint32_t count)
{
    size_t room = 1;
    for (uint32_t i = 0; i < count; i++)
        room += trials[i].credit_count;
    md_credit *credits = calloc(room, sizeof *credits);
    double *scratch = calloc((size_t)count + 1, sizeof *scratch);
    *digest = (md_digest){.causes = calloc(room, sizeof *digest->causes)};
    bool ok = credits && scratch && digest->causes;
    if (ok) {
        size_t gathered = 0;
        for (uint32_t i = 0; i < count; i++) {
            memcpy(credits + gathered, trials[i].credits, trials[i].credit_count * sizeof *credits);
            gathered += trials[i].credit_count;
        }
        digest_causes(digest, credits, gathered, scratch);
        for (md_run_figure figure = 0; figure < MD_FIGURE_COUNT; figure++)
            digest->figures[figure] = figure_spread(trials, count, figure, scratch);
    } else {
        free(digest->causes);
    }
    free(scratch);
    free(credits);
    return ok;
}
