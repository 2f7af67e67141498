#include "cli/replay_facts.h"

#include "cli/json.h"
#include "defs/fields.h"

#include <inttypes.h>
#include <time.h>

md_replay *md_cli_load_replay(const md_options *options)
{
    md_errors errors = {0};
    md_replay *replay = md_replay_load(options->replay, &errors);
    md_cli_tell(&errors);
    md_errors_free(&errors);
    return replay;
}

md_defs *md_cli_try_base(const md_options *options)
{
    md_errors errors = {0};
    md_defs *base = md_cli_load_mods(&(md_options){.program = options->program}, &errors);
    md_errors_free(&errors);
    return base;
}

void md_fact_begin(const char *name)
{
    printf("%-13s", name);
}

static uint32_t player_count(const md_opening *opening)
{
    const md_setup *setup = &opening->setup;
    return md_min_u32(md_max_u32(setup->players, 1),
                      (uint32_t)opening->defs->modes[setup->mode].players);
}

/* Those who joined after the start too, as far as the label tells of them. */
static uint32_t seat_count(const md_replay *replay)
{
    const md_replay_label *label = &replay->summary.label;
    uint32_t count = player_count(&replay->opening);
    for (uint32_t i = count; i < MD_MAX_PLAYERS; i++)
        if (label->names[i][0] || label->devices[i][0])
            count = i + 1;
    return count;
}

static bool has_all_unlocked(const md_opening *opening)
{
    return opening->setup.all_unlocked || opening->defs->modes[opening->setup.mode].all_unlocked;
}

static void print_players(const md_replay *replay)
{
    const md_replay_label *label = &replay->summary.label;
    md_fact_begin("Players");
    for (uint32_t i = 0; i < seat_count(replay); i++) {
        const char *name = label->names[i][0] ? label->names[i] : "unnamed";
        printf("%s%s", i ? ", " : "", label->bots >> i & 1 ? "a bot" : name);
    }
    printf("%s%s\n", label->online ? "; online" : "", label->practice ? "; practice" : "");
}

static void print_setup(const md_opening *opening)
{
    const md_setup *setup = &opening->setup;
    md_fact_begin("Set-up");
    if (has_all_unlocked(opening))
        fputs("everything unlocked", stdout);
    else
        printf("%u unlock%s", setup->unlocks.count, md_plural(setup->unlocks.count));
    if (setup->invulnerable)
        fputs(", invulnerable", stdout);
    for (uint32_t i = 0; i < setup->gifts.count; i++) {
        md_cause gift = setup->gifts.items[i];
        printf(", given %s", md_defs_id(opening->defs, gift.kind, gift.ref));
    }
    if (setup->words.count)
        printf(", %u word%s of its own", setup->words.count, md_plural(setup->words.count));
    if (setup->creatures)
        printf(", up to %u creatures", setup->creatures);
    putchar('\n');
}

static void print_pedigree(md_pedigree pedigree, const char *mods)
{
    static const char *const texts[] = {
        [MD_DEFS_RELEASED] = "unmodified: those of Madder ",
        [MD_DEFS_INSTALLED] = "unmodified: those of the base mod as it is here",
        [MD_DEFS_MODIFIED] = "modified, or from a version that this one does not know",
        [MD_DEFS_UNKNOWN] = "of no known release, and there is no base mod here to compare with",
    };
    md_fact_begin("Definitions");
    printf("%s%s\n", texts[pedigree.provenance], pedigree.release ? pedigree.release : "");
    if (mods[0]) {
        md_fact_begin("Mods");
        puts(mods);
    }
}

static void print_recording(const md_replay *replay)
{
    const md_replay_summary *summary = &replay->summary;
    char date[32] = "";
    struct tm parts;
    time_t seconds = (time_t)summary->label.date;
    if (seconds && gmtime_r(&seconds, &parts))
        strftime(date, sizeof date, "%F %R UTC, ", &parts);
    md_fact_begin("Recorded");
    printf("%sby Madder %s, under rules %u; %zu KB\n", date, summary->label.version,
           replay->opening.setup.rules, (summary->size + 1023) / 1024);
}

