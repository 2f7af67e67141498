/* The clips of all sounds, within one budget. */
#include "art/synth_stages.h"

#include <stdlib.h>

struct md_clips {
    int16_t *samples;
    float *powers;
    md_clip of[];
};

static uint32_t frames_within(const md_sound_def *sound, uint32_t longest)
{
    return md_min_u32(md_recipe_frames(sound), longest);
}

static uint64_t total_frames(const md_defs *defs, uint32_t longest)
{
    uint64_t total = 0;
    for (uint32_t i = 1; i < defs->count[MD_KIND_SOUND]; i++)
        total += frames_within(&defs->sounds[i], longest);
    return total;
}

/* The greatest length for any one clip at which all fit the budget. */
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

static bool render_all(md_clips *clips, const md_defs *defs, uint32_t longest)
{
    size_t total = total_frames(defs, longest);
    uint32_t count = defs->count[MD_KIND_SOUND];
    /* One over, since malloc(0) may give null. */
    clips->samples = malloc((2 * total + 1) * sizeof *clips->samples);
    clips->powers = malloc((total / MD_CLIP_STEP + count) * sizeof *clips->powers);
    md_synth_scratch *scratch = malloc(sizeof *scratch);
    bool room = clips->samples && clips->powers && scratch;

    int16_t *stereo = clips->samples;
    float *power = clips->powers;
    for (uint32_t i = 1; room && i < count; i++) {
        uint32_t frames = frames_within(&defs->sounds[i], longest);
        md_recipe_render(&defs->sounds[i], scratch, stereo, frames);
        measure_power(stereo, frames, power);
        clips->of[i] = (md_clip){stereo, frames, power};
        stereo += 2 * (size_t)frames;
        power += steps_in(frames);
    }
    free(scratch);
    return room;
}

md_clips *md_clips_create(const md_defs *defs, md_errors *warnings)
{
    uint32_t longest = longest_affordable(defs);
    if (longest < MD_SYNTH_LONGEST)
        warn_of_cut(defs, longest, warnings);
    md_clips *clips = calloc(1, sizeof *clips + defs->count[MD_KIND_SOUND] * sizeof *clips->of);
    if (clips && !render_all(clips, defs, longest)) {
        md_clips_destroy(clips);
        return NULL;
    }
    return clips;
}

void md_clips_destroy(md_clips *clips)
{
    if (!clips)
        return;
    free(clips->samples);
    free(clips->powers);
    free(clips);
}

const md_clip *md_clip_of(const md_clips *clips, md_ref sound)
{
    return &clips->of[sound];
}
