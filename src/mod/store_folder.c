/* A mod in a folder. Links are not followed, so all that is listed lies inside it. */
#include "mod/names.h"
#include "mod/store.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const md_package *package;
    md_listing *listing;
    bool deep;
    uint32_t folders;
    const char *last_folder;
} walk;

/* `folder` is "", or a name below the root with its slash. */
static void list_folder(walk *w, const char *folder)
{
    md_listing *listing = w->listing;
    DIR *entries = opendir(md_package_file(w->package, folder, listing->arena));
    if (!entries) {
        listing->failure =
            md_arena_format(listing->arena, "%s%s%s", folder, *folder ? ": " : "", strerror(errno));
        return;
    }
    for (const struct dirent *entry; !listing->failure && (entry = readdir(entries));) {
        const char *name = md_arena_format(listing->arena, "%s%s", folder, entry->d_name);
        struct stat status;
        if (!md_listing_admits(listing, name) ||
            fstatat(dirfd(entries), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        if (S_ISREG(status.st_mode)) {
            md_package_entry file = {.name = name, .size = (uint64_t)status.st_size};
            md_bytes_put(&listing->files, &file, sizeof file);
        } else if (S_ISDIR(status.st_mode)) {
            w->folders++;
            w->last_folder = md_arena_format(listing->arena, "%s/", name);
            if (w->deep)
                list_folder(w, w->last_folder);
        }
    }
    closedir(entries);
}

static bool has_manifest(const md_listing *listing)
{
    const md_package_entry *files = (const void *)listing->files.data;
    for (size_t i = 0; i < listing->files.size / sizeof *files; i++)
        if (strcmp(md_name_key(files[i].name, listing->arena), MD_MANIFEST) == 0)
            return true;
    return false;
}

/* Unpacking a zip often leaves the mod alone in another folder. A folder that is no mod, which may
 * be a whole disk, is not searched any further than that. */
void md_folder_list(md_package *package, md_listing *listing)
{
    for (uint32_t depth = 0; depth < MD_MAX_PACKAGE_DEPTH; depth++) {
        walk w = {.package = package, .listing = listing};
        list_folder(&w, "");
        if (has_manifest(listing)) {
            listing->files.size = listing->seen = 0;
            w.deep = true;
            list_folder(&w, "");
            return;
        }
        if (listing->files.size > 0 || w.folders != 1)
            return;
        package->root = md_arena_format(listing->arena, "%s%s", package->root, w.last_folder);
    }
}

const char *md_folder_read(const char *path, uint8_t *bytes, size_t size)
{
    int file = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return strerror(errno);
    size_t done = 0;
    ssize_t more = 1;
    while (done < size && (more = read(file, bytes + done, size - done)) > 0)
        done += (size_t)more;
    const char *failure = more < 0 ? strerror(errno) : NULL;
    if (!failure && (done < size || read(file, &(char){0}, 1) != 0))
        failure = "it changed while the mod was loading";
    close(file);
    return failure;
}
