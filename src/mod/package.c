#include "mod/package.h"

#include "core/encoding.h"
#include "core/hash.h"
#include "core/nearest.h"
#include "mod/names.h"
#include "mod/store.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zip.h>

bool md_listing_admits(md_listing *listing, const char *name)
{
    bool litter = md_name_is_litter(name);
    if (++listing->seen > MD_MAX_PACKAGE_FILES)
        listing->failure =
            md_arena_format(listing->arena, "it has more than %d files", MD_MAX_PACKAGE_FILES);
    else if (md_name_depth(name) > MD_MAX_PACKAGE_DEPTH && !litter)
        listing->failure = md_arena_format(listing->arena, "it has folders more than %d deep",
                                           MD_MAX_PACKAGE_DEPTH);
    return !listing->failure && !litter;
}

static int by_key(const void *a, const void *b)
{
    return strcmp(((const md_package_entry *)a)->key, ((const md_package_entry *)b)->key);
}

static int by_key_and_name(const void *a, const void *b)
{
    int order = by_key(a, b);
    return order ? order
                 : strcmp(((const md_package_entry *)a)->name, ((const md_package_entry *)b)->name);
}

static bool index_files(md_package *package, const md_listing *listing, md_errors *errors)
{
    uint32_t count = (uint32_t)(listing->files.size / sizeof(md_package_entry));
    md_package_entry *files = md_arena_alloc(listing->arena, count, sizeof *files);
    for (uint32_t i = 0; i < count; i++) {
        memcpy(&files[i], listing->files.data + i * sizeof *files, sizeof *files);
        files[i].key = md_name_key(files[i].name, listing->arena);
    }
    qsort(files, count, sizeof *files, by_key_and_name);
    package->files.items = files;
    package->files.count = count;
    for (uint32_t i = 1; i < count; i++) {
        if (by_key(&files[i - 1], &files[i]) == 0) {
            md_error_at(errors, (md_origin){package->path, 0},
                        "\"%.120s\" and \"%.120s\" count as the same name", files[i - 1].name,
                        files[i].name);
            md_error_fix(errors, "Remove or rename the one that you do not want.");
            return false;
        }
    }
    return true;
}

static void list_files(md_package *package, md_listing *listing)
{
    struct stat status;
    if (stat(package->path, &status) != 0)
        listing->failure = strerror(errno);
    else if (S_ISDIR(status.st_mode))
        md_folder_list(package, listing);
    else if (!S_ISREG(status.st_mode))
        listing->failure = "it is neither a folder nor a zip";
    else if (status.st_size > (off_t)MD_MAX_PACKAGE_MEGABYTES << 20)
        listing->failure =
            md_arena_format(listing->arena, "it is larger than %d MB", MD_MAX_PACKAGE_MEGABYTES);
    else
        md_zip_list(package, listing);
}

bool md_package_open(md_package *package, const char *path, md_arena *arena, md_errors *errors)
{
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    *package = (md_package){.path = md_arena_text(arena, path, length), .root = ""};
    md_listing listing = {.arena = arena};
    list_files(package, &listing);
    if (listing.failure) {
        md_error_at(errors, (md_origin){package->path, 0}, "cannot open this mod: %s",
                    listing.failure);
        md_error_fix(errors, "Give the folder or zip that holds one mod's mod.json and main.lua, "
                             "and only what that mod needs.");
    }
    bool opened = !listing.failure && index_files(package, &listing, errors);
    free(listing.files.data);
    if (!opened)
        md_package_close(package);
    return opened;
}

void md_package_close(md_package *package)
{
    if (package->zip)
        zip_discard(package->zip);
    package->zip = NULL;
}

/* A name that starts at the top of a disk is never the mod's. */
const md_package_entry *md_package_find(const md_package *package, const char *name,
                                        md_arena *arena)
{
    if (name[0] == '/' || name[0] == '\\')
        return NULL;
    md_package_entry wanted = {.key = md_name_key(name, arena)};
    return bsearch(&wanted, package->files.items, package->files.count, sizeof wanted, by_key);
}

bool md_package_has(const md_package *package, const char *name, md_arena *arena)
{
    return md_package_find(package, name, arena) != NULL;
}

