#include "mod/package.h"

#include "defs/fields.h"

#include <errno.h>
#include <physfs.h>
#include <string.h>
#include <sys/stat.h>

static const char *last_failure(void)
{
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

static const char *inside(const md_package *package, const char *name, md_arena *arena)
{
    return md_arena_format(arena, "%s%s", package->root, name);
}

bool md_package_has(const md_package *package, const char *name, md_arena *arena)
{
    PHYSFS_Stat status;
    return PHYSFS_stat(inside(package, name, arena), &status) &&
           status.filetype == PHYSFS_FILETYPE_REGULAR;
}

static bool ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text);
    return length >= strlen(ending) && strcmp(text + length - strlen(ending), ending) == 0;
}

md_texts md_package_list(const md_package *package, const char *folder, const char *ending,
                         md_arena *arena)
{
    char **names = PHYSFS_enumerateFiles(inside(package, folder, arena)); /* which sorts them */
    size_t room = 0;
    while (names && names[room])
        room++;
    const char **files = md_arena_alloc(arena, room, sizeof *files);
    uint32_t count = 0;
    for (size_t i = 0; i < room; i++)
        if (names[i][0] != '.' && ends_with(names[i], ending))
            files[count++] = md_arena_format(arena, "%s/%s", folder, names[i]);
    PHYSFS_freeList(names);
    return (md_texts){files, count};
}

const char *md_package_file(const md_package *package, const char *name, md_arena *arena)
{
    return md_arena_format(arena, "%s/%s%s", package->path, package->root, name);
}

/* Zipping a folder, and not the files in it, puts them all one level down. */
static const char *find_wrapper(md_arena *arena)
{
    const char *wrapper = "";
    uint32_t found = 0;
    char **names = PHYSFS_enumerateFiles("");
    for (char **name = names; name && *name; name++) {
        if (PHYSFS_exists(md_arena_format(arena, "%s/mod.json", *name))) {
            wrapper = md_arena_format(arena, "%s/", *name);
            found++;
        }
    }
    PHYSFS_freeList(names);
    return found == 1 ? wrapper : "";
}

bool md_package_open(md_package *package, md_arena *arena, md_errors *errors)
{
    const char *failure = NULL;
    struct stat status;
    if (stat(package->path, &status) != 0)
        failure = strerror(errno);
    /* PhysicsFS would also open eight other kinds of archive. */
    else if (!S_ISDIR(status.st_mode) &&
             !(S_ISREG(status.st_mode) && md_zip_read_index(package->path, arena, &package->index)))
        failure = "it is neither a folder nor a whole zip that can be read";
    /* The argument is used only where there is no /proc, to find a folder that we never read. */
    else if (!PHYSFS_init("./madder") || !PHYSFS_mount(package->path, NULL, 0))
        failure = last_failure();
    if (failure) {
        md_error_at(errors, (md_origin){package->path, 0}, "cannot open this mod: %s", failure);
        md_error_fix(errors, "Give the folder or zip that holds mod.json and main.lua.");
        md_package_close();
        return false;
    }
    package->root = S_ISDIR(status.st_mode) || PHYSFS_exists("mod.json") ? "" : find_wrapper(arena);
    return true;
}

void md_package_close(void)
{
    if (PHYSFS_isInit())
        PHYSFS_deinit();
}

bool md_package_is_open(const md_package *package)
{
    return PHYSFS_isInit() && PHYSFS_getMountPoint(package->path);
}

char *md_clean_text(char *text)
{
    const char *in = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
    char *out = text;
    for (; *in; in++)
        if (in[0] != '\r' || in[1] != '\n')
            *out++ = (char)(*in == '\r' ? '\n' : *in);
    *out = '\0';
    return text;
}

void md_package_report_missing(const md_package *package, const char *name, md_origin asker,
                               md_arena *arena, md_errors *errors)
{
    const char *slash = strrchr(name, '/');
    const char *leaf = slash ? slash + 1 : name;
    const char *folder = md_arena_text(arena, name, (size_t)(leaf - name));
    char **names = PHYSFS_enumerateFiles(inside(package, folder, arena));
    md_nearest nearest = {.typed = leaf};
    for (char **each = names; each && *each; each++)
        md_nearest_offer(&nearest, *each);

    md_error_at(errors, asker, "the mod has no file \"%.200s\"", name);
    if (nearest.best && nearest.edits > 0 && nearest.edits <= strlen(leaf) / 2)
        md_error_fix(errors, "Did you mean \"%s%s\"?", folder, nearest.best);
    else
        md_error_fix(errors, "Add it. Capitals matter, and links, \"..\" and \\ are not followed.");
    PHYSFS_freeList(names);
}

md_contents md_package_contents(const md_package *package, const char *name, size_t most,
                                md_arena *arena)
{
    name = inside(package, name, arena);
    PHYSFS_File *file = PHYSFS_openRead(name);
    if (!file)
        return (md_contents){.failure = last_failure()};
    md_contents contents = {.size = (size_t)PHYSFS_fileLength(file)};
    if (contents.size <= most) {
        uint8_t *bytes = md_arena_alloc(arena, contents.size + 1, 1);
        if (PHYSFS_readBytes(file, bytes, contents.size) == (PHYSFS_sint64)contents.size &&
            md_zip_agrees(package->index, name, bytes, contents.size))
            contents.bytes = bytes;
        else
            contents.failure = "it is damaged";
    }
    PHYSFS_close(file);
    return contents;
}

char *md_package_read(const md_package *package, const char *name, md_origin asker, md_arena *arena,
                      md_errors *errors)
{
    if (!md_package_has(package, name, arena)) {
        md_package_report_missing(package, name, asker, arena, errors);
        return NULL;
    }
    md_contents contents = md_package_contents(package, name, MD_MAX_FILE_BYTES, arena);
    char *text = (char *)contents.bytes;
    if (text && strlen(text) == contents.size)
        return md_clean_text(text);
    const char *failure = contents.failure ? contents.failure : "it is larger than 1 MB";
    md_error_at(errors, (md_origin){md_package_file(package, name, arena), 0},
                "cannot read this file: %s", text ? "it is not UTF-8 text" : failure);
    md_error_fix(errors, "Replace it with a file of up to 1 MB, saved as UTF-8 and not UTF-16.");
    return NULL;
}
