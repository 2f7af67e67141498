#include "client/play.h"

#include "client/app/governor.h"
#include "client/app/online.h"
#include "client/dev/dev.h"
#include "client/input/preferences.h"
#include "client/platform/speaker.h"
#include "client/platform/system.h"
#include "client/presenter.h"
#include "client/screens/screens.h"
#include "client/ui/projection.h"
#include "client/watch.h"
#include "core/memory.h"
#include "core/utf8.h"

#include <inttypes.h>
#include <stdlib.h>

struct md_play {
    md_play_desc desc;
    md_errors *errors;
    md_app *app;
    md_window *window;
    md_presenter presenter;
    md_speaker speaker;

    md_governor governor;
    bool adapts;              /* the governor may lower the quality */
    uint32_t quality_setting; /* as the settings had it when it was last applied */
    md_display display;       /* likewise */
    uint32_t match_shown;     /* by md_app.match_count */
    uint32_t jump_shown;      /* by md_app.jump_count */
    bool resetting;           /* the presenter is taking up a match */

    double clock;       /* the sum of the frames, where each counts as `frame_seconds` */
    double frame_start; /* in md_system_seconds() */
    double elapsed;     /* the length of the last frame */
    double ticking;     /* the part of that spent on ticks */
};

static bool is_online_run(const md_app *app)
{
    return app->match && app->match->session;
}

static void show_baking(md_presenter *presenter, float done)
{
    const md_play *play = presenter->desc.user;
    /* A scene that is being reset holds a world, which the start of a game must not replace. */
    if (!play->resetting || is_online_run(play->app))
        md_online_advance(play->app, md_system_seconds(), NULL);
    md_window_keep_alive(presenter->window);
    md_draw_loading(md_painter_begin(presenter->painter, md_presenter_pixels(presenter)), done,
                    "Preparing the sprites");
    md_painter_finish(presenter->painter);
    md_window_present(presenter->window);
}

static void remark_on_quality(md_play *play, const char *text)
{
    fprintf(stderr, "madder: %s\n  Choose for yourself in the options, or with --quality.\n", text);
    md_toast(&play->app->toasts, "%s", text);
}

static void choose_quality(md_play *play, uint32_t setting)
{
    play->adapts = setting == MD_SETTING_QUALITY_AUTO;
    play->governor = (md_governor){
        .quality = play->adapts ? MD_QUALITY_HIGH : (md_quality)(setting - MD_SETTING_QUALITY_LOW),
        .refresh = md_window_refresh_seconds(play->window),
    };
    if (play->adapts && md_window_is_software(play->window)) {
        play->governor.quality = MD_QUALITY_LOW;
        remark_on_quality(play, "No graphics card is in use, so the picture is at low quality.");
    }
}

static void adapt_quality(md_play *play, double drawing)
{
    if (play->adapts && md_governor_observe(&play->governor, drawing))
        remark_on_quality(play, play->governor.quality == MD_QUALITY_LOW
                                    ? "Frames are slow, so the picture is now at low quality."
                                    : "Frames are slow, so the picture is now at medium quality.");
}

static const md_defs *defs_shown(const md_app *app)
{
    return app->viewer ? app->viewer->defs : app->defs;
}

static bool shows_own_run(const md_app *app)
{
    return md_app_in_run(app) && !app->viewer;
}

/* Makes all that borrows the definitions. */
static bool open_media(md_play *play)
{
    md_app *app = play->app;
    /* With nobody watching, sprites are baked as they are needed. */
    md_presenter_desc shown = {.defs = defs_shown(app),
                               .quality = play->governor.quality,
                               .progress = play->desc.frame_seconds == 0 ? show_baking : NULL,
                               .user = play};
    uint32_t told = play->errors->kept;
    play->speaker.audio = md_needed(md_audio_create(shown.defs, play->errors));
    if (!md_presenter_open(&play->presenter, play->window, shown, play->errors))
        return false;
    md_toast_problems(&app->toasts, play->errors, told);
    app->scene = play->presenter.scene;
    app->canvas = md_painter_begin(play->presenter.painter, md_presenter_pixels(&play->presenter));
    return true;
}

static void close_media(md_play *play)
{
    md_speaker_close(&play->speaker);
    md_audio_destroy(play->speaker.audio);
    md_presenter_close(&play->presenter);
}

