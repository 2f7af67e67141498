#include "mod/pack.h"

#include <sys/stat.h>
#include <zip.h>

#define FIRST_DOS_DATE (1 << 5 | 1) /* 1 January 1980 */
#define PLAIN_FILE ((zip_uint32_t)(S_IFREG | 0644) << 16)

/* Nothing of the file but its name and contents goes in. */
static bool add_file(zip_t *zip, const char *name, md_contents contents)
{
    zip_source_t *source = zip_source_buffer(zip, contents.bytes, contents.size, 0);
    zip_int64_t added = source ? zip_file_add(zip, name, source, ZIP_FL_ENC_GUESS) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint64_t index = (zip_uint64_t)added;
    return zip_file_set_dostime(zip, index, 0, FIRST_DOS_DATE, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, PLAIN_FILE) == 0;
}

static void report_unwritten(const char *path, zip_error_t *failure, md_errors *errors)
{
    md_error_at(errors, (md_origin){path, 0}, "cannot write this zip: %s",
                zip_error_strerror(failure));
    md_error_fix(errors, "Name a file in a folder that you can write to, with --out.");
}

static bool add_files(zip_t *zip, const md_package *package, const char *path, md_arena *arena,
                      md_errors *errors)
{
    size_t room = (size_t)MD_MAX_PACKAGE_MEGABYTES << 20;
    for (uint32_t i = 0; i < package->files.count; i++) {
        const char *name = package->files.items[i].name;
        md_contents contents = md_package_contents(package, name, room, arena);
        if (!contents.bytes) {
            md_error_at(errors, (md_origin){md_package_file(package, name, arena), 0},
                        "cannot pack this file: %s",
                        contents.failure ? contents.failure : "the mod is too large");
            md_error_fix(errors, "Move it out of the mod, which may have %d MB in all.",
                         MD_MAX_PACKAGE_MEGABYTES);
            return false;
        }
        room -= contents.size;
        if (!add_file(zip, md_arena_format(arena, "%s/%s", package->info.id, name), contents)) {
            report_unwritten(path, zip_get_error(zip), errors);
            return false;
        }
    }
    return true;
}

bool md_package_pack(const md_package *package, const char *path, md_errors *errors)
{
    int code = 0;
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, &code);
    if (!zip) {
        zip_error_t failure;
        zip_error_init_with_code(&failure, code);
        report_unwritten(path, &failure, errors);
        zip_error_fini(&failure);
        return false;
    }
    md_arena *arena = md_arena_create();
    bool added = add_files(zip, package, path, arena, errors);
    bool written = added && zip_close(zip) == 0;
    if (added && !written)
        report_unwritten(path, zip_get_error(zip), errors);
    if (!written)
        zip_discard(zip);
    md_arena_destroy(arena);
    return written;
}
