/* The faults that no single field shows. */
#include "defs/build.h"

#include "core/utf8.h"

#include <string.h>

#define WRONG_KIND "has no effect on an item of this kind"
#define OWN_STANCE_FIX "Name another: bodies that share a faction are never hostile to each other."

static const md_value *source_of(const md_builder *builder)
{
    return builder->sources[builder->kind][builder->ref];
}

/* Reports a field of `table`, at the field's line if it was written. */
static void fault(md_builder *builder, md_site table, const char *field, const char *what,
                  const char *fix)
{
    const md_value *value = md_value_get(table.value, field);
    md_field_path path = {table.path, field, 0};
    md_build_error(builder, (md_site){value ? value : table.value, &path}, "%s", what);
    md_error_fix(builder->errors, "%s", fix);
}

static bool is_mode(const md_defs *defs, md_ref status)
{
    return defs->statuses[status].owner_kind == MD_KIND_MODE;
}

static void refuse_mode(md_builder *builder, md_site table, const char *field)
{
    fault(builder, table, field, "names a mode",
          "Name a status or a perk: a mode lasts from the start of a run to its end.");
}

void md_check_action(md_builder *builder, md_site site, const md_action *action)
{
    if (action->verb == MD_DO_SET && (action->ref != 0) == (action->memory >= 0)) {
        md_build_error(builder, site, "sets %s",
                       action->ref ? "both a variable and a memory" : "nothing");
        md_error_fix(builder->errors, "Give exactly one of `variable` and `memory`.");
    }
    if ((action->verb == MD_DO_GRANT || action->verb == MD_DO_REVOKE) &&
        is_mode(builder->defs, action->ref))
        refuse_mode(builder, site, "status");
    if (action->verb == MD_DO_DROP && action->possession && (action->ref || action->weapon))
        fault(builder, site, "possession", "cannot go with an `item` or a `weapon`",
              "Write one `drop` for each.");
    if (action->verb == MD_DO_STANCE && action->ref == action->toward)
        fault(builder, site, "toward", "is the faction whose stance it sets", OWN_STANCE_FIX);
    if (action->verb == MD_DO_CHOOSE && action->actions.count == 0) {
        md_build_error(builder, site, "has nothing to choose from");
        md_error_fix(builder->errors, "List actions in it, each with a `weight`.");
    }
}

static void check_memory(md_builder *builder, md_site site, md_texts memory)
{
    for (uint32_t i = 0; i < memory.count; i++) {
        if (!md_is_snake_case(memory.items[i]))
            fault(builder, site, "memory", "has a name that is not snake_case", MD_SNAKE_CASE_FIX);
        for (uint32_t j = 0; j < i; j++)
            if (strcmp(memory.items[i], memory.items[j]) == 0)
                fault(builder, site, "memory", "has one name twice", "Remove or rename one.");
    }
}

/* A template's numbers are worked out in the order of md_property, while the body is being made. */
static void check_reads(md_builder *builder, md_site site, md_property own, md_formula formula)
{
    for (uint32_t i = 0; i < formula.count; i++) {
        md_op op = formula.ops[i];
        if (op.code != MD_OP_PROPERTY || op.subject == MD_SUBJECT_OTHER || op.index < own)
            continue;
        md_phrase what;
        snprintf(what.text, sizeof what.text, "reads %s.%s, which is not known yet",
                 md_subject_words[op.subject].name, md_property_words[op.index].name);
        fault(builder, site, md_property_words[own].name, what.text,
              "Of size, health, speed, bite and reward, each can read only those before it.");
        return;
    }
}

static void check_creature(md_builder *builder, md_site site, const md_creature_def *creature)
{
    check_reads(builder, site, MD_PROPERTY_SIZE, creature->size);
    check_reads(builder, site, MD_PROPERTY_HEALTH, creature->health);
    check_reads(builder, site, MD_PROPERTY_SPEED, creature->speed);
    check_reads(builder, site, MD_PROPERTY_BITE, creature->bite);
    check_reads(builder, site, MD_PROPERTY_REWARD, creature->reward);
    const md_ranged_def *ranged = &creature->ranged;
    if ((ranged->projectile || ranged->weapon) && ranged->min_range > ranged->max_range)
        fault(builder, site, "ranged", "has a min_range beyond its max_range, so it never fires",
              "Lower `min_range` or raise `max_range`.");
}

