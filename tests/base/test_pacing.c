/* A slice of the pacing, played by the bots. docs/balance.md has the wider figures. */
#include "bot/bot.h"
#include "support/fixture.h"

#define SEEDS 5
#define MINORITY 2

static md_bot *start(fixture *f, md_bot_kind kind, uint64_t seed)
{
    f->setup.seed = seed;
    fixture_restart(f);
    md_bot *bot = md_bot_create(kind, 0, seed);
    assert_non_null(bot);
    return bot;
}

/* Plays on until that many seconds into the run. False if the player is dead by then. */
static bool survives(fixture *f, md_bot *bot, uint32_t seconds)
{
    while (md_view_run(f->world).outcome == MD_RUNNING &&
           md_view_run(f->world).tick < seconds * MD_TICK_RATE) {
        f->input[0] = md_bot_play(bot, f->world);
        fixture_run(f, 1);
        fixture_forget(f);
    }
    return md_view_run(f->world).outcome == MD_RUNNING;
}

/* Creatures on the player's 1280x720 screen: of that body type, or of any for 0. */
static uint32_t on_screen(const fixture *f, md_ref type)
{
    md_vec size = md_view_run(f->world).size;
    md_vec player = fixture_body(f, fixture_player(f, 0)).position;
    md_vec centre = {md_clamp(player.x, 640, size.x - 640), md_clamp(player.y, 360, size.y - 360)};
    uint32_t count = 0;
    for (uint32_t row = MD_MAX_PLAYERS; row < md_view_bodies(f->world).count; row++) {
        md_body_view body = md_view_body_at(f->world, row);
        md_vec offset = md_sub(body.position, centre);
        count += md_abs(offset.x) < 640 && md_abs(offset.y) < 360 && (!type || body.type == type);
    }
    return count;
}

static void test_an_idle_player_sees_an_enemy_in_3_seconds_and_is_dead_in_90(void **state)
{
    (void)state;
    static const char *const modes[] = {"survival", "rush"};
    for (size_t i = 0; i < MD_COUNT(modes); i++) {
        fixture f = fixture_base(modes[i], "");
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            md_bot *bot = start(&f, MD_BOT_IDLE, seed);
            assert_true(survives(&f, bot, 3));
            assert_true(on_screen(&f, 0) > 0);
            assert_false(survives(&f, bot, 90));
            md_bot_destroy(bot);
        }
        fixture_destroy(&f);
    }
}

static void test_most_runs_level_up_between_20_and_50_seconds_and_last_3_minutes(void **state)
{
    (void)state;
    fixture f = fixture_base("survival", "");
    uint32_t early = 0;
    uint32_t late = 0;
    uint32_t short_lived = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        md_bot *bot = start(&f, MD_BOT_DEFAULT, seed);
        survives(&f, bot, 20);
        early += md_view_run(f.world).level > 1;
        survives(&f, bot, 50);
        late += md_view_run(f.world).level == 1;
        short_lived += !survives(&f, bot, 180);
        md_bot_destroy(bot);
    }
    expect_between("levelled before 20 s", early, 0, MINORITY);
    expect_between("not levelled by 50 s", late, 0, MINORITY);
    expect_between("dead by 180 s", short_lived, 0, MINORITY);
    fixture_destroy(&f);
}

/* Whether the run lasts through its third minute, with 60 to 180 creatures on screen on average,
 * and each species and a den in view for half of the time or more. */
static bool has_a_mixed_horde(fixture *f, md_bot *bot)
{
    static const char *const types[] = {"zombie", "lizard", "spider", "alien", "trooper", "den"};
    uint32_t seen[MD_COUNT(types)] = {0};
    uint32_t total = 0;
    for (uint32_t second = 121; second <= 180; second++) {
        if (!survives(f, bot, second))
            return false;
        total += on_screen(f, 0);
        for (size_t i = 0; i < MD_COUNT(types); i++)
            seen[i] += on_screen(f, fixture_ref(f, MD_KIND_BODY, types[i])) > 0;
    }
    bool mixed = true;
    print_message("seed %u: %u on screen;", (unsigned)f->setup.seed, total / 60);
    for (size_t i = 0; i < MD_COUNT(types); i++) {
        print_message(" %s %u s", types[i], seen[i]);
        mixed = mixed && seen[i] >= 30;
    }
    print_message("\n");
    return mixed && total >= 60 * 60 && total <= 180 * 60;
}

static void test_in_most_runs_the_third_minute_is_a_horde_of_all_five_species(void **state)
{
    (void)state;
    fixture f = fixture_base("survival", "");
    uint32_t dull = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        md_bot *bot = start(&f, MD_BOT_DEFAULT, seed);
        dull += !has_a_mixed_horde(&f, bot);
        md_bot_destroy(bot);
    }
    expect_between("runs without one", dull, 0, MINORITY);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_idle_player_sees_an_enemy_in_3_seconds_and_is_dead_in_90),
        cmocka_unit_test(test_most_runs_level_up_between_20_and_50_seconds_and_last_3_minutes),
        cmocka_unit_test(test_in_most_runs_the_third_minute_is_a_horde_of_all_five_species),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
