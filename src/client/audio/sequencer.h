/* Reads pieces of music to a band, a block at a time. For one thread. */
#ifndef MD_CLIENT_AUDIO_SEQUENCER_H
#define MD_CLIENT_AUDIO_SEQUENCER_H

#include "client/audio/band.h"
#include "core/random.h"
#include "defs/notation.h"

/* What the game wants to hear. */
typedef struct {
    const md_refs *pieces; /* which play in turn; null for none. Another list starts afresh */
    uint32_t first;        /* counted round the list */
    float intensity;
    uint32_t stings; /* MD_STING_BITs, each given once */
    bool over;       /* only stings play */
    bool patient;    /* it lets a sting that ends a run finish first */
} md_music_wish;

/* One layer's place in its notes. */
typedef struct {
    const char *notes, *fill; /* drawn for this section; null if it takes no part */
    md_music_bar bar;
    double bar_start; /* in bars from the start of the piece */
    uint32_t bar_number, next_step;
    bool playing;
} md_music_part;

typedef struct {
    const md_defs *defs;
    const md_clips *clips;
    md_rng rng;
    md_music_wish wish;
    const md_music_def *music; /* null while nothing plays */
    uint32_t turn;             /* pieces begun from this list */
    const md_music_section *section;
    uint32_t next_section;            /* in the form */
    uint32_t section_start, next_bar; /* in bars from the start of the piece */
    double now;
    float level; /* the intensity as of the last bar line */
    md_music_part parts[MD_MAX_MUSIC_LAYERS];
    md_band band;
} md_sequencer;

/* Borrows both. A piece waits until its sounds are ready. */
void md_sequencer_open(md_sequencer *sequencer, const md_defs *defs, const md_clips *clips);
void md_sequencer_render(md_sequencer *sequencer, md_music_wish wish, md_audio_block *out);

/* The time that it takes to play its form once; 0 if it never ends. */
float md_music_seconds(const md_music_def *music);

#endif
