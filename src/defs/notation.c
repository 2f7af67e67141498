#include "defs/notation.h"

#include <string.h>

#define PLAIN 0.75f /* the strength of a step without an accent */
#define GHOST 0.35f

uint32_t md_bar_count(const char *notes)
{
    uint32_t count = 1;
    for (; *notes; notes++)
        count += *notes == '|';
    return count;
}

static bool read_step(char sign, md_music_step *step)
{
    *step = (md_music_step){.kind = MD_STEP_HIT, .strength = PLAIN};
    if (sign == '.' || sign == '-') {
        step->kind = sign == '.' ? MD_STEP_REST : MD_STEP_HOLD;
    } else if (sign >= '1' && sign <= '9') {
        step->kind = MD_STEP_NOTE;
        step->degree = sign - '1';
    } else if (sign == 'X' || sign == 'o') {
        step->strength = sign == 'X' ? 1.0f : GHOST;
    } else {
        return sign == 'x';
    }
    return true;
}

static bool read_mark(char sign, md_music_step *step)
{
    bool pitched = step->kind == MD_STEP_NOTE;
    if (pitched && (sign == '\'' || sign == ','))
        step->octaves += sign == ',' ? -1 : 1;
    else if (pitched && (sign == '#' || sign == 'b'))
        step->semitones += sign == 'b' ? -1 : 1;
    else if (pitched && sign == '!')
        step->strength = 1.0f;
    else if (sign == '?' && step->kind >= MD_STEP_HIT)
        step->sometimes = true;
    else
        return false;
    return true;
}

md_music_bar md_bar_of(const char *notes, uint32_t number)
{
    for (number %= md_bar_count(notes); number > 0; notes++)
        number -= *notes == '|';
    md_music_bar bar = {0};
    for (; *notes && *notes != '|' && !bar.fault; notes++) {
        if (strchr(" \t\n", *notes) || (bar.count && read_mark(*notes, &bar.steps[bar.count - 1])))
            continue;
        if (bar.count < MD_MAX_STEPS_IN_BAR && read_step(*notes, &bar.steps[bar.count]))
            bar.count++;
        else
            bar.fault = notes;
    }
    if (bar.count == 0 && !bar.fault)
        bar.fault = notes;
    return bar;
}

uint32_t md_music_find_section(const md_music_def *music, const char *name)
{
    uint32_t place = 0;
    while (place < music->sections.count && strcmp(music->sections.items[place].name, name) != 0)
        place++;
    return place;
}