/* What was pressed during a wait was not meant for the screen that ends it. */
static void drop_presses(md_play *play)
{
    md_signal signal;
    while (md_window_poll(play->window, &signal))
        if (signal.kind != MD_SIGNAL_PRESS && signal.kind != MD_SIGNAL_REPEAT)
            md_app_signal(play->app, &signal);
}

static bool open_window(md_play *play)
{
    const md_play_desc *desc = &play->desc;
    play->display = md_display_of(&play->app->settings);
    md_window_desc window = {
        .size = desc->size.width ? desc->size : play->display.size,
        .mode = desc->size.width ? MD_DISPLAY_WINDOW : play->display.mode,
        .unsynced = !play->display.vsync,
        .offscreen = desc->offscreen,
    };
    play->window = md_window_open(&window, play->errors);
    if (!play->window)
        return false;
    play->app->sizes = md_window_sizes(play->window, window.mode);
    play->quality_setting = play->app->settings.quality;
    choose_quality(play, desc->quality ? desc->quality : play->quality_setting);
    return true;
}

md_play *md_play_open(const md_play_desc *desc, md_errors *errors)
{
    md_play *play = md_zeroed(sizeof *play);
    *play = (md_play){.desc = *desc, .errors = errors, .app = md_app_create(&desc->app)};
    if (!open_window(play) || !open_media(play)) {
        md_play_close(play);
        return NULL;
    }
    md_app_start(play->app);
    drop_presses(play);
    play->frame_start = md_system_seconds();
    return play;
}

void md_play_close(md_play *play)
{
    if (!play)
        return;
    close_media(play);
    md_app_destroy(play->app);
    md_window_close(play->window);
    free(play);
}

md_app *md_play_app(md_play *play)
{
    return play->app;
}

md_window *md_play_window(md_play *play)
{
    return play->window;
}

/* False if the media are lost. */
static bool change_media(md_play *play, const md_defs *defs)
{
    uint32_t told = play->errors->kept;
    md_speaker_close(&play->speaker);
    play->speaker =
        (md_speaker){.audio = md_needed(md_audio_replace(play->speaker.audio, defs, play->errors))};
    play->match_shown = play->app->match_count - 1;
    if (!md_presenter_set_defs(&play->presenter, defs, play->errors))
        return false;
    md_toast_problems(&play->app->toasts, play->errors, told);
    play->frame_start = md_system_seconds();
    return true;
}

/* The window is touched only when its settings change, so a size that it was dragged to stays. */
static void follow_display(md_play *play)
{
    md_display wanted = md_display_of(&play->app->settings), was = play->display;
    bool resized = wanted.size.width != was.size.width || wanted.size.height != was.size.height;
    if (!resized && wanted.mode == was.mode && wanted.vsync == was.vsync)
        return;
    md_display display = md_window_display(play->window);
    display.vsync = wanted.vsync;
    if (wanted.mode != was.mode)
        display.mode = wanted.mode;
    if (resized || display.mode == MD_DISPLAY_EXCLUSIVE)
        display.size = wanted.size;
    md_window_set_display(play->window, display);
    play->display = wanted;
    play->app->sizes = md_window_sizes(play->window, display.mode);
    play->governor.refresh = md_window_refresh_seconds(play->window);
}

static void follow_settings(md_play *play)
{
    const md_settings *settings = &play->app->settings;
    follow_display(play);
    if (settings->quality != play->quality_setting)
        choose_quality(play, settings->quality);
    play->quality_setting = settings->quality;
    md_scene_set_quality(play->presenter.scene, play->governor.quality);
    play->presenter.options = (md_presenter_options){
        .scene = {.gore = (md_gore)settings->gore,
                  .flashes = settings->flashes,
                  .colour_blind = settings->colour_blind},
        .shake = md_app_in_run(play->app) || play->app->viewer ? settings->shake : 0,
        .lead = md_app_in_run(play->app) || play->app->viewer ? settings->camera_lead : 0,
        .replayed = play->app->viewer != NULL,
        .hints = play->app->run_count == 1,
    };
    play->presenter.seats = shows_own_run(play->app) ? &play->app->seats : NULL;
    play->presenter.lobby = is_online_run(play->app) ? &play->app->online->lobby : NULL;
    md_audio_set_volumes(
        play->speaker.audio,
        (md_volumes){settings->master_volume, settings->effects_volume, settings->music_volume});
}

