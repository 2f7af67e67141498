#include "client/audio/sequencer.h"

#include "client/audio/harmony.h"
#include "core/maths.h"

#include <string.h>

#define SLACK 0.07f        /* how far the intensity must fall before any layer leaves */
#define STEEPEST_FALL 0.1f /* in one bar, so that layers leave one by one */
#define CHANGE_FADE 1.2f   /* seconds */
#define END_FADE 0.25f
#define ECHO_BEATS 0.75f
#define UNEVENNESS 0.12f /* of a note's strength: no player is a machine */
#define CHORD_SPREAD 0.55f
#define FARTHEST_PITCH 60.0f /* semitones */

static const md_music_section only_section = {.name = "", .chords = "1|1|1|1"};

static uint32_t form_length(const md_music_def *music)
{
    return music->form.count ? music->form.count : music->sections.count;
}

static const md_music_section *section_at(const md_music_def *music, uint32_t place)
{
    if (music->sections.count == 0)
        return &only_section;
    if (music->form.count)
        place = md_music_find_section(music, music->form.items[place]);
    return &music->sections.items[place];
}

static double bar_frames(const md_music_def *music)
{
    return 60.0 * MD_SYNTH_RATE * music->beats / (double)music->tempo;
}

float md_music_seconds(const md_music_def *music)
{
    uint32_t bars = 0;
    for (uint32_t place = 0; place < form_length(music); place++)
        bars += md_bar_count(section_at(music, place)->chords);
    return (float)(bars * bar_frames(music) / MD_SYNTH_RATE);
}

void md_sequencer_open(md_sequencer *sequencer, const md_defs *defs, const md_clips *clips)
{
    memset(sequencer, 0, sizeof *sequencer);
    sequencer->defs = defs;
    sequencer->clips = clips;
    md_band_open(&sequencer->band);
}

static bool is_ready(const md_sequencer *s, const md_music_def *music)
{
    for (uint32_t i = 0; i < music->layers.count; i++)
        if (!md_clip_is_ready(s->clips, music->layers.items[i].sound))
            return false;
    return true;
}

static void begin_piece(md_sequencer *s)
{
    const md_refs *pieces = s->wish.pieces;
    if (!pieces || pieces->count == 0)
        return;
    const md_music_def *music =
        &s->defs->music[pieces->items[(s->wish.first + s->turn) % pieces->count]];
    if (!is_ready(s, music))
        return;
    s->music = music;
    s->turn++;
    s->section = NULL;
    s->next_section = s->section_start = s->next_bar = 0;
    s->now = 0.0;
    memset(s->parts, 0, sizeof s->parts);
    md_band_set_echo(&s->band, ECHO_BEATS * 60.0f / music->tempo);
}

static void end_piece(md_sequencer *s)
{
    for (uint32_t i = 0; s->music && i < s->music->layers.count; i++)
        md_band_release(&s->band, &s->music->layers.items[i], 0);
    s->music = NULL;
}

/* Of a time in this block. */
static uint32_t delay_until(const md_sequencer *s, double time)
{
    double frames = (time - s->now) * bar_frames(s->music);
    return frames > 0.0 ? md_min_u32((uint32_t)frames, MD_BLOCK_FRAMES - 1) : 0;
}

static md_band_note note_of(const md_sequencer *s, const md_music_layer *layer, double time)
{
    return (md_band_note){.clip = md_clip_of(s->clips, layer->sound),
                          .layer = layer,
                          .gain = s->music->volume * layer->volume,
                          .pan = layer->pan,
                          .speed = 1.0f,
                          .delay = delay_until(s, time)};
}

static void play_step(md_sequencer *s, const md_music_layer *layer, md_music_step step, double time)
{
    if (step.kind == MD_STEP_HOLD)
        return;
    md_band_release(&s->band, layer, delay_until(s, time));
    if (step.kind == MD_STEP_REST || (step.sometimes && md_rng_chance(&s->rng, 0.5f)))
        return;
    double into_section = time > s->section_start ? time - s->section_start : 0.0;
    md_harmony harmony = md_harmony_at(s->music, s->section, into_section);
    uint32_t voices = step.kind == MD_STEP_NOTE ? md_max_u32(layer->stack.count, 1) : 1;
    for (uint32_t voice = 0; voice < voices; voice++) {
        md_band_note note = note_of(s, layer, time);
        float pitch = (float)md_pitch_of(&harmony, layer, step, voice);
        float side = md_divide((float)(2 * voice + 1) - (float)voices, (float)(voices - 1));
        note.speed = md_pow(2.0f, md_clamp(pitch, -FARTHEST_PITCH, FARTHEST_PITCH) / 12.0f);
        note.gain *= step.strength * md_rng_between(&s->rng, 1.0f - UNEVENNESS, 1.0f);
        note.pan = md_clamp(note.pan + CHORD_SPREAD * side, -1.0f, 1.0f);
        note.held = step.kind == MD_STEP_NOTE;
        md_band_play(&s->band, note);
    }
}

static void start_loop(md_sequencer *s, const md_music_layer *layer)
{
    md_band_note note = note_of(s, layer, s->next_bar);
    if (note.clip->stand_in || note.clip->frames == 0)
        return;
    note.position = (double)((uint64_t)(s->next_bar * bar_frames(s->music)) % note.clip->frames);
    note.held = note.loop = true;
    md_band_play(&s->band, note);
}

static const char *draw(md_sequencer *s, md_texts patterns)
{
    return patterns.count ? patterns.items[md_rng_below(&s->rng, patterns.count)] : NULL;
}

static bool belongs_in(const md_music_layer *layer, const md_music_section *section)
{
    for (uint32_t i = 0; i < layer->sections.count; i++)
        if (strcmp(layer->sections.items[i], section->name) == 0)
            return true;
    return layer->sections.count == 0;
}

