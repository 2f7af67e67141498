#include "client/audio/harmony.h"

#include "core/maths.h"

#define OCTAVE 12

static md_music_step chord_at(const char *chords, double bars)
{
    uint32_t number = (uint32_t)bars;
    md_music_bar bar = md_bar_of(chords, number);
    /* The margin is for a note that falls just on a change of chord. */
    uint32_t place = md_min_u32((uint32_t)((bars - number) * bar.count + 1e-6) + 1, bar.count);
    for (;;) {
        while (place > 0)
            if (bar.steps[--place].kind == MD_STEP_NOTE)
                return bar.steps[place];
        if (number == 0)
            return (md_music_step){0};
        bar = md_bar_of(chords, --number);
        place = bar.count;
    }
}

md_harmony md_harmony_at(const md_music_def *music, const md_music_section *section, double bars)
{
    static const int32_t minor[] = {0, 2, 3, 5, 7, 8, 10};
    md_wholes scale = section->scale.count ? section->scale : music->scale;
    return (md_harmony){.scale = scale.count ? scale : (md_wholes){minor, MD_COUNT(minor)},
                        .key = music->key + section->transpose,
                        .chord = chord_at(section->chords, bars)};
}

int32_t md_pitch_of(const md_harmony *harmony, const md_music_layer *layer, md_music_step step,
                    uint32_t voice)
{
    if (step.kind != MD_STEP_NOTE)
        return layer->transpose;
    md_music_step root = layer->follows == MD_FOLLOWS_CHORD ? harmony->chord : (md_music_step){0};
    int32_t degree = root.degree + step.degree;
    if (layer->stack.count)
        degree += layer->stack.items[voice] - 1;
    int32_t notes = (int32_t)harmony->scale.count;
    int32_t pitch = harmony->key + harmony->scale.items[degree % notes] + root.semitones +
                    step.semitones + OCTAVE * (degree / notes + root.octaves + step.octaves);
    if (layer->fold)
        pitch = (pitch % OCTAVE + OCTAVE + OCTAVE / 2) % OCTAVE - OCTAVE / 2;
    return pitch + layer->transpose;
}