static void check_faction(md_builder *builder, md_site site, const md_faction_def *faction)
{
    if (md_lists(faction->hostile, builder->ref))
        fault(builder, site, "hostile", "names the faction itself", OWN_STANCE_FIX);
    for (uint32_t i = 0; i < faction->friendly.count; i++) {
        md_ref other = faction->friendly.items[i];
        if (!other || !md_lists(faction->hostile, other))
            continue;
        md_phrase what;
        snprintf(what.text, sizeof what.text, "names \"%s\", and so does `hostile`",
                 builder->defs->factions[other].id);
        fault(builder, site, "friendly", what.text, "Take it out of one of the two lists.");
        return;
    }
    if (faction->hostile.count + faction->friendly.count == 0) {
        md_warning_at(builder->errors, site.value->origin,
                      "faction \"%s\" has no stances, so its members are hostile to nobody, "
                      "whatever else they belong to",
                      faction->id);
        md_error_fix(
            builder->errors,
            "List its enemies in `hostile` or, if it is to have none, a friend in `friendly`.");
    }
}

void md_check_given(md_builder *builder, md_site site, const char *field, md_refs statuses)
{
    for (uint32_t i = 0; i < statuses.count; i++)
        if (is_mode(builder->defs, statuses.items[i]))
            refuse_mode(builder, site, field);
}

static void check_item(md_builder *builder, md_site site, const md_item_def *item)
{
    md_check_given(builder, site, "statuses", item->statuses);
    md_check_given(builder, site, "world_statuses", item->world_statuses);
    if (item->kind == MD_ITEM_AMMO && !item->ammo)
        fault(builder, site, "ammo", "names nothing, though the item's kind is \"ammo\"",
              "Say which class of ammo its rounds belong to.");
    if (item->kind != MD_ITEM_WEAPON && item->weapon)
        fault(builder, site, "weapon", WRONG_KIND, "Add kind = \"weapon\".");
    if (item->kind != MD_ITEM_ARMOUR && item->armour)
        fault(builder, site, "armour", WRONG_KIND, "Add kind = \"armour\".");
    if (item->kind != MD_ITEM_POWERUP && item->pack)
        fault(builder, site, "pack", WRONG_KIND, "Only a \"powerup\" can be kept in the pack.");
}

/* False for no item, and for one whose kind may be a stand-in. */
static bool is_other_kind(const md_builder *builder, md_ref item, md_item_kind kind)
{
    return item && !builder->faulty[MD_KIND_ITEM][item] && builder->defs->items[item].kind != kind;
}

static void check_area(md_builder *builder, md_site site, const md_area_def *area)
{
    if (is_other_kind(builder, area->key, MD_ITEM_KEY))
        fault(builder, site, "key", "names an item that is no key",
              "Give that item kind = \"key\".");
}

static void check_word(md_builder *builder, md_site site, const char *word)
{
    uint32_t letters = 0;
    bool typable = true;
    for (const char *at = word; *at; letters++)
        typable &= md_utf8_next(&at) > ' ';
    if (typable && letters > 0 && letters <= MD_LONGEST_NAME)
        return;
    md_phrase what, fix;
    snprintf(what.text, sizeof what.text, "has the word \"%.40s\", which cannot be typed", word);
    snprintf(fix.text, sizeof fix.text, "Use 1 to %d letters, with no spaces.", MD_LONGEST_NAME);
    fault(builder, site, "typing", what.text, fix.text);
}

static void check_mode(md_builder *builder, md_site site, const md_mode_def *mode)
{
    for (uint32_t i = 0; i < mode->typing.words.count; i++)
        check_word(builder, site, mode->typing.words.items[i]);
    if (is_other_kind(builder, mode->gun_item, MD_ITEM_WEAPON))
        fault(builder, site, "gun_item", "names an item that cannot hold a gun",
              "Give that item kind = \"weapon\".");
    if (mode->grenade && !builder->faulty[MD_KIND_WEAPON][mode->grenade] &&
        !builder->defs->weapons[mode->grenade].ammo)
        fault(builder, site, "grenade", "names a weapon with no class of ammo",
              "Give that weapon an `ammo`: grenades are thrown from its reserve.");
}

static void check_level(md_builder *builder, md_site site, md_level_def *level)
{
    md_check_given(builder, site, "statuses", level->statuses);
    md_check_given(builder, site, "kit", level->kit.statuses);
    if (builder->faulty[MD_KIND_LEVEL][builder->ref])
        return;
    md_build_level(builder, site, level);
    md_build_goals(builder, site, level);
}

