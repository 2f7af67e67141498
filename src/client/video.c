#include "client/video.h"

#include "client/audio/wav_file.h"
#include "client/platform/encoder.h"
#include "client/presenter.h"
#include "core/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Sound is mixed from this long before the first frame, for the music to find the fight. */
#define WARMING_TICKS (10 * MD_TICK_RATE)

typedef struct {
    const md_video_desc *desc;
    md_playback *playback;
    md_presenter presenter;
    md_audio *audio;
    md_encoder *encoder;
    md_wav_file sound;
} studio;

static void play_tick(studio *s, uint32_t tick)
{
    const md_world *world = md_playback_world(s->playback);
    md_playback_step(s->playback);
    md_presenter_observe(&s->presenter, world);
    if (tick + WARMING_TICKS < s->desc->from)
        return;
    float stereo[2 * MD_TICK_FRAMES];
    md_audio_hear(s->audio, world, md_view_events(world), md_presenter_ears(&s->presenter));
    md_audio_mix(s->audio, stereo, MD_TICK_FRAMES);
    if (tick >= s->desc->from)
        md_wav_file_write(&s->sound, stereo, MD_TICK_FRAMES);
}

static bool add_frame(studio *s)
{
    md_presenter_draw(&s->presenter, md_playback_world(s->playback));
    uint8_t *pixels = md_needed(md_window_read_pixels(s->presenter.window));
    bool added = md_encoder_add(s->encoder, pixels);
    free(pixels);
    return added;
}

static uint32_t film(studio *s)
{
    const md_video_desc *desc = s->desc;
    uint32_t frames = 0;
    s->presenter.options.replayed = true;
    md_presenter_reset(&s->presenter, md_playback_world(s->playback));
    md_audio_wait(s->audio);
    md_audio_set_music(s->audio, MD_MUSIC_RUN);
    for (uint32_t tick = 0; tick < desc->to && desc->progress(tick, desc->to); tick++) {
        play_tick(s, tick);
        if (tick < desc->from || (tick - desc->from) % desc->every != 0)
            continue;
        frames++;
        if (!add_frame(s))
            break;
    }
    desc->progress(desc->to, desc->to);
    return frames;
}

static uint32_t produce(studio *s, md_errors *errors)
{
    md_origin origin = {.file = s->desc->path};
    bool opened = md_wav_file_open(&s->sound, md_encoder_sound_path(s->encoder));
    uint32_t frames = opened ? film(s) : 0;
    if (!opened || !md_wav_file_close(&s->sound)) {
        md_error_at(errors, origin, "cannot write the video's sound: %s", strerror(errno));
        md_error_fix(errors, "Make room on the disk.");
        return 0;
    }
    if (frames == 0)
        md_error_at(errors, origin, "stopped before the first frame, so there is no video");
    return frames && md_encoder_finish(s->encoder, errors) ? frames : 0;
}

uint32_t md_video_make(md_playback *playback, const md_video_desc *desc, md_errors *errors)
{
    studio s = {desc, playback,
                .encoder = md_encoder_open(desc->path, desc->size, desc->every, errors)};
    md_window_desc frame = {.size = desc->size, .offscreen = true};
    md_window *window = s.encoder ? md_window_open(&frame, errors) : NULL;
    uint32_t frames = 0;
    if (window) {
        bool low = desc->adapts && md_window_is_software(window);
        md_presenter_desc shown = {.defs = md_view_run(md_playback_world(playback)).defs,
                                   .quality = low ? MD_QUALITY_LOW : desc->quality};
        s.audio = md_needed(md_audio_create(shown.defs, errors));
        if (md_presenter_open(&s.presenter, window, shown, errors))
            frames = produce(&s, errors);
        md_presenter_close(&s.presenter);
        md_audio_destroy(s.audio);
        md_window_close(window);
    }
    md_encoder_close(s.encoder);
    return frames;
}