static void begin_section(md_sequencer *s)
{
    s->section = section_at(s->music, s->next_section++);
    s->section_start = s->next_bar;
    for (uint32_t i = 0; i < s->music->layers.count; i++) {
        const md_music_layer *layer = &s->music->layers.items[i];
        if (layer->sting)
            continue;
        bool joins = belongs_in(layer, s->section) && md_rng_chance(&s->rng, layer->chance);
        const char *notes = layer->notes.count ? draw(s, layer->notes) : "";
        s->parts[i].notes = joins ? notes : NULL;
        s->parts[i].fill = draw(s, layer->fills);
    }
}

static void begin_bar_of(md_sequencer *s, const md_music_layer *layer, md_music_part *part)
{
    float level = md_clamp(s->level + s->section->lift, 0.0f, 1.0f);
    bool was_playing = part->playing;
    part->playing = part->notes && !s->wish.over && level >= layer->from && level <= layer->to;
    if (!part->playing) {
        md_band_release(&s->band, layer, delay_until(s, s->next_bar));
    } else if (layer->notes.count) {
        uint32_t number = s->next_bar - s->section_start;
        bool fills = part->fill && number + 1 == md_bar_count(s->section->chords);
        part->bar = md_bar_of(fills ? part->fill : part->notes, fills ? 0 : number);
        part->bar_start = s->next_bar;
        part->next_step = 0;
    } else if (!was_playing) {
        start_loop(s, layer);
    }
}

/* False if the piece is at its end. One that is alone in its list goes round without a seam. */
static bool begin_bar(md_sequencer *s)
{
    if (!s->section || s->next_bar - s->section_start == md_bar_count(s->section->chords)) {
        if (s->music->sections.count && s->next_section == form_length(s->music)) {
            if (s->wish.pieces && s->wish.pieces->count > 1 && !s->wish.over)
                return false;
            s->next_section = 0;
        }
        begin_section(s);
    }
    float intensity = s->wish.intensity;
    if (intensity > s->level || s->next_bar == 0)
        s->level = intensity;
    else if (intensity < s->level - SLACK)
        s->level = md_max(intensity, s->level - STEEPEST_FALL);
    for (uint32_t i = 0; i < s->music->layers.count; i++)
        if (!s->music->layers.items[i].sting)
            begin_bar_of(s, &s->music->layers.items[i], &s->parts[i]);
    s->next_bar++;
    return true;
}

/* They start on the next half beat, which is soon enough to belong to the moment. */
static void begin_stings(md_sequencer *s, uint32_t stings)
{
    double halves = 2.0 * s->music->beats;
    double start = ((double)(uint64_t)(s->now * halves) + 1.0) / halves;
    for (uint32_t i = 0; i < s->music->layers.count; i++) {
        const md_music_layer *layer = &s->music->layers.items[i];
        if (!layer->sting || !(stings & MD_STING_BIT(layer->sting)) || s->parts[i].playing)
            continue;
        const char *notes = draw(s, layer->notes);
        s->parts[i] = (md_music_part){
            .notes = notes, .bar = md_bar_of(notes, 0), .bar_start = start, .playing = true};
    }
}

static void play_part(md_sequencer *s, const md_music_layer *layer, md_music_part *part,
                      double until)
{
    while (part->playing && part->bar.count) {
        double time = part->bar_start + (double)part->next_step / part->bar.count;
        bool bar_is_over = part->next_step == part->bar.count;
        if (time >= until || (bar_is_over && !layer->sting))
            return;
        if (!bar_is_over) {
            play_step(s, layer, part->bar.steps[part->next_step++], time);
        } else if (++part->bar_number < md_bar_count(part->notes)) {
            part->bar = md_bar_of(part->notes, part->bar_number);
            part->bar_start = time;
            part->next_step = 0;
        } else {
            part->playing = false;
            md_band_release(&s->band, layer, delay_until(s, time));
        }
    }
}

static void play_block(md_sequencer *s, uint32_t stings)
{
    double until = s->now + MD_BLOCK_FRAMES / bar_frames(s->music);
    if (s->next_bar < until && !begin_bar(s)) {
        end_piece(s);
        return;
    }
    if (stings)
        begin_stings(s, stings);
    for (uint32_t i = 0; i < s->music->layers.count; i++)
        play_part(s, &s->music->layers.items[i], &s->parts[i], until);
    s->now = until;
}

static bool last_sting_plays(const md_sequencer *s)
{
    for (uint32_t i = 0; s->music && i < s->music->layers.count; i++)
        if (s->music->layers.items[i].sting >= MD_STING_DEFEAT && s->parts[i].playing)
            return true;
    return false;
}

static void stop_all_but_stings(md_sequencer *s)
{
    md_band_hush(&s->band, END_FADE, false);
    for (uint32_t i = 0; s->music && i < s->music->layers.count; i++)
        s->parts[i].playing &= s->music->layers.items[i].sting != MD_STING_NONE;
}

static void obey(md_sequencer *s, md_music_wish wish)
{
    bool changes = wish.pieces != s->wish.pieces || wish.first != s->wish.first;
    if (changes && wish.patient && last_sting_plays(s))
        return;
    if (wish.over && !s->wish.over)
        stop_all_but_stings(s);
    if (changes) {
        md_band_hush(&s->band, CHANGE_FADE, true);
        s->music = NULL;
        s->turn = 0;
    }
    s->wish = wish;
}

void md_sequencer_render(md_sequencer *sequencer, md_music_wish wish, md_audio_block *out)
{
    obey(sequencer, wish);
    if (!sequencer->music)
        begin_piece(sequencer);
    if (sequencer->music)
        play_block(sequencer, wish.stings);
    md_band_render(&sequencer->band, out);
}
