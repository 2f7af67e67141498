#define _GNU_SOURCE /* for F_OFD_SETLK */

#include "profile/files.h"

#include "profile/folders.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static int read_all(int file, size_t most, md_bytes *bytes)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return errno;
    if (!S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? EISDIR : ESPIPE;
    md_bytes_put(bytes, "", 0);
    while (bytes->size <= most) {
        char block[16384];
        ssize_t size = read(file, block, sizeof block);
        if (size == 0)
            return 0;
        if (size > 0)
            md_bytes_put(bytes, block, (size_t)size);
        else if (errno != EINTR)
            return errno;
    }
    return EFBIG;
}

int md_file_read(const char *path, size_t most, md_bytes *bytes)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        int error = errno;
        struct stat status;
        bool dangles = error == ENOENT && lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
        return dangles ? ENOLINK : error;
    }
    int error = read_all(file, most, bytes);
    close(file);
    if (error) {
        free(bytes->data);
        *bytes = (md_bytes){0};
    }
    return error;
}

static int write_all(int file, const char *data, size_t size)
{
    while (size > 0) {
        ssize_t written = write(file, data, size);
        if (written < 0 && errno != EINTR)
            return errno;
        if (written > 0) {
            data += written;
            size -= (size_t)written;
        }
    }
    return fsync(file) == 0 ? 0 : errno;
}

/* Makes a rename last through a power cut. Not every file system can, and nothing else is to do. */
static void sync_folder_of(const char *path)
{
    int folder = open(md_folder_of(path).text, O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

static int replace(const char *path, const void *data, size_t size)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && access(path, W_OK) != 0)
        return errno;
    md_path draft;
    if (!md_path_with_suffix(&draft, path, ".new"))
        return ENAMETOOLONG;
    unlink(draft.text);
    int file = open(draft.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return errno;
    if (exists)
        fchmod(file, old.st_mode & 0777);
    int error = write_all(file, data, size);
    if (close(file) != 0 && !error)
        error = errno;
    if (!error && rename(draft.text, path) != 0)
        error = errno;
    if (error)
        unlink(draft.text);
    else
        sync_folder_of(path);
    return error;
}

int md_file_replace(const char *path, const void *data, size_t size)
{
    char *target = realpath(path, NULL);
    int error = replace(target ? target : path, data, size);
    free(target);
    return error;
}

static int wait_for_lock(int file, uint32_t wait_ms)
{
    const uint32_t pause_ms = 2;
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    for (uint32_t waited = 0; fcntl(file, F_OFD_SETLK, &whole) != 0; waited += pause_ms) {
        if (errno != EAGAIN && errno != EACCES)
            return errno;
        if (waited >= wait_ms)
            return EAGAIN;
        nanosleep(&(struct timespec){.tv_nsec = pause_ms * 1000000L}, NULL);
    }
    return 0;
}

int md_file_lock(const char *path, uint32_t wait_ms, int *lock)
{
    md_path name;
    if (!path[0])
        return ENOENT;
    if (!md_path_with_suffix(&name, path, ".lock"))
        return ENAMETOOLONG;
    md_create_folders_for(path);
    *lock = open(name.text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (*lock < 0)
        return errno;
    int error = wait_for_lock(*lock, wait_ms);
    if (error)
        close(*lock);
    return error;
}

const char *md_file_trouble(int error)
{
    switch (error) {
    case EAGAIN:
        return "another program is using it";
    case ENOSPC:
    case EDQUOT:
        return "the disk is full";
    case EFBIG:
        return "it is too large";
    case EACCES:
    case EPERM:
        return "permission is denied";
    case EROFS:
        return "the disk is read-only";
    case ENOENT:
    case ENOTDIR:
        return "there is no folder for it, and none can be made";
    case ENOLINK:
        return "it is a link to nothing";
    case EISDIR:
    case ESPIPE:
        return "it is not an ordinary file";
    case EILSEQ:
        return "it is not text in UTF-8 or UTF-16";
    default:
        return strerror(error);
    }
}
