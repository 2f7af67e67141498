/* madder scores: the profile's tables, for people or as JSON. */
#include "cli/cli.h"
#include "core/memory.h"

#include "cli/json.h"
#include "profile/archive.h"
#include "profile/text_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define BOARDS_AT_ONCE 64
#define SCORES_PRINTED 10 /* of each table, for people */

typedef struct {
    const md_board *board;
    md_score *scores;
    uint32_t count;
} table;

static table read_table(const md_profile *profile, const md_board *board, bool whole)
{
    table result = {.board = board};
    for (uint32_t room = SCORES_PRINTED;; room *= 4) {
        free(result.scores);
        result.scores = md_needed(malloc(room * sizeof *result.scores));
        result.count = md_profile_scores(profile, board, result.scores, room);
        if (!whole || result.count < room)
            return result;
    }
}

/* A profile may have come from anyone, so no text in it gets to command the terminal. */
static void print_plain(const char *text, int width)
{
    md_bytes plain = {0};
    md_put_plain_text(&plain, text);
    printf("%-*s", width, (const char *)plain.data);
    free(plain.data);
}

static void print_heading(const md_board *board)
{
    print_plain(board->mode, 0);
    fputs(board->map[0] ? " on " : "", stdout);
    print_plain(board->map, 0);
    fputs(board->difficulty[0] ? ", " : "", stdout);
    print_plain(board->difficulty, 0);
    printf(", %u player%s%s", board->players, md_plural(board->players),
           board->day.text[0] ? ", daily run of " : "");
    print_plain(board->day.text, 0);
    if (board->league != MD_LEAGUE_STANDARD)
        printf(", %s", md_league_name(board->league));
    putchar('\n');
}

/* The name comes last, as nobody can say how wide a terminal draws it. */
static void print_table(const table *t)
{
    print_heading(t->board);
    printf("%3s %10s %7s %7s %5s %10s  %-10s  %-18s %-18s %s\n", "#", "Score", "Time", "Kills",
           "Level", "Seed", "Date", "End", "Best weapon", "Name");
    for (uint32_t i = 0; i < t->count; i++) {
        const md_score *score = &t->scores[i];
        uint32_t seconds = score->ticks / MD_TICK_RATE;
        const char *killer = strchr(score->killed_by, '.');
        printf("%3u %10u %4u:%02u %7u %5u %10" PRIu64 "  %-10s  ", i + 1, score->score,
               seconds / 60, seconds % 60, score->kills, score->level, score->seed,
               md_day_of(score->date).text);
        print_plain(killer ? killer + 1 : score->outcome, 18);
        putchar(' ');
        print_plain(score->best_weapon, 18);
        putchar(' ');
        print_plain(score->name, 0);
        putchar('\n');
    }
}

static void print_json_table(const table *t)
{
    fputs("{\"mode\": ", stdout);
    md_json_print_text(t->board->mode, stdout);
    md_json_print_member("map", t->board->map, stdout);
    md_json_print_member("difficulty", t->board->difficulty, stdout);
    md_json_print_member("day", t->board->day.text, stdout);
    printf(", \"players\": %u, \"league\": \"%s\", \"scores\": [", t->board->players,
           md_league_name(t->board->league));
    for (uint32_t i = 0; i < t->count; i++) {
        const md_score *score = &t->scores[i];
        printf("%s{\"rank\": %u, \"name\": ", i ? ", " : "", i + 1);
        md_json_print_text(score->name, stdout);
        printf(", \"score\": %u, \"ticks\": %u, \"kills\": %u, \"level\": %u, \"seed\": %" PRIu64
               ", \"date\": %" PRId64,
               score->score, score->ticks, score->kills, score->level, score->seed, score->date);
        md_json_print_member("outcome", score->outcome, stdout);
        md_json_print_member("killed_by", score->killed_by, stdout);
        md_json_print_member("best_weapon", score->best_weapon, stdout);
        md_json_print_mods(score->mods, stdout);
        md_json_print_member("replay", md_archive_find(score->replay).text, stdout);
        putchar('}');
    }
    fputs("]}", stdout);
}

/* Returns how many there are. */
static uint32_t print_tables(const md_profile *profile, bool json)
{
    md_board boards[BOARDS_AT_ONCE];
    uint32_t done = 0;
    for (uint32_t count; (count = md_profile_boards(profile, done, boards, BOARDS_AT_ONCE)) > 0;) {
        for (uint32_t i = 0; i < count; i++) {
            table t = read_table(profile, &boards[i], json);
            fputs(done++ == 0 ? "" : json ? ", " : "\n", stdout);
            (json ? print_json_table : print_table)(&t);
            free(t.scores);
        }
    }
    return done;
}

md_exit md_cli_scores(const md_options *options)
{
    md_errors errors = {0};
    md_profile *profile = md_profile_inspect(NULL, &errors);
    if (options->json) {
        md_cli_begin_answer();
        fputs("\"tables\": [", stdout);
        print_tables(profile, true);
        putchar(']');
    } else if (print_tables(profile, false) == 0 && !errors.errors) {
        puts("No scores yet.");
    }
    md_profile_close(profile, &errors);
    md_cli_tell(&errors);
    md_exit status = errors.errors ? MD_EXIT_FAILED : MD_EXIT_OK;
    md_errors_free(&errors);
    return status;
}
