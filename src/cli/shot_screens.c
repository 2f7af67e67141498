/* madder shot --screen: pictures of the menus, with a bot's runs for their figures. */
#include "cli/picture.h"
#include "core/memory.h"

#include "cli/json.h"
#include "client/app/gallery.h"
#include "client/platform/png.h"
#include "client/play.h"
#include "core/nearest.h"

#include <stdlib.h>
#include <string.h>

#define MOST_SHOTS 64
#define FRAME_SECONDS 0.1
#define SETTLING_FRAMES 50 /* until all that moves as a screen opens has come to rest */

typedef struct {
    const md_screen *screen;
    uint32_t tab; /* from 1, or 0 if none was named */
} shot;

static void refuse(const char *name)
{
    md_nearest nearest = {.typed = name};
    for (uint32_t i = 0; md_gallery_screen(i); i++)
        md_nearest_offer(&nearest, md_gallery_screen(i)->name);
    md_cli_fail("--screen: unknown screen \"%s\"\n  Did you mean \"%s\"?", name, nearest.best);
}

/* Reads "all", or "NAME[:TAB]" with commas between. Returns how many there are, or 0 on failure. */
static uint32_t read_shots(const char *text, shot shots[MOST_SHOTS])
{
    uint32_t count = 0;
    for (; strcmp(text, "all") == 0 && md_gallery_screen(count); count++)
        shots[count] = (shot){md_gallery_screen(count), 0};
    for (bool more = !count; more && count < MOST_SHOTS; count++) {
        char name[64];
        size_t length = strcspn(text, ",");
        snprintf(name, sizeof name, "%.*s", (int)length, text);
        char *colon = strchr(name, ':');
        bool tabbed = colon && colon[1] >= '1' && colon[1] <= '9' && !colon[2];
        if (tabbed)
            *colon = '\0';
        shots[count] = (shot){md_gallery_find(name), tabbed ? (uint32_t)(colon[1] - '0') : 0};
        if (!shots[count].screen) {
            refuse(name);
            return 0;
        }
        more = text[length];
        text += length + 1;
    }
    return count;
}

/* Where there are several, "menus.png" becomes "menus-armoury-2.png". */
static md_path path_of(const char *out, shot which, uint32_t count)
{
    md_path path;
    if (count == 1) {
        snprintf(path.text, sizeof path.text, "%s", out);
        return path;
    }
    const char *dot = strrchr(out, '.');
    int stem = (int)(dot && !strchr(dot, '/') ? (size_t)(dot - out) : strlen(out));
    char tab[16] = "";
    if (which.tab)
        snprintf(tab, sizeof tab, "-%u", which.tab);
    snprintf(path.text, sizeof path.text, "%.*s-%s%s%s", stem, out, which.screen->name, tab,
             out + stem);
    return path;
}

static bool take(md_play *play, shot which, const char *path, md_errors *errors)
{
    md_app *app = md_play_app(play);
    if (!md_gallery_open(app, which.screen)) {
        md_error_at(errors, MD_COMMAND_LINE, "--screen: this run never came to \"%s\"",
                    which.screen->name);
        md_error_fix(errors, "Try another --mode or --seed.");
        return false;
    }
    for (uint32_t tab = 1; tab < which.tab; tab++) {
        md_app_signal(app, &(md_signal){.kind = MD_SIGNAL_PRESS, .key = MD_KEY_TAB});
        md_app_signal(app, &(md_signal){.kind = MD_SIGNAL_RELEASE, .key = MD_KEY_TAB});
    }
    for (uint32_t frame = 0; frame < SETTLING_FRAMES; frame++)
        md_play_blind_frame(play);
    md_window *window = md_play_window(play);
    if (!md_play_frame(play))
        return false;
    uint8_t *pixels = md_needed(md_window_read_pixels(window));
    bool saved = md_png_save(pixels, md_window_size(window), path, errors);
    free(pixels);
    return saved;
}

static void print_json(const char *out, const shot *shots, uint32_t count)
{
    md_cli_begin_answer();
    fputs("\"files\": [", stdout);
    for (uint32_t i = 0; i < count; i++) {
        fputs(i ? ", " : "", stdout);
        md_json_print_text(path_of(out, shots[i], count).text, stdout);
    }
    putchar(']');
}

md_exit md_cli_shoot_screens(const md_cli_game *game, const md_options *options)
{
    shot shots[MOST_SHOTS];
    uint32_t count = read_shots(options->screen, shots);
    if (!count)
        return MD_EXIT_USAGE;
    md_play_desc desc = {
        .app = {.defs = game->defs,
                .plan = {.setup = game->setup, .bot = options->bot},
                .transient = true},
        .size = {options->size.width, options->size.height},
        .quality = MD_SETTING_QUALITY_LOW + md_cli_quality_of(options),
        .offscreen = true,
        .frame_seconds = FRAME_SECONDS,
    };
    md_errors errors = {0};
    md_play *play = md_play_open(&desc, &errors);
    bool saved = play != NULL;
    if (play) {
        md_play_app(play)->settings.interface_scale = (float)options->scale / 100;
        md_gallery_furnish(md_play_app(play));
    }
    for (uint32_t i = 0; saved && i < count; i++) {
        md_path path = path_of(options->out, shots[i], count);
        saved = take(play, shots[i], path.text, &errors);
        if (saved && !options->json)
            printf("Screenshot: %s\n", path.text);
    }
    if (saved && options->json)
        print_json(options->out, shots, count);
    md_play_close(play);
    md_cli_tell(&errors);
    md_errors_free(&errors);
    return saved ? MD_EXIT_OK : MD_EXIT_FAILED;
}
