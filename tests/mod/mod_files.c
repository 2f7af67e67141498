#include "mod/mod_files.h"

#include "core/crc.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int enter_scratch(void **state)
{
    *state = strdup("/tmp/madder мод %s XXXXXX");
    return *state && mkdtemp(*state) ? chdir(*state) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

int leave_scratch(void **state)
{
    int failed = chdir("/") || nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return failed;
}

void write_bytes(const char *path, const void *data, size_t size)
{
    char folder[256];
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        mkdir(folder, 0700);
    }
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_true(fwrite(data, 1, size, file) == size && fclose(file) == 0);
}

void write_text(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

void write_mod(const char *id, const char *depends, const char *lua)
{
    char path[128];
    char manifest[128];
    snprintf(manifest, sizeof manifest, "{\"id\": \"%s\",\n\"depends\": [%s]}", id, depends);
    snprintf(path, sizeof path, "%s/mod.json", id);
    write_text(path, manifest);
    snprintf(path, sizeof path, "%s/main.lua", id);
    write_text(path, lua);
}

static void put_little(md_bytes *out, uint64_t value, int size)
{
    for (int i = 0; i < size; i++, value >>= 8)
        md_bytes_put(out, &(uint8_t){(uint8_t)value}, 1);
}

/* What an entry's two headers share, for a file that is stored and not compressed. */
static void put_description(md_bytes *out, const char *name, const char *text)
{
    put_little(out, 10, 10);
    put_little(out, md_crc32(text, strlen(text)), 4);
    put_little(out, strlen(text), 4);
    put_little(out, strlen(text), 4);
    put_little(out, strlen(name), 4);
}

md_bytes zip_of(const char *const *files)
{
    md_bytes zip = {0};
    md_bytes index = {0};
    uint32_t count = 0;
    for (; *files; files += 2, count++) {
        md_bytes_put(&index, "PK\1\2\12\0", 6);
        put_description(&index, files[0], files[1]);
        put_little(&index, 0, 10);
        put_little(&index, zip.size, 4);
        md_bytes_print(&index, "%s", files[0]);
        md_bytes_print(&zip, "PK\3\4");
        put_description(&zip, files[0], files[1]);
        md_bytes_print(&zip, "%s%s", files[0], files[1]);
    }
    size_t start = zip.size;
    md_bytes_put(&zip, index.data, index.size);
    md_bytes_put(&zip, "PK\5\6\0\0\0\0", 8);
    put_little(&zip, count | count << 16, 4);
    put_little(&zip, index.size, 4);
    put_little(&zip, start, 6);
    free(index.data);
    return zip;
}

void expect_variable(md_mod_list mods, double initial)
{
    md_defs *defs = load_mods(mods);
    expect_equal("variables", defs->count[MD_KIND_VARIABLE], 2);
    expect_equal("its value", defs->variables[1].initial, initial);
    md_defs_destroy(defs);
}
