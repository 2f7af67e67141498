#include "client/app/recent.h"

#include "core/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void *zeroed(size_t count, size_t size)
{
    return md_needed(calloc(count ? count : 1, size));
}

static void free_run(md_recent_run *run)
{
    if (run)
        md_errors_free(&run->errors);
    free(run);
}

void md_recent_free(md_recent *recent)
{
    for (uint32_t i = 0; i < recent->list.count; i++)
        free_run(recent->runs[i]);
    free(recent->runs);
    free(recent->list.items);
    *recent = (md_recent){0};
}

void md_recent_scan(md_recent *recent)
{
    md_recent_free(recent);
    md_archive_scan(MD_ARCHIVE_SUSPENDED, &recent->list);
    md_archive_scan(MD_ARCHIVE_FINISHED, &recent->list);
    recent->runs = zeroed(recent->list.count, sizeof(md_recent_run *));
}

void md_recent_make_up(md_recent *recent, const md_recent_run *runs, uint32_t count)
{
    md_recent_free(recent);
    /* Their entries have no names, so nothing that is done to them reaches a file. */
    recent->list = (md_archive_list){zeroed(count, sizeof(md_archive_entry)), count, count};
    recent->runs = zeroed(count, sizeof(md_recent_run *));
    for (uint32_t i = 0; i < count; i++) {
        recent->runs[i] = zeroed(1, sizeof *runs);
        *recent->runs[i] = runs[i];
    }
}

static md_recent_kind kind_of(const md_archive_entry *entry, const md_profile *profile)
{
    md_recording_state state = md_profile_recording(profile, entry->name);
    if (entry->part == MD_ARCHIVE_SUSPENDED) {
        md_hold hold = {0};
        int error = md_archive_hold(entry->name, &hold);
        md_archive_release(&hold);
        if (state == MD_RECORDING_UNKNOWN)
            return error == EAGAIN ? MD_RECENT_IN_PLAY : MD_RECENT_SUSPENDED;
    }
    if (state == MD_RECORDING_ENTERED)
        return MD_RECENT_SPARE;
    return state == MD_RECORDING_KEPT ? MD_RECENT_KEPT : MD_RECENT_COPIED_IN;
}

md_recent_run *md_recent_at(md_recent *recent, const md_profile *profile, uint32_t index)
{
    const md_archive_entry *entry = &recent->list.items[index];
    if (recent->runs[index])
        return recent->runs[index];
    md_recent_run *run = recent->runs[index] = zeroed(1, sizeof *run);
    run->kind = kind_of(entry, profile);
    run->path = md_archive_path(entry->part, entry->name);
    run->rank = md_profile_rank_of_recording(profile, entry->name);
    if (run->rank > MD_HIGH_SCORES)
        run->rank = 0;
    md_replay_peek(run->path.text, &run->summary, &run->errors);
    return run;
}

void md_recent_keep(md_recent *recent, md_profile *profile, uint32_t index, bool keep)
{
    md_profile_set_recording(profile, recent->list.items[index].name,
                             keep ? MD_RECORDING_KEPT : MD_RECORDING_ENTERED);
    md_recent_at(recent, profile, index)->kind = keep ? MD_RECENT_KEPT : MD_RECENT_SPARE;
}

static int delete_suspended(const char *name)
{
    md_hold hold = {0};
    int error = md_archive_hold(name, &hold);
    return error ? error : md_archive_discard(&hold);
}

int md_recent_delete(md_recent *recent, md_profile *profile, uint32_t index)
{
    md_archive_entry *entry = &recent->list.items[index];
    int error = entry->part == MD_ARCHIVE_SUSPENDED ? delete_suspended(entry->name)
                                                    : md_archive_delete(profile, entry->name);
    if (error)
        return error;
    size_t after = --recent->list.count - index;
    free_run(recent->runs[index]);
    memmove(entry, entry + 1, after * sizeof *entry);
    memmove(&recent->runs[index], &recent->runs[index + 1], after * sizeof(md_recent_run *));
    return 0;
}
