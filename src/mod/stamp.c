#include "mod/stamp.h"

#include "core/hash.h"
#include "mod/names.h"
#include "mod/package.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static uint64_t hash_name(uint64_t hash, const char *name)
{
    return md_hash_bytes(hash, name, strlen(name));
}

/* A sum, as a folder lists its files in no order. */
static void add_file(md_stamp *stamp, uint64_t name, const struct stat *file)
{
    const int64_t facts[] = {file->st_size,         (int64_t)file->st_ino, file->st_mtim.tv_sec,
                             file->st_mtim.tv_nsec, file->st_ctim.tv_sec,  file->st_ctim.tv_nsec};
    uint64_t hash = name;
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        hash = md_hash_u64(hash, (uint64_t)facts[i]);
    stamp->digest += hash;
}

/* Closes `folder`. It goes no further than loading would. */
static void add_folder(md_stamp *stamp, int folder, uint64_t name, uint32_t depth)
{
    DIR *entries = folder < 0 ? NULL : fdopendir(folder);
    if (!entries) {
        if (folder >= 0)
            close(folder);
        return;
    }
    for (const struct dirent *entry;
         stamp->files <= MD_MAX_PACKAGE_FILES && (entry = readdir(entries));) {
        struct stat file;
        stamp->files++;
        if (entry->d_name[0] == '.' || md_name_is_litter(entry->d_name) ||
            fstatat(folder, entry->d_name, &file, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        if (S_ISREG(file.st_mode))
            add_file(stamp, hash_name(name, entry->d_name), &file);
        else if (S_ISDIR(file.st_mode) && depth <= MD_MAX_PACKAGE_DEPTH)
            add_folder(stamp, openat(folder, entry->d_name, O_RDONLY | O_DIRECTORY | O_CLOEXEC),
                       hash_name(name, entry->d_name), depth + 1);
    }
    closedir(entries);
}

md_stamp md_stamp_of(md_texts paths)
{
    md_stamp all = {0};
    for (uint32_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        md_stamp one = {0};
        struct stat file;
        if (stat(path, &file) != 0)
            continue;
        if (S_ISDIR(file.st_mode))
            add_folder(&one, open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC), hash_name(0, path), 0);
        else
            add_file(&one, hash_name(0, path), &file);
        all = (md_stamp){all.digest + one.digest, all.files + one.files};
    }
    return all;
}
