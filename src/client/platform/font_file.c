#include "client/platform/font_file.h"

#include "core/maths.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define FILE_NAME "Play-Bold.ttf"
#define DEBIAN_FOLDER "/usr/share/fonts/truetype/play"

static bool in_usual_folders(md_path *path)
{
    /* A relative one is under the home folder. */
    static const char *const folders[] = {
        DEBIAN_FOLDER,    "/usr/share/fonts/TTF", "/usr/local/share/fonts",
        "/Library/Fonts", ".local/share/fonts",   ".fonts",
        "Library/Fonts",
    };
    const char *home = md_system_variable("HOME");
    for (size_t i = 0; i < MD_COUNT(folders); i++) {
        if (folders[i][0] == '/')
            snprintf(path->text, sizeof path->text, "%s/" FILE_NAME, folders[i]);
        else if (home)
            snprintf(path->text, sizeof path->text, "%s/%s/" FILE_NAME, home, folders[i]);
        if (access(path->text, R_OK) == 0)
            return true;
    }
    return false;
}

/* fc-list, unlike fc-match, never offers another font in its place. */
static bool known_to_fontconfig(md_path *path)
{
    /* NOLINTNEXTLINE(cert-env33-c): the command is a constant */
    FILE *list = popen("fc-list --format '%{file}\\n' Play:style=Bold 2>/dev/null", "r");
    if (!list)
        return false;
    bool found = fgets(path->text, sizeof path->text, list) != NULL;
    pclose(list);
    path->text[strcspn(path->text, "\n")] = '\0';
    return found;
}

md_path md_font_file(void)
{
    md_path path = {""};
    if (in_usual_folders(&path) || known_to_fontconfig(&path))
        return path;
    return (md_path){DEBIAN_FOLDER "/" FILE_NAME};
}
