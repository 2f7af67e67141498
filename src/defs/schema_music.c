/* The schema of music. */
#include "defs/schema_rows.h"

#define SCALE(help) \
    WHOLE(scale, 0, 11, 0, help, .flags = MD_LISTED, .most = 12, .unit = "semitones")
#define SEMITONES(member, help) WHOLE(member, -36, 36, 0, help, .unit = "semitones")

static const md_word role_words[] = {
    [MD_PIECE_NO_ROLE] = {"none", "It plays only where a mode or level names it."},
    [MD_PIECE_MENU] = {"menu", "It plays in the menus."},
    [MD_PIECE_RUN] = {"run", "It plays in a run whose level and mode name no music."},
    [MD_PIECE_RESULTS] = {"results", "It plays after a run."},
    END,
};

static const md_word sting_words[] = {
    [MD_STING_NONE] = {"none", "It is part of the piece."},
    [MD_STING_LEVEL] = {"level", "The players gain a level."},
    [MD_STING_BOSS] = {"boss", "A creature with a health bar comes near."},
    [MD_STING_DEFEAT] = {"defeat", "The run is lost, and the rest of the piece stops."},
    [MD_STING_VICTORY] = {"victory", "The run is won, and the rest of the piece stops."},
    END,
};

static const md_word follows_words[] = {
    [MD_FOLLOWS_CHORD] = {"chord", "1 is the root of the chord of the moment: bass lines, pads."},
    [MD_FOLLOWS_KEY] = {"key", "1 is the key note: tunes, drones."},
    END,
};

#define OWNER md_music_layer
static const md_field layer_fields[] = {
    REF(sound, MD_KIND_SOUND, "Its instrument. As it is, it plays the key note when `key` is 0.",
        .flags = MD_REQUIRED),
    TEXT(notes,
         "Its patterns, of which one is drawn for each section. With none, the sound is a loop "
         "that keeps time from the start of the piece.",
         .flags = MD_LISTED, .most = 16),
    TEXT(fills, "Patterns of which one is drawn for the last bar of each section.",
         .flags = MD_LISTED, .most = 16),
    TEXT(sections, "The names of the sections that it plays in; with none, all.",
         .flags = MD_LISTED, .most = 32),
    ENUM(sting, sting_words, "Plays its notes once when this happens, and at no other time."),
    NUMBER(from, 0, 1, 0, "The least intensity at which it plays."),
    NUMBER(to, 0, 1, 1, "The greatest intensity at which it plays."),
    NUMBER(chance, 0, 1, 1, "How likely it is to take part in a section."),
    ENUM(follows, follows_words, "What its notes count from."),
    WHOLE(stack, 1, 15, 1, "Makes each note a chord: { 1, 3, 5 } is a triad on it.",
          .flags = MD_LISTED, .most = MD_MAX_STACK),
    BOOL(fold, false,
         "Moves each note by octaves to within half an octave of the instrument's own pitch, so "
         "that chords change smoothly."),
    SEMITONES(transpose, "Added to each note and hit."),
    NUMBER(volume, 0, 4, 1, "Multiplies the sound's volume."),
    NUMBER(pan, -1, 1, 0, "From left to right. The notes of a chord spread round it."),
    NUMBER(release, 0.005, 8, 0.06, "The time that a note takes to fade once it ends.",
           .unit = "s"),
    NUMBER(echo, 0, 1, 0, "How much of it comes back, three quarters of a beat apart."),
    NUMBER(reverb, 0, 2, 0, "How much of it rings on in a hall."),
    END,
};
static const md_record layer = {"music layer", "One instrument's part.", sizeof(OWNER),
                                layer_fields};
#undef OWNER

#define OWNER md_music_section
static const md_field section_fields[] = {
    TEXT(name, "What `form` and the layers call it.", .flags = MD_REQUIRED),
    TEXT(chords, "The root of each chord, written as notes. It has as many bars as these.",
         .flags = MD_REQUIRED),
    SCALE("In place of the piece's."),
    SEMITONES(transpose, "Added to the key."),
    NUMBER(lift, -1, 1, 0, "Added to the intensity: below 0 it is a breathing space."),
    END,
};
static const md_record section = {"music section", "Some bars with their harmony.", sizeof(OWNER),
                                  section_fields};
#undef OWNER

#define OWNER md_music_def
static const md_field music_fields[] = {
    ENUM(role, role_words, "When it plays without being named. Pieces of one role take turns."),
    NUMBER(tempo, 30, 300, 120, "Its speed.", .unit = "beats/min"),
    WHOLE(beats, 1, 12, 4, "Beats in a bar."),
    SEMITONES(key, "Its key note, from the instruments' own pitch."),
    SCALE("Its notes above the key note, rising from 0; with none, the minor scale."),
    NUMBER(volume, 0, 4, 1, "Multiplies the volume of every layer."),
    RECORD(sections, section, "Its sections. With none it stays on one chord, and never ends.",
           .flags = MD_LISTED, .most = 32),
    TEXT(form, "The names of its sections in the order of play; with none, as they are listed.",
         .flags = MD_LISTED, .most = 256),
    RECORD(layers, layer, "Its parts.", .flags = MD_LISTED, .most = MD_MAX_MUSIC_LAYERS),
    END,
};
const md_record md_music_record = {
    "music", "A piece whose layers come and go, on the bar, with the intensity of the fight.",
    sizeof(OWNER), music_fields};
#undef OWNER
