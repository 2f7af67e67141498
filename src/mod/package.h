/* A mod's files, in a folder or a zip. PhysicsFS is global: one package is open at a time. */
#ifndef MD_MOD_PACKAGE_H
#define MD_MOD_PACKAGE_H

#include "core/arena.h"
#include "defs/basics.h"
#include "mod/zip.h"

#define MD_MAX_FILE_BYTES (1 << 20)

typedef struct {
    const char *path;   /* as the user gave it, less any slash at its end */
    const char *root;   /* "", or the one folder that wraps a zip's files, with its slash */
    md_zip_index index; /* empty for a folder */
    /* From mod.json. */
    md_mod_info info;
    md_origin id_origin, depends_origin;
} md_package;

/* After a failure there is nothing to close. */
bool md_package_open(md_package *package, md_arena *arena, md_errors *errors);
void md_package_close(void);
bool md_package_is_open(const md_package *package);

bool md_package_has(const md_package *package, const char *name, md_arena *arena);
/* The files in one of its folders whose names end so, in order, less hidden ones. */
md_texts md_package_list(const md_package *package, const char *folder, const char *ending,
                         md_arena *arena);
/* What to call one of its files in a message. */
const char *md_package_file(const md_package *package, const char *name, md_arena *arena);

typedef struct {
    uint8_t *bytes; /* with a zero after them; null on failure */
    size_t size;
    const char *failure; /* null if there is none, or if it is only that the file is too large */
} md_contents;

/* Reads a file that the package has, unless it is larger than `most`. */
md_contents md_package_contents(const md_package *package, const char *name, size_t most,
                                md_arena *arena);
/* An error at `asker`, with the nearest name. */
void md_package_report_missing(const md_package *package, const char *name, md_origin asker,
                               md_arena *arena, md_errors *errors);
/* Gives md_clean_text() of the file; or null, after an error at `asker`. */
char *md_package_read(const md_package *package, const char *name, md_origin asker, md_arena *arena,
                      md_errors *errors);
/* Drops a byte-order mark and turns every kind of line end into \n, in place. */
char *md_clean_text(char *text);

/* manifest.c: reads the mod.json of the open package. */
bool md_manifest_read(md_package *package, md_arena *arena, md_errors *errors);

/* order.c: puts each after all that it depends on, and otherwise keeps their order. */
bool md_packages_order(md_package *packages, uint32_t count, md_errors *errors);

#endif
