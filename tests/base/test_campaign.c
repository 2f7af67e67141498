/* Every mission of the campaign, briefly. scripts/campaign.sh plays them to the end. */
#include "bot/bot.h"
#include "support/fixture.h"

#define TICKS_PER_CHECK 31

static void start(fixture *f, md_ref level, uint32_t players, const char *difficulty)
{
    f->setup = (md_setup){.mode = f->defs->levels[level].mode,
                          .level = level,
                          .difficulty = fixture_ref(f, MD_KIND_DIFFICULTY, difficulty),
                          .seed = level,
                          .players = players};
    fixture_restart(f);
}

static void play(fixture *f, md_bot_kind kind, uint32_t seconds)
{
    md_bot *bots[MD_MAX_PLAYERS] = {0};
    const char *id = f->defs->levels[f->setup.level].id;
    for (uint32_t i = 0; i < f->setup.players; i++)
        bots[i] = md_bot_create(kind, i, f->setup.seed);
    for (uint32_t tick = 0;
         tick < seconds * MD_TICK_RATE && md_view_run(f->world).outcome == MD_RUNNING; tick++) {
        for (uint32_t i = 0; i < f->setup.players; i++)
            f->input[i] = md_bot_play(bots[i], f->world);
        md_world_step(f->world, f->input);
        const char *fault = tick % TICKS_PER_CHECK ? NULL : md_world_fault(f->world);
        if (fault)
            fail_msg("%s, tick %u: %s", id, tick, fault);
    }
    expect_equal(id, md_view_run(f->world).overrun.kind, MD_KIND_NONE);
    for (uint32_t i = 0; i < f->setup.players; i++)
        md_bot_destroy(bots[i]);
}

static void for_each_mission(void (*visit)(fixture *, md_ref))
{
    fixture f = fixture_base("campaign", "");
    visit(&f, f.defs->modes[f.setup.mode].level);
    for (uint32_t chapter = 1; chapter < f.defs->count[MD_KIND_CHAPTER]; chapter++) {
        md_refs missions = f.defs->chapters[chapter].missions;
        for (uint32_t i = 0; i < missions.count; i++)
            visit(&f, missions.items[i]);
    }
    fixture_destroy(&f);
}

static void check_words(fixture *f, md_ref ref)
{
    const md_level_def *level = &f->defs->levels[ref];
    start(f, ref, 1, "normal");
    if (!*level->name || !*level->text || level->par == 0 || !md_view_run(f->world).secrets)
        fail_msg("%s lacks a name, a briefing, a par time or a secret", level->id);
    assert_true(level->objectives.count > 0);
    for (uint32_t i = 0; i < level->objectives.count; i++)
        if (!*level->objectives.items[i].text)
            fail_msg("%s: objective %u has no text", level->id, i + 1);
}

static void test_each_has_its_words_a_par_time_and_a_secret(void **state)
{
    (void)state;
    for_each_mission(check_words);
}

static void idle(fixture *f, md_ref level)
{
    start(f, level, 1, "easy");
    play(f, MD_BOT_IDLE, fixture_sweep_size(60, 600));
    if (md_view_run(f->world).outcome == MD_WON)
        fail_msg("%s is won by doing nothing", f->defs->levels[level].id);
}

static void test_none_is_won_by_doing_nothing(void **state)
{
    (void)state;
    for_each_mission(idle);
}

static void play_as_a_party(fixture *f, md_ref level)
{
    start(f, level, 2 + level % 3, "hard");
    play(f, MD_BOT_DEFAULT, fixture_sweep_size(20, 400));
}

static void test_a_party_on_hard_keeps_every_invariant(void **state)
{
    (void)state;
    for_each_mission(play_as_a_party);
}

static uint32_t missions_that_unlock(const md_defs *defs, md_kind kind, uint32_t ref)
{
    uint32_t count = 0;
    for (uint32_t level = 1; level < defs->count[MD_KIND_LEVEL]; level++) {
        const md_unlocks *unlocks = &defs->levels[level].unlocks;
        md_refs list = kind == MD_KIND_WEAPON ? unlocks->weapons : unlocks->perks;
        for (uint32_t i = 0; i < list.count; i++)
            count += list.items[i] == ref;
    }
    return count;
}

static void test_one_mission_unlocks_each_locked_thing_and_half_is_never_locked(void **state)
{
    (void)state;
    fixture f = fixture_base("campaign", "");
    const md_defs *defs = f.defs;
    uint32_t weapons = 0, perks = 0;
    for (uint32_t i = 1; i < defs->count[MD_KIND_WEAPON]; i++) {
        weapons += defs->weapons[i].locked;
        expect_equal(defs->weapons[i].id, missions_that_unlock(defs, MD_KIND_WEAPON, i),
                     defs->weapons[i].locked);
    }
    for (uint32_t i = 1; i < defs->count[MD_KIND_PERK]; i++) {
        perks += defs->perks[i].locked;
        expect_equal(defs->perks[i].status.id, missions_that_unlock(defs, MD_KIND_PERK, i),
                     defs->perks[i].locked);
    }
    assert_true(2 * weapons < defs->count[MD_KIND_WEAPON] && 2 * perks < defs->count[MD_KIND_PERK]);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_has_its_words_a_par_time_and_a_secret),
        cmocka_unit_test(test_none_is_won_by_doing_nothing),
        cmocka_unit_test(test_a_party_on_hard_keeps_every_invariant),
        cmocka_unit_test(test_one_mission_unlocks_each_locked_thing_and_half_is_never_locked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
