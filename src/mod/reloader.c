/* It polls, which is the same on every file system, however an editor saves. */
#include "mod/reloader.h"

#include "core/memory.h"
#include "mod/loader.h"
#include "mod/stamp.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define NAP_NANOSECONDS 20000000
/* From one look to the next. A large mod is looked at less often. */
#define LEAST_NAPS 4
#define FILES_TO_A_NAP 1000

struct md_reloader {
    md_arena *arena;
    md_mod_list mods;
    /* Those that are listed, and all that a load has ever found them to need. */
    const char *paths[2 * MD_MAX_MODS];
    uint32_t path_count;
    md_stamp loaded;

    pthread_t thread;
    bool threaded;
    atomic_bool stopping;
    _Atomic(md_load *) ready;
};

typedef struct {
    md_kind kind;
    const char *id, *mod;
} change;

typedef struct {
    md_arena *arena;
    md_bytes changes;
} journal;

static void note_change(void *user, md_kind kind, const char *id, const md_mod_info *mod)
{
    journal *notes = user;
    change noted = {kind, md_arena_copy(notes->arena, id), md_arena_copy(notes->arena, mod->id)};
    md_bytes_put(&notes->changes, &noted, sizeof noted);
}

static md_touches touches_of(const journal *notes, md_defs *defs)
{
    md_touches touches = {0};
    md_touch *rows[MD_KIND_COUNT] = {0};
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++)
        touches.of[kind] = rows[kind] =
            md_arena_alloc(defs->arena, defs->count[kind], sizeof *rows[kind]);
    /* From the last to the first, so that the game's own come after what was done to them. */
    const change *changes = (const void *)notes->changes.data;
    for (size_t i = notes->changes.size / sizeof *changes; i-- > 0;) {
        md_kind kind = changes[i].kind;
        md_touch *touch = &rows[kind][md_defs_find(defs, kind, changes[i].id)];
        if (strcmp(changes[i].mod, defs->mods.items[0].id) != 0)
            *touch = MD_ADDED;
        else if (*touch == MD_ADDED)
            *touch = MD_PATCHED;
    }
    return touches;
}

static md_stamp stamp_of(md_reloader *reloader)
{
    return md_stamp_of((md_texts){reloader->paths, reloader->path_count});
}

/* A mod that is new here may have been saved since it was read, so it counts as changed. */
static void watch(md_reloader *reloader, const char *path)
{
    for (uint32_t i = 0; i < reloader->path_count; i++)
        if (strcmp(reloader->paths[i], path) == 0)
            return;
    if (reloader->path_count < MD_COUNT(reloader->paths))
        reloader->paths[reloader->path_count++] = md_arena_copy(reloader->arena, path);
}

static md_load load_mods(md_reloader *reloader)
{
    md_load load = {0};
    journal notes = {md_arena_create(), {0}};
    md_mod_list mods = reloader->mods;
    mods.listener = (md_mod_listener){note_change, &notes};
    mods.digest = &load.digest;
    md_loader loader;
    if (md_loader_open(&loader, &mods, &load.errors))
        load.defs = md_loader_build(&loader);
    for (uint32_t i = 0; i < loader.plan.count; i++)
        if (loader.plan.packages[i].path)
            watch(reloader, loader.plan.packages[i].path);
    md_loader_close(&loader);
    if (load.defs)
        load.touches = touches_of(&notes, load.defs);
    free(notes.changes.data);
    md_arena_destroy(notes.arena);
    return load;
}

static void discard(md_load *load)
{
    if (!load)
        return;
    md_defs_destroy(load->defs);
    md_errors_free(&load->errors);
    free(load);
}

/* What changed while it was being read may be half of one save and half of another. */
static void reload(md_reloader *reloader, md_stamp before)
{
    md_load *load = md_zeroed(sizeof *load);
    *load = load_mods(reloader);
    if (stamp_of(reloader).digest == before.digest) {
        reloader->loaded = before;
        load = atomic_exchange(&reloader->ready, load);
    }
    discard(load);
}

/* False once it is time to stop. */
static bool rest(md_reloader *reloader, uint32_t naps)
{
    for (uint32_t i = 0; i < naps && !reloader->stopping; i++)
        nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
    return !reloader->stopping;
}

static void *keep_watch(void *user)
{
    md_reloader *reloader = user;
    md_stamp last = reloader->loaded;
    while (rest(reloader, LEAST_NAPS + last.files / FILES_TO_A_NAP)) {
        md_stamp now = stamp_of(reloader);
        if (now.digest == last.digest && now.digest != reloader->loaded.digest)
            reload(reloader, now);
        last = now;
    }
    return NULL;
}

md_reloader *md_reloader_start(const md_mod_list *mods, md_load *first)
{
    md_arena *arena = md_arena_create();
    md_reloader *reloader = md_arena_alloc(arena, 1, sizeof *reloader);
    const char **paths = md_arena_alloc(arena, mods->path_count, sizeof *paths);
    reloader->arena = arena;
    reloader->mods = (md_mod_list){.paths = paths,
                                   .path_count = mods->path_count,
                                   .source = md_arena_copy(arena, mods->source),
                                   .mods_folder = md_arena_copy(arena, mods->mods_folder)};
    for (uint32_t i = 0; i < mods->path_count; i++) {
        paths[i] = md_arena_copy(arena, mods->paths[i]);
        watch(reloader, paths[i]);
    }
    reloader->loaded = stamp_of(reloader);
    *first = load_mods(reloader);
    reloader->threaded = pthread_create(&reloader->thread, NULL, keep_watch, reloader) == 0;
    if (!reloader->threaded) {
        md_warning_at(&first->errors, (md_origin){0}, "cannot watch the mods: no thread is left");
        md_error_fix(&first->errors, "Close some programs, and start the game again.");
    }
    return reloader;
}

void md_reloader_stop(md_reloader *reloader)
{
    if (!reloader)
        return;
    reloader->stopping = true;
    if (reloader->threaded)
        pthread_join(reloader->thread, NULL);
    discard(reloader->ready);
    md_arena_destroy(reloader->arena);
}

bool md_reloader_take(md_reloader *reloader, md_load *load)
{
    md_load *ready = atomic_exchange(&reloader->ready, NULL);
    if (!ready)
        return false;
    *load = *ready;
    free(ready);
    return true;
}