static void follow_jump(md_play *play)
{
    const md_world *world = md_app_world(play->app);
    if (!world || play->jump_shown == play->app->jump_count)
        return;
    play->jump_shown = play->app->jump_count;
    md_audio_jump(play->speaker.audio);
    md_presenter_jump(&play->presenter, world);
}

static void follow_match(md_play *play)
{
    const md_world *world = md_app_world(play->app);
    if (!world || play->match_shown == play->app->match_count)
        return;
    play->match_shown = play->app->match_count;
    md_audio_reset(play->speaker.audio);
    play->resetting = true;
    md_presenter_reset(&play->presenter, world);
    play->resetting = false;
    /* The first picture makes the ground and compiles shaders: time that is not the run's. */
    md_presenter_draw_world(&play->presenter, world, 1);
    md_window_finish_drawing(play->window);
    play->frame_start = md_system_seconds();
    play->ticking = 0;
}

/* Brings picture and sound in line with the app. False if they are lost. */
static bool follow(md_play *play)
{
    /* An online game goes on while sprites are baked, and may change the definitions again. */
    while (play->presenter.desc.defs != defs_shown(play->app))
        if (!change_media(play, defs_shown(play->app)))
            return false;
    md_app_free_retired(play->app);
    follow_settings(play);
    follow_match(play);
    follow_jump(play);
    if (play->app->dev && play->app->match)
        play->app->dev->view = md_presenter_view(&play->presenter);
    return true;
}

static md_vec pointer_in_world(void *user)
{
    const md_play *play = user;
    md_scene_view view = md_presenter_view(&play->presenter);
    md_vec pointer = play->app->seats.pointer, pixels = md_presenter_pixels(&play->presenter);
    return md_to_world(&view, (md_vec){pointer.x * pixels.x, pointer.y * pixels.y});
}

static void show_tick(void *user, const md_world *world, const md_tidings *tidings)
{
    md_play *play = user;
    md_presenter_tell(&play->presenter, world, tidings);
    md_audio_hear(play->speaker.audio, world, tidings->events, md_presenter_ears(&play->presenter));
}

static void tick(md_play *play)
{
    md_app_tick(play->app, pointer_in_world(play));
    const md_world *world = md_match_world(play->app->match);
    md_tidings tidings = md_tidings_of(world);
    show_tick(play, world, &tidings);
}

/* False if the media are lost. */
static bool advance_online(md_play *play, bool timed)
{
    double start = md_system_seconds();
    play->clock += play->elapsed;
    md_online_advance(play->app, timed ? start : play->clock,
                      &(md_audience){play, pointer_in_world, show_tick});
    play->ticking += timed ? md_system_seconds() - start : 0;
    return follow(play);
}

static bool advance(md_play *play)
{
    bool timed = play->desc.frame_seconds == 0;
    double now = md_system_seconds();
    play->elapsed = timed ? now - play->frame_start : play->desc.frame_seconds;
    play->frame_start = now;
    double drawing = play->elapsed - play->ticking;
    md_app_begin_frame(play->app, play->elapsed, drawing);
    if (!follow(play))
        return false;
    md_viewer *viewer = play->app->viewer;
    if (md_app_is_fighting(play->app) || (viewer && md_viewer_is_playing(viewer)))
        adapt_quality(play, drawing);
    play->ticking =
        viewer ? md_watch_advance(viewer, &play->presenter, play->speaker.audio, timed) : 0;
    while (md_app_take_tick(play->app, play->ticking)) {
        tick(play);
        play->ticking = timed ? md_system_seconds() - play->frame_start : 0;
    }
    return !play->app->online || advance_online(play, timed);
}

static void draw_hud(const md_play *play, md_canvas *canvas, md_hud *hud)
{
    const md_match *match = play->app->match;
    hud->run = match->standing;
    md_canvas_zoom(canvas, play->app->settings.interface_scale);
    md_hud_draw(canvas, hud);
    md_hud_lead_in(canvas, hud, md_pace_lead_in_left(&match->pace));
    float speed = md_pace_speed(&match->pace);
    if (speed < 1) {
        char text[80];
        snprintf(text, sizeof text, "The computer cannot keep up: running at %d%% speed.",
                 5 * md_to_int(speed * 20));
        md_hud_remark(canvas, hud, text);
    }
}

