#include "client/platform/font_file.h"

#include "core/maths.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *debian_folder, *file_name;
    const char *pattern; /* fontconfig's name for it */
} font_source;

static const font_source own_font = {"/usr/share/fonts/truetype/play", "Play-Bold.ttf",
                                     "Play:style=Bold"};

static const font_source fallbacks[MD_FALLBACK_FONTS] = {
    /* Most alphabets. */
    {"/usr/share/fonts/truetype/dejavu", "DejaVuSans-Bold.ttf", "DejaVu Sans:style=Bold"},
    /* Chinese and Japanese, and then Korean. */
    {"/usr/share/fonts/truetype/droid", "DroidSansFallbackFull.ttf", "Droid Sans Fallback"},
    {"/usr/share/fonts-droid-fallback/truetype", "DroidSansFallback.ttf", "NanumGothic"},
    /* Emoji, in outline. */
    {"/usr/share/fonts/truetype/ancient-scripts", "Symbola_hint.ttf", "Symbola"},
};

static bool in_usual_folders(const font_source *font, md_path *path)
{
    /* A relative one is under the home folder. */
    const char *const folders[] = {
        font->debian_folder, "/usr/share/fonts/TTF", "/usr/local/share/fonts",
        "/Library/Fonts",    ".local/share/fonts",   ".fonts",
        "Library/Fonts",
    };
    const char *home = md_system_variable("HOME");
    for (size_t i = 0; i < MD_COUNT(folders); i++) {
        if (folders[i][0] == '/')
            snprintf(path->text, sizeof path->text, "%s/%s", folders[i], font->file_name);
        else if (home)
            snprintf(path->text, sizeof path->text, "%s/%s/%s", home, folders[i], font->file_name);
        if (access(path->text, R_OK) == 0)
            return true;
    }
    return false;
}

/* fc-list, unlike fc-match, never offers another font in its place. */
static bool known_to_fontconfig(const font_source *font, md_path *path)
{
    char command[128];
    snprintf(command, sizeof command, "fc-list --format '%%{file}\\n' '%s' 2>/dev/null",
             font->pattern);
    /* NOLINTNEXTLINE(cert-env33-c): the command is made of constants */
    FILE *list = popen(command, "r");
    if (!list)
        return false;
    bool found = fgets(path->text, sizeof path->text, list) != NULL;
    pclose(list);
    path->text[strcspn(path->text, "\n")] = '\0';
    return found;
}

static md_path find(const font_source *font)
{
    md_path path = {""};
    if (!in_usual_folders(font, &path) && !known_to_fontconfig(font, &path))
        snprintf(path.text, sizeof path.text, "%s/%s", font->debian_folder, font->file_name);
    return path;
}

md_path md_font_file(void)
{
    return find(&own_font);
}

md_path md_fallback_font_file(uint32_t index)
{
    return find(&fallbacks[index]);
}
