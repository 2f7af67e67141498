/* How things sound. The simulation reads none of this. Their schema is in schema_sounds.c. */
#ifndef MD_DEFS_SOUNDS_H
#define MD_DEFS_SOUNDS_H

#include "defs/music.h"

#define MD_MAX_SOUND_LAYERS 12
#define MD_MAX_SOUND_SECONDS 4
#define MD_SOUND_PRIORITIES 10

typedef enum {
    MD_WAVE_SINE,
    MD_WAVE_TRIANGLE,
    MD_WAVE_SQUARE,
    MD_WAVE_SAW,
    MD_WAVE_NOISE,
    MD_WAVE_CRACKLE,
    MD_WAVE_COUNT
} md_wave;

typedef enum {
    MD_FILTER_NONE,
    MD_FILTER_LOWPASS,
    MD_FILTER_BANDPASS,
    MD_FILTER_HIGHPASS,
    MD_FILTER_COUNT
} md_filter;

/* What the game asks for, since it knows no sound by its id. The interface's come first. */
typedef enum {
    MD_SOUND_NO_ROLE,
    MD_SOUND_MOVE,
    MD_SOUND_ACCEPT,
    MD_SOUND_BACK,
    MD_SOUND_ERROR,
    MD_SOUND_CHANGE,
    MD_SOUND_START,
    MD_SOUND_COUNT,
    MD_SOUND_RECORD,
    MD_SOUND_UNLOCK,
    MD_SOUND_JOIN,
    MD_SOUND_LEVEL,
    MD_SOUND_PERK,
    MD_SOUND_RELOADED,
    MD_SOUND_BLOCK,
    MD_SOUND_ARMOUR,
    MD_SOUND_LOCKED,
    MD_SOUND_HEARTBEAT,
    MD_SOUND_SWITCH,
    MD_SOUND_DROP,
    MD_SOUND_WEAK_SPOT,
    MD_SOUND_EXPIRED,
    MD_SOUND_REVIVAL,
    MD_SOUND_LETTER,
    MD_SOUND_OBJECTIVE,
    MD_SOUND_SECRET,
    MD_SOUND_ROLES
} md_sound_role;

typedef struct {
    float rate, depth;
} md_vibrato_def;

typedef struct {
    int32_t count;
    float interval, pitch, volume;
} md_repeats_def;

typedef struct {
    md_wave wave;
    float volume;
    float delay, attack, hold, decay;
    float pitch, pitch_end, glide, roughness;
    md_vibrato_def vibrato;
    md_filter filter;
    float cutoff, cutoff_end, resonance;
    float drive;
    md_repeats_def repeats;
} md_sound_layer;

typedef struct {
    float seconds, volume, cutoff;
} md_tail_def;

typedef struct {
    const char *id;
    MD_LIST(md_sound_layer) layers;
    md_file file;
    float drive, cutoff;
    md_tail_def tail;
    float volume, pitch_variation, interval;
    int32_t priority, voices;
    md_sound_role role;
} md_sound_def;

typedef struct {
    md_refs hurt, death, bite, step;
} md_body_sounds;

typedef struct {
    md_refs music, ambience;
} md_mode_sounds;

#endif
