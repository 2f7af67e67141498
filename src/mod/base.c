#include "mod/base.h"

#include "core/maths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool md_base_in(const char *folder, char base[PATH_MAX])
{
    char path[PATH_MAX];
    return snprintf(path, sizeof path, "%s/mods/base", folder) < PATH_MAX && realpath(path, base);
}

bool md_base_near(const char *file, char base[PATH_MAX])
{
    static const char *const places[] = {".", MD_DATA_FROM_PROGRAMS, MD_DATA_FROM_LIBRARIES};
    int length = (int)(strrchr(file, '/') - file);
    for (size_t i = 0; i < MD_COUNT(places); i++) {
        char folder[PATH_MAX];
        if (snprintf(folder, sizeof folder, "%.*s/%s", length, file, places[i]) < PATH_MAX &&
            md_base_in(folder, base))
            return true;
    }
    return false;
}
