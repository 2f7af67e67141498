/* A mod's files, in a folder or a zip. Only those that are listed when it is opened can be read,
 * and they are found by their keys (names.h). Links and litter are no part of it. */
#ifndef MD_MOD_PACKAGE_H
#define MD_MOD_PACKAGE_H

#include "core/arena.h"
#include "core/bytes.h"
#include "defs/basics.h"

#define MD_MANIFEST "mod.json"
#define MD_MAX_FILE_BYTES (1 << 20) /* of a text */
#define MD_MAX_PACKAGE_FILES 50000  /* folders and litter included */
#define MD_MAX_PACKAGE_DEPTH 32     /* folders inside one another */
#define MD_MAX_PACKAGE_MEGABYTES 1024

typedef struct {
    const char *name; /* below the package's root */
    const char *key;
    uint64_t size;
    uint64_t index; /* in its zip */
} md_package_entry;

/* An entry of "depends" or "optional_depends". */
typedef struct {
    const char *id;
    const char *range; /* of versions; "" for any */
    bool optional;
    md_origin origin;
} md_need;

typedef struct {
    const char *path; /* as the user gave it, less any slash at its end */
    const char *root; /* "", or the folders that wrap its files, with a slash after them */
    struct zip *zip;  /* null for a folder */
    MD_LIST(md_package_entry) files; /* in the order of their keys */
    /* From mod.json. */
    md_mod_info info;
    md_origin id_origin;
    MD_LIST(md_need) needs;
    /* Once it is in order: its place there, and for each place whether it is that mod or depends on
     * it, however indirectly. */
    uint32_t place;
    const bool *builds_on;
    uint64_t *digest; /* see md_package_hash_reads() */
} md_package;

/* The package lives in `arena`. After a failure there is nothing to close. */
bool md_package_open(md_package *package, const char *path, md_arena *arena, md_errors *errors);
void md_package_close(md_package *package);

/* Null if there is none. */
const md_package_entry *md_package_find(const md_package *package, const char *name,
                                        md_arena *arena);
bool md_package_has(const md_package *package, const char *name, md_arena *arena);
/* The files in one of its folders whose names end so, in order. */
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
/* Hashes its manifest, and whatever is read from now on, into `digest`. */
void md_package_hash_reads(md_package *package, uint64_t *digest, md_arena *arena);
/* An error at `asker`, with the nearest name. */
void md_package_report_missing(const md_package *package, const char *name, md_origin asker,
                               md_errors *errors);
/* Gives md_clean_text() of the file; or null, after an error at `asker`. */
char *md_package_read(const md_package *package, const char *name, md_origin asker, md_arena *arena,
                      md_errors *errors);
/* Drops a byte-order mark and turns every kind of line end into \n, in place. */
char *md_clean_text(char *text);

/* manifest.c: reads the mod.json of the open package. */
bool md_manifest_read(md_package *package, md_arena *arena, md_errors *errors);

#endif
