/* The schema of how things sound. */
#include "defs/schema_rows.h"

#define HIGHEST_HZ 20000
#define SECONDS(member, low, initial, help) \
    NUMBER(member, low, MD_MAX_SOUND_SECONDS, initial, help, .unit = "s")
#define HERTZ(member, low, initial, help) \
    NUMBER(member, low, HIGHEST_HZ, initial, help, .unit = "Hz")

static const md_word wave_words[] = {
    [MD_WAVE_SINE] = {"sine", "A pure tone: thumps and chimes."},
    [MD_WAVE_TRIANGLE] = {"triangle", "A soft tone."},
    [MD_WAVE_SQUARE] = {"square", "A hollow tone: machines."},
    [MD_WAVE_SAW] = {"saw", "A bright tone: throats and energy."},
    [MD_WAVE_NOISE] = {"noise", "White noise, which has no pitch: blasts and hisses."},
    [MD_WAVE_CRACKLE] = {"crackle", "Random clicks, about `pitch` a second: debris and sparks."},
    END,
};

static const md_word filter_words[] = {
    [MD_FILTER_NONE] = {"none", "Keeps everything."},
    [MD_FILTER_LOWPASS] = {"lowpass", "Keeps what is below `cutoff`."},
    [MD_FILTER_BANDPASS] = {"bandpass", "Keeps what is near `cutoff`."},
    [MD_FILTER_HIGHPASS] = {"highpass", "Keeps what is above `cutoff`."},
    END,
};

static const md_word role_words[] = {
    [MD_SOUND_NO_ROLE] = {"none", "It plays only where a definition names it."},
    [MD_SOUND_MOVE] = {"move", "The focus moves."},
    [MD_SOUND_ACCEPT] = {"accept", "A button is pressed."},
    [MD_SOUND_BACK] = {"back", "A screen is left."},
    [MD_SOUND_ERROR] = {"error", "Something is refused."},
    [MD_SOUND_CHANGE] = {"change", "A setting changes by a step, or a letter is typed."},
    [MD_SOUND_START] = {"start", "A run starts."},
    [MD_SOUND_COUNT] = {"count", "A figure counts up by a step."},
    [MD_SOUND_RECORD] = {"record", "A new best score is shown."},
    [MD_SOUND_UNLOCK] = {"unlock", "Something is unlocked."},
    [MD_SOUND_JOIN] = {"join", "A player or a device joins."},
    [MD_SOUND_LEVEL] = {"level", "The players gain a level."},
    [MD_SOUND_PERK] = {"perk", "A perk is picked."},
    [MD_SOUND_RELOADED] = {"reloaded", "A reload ends."},
    [MD_SOUND_BLOCK] = {"block", "A player dodges a hit, or is shielded from it."},
    [MD_SOUND_ARMOUR] = {"armour",
                         "A player's armour softens a hit, in place of their hurt sound."},
    [MD_SOUND_LOCKED] = {"locked", "A player lacks the key to a door or a switch."},
    [MD_SOUND_HEARTBEAT] = {"heartbeat", "Again and again, while a player is close to death."},
    [MD_SOUND_SWITCH] = {"switch", "A player changes to another of their guns."},
    [MD_SOUND_DROP] = {"drop", "An item falls to the ground."},
    [MD_SOUND_WEAK_SPOT] = {"weak_spot", "A player's hit finds a weak spot."},
    [MD_SOUND_EXPIRED] = {"expired",
                          "A status that an item gave to a player, or to the world, ends."},
    [MD_SOUND_REVIVAL] = {"revival", "A player gets up again, or joins a run."},
    [MD_SOUND_LETTER] = {"letter", "A player types the right letter of a name."},
    [MD_SOUND_OBJECTIVE] = {"objective", "An objective of a mission is met."},
    [MD_SOUND_SECRET] = {"secret", "A secret is found."},
    END,
};

#define OWNER md_vibrato_def
static const md_field vibrato_fields[] = {
    NUMBER(rate, 0, 2000, 6, "Swings a second. Above about 50 it sounds metallic.", .unit = "Hz"),
    NUMBER(depth, 0, 0.9, 0, "How far the pitch swings, as a share of it."),
    END,
};
static const md_record vibrato = {"vibrato", "A regular swing in a layer's pitch.", sizeof(OWNER),
                                  vibrato_fields};
#undef OWNER

#define OWNER md_repeats_def
static const md_field repeats_fields[] = {
    WHOLE(count, 0, 64, 0, "How many more times the layer is struck."),
    SECONDS(interval, 0.005, 0.1, "Time between strikes."),
    NUMBER(pitch, 0.25, 4, 1, "Multiplies the pitch and the cutoff at each repeat."),
    NUMBER(volume, 0, 2, 1, "Multiplies the volume at each repeat."),
    END,
};
static const md_record repeats = {"repeats", "Further strikes of a layer: rattles and arpeggios.",
                                  sizeof(OWNER), repeats_fields};
