/* What the schema cannot say of a piece of music: that its notes read, and its names resolve. */
#include "defs/build.h"

#include "core/utf8.h"
#include "defs/notation.h"
#include "defs/schema_rows.h"

static void check_bar(md_builder *builder, md_site site, const char *notes, uint32_t number)
{
    md_music_bar bar = md_bar_of(notes, number);
    if (!bar.fault)
        return;
    if (*bar.fault == '|' || *bar.fault == '\0') {
        md_build_error(builder, site, "has nothing in bar %u", number + 1);
        md_error_fix(builder->errors, "Write . for a silent bar, and | only between bars.");
    } else if (bar.count == MD_MAX_STEPS_IN_BAR) {
        md_build_error(builder, site, "has too many steps in bar %u", number + 1);
        md_error_fix(builder->errors, "Use %d at most, and | between bars.", MD_MAX_STEPS_IN_BAR);
    } else {
        const char *end = bar.fault;
        md_utf8_next(&end);
        md_build_error(builder, site, "cannot have \"%.*s\" where it is in bar %u",
                       (int)(end - bar.fault), bar.fault, number + 1);
        md_error_fix(builder->errors,
                     "A step is a note from 1 to 9, a hit x, X or o, a rest . or a hold -. After a "
                     "note may come ' , # b ! or ?, and after a hit ?.");
    }
}

static void check_notes(md_builder *builder, md_site site, const md_music_def *music)
{
    (void)music;
    uint32_t earlier_errors = builder->errors->errors;
    uint32_t bars = md_bar_count(site.value->text);
    for (uint32_t bar = 0; bar < bars && builder->errors->errors == earlier_errors; bar++)
        check_bar(builder, site, site.value->text, bar);
}

static void check_section_name(md_builder *builder, md_site site, const md_music_def *music)
{
    if (md_music_find_section(music, site.value->text) < music->sections.count)
        return;
    md_nearest nearest = {.typed = site.value->text};
    for (uint32_t i = 0; i < music->sections.count; i++)
        md_nearest_offer(&nearest, music->sections.items[i].name);
    md_build_error(builder, site, "names the section \"%.64s\", which does not exist",
                   nearest.typed);
    md_error_fix(builder->errors, "Add it to `sections`.");
    md_suggest(builder->errors, &nearest);
}

typedef void text_check(md_builder *builder, md_site site, const md_music_def *music);

/* Checks a field that holds one text or a list of them. */
static void check_texts(md_builder *builder, md_site table, const char *name, text_check *check,
                        const md_music_def *music)
{
    const md_value *value = md_value_get(table.value, name);
    md_field_path path = {table.path, name, 0};
    if (value && value->type == MD_VALUE_TEXT)
        check(builder, (md_site){value, &path}, music);
    for (const md_value *item = md_value_at(value, 0); item; item = item->next)
        check(builder, (md_site){item, &path}, music);
}

static void check_scale(md_builder *builder, md_site table, md_wholes scale)
{
    for (uint32_t i = 0; i < scale.count; i++) {
        if (i == 0 ? scale.items[i] == 0 : scale.items[i] > scale.items[i - 1])
            continue;
        md_field_path path = {table.path, "scale", 0};
        md_build_error(builder, (md_site){md_value_get(table.value, "scale"), &path},
                       "does not rise from 0");
        md_error_fix(builder->errors, "The major scale is { 0, 2, 4, 5, 7, 9, 11 }.");
        return;
    }
}

static void check_section(md_builder *builder, md_site site, const md_music_def *music,
                          uint32_t place)
{
    const md_music_section *section = &music->sections.items[place];
    check_texts(builder, site, "chords", check_notes, music);
    check_scale(builder, site, section->scale);
    if (md_music_find_section(music, section->name) != place) {
        md_build_error(builder, site, "is the second section named \"%.64s\"", section->name);
        md_error_fix(builder->errors, "Rename it. To play one twice, name it twice in `form`.");
    }
}

static void check_layer(md_builder *builder, md_site site, const md_music_def *music,
                        uint32_t place)
{
    const md_music_layer *layer = &music->layers.items[place];
    check_texts(builder, site, "notes", check_notes, music);
    check_texts(builder, site, "fills", check_notes, music);
    check_texts(builder, site, "sections", check_section_name, music);
    if (layer->from > layer->to) {
        md_build_error(builder, site, "never plays, as `from` is above `to`");
        md_error_fix(builder->errors, "Swap them.");
    }
    if (layer->notes.count == 0 && (layer->sting || layer->fills.count)) {
        md_build_error(builder, site, "has no notes, which a sting or a fill needs");
        md_error_fix(builder->errors, "notes = \"x\" plays the sound once, as it is.");
    }
}

typedef void item_check(md_builder *builder, md_site site, const md_music_def *music,
                        uint32_t place);

static void check_items(md_builder *builder, md_site site, const md_music_def *music,
                        const char *name, uint32_t count, item_check *check)
{
    if (count == 0)
        return;
    const md_value **items = md_arena_alloc(builder->scratch, count, sizeof(md_value *));
    md_build_find_items(md_value_get(site.value, name),
                        md_field_named(&md_music_record, name).field, items);
    for (uint32_t i = 0; i < count; i++) {
        md_field_path path = {&(md_field_path){NULL, name, 0}, NULL, i + 1};
        check(builder, (md_site){items[i], &path}, music, i);
    }
}

void md_check_music(md_builder *builder, md_site site, const md_music_def *music)
{
    check_scale(builder, site, music->scale);
    check_texts(builder, site, "form", check_section_name, music);
    check_items(builder, site, music, "sections", music->sections.count, check_section);
    check_items(builder, site, music, "layers", music->layers.count, check_layer);
}
