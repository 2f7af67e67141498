#include "audio/listening.h"

#include "core/bytes.h"

#include <math.h>
#include <stdlib.h>

#define WINDOW_SAMPLES (2 * MD_AUDIO_RATE / 10)

md_clips *clips_of(const fixture *f)
{
    md_errors warnings = {0};
    md_clips *clips = md_clips_create(f->defs, &warnings);
    assert_non_null(clips);
    assert_int_equal(warnings.warnings, 0);
    while (md_clips_render_next(clips))
        continue;
    return clips;
}

md_audio *audio_of(const fixture *f)
{
    md_errors warnings = {0};
    md_audio *audio = md_audio_create(f->defs, &warnings);
    assert_non_null(audio);
    assert_int_equal(warnings.warnings, 0);
    md_audio_wait(audio);
    return audio;
}

static size_t samples_in(recording tape)
{
    return 2 * (size_t)tape.frames;
}

float *record_more(recording *tape, uint32_t frames)
{
    size_t start = samples_in(*tape);
    tape->frames += frames;
    float *grown = realloc(tape->stereo, (samples_in(*tape) + 1) * sizeof *grown);
    if (!grown)
        abort();
    tape->stereo = grown;
    return grown + start;
}

recording record_clip(const md_clip *clip)
{
    recording tape = {0};
    float *stereo = record_more(&tape, clip->frames);
    for (size_t i = 0; i < samples_in(tape); i++)
        stereo[i] = (float)clip->stereo[i] / MD_CLIP_FULL;
    return tape;
}

void record_ticks(recording *tape, fixture *f, md_audio *audio, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        fixture_run(f, 1);
        md_vec at = fixture_body(f, fixture_player(f, 0)).position;
        md_audio_hear(audio, f->world, md_view_events(f->world), (md_ears){at, MD_USUAL_VIEW});
        md_audio_mix(audio, record_more(tape, MD_TICK_FRAMES), MD_TICK_FRAMES);
    }
}

recording record_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    uint8_t header[44] = {0};
    assert_true(file && fread(header, sizeof header, 1, file) == 1);
    recording tape = {0};
    float *stereo = record_more(&tape, (uint32_t)md_little_endian(header + 40, 4) / 4);
    for (size_t i = 0; i < samples_in(tape); i++) {
        uint8_t bytes[2];
        bytes[0] = (uint8_t)getc_unlocked(file);
        bytes[1] = (uint8_t)getc_unlocked(file);
        stereo[i] = (int16_t)md_little_endian(bytes, 2) / MD_CLIP_FULL;
    }
    assert_true(!feof(file) && getc(file) == EOF);
    fclose(file);
    return tape;
}

recording excerpt(recording tape, float from, float to)
{
    uint32_t start = (uint32_t)(from * MD_AUDIO_RATE);
    uint32_t end = (uint32_t)(to * MD_AUDIO_RATE);
    assert_in_range(end, start + 1, tape.frames);
    return (recording){tape.stereo + 2 * (size_t)start, end - start};
}

float peak_of(recording tape)
{
    float peak = 0.0f;
    for (size_t i = 0; i < samples_in(tape); i++) {
        if (isnan(tape.stereo[i]))
            return NAN;
        peak = md_max(peak, md_abs(tape.stereo[i]));
    }
    return peak;
}

float offset_of(recording tape)
{
    double sum = 0.0;
    for (size_t i = 0; i < samples_in(tape); i++)
        sum += tape.stereo[i];
    return (float)(sum / (double)samples_in(tape));
}

float steepest_of(recording tape)
{
    float steepest = 0.0f;
    for (size_t i = 2; i < samples_in(tape); i++)
        steepest = md_max(steepest, md_abs(tape.stereo[i] - tape.stereo[i - 2]));
    return steepest;
}

static float decibels(double ratio)
{
    return (float)(10.0 * log10(ratio + 1e-12));
}

float loudness_of(recording tape)
{
    double sum = 0.0;
    double most = 0.0;
    for (size_t i = 0; i < samples_in(tape); i++) {
        double leaving = i < WINDOW_SAMPLES ? 0.0 : tape.stereo[i - WINDOW_SAMPLES];
        sum += (double)tape.stereo[i] * tape.stereo[i] - leaving * leaving;
        most = fmax(most, sum);
    }
    return decibels(most / (0.2 * MD_AUDIO_RATE));
}

float level_of(recording tape)
{
    double sum = 0.0;
    for (size_t i = 0; i < samples_in(tape); i++)
        sum += (double)tape.stereo[i] * tape.stereo[i];
    return decibels(sum / (double)samples_in(tape));
}

float level_at(recording tape, double hertz)
{
    double along = 0.0;
    double across = 0.0;
    for (size_t i = 0; i < tape.frames; i++) {
        double window = 1.0 - cos(2.0 * M_PI * (double)i / tape.frames);
        double angle = 2.0 * M_PI * hertz * (double)i / MD_AUDIO_RATE;
        along += window * tape.stereo[2 * i] * cos(angle) / tape.frames;
        across += window * tape.stereo[2 * i] * sin(angle) / tape.frames;
    }
    return decibels(2.0 * (along * along + across * across));
}

float balance_of(recording tape)
{
    double energy[2] = {0};
    for (size_t i = 0; i < samples_in(tape); i++)
        energy[i % 2] += (double)tape.stereo[i] * tape.stereo[i];
    return decibels(energy[1] / energy[0]);
}

float frequency_of(recording tape)
{
    uint32_t rises = 0;
    for (size_t i = 2; i < samples_in(tape); i += 2)
        rises += tape.stereo[i - 2] < 0.0f && tape.stereo[i] >= 0.0f;
    return (float)rises * MD_AUDIO_RATE / (float)tape.frames;
}
