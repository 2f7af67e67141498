#include "profile/ledger.h"

#include "core/arena.h"
#include "defs/fields.h"

#include <time.h>

typedef struct {
    uint32_t shots, ticks_held;
} weapon_entry;

typedef struct {
    uint32_t kills, deaths;
} creature_entry;

struct md_ledger {
    md_arena *arena;
    const md_defs *defs;
    md_score score; /* as far as it is known at the start */
    weapon_entry *weapons;
    creature_entry *creatures;
    uint32_t *picks; /* by perk */
    uint32_t pickups;
};

md_league md_league_of(const md_setup *setup, bool modded, bool bots)
{
    if (bots || setup->invulnerable || setup->gifts.count > 0 || setup->creatures > 0)
        return MD_LEAGUE_ASSISTED;
    return modded || setup->words.count > 0 ? MD_LEAGUE_MODDED : MD_LEAGUE_STANDARD;
}

md_ledger *md_ledger_create(const md_defs *defs, const md_setup *setup, const char *mods,
                            md_day day, bool bots)
{
    md_arena *arena = md_arena_create();
    md_ledger *ledger = md_arena_alloc(arena, 1, sizeof *ledger);
    *ledger = (md_ledger){
        .arena = arena,
        .defs = defs,
        .score.board = {.players = setup->players ? setup->players : 1,
                        .day = day,
                        .league = md_league_of(setup, mods[0] != '\0', bots)},
        .weapons = md_arena_alloc(arena, defs->count[MD_KIND_WEAPON], sizeof(weapon_entry)),
        .creatures = md_arena_alloc(arena, defs->count[MD_KIND_CREATURE], sizeof(creature_entry)),
        .picks = md_arena_alloc(arena, defs->count[MD_KIND_PERK], sizeof(uint32_t)),
    };
    snprintf(ledger->score.mods, sizeof ledger->score.mods, "%s", mods);
    return ledger;
}

void md_ledger_destroy(md_ledger *ledger)
{
    if (ledger)
        md_arena_destroy(ledger->arena);
}

static void note_death(md_ledger *ledger, const md_world *world, const md_event *event)
{
    if (!md_is_player(event->subject)) {
        ledger->creatures[event->creature].kills +=
            md_is_player(event->other) && !ledger->defs->bodies[event->ref].prop;
    } else if (event->cause.kind == MD_KIND_CREATURE) {
        ledger->creatures[event->cause.ref].deaths++;
    } else if (event->other && !md_is_player(event->other)) {
        ledger->creatures[md_view_body(world, event->other).creature].deaths++;
    }
}

static void note_event(md_ledger *ledger, const md_world *world, const md_event *event)
{
    if (event->kind == MD_EVENT_DEATH)
        note_death(ledger, world, event);
    if (!md_is_player(event->subject))
        return;
    if (event->kind == MD_EVENT_FIRE && event->cause.kind == MD_KIND_WEAPON)
        ledger->weapons[event->cause.ref].shots++;
    else if (event->kind == MD_EVENT_PERK)
        ledger->picks[event->ref]++;
    else if (event->kind == MD_EVENT_PICKUP)
        ledger->pickups++;
}

void md_ledger_watch(md_ledger *ledger, const md_world *world)
{
    md_events events = md_view_events(world);
    for (uint32_t i = 0; i < events.count; i++)
        note_event(ledger, world, &events.items[i]);
    uint32_t joined = 0;
    for (uint32_t number = 0; number < MD_MAX_PLAYERS; number++) {
        md_player_view player = md_view_player(world, number);
        joined += player.joined;
        if (player.joined && player.alive)
            ledger->weapons[player.weapon].ticks_held++;
    }
    /* One who joins for a minute still makes it a run of two. */
    if (joined > ledger->score.board.players)
        ledger->score.board.players = joined;
}

void md_ledger_write(const md_ledger *ledger, md_bytes *out)
{
    const uint32_t *count = ledger->defs->count;
    md_bytes_put(out, ledger->weapons, count[MD_KIND_WEAPON] * sizeof *ledger->weapons);
    md_bytes_put(out, ledger->creatures, count[MD_KIND_CREATURE] * sizeof *ledger->creatures);
    md_bytes_put(out, ledger->picks, count[MD_KIND_PERK] * sizeof *ledger->picks);
    md_bytes_put_fixed(out, ledger->pickups, 4);
    md_bytes_put_fixed(out, ledger->score.board.players, 1);
}

void md_ledger_read(md_ledger *ledger, md_reader *in)
{
    const uint32_t *count = ledger->defs->count;
    md_read_into(in, ledger->weapons, count[MD_KIND_WEAPON] * sizeof *ledger->weapons);
    md_read_into(in, ledger->creatures, count[MD_KIND_CREATURE] * sizeof *ledger->creatures);
    md_read_into(in, ledger->picks, count[MD_KIND_PERK] * sizeof *ledger->picks);
    ledger->pickups = (uint32_t)md_read_fixed(in, 4);
    ledger->score.board.players = (uint32_t)md_read_fixed(in, 1);
    in->failed |= ledger->score.board.players > MD_MAX_PLAYERS;
}

static md_tally tally_of(const md_world *world, md_kind kind, uint32_t ref)
{
    return md_view_tally(world, (md_cause){(uint16_t)kind, (md_ref)ref});
}

static md_ref best_weapon(const md_defs *defs, const md_world *world)
{
    uint32_t best = 0;
    double most = 0;
    for (uint32_t ref = 1; ref < defs->count[MD_KIND_WEAPON]; ref++) {
        double damage = tally_of(world, MD_KIND_WEAPON, ref).damage;
        if (damage > most) {
            most = damage;
            best = ref;
        }
    }
    return (md_ref)best;
}