#undef OWNER

#define OWNER md_sound_layer
static const md_field layer_fields[] = {
    ENUM(wave, wave_words, "Its raw material.", .flags = MD_REQUIRED),
    NUMBER(volume, 0, 10, 1, "Its peak, beside those of the other layers."),
    SECONDS(delay, 0, 0, "Silence before it starts."),
    SECONDS(attack, 0, 0.001, "Time to rise to its peak."),
    SECONDS(hold, 0, 0, "Time at its peak."),
    SECONDS(decay, 0.001, 0.2, "Time to die away."),
    HERTZ(pitch, 1, 440, "Its pitch at the start."),
    HERTZ(pitch_end, 0, 0, "The pitch that it glides to; 0 is no change."),
    SECONDS(glide, 0, 0, "The time that pitch and cutoff take to glide; 0 is its whole length."),
    NUMBER(roughness, 0, 1, 0, "How much each cycle's length and height vary: growls and rasps."),
    RECORD(vibrato, vibrato, "A regular swing in its pitch."),
    ENUM(filter, filter_words, "Which frequencies it keeps."),
    HERTZ(cutoff, 20, 1000, "The filter's frequency at the start."),
    HERTZ(cutoff_end, 0, 0, "The cutoff that it glides to; 0 is no change."),
    NUMBER(resonance, 0.3, 100, 0.7, "The filter's Q: the higher, the more it rings."),
    NUMBER(drive, 0, 30, 0, "Distortion after the filter, which makes it denser and harsher."),
    RECORD(repeats, repeats, "Further strikes."),
    END,
};
static const md_record layer = {"sound layer", "One wave, filtered and given an envelope.",
                                sizeof(OWNER), layer_fields};
#undef OWNER

#define OWNER md_tail_def
static const md_field tail_fields[] = {
    SECONDS(seconds, 0, 0, "Time to die away; 0 is no tail."),
    NUMBER(volume, 0, 2, 0.3, "Its strength beside the sound itself."),
    HERTZ(cutoff, 20, 3000, "It is dull above this."),
    END,
};
static const md_record tail = {"tail", "A sound's reverberation, in stereo.", sizeof(OWNER),
                               tail_fields};
#undef OWNER

#define OWNER md_sound_def
static const md_field sound_fields[] = {
    RECORD(layers, layer, "What is added up to make it.", .flags = MD_LISTED,
           .most = MD_MAX_SOUND_LAYERS),
    MOD_FILE(file, "A WAV or Ogg Vorbis file, in place of `layers`, `drive`, `cutoff` and `tail`."),
    NUMBER(drive, 0, 30, 0, "Distortion of the layers' sum, which fuses them into one."),
    HERTZ(cutoff, 0, 0, "After the distortion it is made dull above this; 0 is no change."),
    RECORD(tail, tail, "Its reverberation."),
    NUMBER(volume, 0, 1, 0.5,
           "Its peak from close by, where 1 is full scale. For a file, what its samples are "
           "multiplied by."),
    NUMBER(pitch_variation, 0, 0.5, 0.05, "Each playing is up to this share higher or lower."),
    WHOLE(priority, 0, MD_SOUND_PRIORITIES - 1, 4,
          "When voices run out, the higher wins. Sounds of one priority share an allowance of "
          "loudness."),
    WHOLE(voices, 1, 16, 3, "The most that play at once; one more replaces the faintest."),
    NUMBER(interval, 0, 60, 0.03, "The least time between two starts.", .unit = "s"),
    ENUM(role, role_words,
         "When it plays without being named. Of several with one role, one is drawn."),
    END,
};
const md_record md_sound_record = {"sound",
                                   "A sound effect or an instrument, from a recipe or a file.",
                                   sizeof(OWNER), sound_fields};
#undef OWNER

#define OWNER md_body_sounds
static const md_field body_sounds_fields[] = {
    REFS(hurt, MD_KIND_SOUND, "For when it is hurt."),
    REFS(death, MD_KIND_SOUND, "For when it dies."),
    REFS(bite, MD_KIND_SOUND, "For when it bites."),
    REFS(step, MD_KIND_SOUND, "For its footsteps."),
    END,
};
const md_record md_body_sounds_record = {
    "body sounds", "A body type's banks of sounds. One of a bank is drawn each time.",
    sizeof(OWNER), body_sounds_fields};
#undef OWNER

#define OWNER md_mode_sounds
static const md_field mode_sounds_fields[] = {
    REFS(music, MD_KIND_MUSIC, "Pieces that play in turn, from one that the seed picks."),
    REFS(ambience, MD_KIND_SOUND, "Sounds of the place, of which one is drawn every few seconds."),
    END,
};
const md_record md_mode_sounds_record = {
    "background sounds", "What is heard behind the fight. A level's take the place of its mode's.",
    sizeof(OWNER), mode_sounds_fields};
#undef OWNER
