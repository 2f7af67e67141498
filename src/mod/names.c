#include "mod/names.h"

#include "core/maths.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

static bool step_ends_with(const char *step, size_t length, const char *ending)
{
    size_t size = strlen(ending);
    return length >= size && strncasecmp(step + length - size, ending, size) == 0;
}

bool md_name_ends_with(const char *name, const char *ending)
{
    return step_ends_with(name, strlen(name), ending);
}

uint32_t md_name_depth(const char *name)
{
    uint32_t depth = 0;
    for (; *name; name++)
        depth += *name == '/';
    return depth;
}

char *md_name_tidied(const char *name, md_arena *arena)
{
    char *tidy = md_arena_alloc(arena, strlen(name) + 1, 1), *end = tidy;
    while (*name) {
        size_t length = strcspn(name, "/\\");
        if (length > 1 || (length == 1 && name[0] != '.')) {
            if (end > tidy)
                *end++ = '/';
            end = (char *)memcpy(end, name, length) + length;
        }
        name += length + (name[length] != '\0');
    }
    return tidy;
}

const char *md_name_key(const char *name, md_arena *arena)
{
    char *key = md_name_tidied(name, arena);
    if (md_name_ends_with(key, ".lua.txt") || md_name_ends_with(key, ".json.txt"))
        *strrchr(key, '.') = '\0';
    utf8proc_uint8_t *folded = NULL;
    utf8proc_ssize_t length =
        utf8proc_map((const utf8proc_uint8_t *)key, 0, &folded,
                     UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
    /* A name that is not UTF-8 is only itself. */
    if (length >= 0)
        key = md_arena_text(arena, (const char *)folded, (size_t)length);
    free(folded);
    return key;
}

static bool step_is_litter(const char *step, size_t length)
{
    static const char *const names[] = {"__MACOSX", "Thumbs.db", "desktop.ini", "CVS"};
    static const char *const endings[] = {"~",    ".bak",           ".orig",           ".rej",
                                          ".swp", ".tiled-session", ".code-workspace", ".zip"};
    for (size_t i = 0; i < MD_COUNT(names); i++)
        if (length == strlen(names[i]) && strncasecmp(step, names[i], length) == 0)
            return true;
    for (size_t i = 0; i < MD_COUNT(endings); i++)
        if (step_ends_with(step, length, endings[i]))
            return true;
    return step[0] == '.' || (step[0] == '#' && step[length - 1] == '#');
}

bool md_name_is_litter(const char *name)
{
    while (*name) {
        size_t length = strcspn(name, "/");
        if (step_is_litter(name, length))
            return true;
        name += length + (name[length] != '\0');
    }
    return false;
}