static void copy_id(char id[MD_ID_SIZE], const md_defs *defs, md_kind kind, md_ref ref)
{
    snprintf(id, MD_ID_SIZE, "%s", ref ? md_defs_id(defs, kind, ref) : "");
}

md_score md_ledger_score(const md_ledger *ledger, const md_world *world, const char *name)
{
    const md_defs *defs = ledger->defs;
    md_run_view run = md_view_run(world);
    md_score score = ledger->score;
    copy_id(score.board.mode, defs, MD_KIND_MODE, run.mode);
    copy_id(score.board.map, defs, MD_KIND_LEVEL, run.map);
    copy_id(score.board.difficulty, defs, MD_KIND_DIFFICULTY, run.difficulty);
    copy_id(score.best_weapon, defs, MD_KIND_WEAPON, best_weapon(defs, world));
    snprintf(score.name, sizeof score.name, "%s", name);
    snprintf(score.outcome, sizeof score.outcome, "%s",
             run.outcome == MD_DEAD  ? "dead"
             : run.outcome == MD_WON ? "won"
                                     : "quit");
    md_cause cause = md_view_player(world, 0).killed_by;
    if (run.outcome == MD_DEAD && cause.ref)
        snprintf(score.killed_by, sizeof score.killed_by, "%s.%s", md_kind_name(cause.kind),
                 md_defs_id(defs, cause.kind, cause.ref));
    score.score = run.score;
    score.ticks = run.tick;
    score.kills = run.kills;
    score.level = run.level;
    score.seed = run.seed;
    score.date = time(NULL);
    return score;
}

/* Where sums go. */
typedef struct {
    md_profile *profile;
    const char *kind, *id;
} account;

static account account_of(md_profile *profile, const md_defs *defs, md_kind kind, uint32_t ref)
{
    return (account){profile, md_kind_name(kind), md_defs_id(defs, kind, (md_ref)ref)};
}

static void add(account to, const char *measure, double amount)
{
    md_profile_count(to.profile, to.kind, to.id, measure, amount);
}

static void add_tally(account to, md_tally tally)
{
    add(to, "kills", tally.kills);
    add(to, "damage", tally.damage);
}

static void add_totals(const md_ledger *ledger, const md_world *world, account to)
{
    const uint32_t *count = ledger->defs->count;
    md_run_view run = md_view_run(world);
    double damage = 0, shots = 0, perks = 0;
    for (md_kind kind = MD_KIND_NONE; kind < MD_KIND_COUNT; kind++)
        for (uint32_t ref = 0; ref < count[kind]; ref++)
            damage += tally_of(world, kind, ref).damage;
    for (uint32_t ref = 1; ref < count[MD_KIND_WEAPON]; ref++)
        shots += ledger->weapons[ref].shots;
    for (uint32_t ref = 1; ref < count[MD_KIND_PERK]; ref++)
        perks += ledger->picks[ref];
    add(to, "runs", 1);
    add(to, "wins", run.outcome == MD_WON);
    add(to, "deaths", run.outcome == MD_DEAD);
    add(to, "seconds", (double)run.tick / MD_TICK_RATE);
    add(to, "score", run.score);
    add_tally(to, (md_tally){damage, run.kills});
    add(to, "shots", shots);
    add(to, "perks", perks);
    add(to, "pickups", ledger->pickups);
}

void md_ledger_count(const md_ledger *ledger, const md_world *world, md_profile *profile)
{
    const md_defs *defs = ledger->defs;
    if (ledger->score.board.league == MD_LEAGUE_ASSISTED)
        return;
    add_totals(ledger, world, (account){profile, "", ""});
    add_totals(ledger, world, account_of(profile, defs, MD_KIND_MODE, md_view_run(world).mode));
    for (uint32_t ref = 1; ref < defs->count[MD_KIND_WEAPON]; ref++) {
        account to = account_of(profile, defs, MD_KIND_WEAPON, ref);
        add_tally(to, tally_of(world, MD_KIND_WEAPON, ref));
        add(to, "shots", ledger->weapons[ref].shots);
        add(to, "seconds", (double)ledger->weapons[ref].ticks_held / MD_TICK_RATE);
    }
    for (uint32_t ref = 1; ref < defs->count[MD_KIND_CREATURE]; ref++) {
        account to = account_of(profile, defs, MD_KIND_CREATURE, ref);
        add(to, "kills", ledger->creatures[ref].kills);
        add(to, "deaths", ledger->creatures[ref].deaths);
    }
    for (uint32_t ref = 1; ref < defs->count[MD_KIND_PERK]; ref++) {
        account to = account_of(profile, defs, MD_KIND_PERK, ref);
        add_tally(to, tally_of(world, MD_KIND_PERK, ref));
        add(to, "picks", ledger->picks[ref]);
    }
}

uint32_t md_profile_unlocks(const md_profile *profile, const md_defs *defs, md_cause *unlocks,
                            uint32_t most)
{
    static const md_kind kinds[] = {MD_KIND_WEAPON, MD_KIND_PERK};
    uint32_t count = 0;
    for (size_t i = 0; i < MD_COUNT(kinds); i++) {
        md_kind kind = kinds[i];
        for (md_ref ref = 1; ref < defs->count[kind] && count < most; ref++) {
            bool locked =
                kind == MD_KIND_WEAPON ? defs->weapons[ref].locked : defs->perks[ref].locked;
            if (locked &&
                md_profile_is_unlocked(profile, md_kind_name(kind), md_defs_id(defs, kind, ref)))
                unlocks[count++] = (md_cause){(uint16_t)kind, ref};
        }
    }
    return count;
}
