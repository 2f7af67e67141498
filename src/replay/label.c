#include "replay/label.h"

#include "core/notes.h"
#include "core/utf8.h"

#include <string.h>
#include <time.h>

#define LATEST_DATE 253402300799 /* the last second of the year 9999 */

static void list_mods(const md_defs *defs, char *text, size_t size)
{
    size_t used = 0;
    for (uint32_t i = 1; i < defs->mods.count && used < size; i++)
        used += (size_t)snprintf(text + used, size - used, "%s%s", used ? "," : "",
                                 defs->mods.items[i].id);
}

md_replay_label md_replay_label_of(const md_defs *defs, const md_setup *setup)
{
    const md_mode_def *mode = &defs->modes[setup->mode];
    md_replay_label label = {.date = time(NULL), .version = MD_VERSION};
    snprintf(label.mode, sizeof label.mode, "%s", md_defs_id(defs, MD_KIND_MODE, setup->mode));
    snprintf(label.level, sizeof label.level, "%s",
             md_defs_id(defs, MD_KIND_LEVEL, setup->level ? setup->level : mode->level));
    snprintf(label.difficulty, sizeof label.difficulty, "%s",
             md_defs_id(defs, MD_KIND_DIFFICULTY,
                        setup->difficulty ? setup->difficulty : mode->difficulty));
    list_mods(defs, label.mods, sizeof label.mods);
    return label;
}

md_replay_result md_replay_result_of(const md_world *world)
{
    md_run_view run = md_view_run(world);
    return md_replay_result_from(&run, md_world_hash(world));
}

md_replay_result md_replay_result_from(const md_run_view *run, uint64_t hash)
{
    return (md_replay_result){run->tick, run->outcome, run->score, run->level, run->kills, hash};
}

/* A text that reading would refuse is left out, so that it cannot cost the recording. */
static void put_text(md_bytes *out, const char *name, const char *text)
{
    md_note_put(out, name, md_utf8_is_plain(text) ? text : "");
}

void md_replay_label_write(const md_replay_label *label, md_bytes *out)
{
    bool dated = label->date > 0 && label->date <= LATEST_DATE;
    md_note_put_whole(out, "date", dated ? (uint64_t)label->date : 0);
    put_text(out, "version", label->version);
    put_text(out, "mode", label->mode);
    put_text(out, "level", label->level);
    put_text(out, "difficulty", label->difficulty);
    put_text(out, "mods", label->mods);
    put_text(out, "day", label->day);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        put_text(out, "name", label->names[i]);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        put_text(out, "device", label->devices[i]);
    md_note_put_whole(out, "bots", label->bots);
    md_note_put_whole(out, "practice", label->practice);
    md_note_put_whole(out, "online", label->online);
}

md_replay_label md_replay_label_read(md_reader *in)
{
    md_replay_label label = {0};
    uint32_t names = 0, devices = 0;
    for (md_note note; md_note_read(in, &note);) {
        if (md_note_is(note, "date"))
            label.date = (int64_t)md_note_whole(in, note, LATEST_DATE);
        else if (md_note_is(note, "version"))
            md_note_copy(in, note, label.version, sizeof label.version);
        else if (md_note_is(note, "mode"))
            md_note_copy(in, note, label.mode, sizeof label.mode);
        else if (md_note_is(note, "level"))
            md_note_copy(in, note, label.level, sizeof label.level);
        else if (md_note_is(note, "difficulty"))
            md_note_copy(in, note, label.difficulty, sizeof label.difficulty);
        else if (md_note_is(note, "mods"))
            md_note_copy(in, note, label.mods, sizeof label.mods);
        else if (md_note_is(note, "day"))
            md_note_copy(in, note, label.day, sizeof label.day);
        else if (md_note_is(note, "name") && names < MD_MAX_PLAYERS)
            md_note_copy(in, note, label.names[names++], sizeof label.names[0]);
        else if (md_note_is(note, "device") && devices < MD_MAX_PLAYERS)
            md_note_copy(in, note, label.devices[devices++], sizeof label.devices[0]);
        else if (md_note_is(note, "bots"))
            label.bots = (uint32_t)md_note_whole(in, note, UINT32_MAX);
        else if (md_note_is(note, "practice"))
            label.practice = md_note_whole(in, note, 1);
        else if (md_note_is(note, "online"))
            label.online = md_note_whole(in, note, 1);
    }
    return label;
}

void md_replay_result_write(const md_replay_result *result, md_bytes *out)
{
    md_note_put_whole(out, "ticks", result->ticks);
    md_note_put(out, "outcome", md_outcome_names[result->outcome]);
    md_note_put_whole(out, "score", result->score);
    md_note_put_whole(out, "level", result->level);
    md_note_put_whole(out, "kills", result->kills);
    md_note_put_whole(out, "hash", result->hash);
}

static md_outcome read_outcome(md_reader *in, md_note note)
{
    for (uint32_t i = 0; md_outcome_names[i]; i++)
        if (strcmp(note.value, md_outcome_names[i]) == 0)
            return (md_outcome)i;
    in->failed = true;
    return MD_RUNNING;
}

md_replay_result md_replay_result_read(md_reader *in)
{
    md_replay_result result = {0};
    for (md_note note; md_note_read(in, &note);) {
        if (md_note_is(note, "ticks"))
            result.ticks = (uint32_t)md_note_whole(in, note, UINT32_MAX);
        else if (md_note_is(note, "outcome"))
            result.outcome = read_outcome(in, note);
        else if (md_note_is(note, "score"))
            result.score = (uint32_t)md_note_whole(in, note, UINT32_MAX);
        else if (md_note_is(note, "level"))
            result.level = (uint32_t)md_note_whole(in, note, UINT32_MAX);
        else if (md_note_is(note, "kills"))
            result.kills = (uint32_t)md_note_whole(in, note, UINT32_MAX);
        else if (md_note_is(note, "hash"))
            result.hash = md_note_whole(in, note, UINT64_MAX);
    }
    return result;
}
