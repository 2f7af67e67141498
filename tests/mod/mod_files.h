/* Writing mods for a test, which works in a scratch folder of its own. */
#ifndef MD_TESTS_MOD_FILES_H
#define MD_TESTS_MOD_FILES_H

#include "core/bytes.h"
#include "mod/loading.h"

#define MODS(...)                                               \
    (md_mod_list)                                               \
    {                                                           \
        .paths = (const char *const[]){__VA_ARGS__},            \
        .path_count = MD_COUNT(((const char *[]){__VA_ARGS__})) \
    }

#define FOLDER_TEST(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)
int enter_scratch(void **state);
int leave_scratch(void **state);

/* These make any folders that they need. */
void write_bytes(const char *path, const void *data, size_t size);
void write_text(const char *path, const char *text);
/* `depends` is what stands in that list's brackets, on line 2. */
void write_mod(const char *id, const char *depends, const char *lua);
/* `files` holds a name and a text for each, then null. */
md_bytes zip_of(const char *const *files);

/* The mods load, and define one variable. */
void expect_variable(md_mod_list mods, double initial);

#endif