md_texts md_package_list(const md_package *package, const char *folder, const char *ending,
                         md_arena *arena)
{
    const char **names = md_arena_alloc(arena, package->files.count, sizeof *names);
    const char *start = md_arena_format(arena, "%s/", md_name_key(folder, arena));
    size_t length = strlen(start);
    uint32_t count = 0;
    for (uint32_t i = 0; i < package->files.count; i++) {
        const md_package_entry *file = &package->files.items[i];
        if (strncmp(file->key, start, length) == 0 && !strchr(file->key + length, '/') &&
            md_name_ends_with(file->key, ending))
            names[count++] = file->name;
    }
    return (md_texts){names, count};
}

const char *md_package_file(const md_package *package, const char *name, md_arena *arena)
{
    const md_package_entry *file =
        package->files.count ? md_package_find(package, name, arena) : NULL;
    return md_arena_format(arena, "%s/%s%s", package->path, package->root,
                           file ? file->name : name);
}

char *md_clean_text(char *text)
{
    const char *in = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
    if (in == text && !strchr(text, '\r'))
        return text;
    char *out = text;
    for (; *in; in++)
        if (in[0] != '\r' || in[1] != '\n')
            *out++ = (char)(*in == '\r' ? '\n' : *in);
    *out = '\0';
    return text;
}

void md_package_report_missing(const md_package *package, const char *name, md_origin asker,
                               md_errors *errors)
{
    const char *slash = strrchr(name, '/');
    md_nearest nearest = {.typed = name};
    for (uint32_t i = 0; i < package->files.count && errors->errors < MD_MAX_ERRORS; i++)
        md_nearest_offer(&nearest, package->files.items[i].name);

    md_error_at(errors, asker, "the mod has no file \"%.200s\"", name);
    if (nearest.best && nearest.edits <= strlen(slash ? slash + 1 : name) / 3)
        md_error_fix(errors, "Did you mean \"%s\"?", nearest.best);
    else
        md_error_fix(errors,
                     "Add it. Hidden files and backups are left out, and links and \"..\" are not "
                     "followed. For the Lua of another mod, write require \"base:NAME\".");
}

md_contents md_package_contents(const md_package *package, const char *name, size_t most,
                                md_arena *arena)
{
    const md_package_entry *file = md_package_find(package, name, arena);
    md_contents contents = {.size = (size_t)file->size};
    if (file->size > most)
        return contents;
    uint8_t *bytes = md_arena_alloc(arena, contents.size + 1, 1);
    contents.failure =
        package->zip ? md_zip_read(package, file, bytes)
                     : md_folder_read(md_package_file(package, name, arena), bytes, contents.size);
    contents.bytes = contents.failure ? NULL : bytes;
    if (package->digest && contents.bytes)
        *package->digest = md_hash_bytes(*package->digest, bytes, contents.size);
    return contents;
}

void md_package_hash_reads(md_package *package, uint64_t *digest, md_arena *arena)
{
    package->digest = digest;
    md_package_contents(package, MD_MANIFEST, MD_MAX_FILE_BYTES, arena);
}

/* As UTF-8, or null if it is no text. */
static char *decode(md_contents contents, md_arena *arena)
{
    md_bytes file = {.data = contents.bytes, .size = contents.size}, text = {0};
    char *decoded = NULL;
    if (md_decode_text(&file, &text))
        decoded = text.size <= contents.size
                      ? memcpy(contents.bytes, text.data, text.size + 1)
                      : md_arena_text(arena, (const char *)text.data, text.size);
    free(text.data);
    return decoded;
}

char *md_package_read(const md_package *package, const char *name, md_origin asker, md_arena *arena,
                      md_errors *errors)
{
    if (!md_package_has(package, name, arena)) {
        md_package_report_missing(package, name, asker, errors);
        return NULL;
    }
    md_contents contents = md_package_contents(package, name, MD_MAX_FILE_BYTES, arena);
    char *text = contents.bytes ? decode(contents, arena) : NULL;
    if (text)
        return md_clean_text(text);
    const char *failure = contents.failure ? contents.failure : "it is larger than 1 MB";
    md_error_at(errors, (md_origin){md_package_file(package, name, arena), 0},
                "cannot read this file: %s", contents.bytes ? "it is not UTF-8 text" : failure);
    md_error_fix(errors, "Replace it with a file of up to 1 MB, saved as UTF-8, or as UTF-16 with "
                         "a byte-order mark.");
    return NULL;
}
