/* Reading and replacing whole files so that no crash, full disk or second process loses one. The
 * calls that return an int give 0, or why they failed as an errno. */
#ifndef MD_PROFILE_FILES_H
#define MD_PROFILE_FILES_H

#include "core/bytes.h"

/* Fills `bytes`, which starts as {0} and is left so on failure. ENOENT means that nothing at all
 * has that name, EFBIG that it holds more than `most` bytes. Never waits on a pipe or device. */
int md_file_read(const char *path, size_t most, md_bytes *bytes);
/* Whenever the process or the machine stops, the file has all its old bytes or all the new ones.
 * Links and permissions stay, and a read-only file is refused. It writes "PATH.new" first, so two
 * callers for one path must hold its lock. */
int md_file_replace(const char *path, const void *data, size_t size);

/* Keeps all others from locking `path`, by way of "PATH.lock", until `*lock` is closed or the
 * process ends. Creates the folder if need be. EAGAIN if another still holds it after the wait. */
int md_file_lock(const char *path, uint32_t wait_ms, int *lock);

/* A few words on a failure of these calls, for a person. */
const char *md_file_trouble(int error);

#endif