void md_replay_print_facts(const md_replay *replay, md_pedigree pedigree)
{
    const md_replay_label *label = &replay->summary.label;
    if (label->day[0]) {
        md_fact_begin("Daily run");
        puts(label->day);
    }
    print_players(replay);
    print_setup(&replay->opening);
    print_pedigree(pedigree, label->mods);
    print_recording(replay);
}

static void print_causes_member(const char *key, const md_defs *defs, const md_cause *causes,
                                uint32_t count)
{
    printf(", \"%s\": [", key);
    for (uint32_t i = 0; i < count; i++)
        printf("%s\"%s.%s\"", i ? ", " : "", md_kind_name(causes[i].kind),
               md_defs_id(defs, causes[i].kind, causes[i].ref));
    putchar(']');
}

static void print_setup_json(const md_opening *opening)
{
    const md_setup *setup = &opening->setup;
    md_replay_label named = md_replay_label_of(opening->defs, setup);
    printf(", \"setup\": {\"rules\": %u", setup->rules);
    md_json_print_member("map", named.level, stdout);
    md_json_print_member("difficulty", named.difficulty, stdout);
    printf(", \"players\": %u, \"invulnerable\": %s, \"creatures\": %u, \"words\": %u, "
           "\"all_unlocked\": %s",
           player_count(opening), md_json_bool(setup->invulnerable), setup->creatures,
           setup->words.count, md_json_bool(has_all_unlocked(opening)));
    print_causes_member("unlocks", opening->defs, setup->unlocks.items, setup->unlocks.count);
    print_causes_member("gifts", opening->defs, setup->gifts.items, setup->gifts.count);
    putchar('}');
}

static void print_label_json(const md_replay *replay)
{
    const md_replay_label *label = &replay->summary.label;
    printf(", \"label\": {\"date\": %" PRId64, label->date);
    md_json_print_member("version", label->version, stdout);
    md_json_print_member("day", label->day, stdout);
    md_json_print_mods(label->mods, stdout);
    fputs(", \"players\": [", stdout);
    for (uint32_t i = 0; i < seat_count(replay); i++) {
        printf("%s{\"bot\": %s", i ? ", " : "", md_json_bool(label->bots >> i & 1));
        md_json_print_member("name", label->names[i], stdout);
        putchar('}');
    }
    printf("], \"practice\": %s, \"online\": %s}", md_json_bool(label->practice),
           md_json_bool(label->online));
}

void md_replay_print_facts_json(const md_replay *replay, md_pedigree pedigree)
{
    static const char *const names[] = {
        [MD_DEFS_RELEASED] = "released",
        [MD_DEFS_INSTALLED] = "installed",
        [MD_DEFS_MODIFIED] = "modified",
        [MD_DEFS_UNKNOWN] = "unknown",
    };
    printf(", \"cut_short\": %s, \"bytes\": %zu, \"unmodified\": %s",
           md_json_bool(replay->summary.cut_short), replay->summary.size,
           md_json_bool(md_is_unmodified(pedigree)));
    md_json_print_member("definitions", names[pedigree.provenance], stdout);
    md_json_print_member("release", pedigree.release, stdout);
    md_json_print_member("fingerprint", pedigree.fingerprint.text, stdout);
    print_setup_json(&replay->opening);
    print_label_json(replay);
}

void md_result_print(const md_replay_result *result)
{
    uint32_t seconds = result->ticks / MD_TICK_RATE;
    printf("%s at %u:%02u (%u tick%s), score %u, level %u, %u kill%s, hash %016" PRIx64,
           md_outcome_names[result->outcome], seconds / 60, seconds % 60, result->ticks,
           md_plural(result->ticks), result->score, result->level, result->kills,
           md_plural(result->kills), result->hash);
}

void md_result_print_json(const md_replay_result *result)
{
    printf("\"ticks\": %u, \"hash\": \"%016" PRIx64 "\", \"outcome\": \"%s\", \"score\": %u, "
           "\"level\": %u, \"kills\": %u",
           result->ticks, result->hash, md_outcome_names[result->outcome], result->score,
           result->level, result->kills);
}
