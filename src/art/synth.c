/* The clips of all sounds, within their budgets. */
#include "art/synth_file.h"
#include "art/synth_stages.h"
#include "art/twin.h"
#include "core/memory.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    md_clip clip; /* its frames are known from the start, and its samples once it is ready */
    uint32_t urgency;
    atomic_bool ready;
} entry;

struct md_clips {
    const md_defs *defs;
    md_synth_scratch *scratch; /* null once all are ready */
    entry of[];
};

static const md_sound_layer beep = {.wave = MD_WAVE_TRIANGLE,
                                    .volume = 1.0f,
                                    .attack = 0.005f,
                                    .decay = 0.15f,
                                    .pitch = 660.0f,
                                    .cutoff = 1000.0f,
                                    .resonance = 1.0f};
static const md_sound_def stand_in = {.id = "", .layers = {&beep, 1}, .volume = 0.2f};

static bool has_file(const md_sound_def *sound)
{
    return sound->file.name && sound->file.name[0];
}

static uint32_t frames_within(const md_sound_def *sound, uint32_t longest)
{
    return has_file(sound) ? 0 : md_min_u32(md_recipe_frames(sound), longest);
}

static uint64_t total_frames(const md_defs *defs, uint32_t longest)
{
    uint64_t total = 0;
    for (uint32_t i = 1; i < defs->count[MD_KIND_SOUND]; i++)
        total += frames_within(&defs->sounds[i], longest);
    return total;
}

/* The greatest length for any one recipe at which all fit the budget. */
static uint32_t longest_affordable(const md_defs *defs)
{
    uint32_t fits = 0;
    uint32_t fails = MD_SYNTH_LONGEST + 1;
    while (fails - fits > 1) {
        uint32_t middle = (fits + fails) / 2;
        if (total_frames(defs, middle) <= (uint64_t)MD_SYNTH_BUDGET * MD_SYNTH_RATE)
            fits = middle;
        else
            fails = middle;
    }
    return fits;
}

static void warn_of_cut(const md_defs *defs, uint32_t longest, md_errors *warnings)
{
    md_warning_at(warnings, (md_origin){0},
                  "the sounds last %.0f s in all, so each is cut to %.2f s",
                  (double)total_frames(defs, MD_SYNTH_LONGEST) / MD_SYNTH_RATE,
                  (double)longest / MD_SYNTH_RATE);
    md_error_fix(warnings, "Shorten or remove sounds until they last %d s or less.",
                 MD_SYNTH_BUDGET);
}

/* Takes the file's length from `*left`. 0, after a warning, if it cannot be used. */
static uint32_t frames_of_file(const md_sound_def *sound, uint32_t *left, md_errors *warnings)
{
    if (!sound->file.bytes)
        return 0; /* loading has warned */
    md_sound_file recording;
    const char *fault = md_sound_file_open(&sound->file, &recording);
    uint64_t frames = fault ? 0 : md_sound_file_length(&recording);
    if (!fault && frames > md_min_u32(*left, MD_FILE_SECONDS * MD_SYNTH_RATE))
        fault = "it is too long";
    if (!fault) {
        *left -= (uint32_t)frames;
        return (uint32_t)frames;
    }
    md_warning_at(warnings, (md_origin){sound->file.path, 0},
                  "sound \"%s\" cannot use this file: %s", sound->id, fault);
    md_error_fix(warnings,
                 "Save it as WAV or Ogg Vorbis, of up to %d s and %d s for all files. Until then a "
                 "beep stands in.",
                 MD_FILE_SECONDS, MD_FILE_BUDGET);
    return 0;
}

static void lay_out(md_clips *clips, md_errors *warnings)
{
    const md_defs *defs = clips->defs;
    uint32_t longest = longest_affordable(defs);
    if (longest < MD_SYNTH_LONGEST)
        warn_of_cut(defs, longest, warnings);
    uint32_t left = MD_FILE_BUDGET * MD_SYNTH_RATE;
    for (uint32_t i = 1; i < defs->count[MD_KIND_SOUND]; i++) {
        const md_sound_def *sound = &defs->sounds[i];
        md_clip *clip = &clips->of[i].clip;
        clip->frames = has_file(sound) ? frames_of_file(sound, &left, warnings)
                                       : frames_within(sound, longest);
        clip->stand_in = has_file(sound) && clip->frames == 0;
        if (clip->stand_in)
            clip->frames = md_recipe_frames(&stand_in);
    }
}

