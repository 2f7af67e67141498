#include "client/app/facts.h"

#include "client/app/estimate.h"
#include "client/ui/words.h"
#include "core/errors.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

static void add(md_facts *facts, const char *label, float amount, const char *format, ...)
    MD_PRINTF(4, 5);

static void add(md_facts *facts, const char *label, float amount, const char *format, ...)
{
    if (facts->count == MD_MAX_FACTS)
        return;
    md_fact *fact = &facts->items[facts->count++];
    *fact = (md_fact){.label = label, .amount = amount};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fact->value, sizeof fact->value, format, arguments);
    va_end(arguments);
}

static void add_number(md_facts *facts, const char *label, float amount, const char *unit)
{
    add(facts, label, amount, "%s%s", md_figure_number(amount).text, unit);
}

/* Says nothing of what is always 0. */
static void add_estimate(md_facts *facts, const char *label, md_estimate estimate)
{
    md_figure low = md_figure_number(estimate.low), high = md_figure_number(estimate.high);
    float mean = (estimate.low + estimate.high) / 2;
    if (strcmp(low.text, high.text) != 0)
        add(facts, label, mean, "%s – %s", low.text, high.text);
    else if (mean != 0)
        add(facts, label, mean, "%s", low.text);
}

/* Adds a name to the fact of that label, if that is the last, or else starts one. */
static void add_name(md_facts *facts, const char *label, const char *name, const char *after)
{
    md_fact *last = facts->count ? &facts->items[facts->count - 1] : NULL;
    if (!last || strcmp(last->label, label) != 0) {
        add(facts, label, 0, "%s%s", name, after);
        return;
    }
    size_t used = strlen(last->value);
    snprintf(last->value + used, sizeof last->value - used, ", %s%s", name, after);
}

static void add_names(md_facts *facts, const md_defs *defs, const char *label, md_kind kind,
                      md_refs refs)
{
    for (uint32_t i = 0; i < refs.count; i++)
        add_name(facts, label, md_name_of(defs, (md_cause){(uint16_t)kind, refs.items[i]}), "");
}

static void describe_weapon(md_facts *facts, const md_defs *defs, const md_weapon_def *weapon)
{
    const md_projectile_def *shot = &defs->projectiles[weapon->projectile];
    md_estimate damage = md_estimate_damage(defs, weapon->projectile);
    float interval = md_max(ceilf(weapon->interval * MD_TICK_RATE - 0.001f), 1) * MD_TICK_SECONDS;
    facts->text = weapon->text;
    add_estimate(facts, "Direct damage", damage);
    if (weapon->pellets > 1)
        add_number(facts, "Pellets", (float)weapon->pellets, "");
    add_number(facts, "Shots a second", 1 / interval, "");
    if (damage.high > 0)
        add_number(facts, "Damage a second",
                   (damage.low + damage.high) / 2 * (float)weapon->pellets / interval, "");
    add_number(facts, "Clip", (float)weapon->clip, "");
    add_number(facts, "Reload", weapon->reload, " s");
    if (shot->speed > 0)
        add_number(facts, "Shot speed", shot->speed, "");
    if (shot->type)
        add_name(facts, "Damage type",
                 md_name_of(defs, (md_cause){MD_KIND_DAMAGE_TYPE, shot->type}), "");
}

static void describe_perk(md_facts *facts, const md_defs *defs, const md_perk_def *perk)
{
    facts->text = perk->text;
    add_name(facts, "Can be picked", perk->repeatable ? "Again and again" : "Once", "");
    add_names(facts, defs, "Needs", MD_KIND_PERK, perk->requires);
    for (md_ref other = 1; other < defs->count[MD_KIND_PERK]; other++)
        for (uint32_t i = 0; i < defs->perks[other].requires.count; i++)
            if (&defs->perks[defs->perks[other].requires.items[i]] == perk)
                add_name(facts, "Leads to", md_name_of(defs, (md_cause){MD_KIND_PERK, other}), "");
}

static void describe_creature(md_facts *facts, const md_defs *defs, md_ref ref)
{
    const md_creature_def *creature = &defs->creatures[ref];
    const md_body_def *body = &defs->bodies[creature->body];
    md_creature_estimate estimate = md_estimate_creature(defs, ref);
    facts->text = "As it is at the start of a run. Many grow stronger as you do.";
    add_estimate(facts, "Health", estimate.health);
    add_estimate(facts, "Speed", estimate.speed);
    add_estimate(facts, "Bite", estimate.bite);
    add_estimate(facts, "Shot damage", md_estimate_damage(defs, creature->ranged.projectile));
    add_estimate(facts, "Size", estimate.size);
    add_estimate(facts, "Experience", estimate.reward);
    if (creature->ranged.weapon)
        add_name(facts, "Carries",
                 md_name_of(defs, (md_cause){MD_KIND_WEAPON, creature->ranged.weapon}), "");
    if (creature->spawner.creature)
        add_name(facts, "Breeds",
                 md_name_of(defs, (md_cause){MD_KIND_CREATURE, creature->spawner.creature}), "");
    for (uint32_t i = 0; i < body->taken.count; i++) {
        const md_entry *entry = &body->taken.items[i];
        char share[32];
        snprintf(share, sizeof share, " %.0f%%", 100.0 * md_estimate_of(defs, &entry->value).low);
        add_name(facts, "Damage taken",
                 md_name_of(defs, (md_cause){MD_KIND_DAMAGE_TYPE, (md_ref)entry->key}), share);
    }
    add_names(facts, defs, "Immune to", MD_KIND_STATUS, body->immune);
}

static void describe_item(md_facts *facts, const md_defs *defs, const md_item_def *item)
{
    md_refs statuses = item->statuses.count ? item->statuses : item->world_statuses;
    facts->text = item->text;
    if (statuses.count && defs->statuses[statuses.items[0]].seconds > 0)
        add_number(facts, "Lasts", defs->statuses[statuses.items[0]].seconds, " s");
    if (item->lifetime > 0)
        add_number(facts, "Lies for", item->lifetime, " s");
    if (item->pack)
        add_number(facts, "Pack holds", (float)item->pack, "");
}

md_facts md_facts_of(const md_defs *defs, md_cause cause)
{
    md_facts facts = {.text = ""};
    if (cause.kind == MD_KIND_WEAPON)
        describe_weapon(&facts, defs, &defs->weapons[cause.ref]);
    else if (cause.kind == MD_KIND_PERK)
        describe_perk(&facts, defs, &defs->perks[cause.ref]);
    else if (cause.kind == MD_KIND_CREATURE)
        describe_creature(&facts, defs, cause.ref);
    else if (cause.kind == MD_KIND_ITEM)
        describe_item(&facts, defs, &defs->items[cause.ref]);
    return facts;
}

bool md_is_exhibit(const md_defs *defs, md_cause cause)
{
    if (cause.kind == MD_KIND_ITEM)
        return *defs->items[cause.ref].text;
    if (cause.kind != MD_KIND_CREATURE)
        return true;
    for (uint32_t mode = 1; mode < defs->count[MD_KIND_MODE]; mode++)
        if (defs->modes[mode].player == cause.ref)
            return false;
    return !defs->bodies[defs->creatures[cause.ref].body].prop;
}