static void check_chapter(md_builder *builder, md_site site, const md_chapter_def *chapter)
{
    for (uint32_t i = 0; i < chapter->missions.count; i++) {
        md_ref level = chapter->missions.items[i];
        if (!level || builder->faulty[MD_KIND_LEVEL][level] || builder->defs->levels[level].mode)
            continue;
        md_phrase what;
        snprintf(what.text, sizeof what.text, "names \"%s\", which has no mode",
                 builder->defs->levels[level].id);
        fault(builder, site, "missions", what.text, "Give that level a `mode`.");
    }
}

/* Whether the perk in hand is among the prerequisites of `perk`, however remotely. */
static bool is_required_by(const md_builder *builder, md_ref perk, bool *seen)
{
    md_refs requires = builder->defs->perks[perk].requires;
    for (uint32_t i = 0; i < requires.count; i++) {
        md_ref next = requires.items[i];
        if (next == builder->ref)
            return true;
        if (seen[next])
            continue;
        seen[next] = true;
        if (is_required_by(builder, next, seen))
            return true;
    }
    return false;
}

static void check_perk(md_builder *builder, md_site site)
{
    bool seen[MD_MAX_PERKS + 1] = {false};
    if (is_required_by(builder, builder->ref, seen))
        fault(builder, site, "requires", "leads back to this perk, so it is never offered",
              "Break the circle of prerequisites.");
}

static void check_sheet(md_builder *builder, md_site site, const md_rig_def *rig)
{
    const md_rig_sheet *sheet = &rig->sheet;
    bool sound = true;
    for (const md_frame_range *range = sheet->anims; range < sheet->anims + MD_ANIM_COUNT;
         range++) {
        int32_t last = range->last ? range->last : range->first;
        sound &= last <= sheet->columns * sheet->rows && last >= range->first &&
                 (range->first > 0 || last == 0);
    }
    if (!sound)
        fault(builder, site, "sheet", "has a range of frames that is not within it",
              "Count from 1 to `columns` times `rows`, with `first` no later than `last`.");
    if (rig->parts.count > 0)
        fault(builder, site, "sheet", "cannot be used together with parts",
              "Remove one or the other. To redraw a body, give its look a new rig.");
}

static void check_rig(md_builder *builder, md_site site, const md_rig_def *rig)
{
    if (md_rig_is_drawn(rig))
        check_sheet(builder, site, rig);
    if (md_rig_solid_count(rig) <= MD_MAX_SOLIDS)
        return;
    md_build_error(builder, site, "it has %u solids", md_rig_solid_count(rig));
    md_error_fix(builder->errors,
                 "Use at most %d, counting copies, mirror images and a limb's links.",
                 MD_MAX_SOLIDS);
}

static void check_variable(md_builder *builder, md_site site, const md_variable_def *variable)
{
    if (md_word_find(md_var_words, variable->id) < 0)
        return;
    md_build_error(builder, site, "var.%s is built in", variable->id);
    md_error_fix(builder->errors, "Choose another id.");
}

void md_check_definition(md_builder *builder)
{
    md_site site = {source_of(builder), NULL};
    void *row = md_defs_row(builder->defs, builder->kind, builder->ref);
    if (md_is_status_kind(builder->kind))
        check_memory(builder, site, ((const md_status_def *)row)->memory);
    switch (builder->kind) {
    case MD_KIND_AREA:
        check_area(builder, site, row);
        break;
    case MD_KIND_CHAPTER:
        check_chapter(builder, site, row);
        break;
    case MD_KIND_DIFFICULTY:
        md_check_given(builder, site, "statuses", ((const md_difficulty_def *)row)->statuses);
        break;
    case MD_KIND_LEVEL:
        check_level(builder, site, row);
        break;
    case MD_KIND_LIQUID:
        if (is_mode(builder->defs, ((const md_liquid_def *)row)->status))
            refuse_mode(builder, site, "status");
        break;
    case MD_KIND_MODE:
        check_mode(builder, site, row);
        break;
    case MD_KIND_CREATURE:
        check_creature(builder, site, row);
        break;
    case MD_KIND_FACTION:
        check_faction(builder, site, row);
        break;
    case MD_KIND_ITEM:
        check_item(builder, site, row);
        break;
    case MD_KIND_MUSIC:
        if (!builder->faulty[MD_KIND_MUSIC][builder->ref])
            md_check_music(builder, site, row);
        break;
    case MD_KIND_PERK:
        check_perk(builder, site);
        break;
    case MD_KIND_RIG:
        if (!builder->faulty[MD_KIND_RIG][builder->ref])
            check_rig(builder, site, row);
        break;
    case MD_KIND_VARIABLE:
        check_variable(builder, site, row);
        break;
    default:
        break;
    }
}