/* What the menu plays comes first, then effects by their priority, and long files last. */
static void rank(md_clips *clips)
{
    const md_defs *defs = clips->defs;
    const uint32_t first = MD_SOUND_PRIORITIES + 1;
    for (uint32_t i = 1; i < defs->count[MD_KIND_SOUND]; i++)
        clips->of[i].urgency =
            defs->sounds[i].role ? first : (uint32_t)defs->sounds[i].priority + 1;
    for (uint32_t i = 1; i < defs->count[MD_KIND_MUSIC]; i++) {
        const md_music_def *music = &defs->music[i];
        for (uint32_t layer = 0; music->role == MD_PIECE_MENU && layer < music->layers.count;
             layer++)
            clips->of[music->layers.items[layer].sound].urgency = first;
    }
    for (uint32_t i = 1; i < defs->count[MD_KIND_SOUND]; i++)
        if (clips->of[i].clip.frames > MD_SYNTH_LONGEST)
            clips->of[i].urgency = 0;
}

md_clips *md_clips_create(const md_defs *defs, md_errors *warnings)
{
    md_clips *clips = calloc(1, sizeof *clips + defs->count[MD_KIND_SOUND] * sizeof *clips->of);
    if (!clips)
        return NULL;
    clips->defs = defs;
    clips->scratch = malloc(sizeof *clips->scratch);
    if (!clips->scratch) {
        free(clips);
        return NULL;
    }
    clips->of[0].ready = true;
    lay_out(clips, warnings);
    rank(clips);
    return clips;
}

void md_clips_destroy(md_clips *clips)
{
    if (!clips)
        return;
    for (uint32_t i = 1; i < clips->defs->count[MD_KIND_SOUND]; i++) {
        free((void *)clips->of[i].clip.stereo);
        free((void *)clips->of[i].clip.power);
    }
    free(clips->scratch);
    free(clips);
}

void md_clips_inherit(md_clips *clips, md_clips *old)
{
    for (uint32_t i = 1; i < clips->defs->count[MD_KIND_SOUND]; i++) {
        md_ref twin = md_twin_of(clips->defs, MD_KIND_SOUND, (md_ref)i, old->defs);
        entry *ours = &clips->of[i], *theirs = &old->of[twin];
        /* The budgets may cut a sound short, or leave it out, in only one of the two. */
        if (!twin || ours->ready || !theirs->ready || ours->clip.frames != theirs->clip.frames ||
            ours->clip.stand_in != theirs->clip.stand_in)
            continue;
        ours->clip = theirs->clip;
        ours->ready = true;
        theirs->clip = (md_clip){0};
    }
}

void md_sounds_check(const md_defs *defs, md_errors *warnings)
{
    md_clips *clips = md_needed(md_clips_create(defs, warnings));
    md_clips_destroy(clips);
}

static uint32_t steps_in(uint32_t frames)
{
    return (frames + MD_CLIP_STEP - 1) / MD_CLIP_STEP;
}

static void measure_power(const int16_t *stereo, uint32_t frames, float *power)
{
    float greatest = 0.0f;
    for (uint32_t step = steps_in(frames); step-- > 0;) {
        uint32_t end = 2 * md_min_u32((step + 1) * MD_CLIP_STEP, frames);
        int64_t sum = 0;
        for (uint32_t i = 2 * step * MD_CLIP_STEP; i < end; i++)
            sum += (int64_t)stereo[i] * stereo[i];
        greatest = md_max(greatest, (float)sum / (2 * MD_CLIP_STEP * MD_CLIP_FULL * MD_CLIP_FULL));
        power[step] = greatest;
    }
}

/* With no memory for it, the clip is left empty. */
static void render(const md_sound_def *sound, md_synth_scratch *scratch, md_clip *clip)
{
    /* One over, since calloc() may give null for none. */
    int16_t *stereo = calloc(2 * (size_t)clip->frames + 1, sizeof *stereo);
    float *power = calloc(steps_in(clip->frames) + 1, sizeof *power);
    clip->stereo = stereo;
    clip->power = power;
    if (!stereo || !power) {
        clip->frames = 0;
        return;
    }
    if (clip->stand_in || !has_file(sound))
        md_recipe_render(clip->stand_in ? &stand_in : sound, scratch, stereo, clip->frames);
    else
        md_sound_file_render(&sound->file, sound->volume, stereo, clip->frames);
    measure_power(stereo, clip->frames, power);
}

void md_clips_render(md_clips *clips, md_ref sound)
{
    if (!clips->of[sound].ready)
        render(&clips->defs->sounds[sound], clips->scratch, &clips->of[sound].clip);
    clips->of[sound].ready = true;
}

bool md_clips_render_next(md_clips *clips)
{
    uint32_t next = 0;
    for (uint32_t i = 1; i < clips->defs->count[MD_KIND_SOUND]; i++)
        if (!clips->of[i].ready && (!next || clips->of[i].urgency > clips->of[next].urgency))
            next = i;
    if (!next) {
        free(clips->scratch);
        clips->scratch = NULL;
        return false;
    }
    md_clips_render(clips, (md_ref)next);
    return true;
}

bool md_clip_is_ready(const md_clips *clips, md_ref sound)
{
    return clips->of[sound].ready;
}

const md_clip *md_clip_of(const md_clips *clips, md_ref sound)
{
    return &clips->of[md_clip_is_ready(clips, sound) ? sound : 0].clip;
}
