#include "client/app/checkpoint.h"

#include "core/hash.h"
#include "core/memory.h"
#include "profile/files.h"
#include "profile/folders.h"
#include "sim/world.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define MAGIC "MDCHECK"
#define VERSION 1
#define HEAD_SIZE (sizeof MAGIC + 4 + 8 + 8)
#define MOST_BYTES ((size_t)1 << 30)
/* Between two, however slow they are. A recording has had the time to start by then. */
#define FEWEST_TICKS (2 * MD_TICK_RATE / 3)

struct md_checkpointer {
    md_path path;
    double allowed, owed; /* seconds */
    uint32_t ticks;       /* since the last */
    md_bytes file;        /* the writer's while it runs. It is used again, so its pages are warm */
    pthread_t writer;
    bool started;
    atomic_bool writing;
};

md_checkpointer *md_checkpointer_create(const char *path, double seconds)
{
    md_checkpointer *checkpointer = md_zeroed(sizeof *checkpointer);
    snprintf(checkpointer->path.text, sizeof checkpointer->path.text, "%s", path);
    checkpointer->allowed = seconds;
    return checkpointer;
}

static void await_writer(md_checkpointer *checkpointer)
{
    if (checkpointer->started)
        pthread_join(checkpointer->writer, NULL);
    checkpointer->started = false;
}

void md_checkpointer_destroy(md_checkpointer *checkpointer)
{
    if (!checkpointer)
        return;
    await_writer(checkpointer);
    free(checkpointer->file.data);
    free(checkpointer);
}

bool md_checkpointer_charge(md_checkpointer *checkpointer, double seconds)
{
    checkpointer->owed += seconds;
    return ++checkpointer->ticks >= FEWEST_TICKS && checkpointer->owed >= checkpointer->allowed &&
           !atomic_load(&checkpointer->writing);
}

md_bytes *md_checkpointer_begin(md_checkpointer *checkpointer)
{
    await_writer(checkpointer);
    checkpointer->owed = 0;
    checkpointer->ticks = 0;
    checkpointer->file.size = 0;
    md_bytes_put(&checkpointer->file, (uint8_t[HEAD_SIZE]){0}, HEAD_SIZE);
    return &checkpointer->file;
}

/* The one that belongs on a file with that body. */
static void make_head(const md_bytes *file, uint8_t head[HEAD_SIZE])
{
    md_bytes made = {0};
    md_bytes_put(&made, MAGIC, sizeof MAGIC);
    md_bytes_put_fixed(&made, VERSION, 4);
    md_bytes_put_fixed(&made, md_hash_bytes(md_snapshot_layout(), MD_VERSION, sizeof MD_VERSION),
                       8);
    md_bytes_put_fixed(&made, md_hash_bytes(0, file->data + HEAD_SIZE, file->size - HEAD_SIZE), 8);
    memcpy(head, made.data, HEAD_SIZE);
    free(made.data);
}

static void *write_file(void *user)
{
    md_checkpointer *checkpointer = user;
    make_head(&checkpointer->file, checkpointer->file.data);
    md_file_replace(checkpointer->path.text, checkpointer->file.data, checkpointer->file.size);
    atomic_store(&checkpointer->writing, false);
    return NULL;
}

void md_checkpointer_commit(md_checkpointer *checkpointer)
{
    atomic_store(&checkpointer->writing, true);
    checkpointer->started =
        pthread_create(&checkpointer->writer, NULL, write_file, checkpointer) == 0;
    if (!checkpointer->started)
        write_file(checkpointer);
}

bool md_checkpoint_read(const char *path, md_bytes *file, md_reader *body)
{
    uint8_t head[HEAD_SIZE];
    if (md_file_read(path, MOST_BYTES, file) != 0 || file->size < HEAD_SIZE)
        return false;
    make_head(file, head);
    *body = (md_reader){file->data + HEAD_SIZE, file->size - HEAD_SIZE, false};
    return memcmp(head, file->data, HEAD_SIZE) == 0;
}
