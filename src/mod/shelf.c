#include "mod/shelf.h"

typedef struct {
    md_shelf shelf;
    const md_package *package;
    md_arena *scratch;
    md_errors *errors;
    md_file *fetched; /* for each file of the package; its path is null until then */
} mod_shelf;

static void warn_unread(md_errors *errors, md_origin asker, const char *name, md_contents contents)
{
    if (contents.failure) {
        md_warning_at(errors, asker, "cannot read \"%.200s\": %s", name, contents.failure);
        md_error_fix(errors, "Replace it. Until then a stand-in is used.");
        return;
    }
    md_warning_at(errors, asker, "\"%.200s\" is too large, at %.1f MB", name,
                  (double)contents.size / (1 << 20));
    md_error_fix(errors,
                 "Keep each file to %d MB, and all to %d MB. Until then a stand-in is used.",
                 MD_MAX_FILE_MEGABYTES, MD_MAX_FILES_MEGABYTES);
}

static void read_file(const mod_shelf *shelf, md_origin asker, md_arena *arena, md_file *file)
{
    const size_t each = (size_t)MD_MAX_FILE_MEGABYTES << 20;
    const size_t all = (size_t)MD_MAX_FILES_MEGABYTES << 20;
    size_t left = md_arena_used(arena) < all ? all - md_arena_used(arena) : 0;
    md_contents contents =
        md_package_contents(shelf->package, file->name, left < each ? left : each, arena);
    if (!contents.bytes)
        warn_unread(shelf->errors, asker, file->name, contents);
    file->path = md_package_file(shelf->package, file->name, arena);
    file->bytes = contents.bytes;
    file->size = contents.bytes ? (uint32_t)contents.size : 0;
}

static void fetch(md_shelf *base, md_origin asker, md_arena *arena, md_file *file)
{
    mod_shelf *shelf = (mod_shelf *)base;
    if (!shelf->package) {
        md_error_at(shelf->errors, asker, "inline Lua has no files");
        md_error_fix(shelf->errors, "Put it in a mod's folder.");
        return;
    }
    const md_package_entry *entry = md_package_find(shelf->package, file->name, shelf->scratch);
    if (!entry) {
        md_package_report_missing(shelf->package, file->name, asker, shelf->errors);
        return;
    }
    md_file *fetched = &shelf->fetched[entry - shelf->package->files.items];
    if (!fetched->path) {
        fetched->name = file->name;
        read_file(shelf, asker, arena, fetched);
    }
    *file = (md_file){file->name, fetched->path, fetched->bytes, fetched->size};
}

md_shelf *md_shelf_create(const md_package *package, md_arena *arena, md_errors *errors)
{
    mod_shelf *shelf = md_arena_alloc(arena, 1, sizeof *shelf);
    *shelf = (mod_shelf){.shelf = {fetch}, .package = package, .scratch = arena, .errors = errors};
    shelf->fetched = md_arena_alloc(arena, package ? package->files.count : 0, sizeof(md_file));
    return &shelf->shelf;
}

const md_package *md_writer_of(const md_value *value)
{
    return value->shelf ? ((const mod_shelf *)value->shelf)->package : NULL;
}
