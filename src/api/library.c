/* The library's version, and where it was installed. */
#define _GNU_SOURCE /* for dladdr() */

#include "api/api.h"
#include "mod/base.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static char base_mod[PATH_MAX];

uint32_t md_library_version(void)
{
    return MD_LIBRARY_VERSION;
}

static bool is_near(const char *file)
{
    char real[PATH_MAX];
    return realpath(file, real) && md_base_near(real, base_mod);
}

static bool is_in_data_folders(void)
{
    const char *list = getenv("XDG_DATA_DIRS");
    if (!list || !list[0])
        list = "/usr/local/share:/usr/share";
    while (*list) {
        char folder[PATH_MAX];
        int length = (int)strcspn(list, ":");
        if (list[0] == '/' &&
            snprintf(folder, sizeof folder, "%.*s/madder", length, list) < PATH_MAX &&
            md_base_in(folder, base_mod))
            return true;
        list += length + (list[length] == ':');
    }
    return false;
}

static void find_base_mod(void)
{
    /* Linked statically, this code is in the program, whose name may not say where it is. */
    Dl_info self;
    bool found = (dladdr(base_mod, &self) && is_near(self.dli_fname)) ||
                 is_near("/proc/self/exe") || is_in_data_folders();
    if (!found)
        base_mod[0] = '\0';
}

const char *md_library_base_mod(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_base_mod);
    return base_mod[0] ? base_mod : NULL;
}