static void draw(md_play *play)
{
    md_app *app = play->app;
    md_presenter *presenter = &play->presenter;
    md_canvas *canvas = md_painter_begin(presenter->painter, md_presenter_pixels(presenter));
    if (app->viewer) {
        md_watch_draw(app->viewer, presenter, canvas, app->settings.interface_scale);
    } else if (app->match && app->top->screen != &md_screen_joining) {
        md_hud hud = md_presenter_draw_world(presenter, md_match_world(app->match),
                                             md_match_alpha(app->match));
        if (app->dev) {
            app->dev->view = hud.desc.view;
            md_dev_draw_overlays(app, canvas);
        }
        if (md_app_is_fighting(app))
            draw_hud(play, canvas, &hud);
    }
    md_app_draw(app, canvas, (float)play->elapsed);
    md_painter_finish(presenter->painter);
}

/* Brings the title, the pointer and the pads in line with the screen that is open. */
static void dress_window(md_play *play)
{
    const md_app *app = play->app;
    char title[128];
    int length = snprintf(title, sizeof title, "Madder - %.64s", app->top->screen->caption);
    if (shows_own_run(app))
        snprintf(title + length, sizeof title - (size_t)length, " - seed %" PRIu64,
                 app->match->standing.seed);
    md_window_set_title(play->window, title);
    md_window_capture_pointer(play->window, md_app_is_fighting(app));
    md_window_take_text(play->window, app->seats.context == MD_CONTEXT_TYPING ||
                                          app->seats.context == MD_CONTEXT_NAME);
    for (uint32_t pad = 0; pad < MD_MAX_PADS; pad++)
        md_window_rumble(play->window, pad, md_seats_rumble(&app->seats, pad));
}

static md_music_use music_of(const md_app *app)
{
    if (app->viewer)
        return MD_MUSIC_RUN;
    if (!md_app_in_run(app))
        return MD_MUSIC_MENU;
    return md_match_has_ended(app->match) || (app->online && app->match->settled) ? MD_MUSIC_RESULTS
                                                                                  : MD_MUSIC_RUN;
}

static void sound_off(md_play *play)
{
    md_app *app = play->app;
    md_audio *audio = play->speaker.audio;
    for (uint32_t role = 0; role < MD_SOUND_ROLES; role++)
        if (app->ui.sounds >> role & 1)
            md_audio_play(audio, (md_sound_role)role);
    app->ui.sounds = 0;
    md_audio_set_music(audio, music_of(app));
    bool going = app->viewer ? !app->viewer->paused
                             : md_app_is_fighting(app) || app->online ||
                                   app->top->screen == &md_screen_perks;
    md_audio_pause(audio, music_of(app) == MD_MUSIC_RUN && !going);
    if (!play->desc.offscreen)
        md_speaker_maintain(&play->speaker);
}

static void tend_clipboard(md_play *play)
{
    md_app *app = play->app;
    if (app->clipboard.copied[0])
        md_window_copy(play->window, app->clipboard.copied);
    char *text = app->clipboard.paste ? md_window_paste(play->window) : NULL;
    const char *next = text ? text : "";
    for (uint32_t i = 0; i < MD_SETTING_TEXT_SIZE && *next; i++) {
        uint32_t letter = md_utf8_next(&next);
        if (letter >= ' ')
            md_app_signal(app, &(md_signal){.kind = MD_SIGNAL_TEXT, .letter = letter});
    }
    free(text);
    app->clipboard.copied[0] = '\0';
    app->clipboard.paste = false;
}

static bool update(md_play *play)
{
    md_app *app = play->app;
    md_signal signal;
    while (!app->quitting && !md_app_needs_reload(app) && md_window_poll(play->window, &signal)) {
        md_app_signal(app, &signal);
        tend_clipboard(play);
    }
    if (app->quitting)
        return false;
    if (md_app_needs_reload(app))
        md_app_reload(app);
    if (!follow(play) || !advance(play))
        return false;
    sound_off(play);
    return true;
}

bool md_play_blind_frame(md_play *play)
{
    if (!update(play))
        return false;
    md_presenter *presenter = &play->presenter;
    md_app_draw(play->app, md_painter_begin(presenter->painter, md_presenter_pixels(presenter)),
                (float)play->elapsed);
    dress_window(play);
    return true;
}

bool md_play_frame(md_play *play)
{
    if (!update(play))
        return false;
    draw(play);
    if (!play->desc.offscreen)
        md_window_present(play->window);
    dress_window(play);
    /* Where presenting does not wait for the screen, this spares the processor. */
    if (play->desc.frame_seconds == 0)
        md_system_sleep(play->frame_start + play->governor.refresh / 2 - md_system_seconds());
    return true;
}
