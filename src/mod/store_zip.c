/* A mod in a zip. Nothing is ever unpacked to a disk, so no name in it can lead outside. */
#include "mod/names.h"
#include "mod/store.h"

#include <string.h>
#include <sys/stat.h>
#include <zip.h>

static bool is_link(zip_t *zip, uint64_t index)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    return zip_file_get_external_attributes(zip, index, 0, &system, &attributes) == 0 &&
           system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16);
}

static void list_entry(zip_t *zip, uint64_t index, md_listing *listing)
{
    zip_stat_t status;
    if (zip_stat_index(zip, index, ZIP_FL_ENC_GUESS, &status) != 0) {
        listing->failure = "it is damaged";
        return;
    }
    md_package_entry file = {
        .name = md_name_tidied(status.name, listing->arena), .size = status.size, .index = index};
    if (md_listing_admits(listing, file.name) && file.name[0] && !is_link(zip, index) &&
        !md_name_ends_with(status.name, "/") && !md_name_ends_with(status.name, "\\"))
        md_bytes_put(&listing->files, &file, sizeof file);
}

/* The folder of the topmost mod.json: zipping a folder puts all its files one level down. */
static const char *find_root(md_listing *listing)
{
    const md_package_entry *files = (const void *)listing->files.data;
    const char *root = "";
    uint32_t least = UINT32_MAX, found = 0;
    for (size_t i = 0; i < listing->files.size / sizeof *files; i++) {
        const char *name = files[i].name, *slash = strrchr(name, '/');
        const char *leaf = slash ? slash + 1 : name;
        uint32_t depth = md_name_depth(name);
        if (depth > least || strcmp(md_name_key(leaf, listing->arena), MD_MANIFEST) != 0)
            continue;
        found = depth < least ? 1 : found + 1;
        least = depth;
        root = md_arena_text(listing->arena, name, (size_t)(leaf - name));
    }
    if (found > 1 && least > 0)
        listing->failure = "it holds several mods, so unpack it first";
    return root;
}

static void keep_below(const char *root, md_listing *listing)
{
    md_package_entry *files = (void *)listing->files.data;
    size_t kept = 0, length = strlen(root);
    for (size_t i = 0; i < listing->files.size / sizeof *files; i++) {
        if (strncmp(files[i].name, root, length) == 0) {
            files[kept] = files[i];
            files[kept++].name += length;
        }
    }
    listing->files.size = kept * sizeof *files;
}

void md_zip_list(md_package *package, md_listing *listing)
{
    int failure = 0;
    package->zip = zip_open(package->path, ZIP_RDONLY, &failure);
    if (!package->zip) {
        listing->failure = "it is neither a folder nor a whole zip that can be read";
        return;
    }
    zip_int64_t count = zip_get_num_entries(package->zip, 0);
    for (zip_int64_t i = 0; i < count && !listing->failure; i++)
        list_entry(package->zip, (uint64_t)i, listing);
    if (listing->failure)
        return;
    package->root = find_root(listing);
    keep_below(package->root, listing);
}

static const char *why_unopened(zip_t *zip)
{
    switch (zip_error_code_zip(zip_get_error(zip))) {
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP:
        return "it is locked with a password";
    case ZIP_ER_COMPNOTSUPP:
        return "it is packed by a method other than Deflate";
    default:
        return "it is damaged";
    }
}

const char *md_zip_read(const md_package *package, const md_package_entry *file, uint8_t *bytes)
{
    zip_file_t *stream = zip_fopen_index(package->zip, file->index, 0);
    if (!stream)
        return why_unopened(package->zip);
    /* The checksum is tested by the read that finds the end. */
    bool whole = zip_fread(stream, bytes, file->size) == (zip_int64_t)file->size &&
                 zip_fread(stream, &(char){0}, 1) == 0;
    zip_fclose(stream);
    return whole ? NULL : "it is damaged";
}
