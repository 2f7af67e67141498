#include "client/ui/feedback.h"
#include "client/ui/words.h"
#include "support/expect.h"

#define PLAYER 1u
#define STRANGER 9000u

static void pass(md_feedback *feedback, float health, int ticks)
{
    md_body_view player = {.id = PLAYER, .health = health, .max_health = 200};
    for (int i = 0; i < ticks; i++)
        md_feedback_observe(feedback, &player, (md_events){0});
}

static void happen(md_feedback *feedback, md_event event)
{
    md_body_view player = {.id = PLAYER, .health = 200, .max_health = 200};
    md_feedback_observe(feedback, &player, (md_events){.items = &event, .count = 1});
}

static void pick_up(md_feedback *feedback, md_ref item)
{
    happen(feedback, (md_event){.kind = MD_EVENT_PICKUP, .subject = PLAYER, .ref = item});
}

static void test_the_trail_lingers_and_then_shrinks_to_the_health(void **state)
{
    (void)state;
    md_feedback feedback = {0};
    pass(&feedback, 200, 1);
    pass(&feedback, 100, 20);
    expect_near("health", feedback.health, 0.5);
    expect_near("trail at first", feedback.trail, 1);
    pass(&feedback, 100, 50);
    expect_between("trail on its way", feedback.trail, 0.55, 0.95);
    pass(&feedback, 100, 120);
    expect_near("trail at last", feedback.trail, 0.5);
    pass(&feedback, 150, 1);
    expect_near("trail after healing", feedback.trail, 0.75);
}

static void test_only_the_players_wounds_show_and_they_point_at_the_attacker(void **state)
{
    (void)state;
    md_feedback feedback = {0};
    happen(&feedback, (md_event){.kind = MD_EVENT_HURT, .subject = STRANGER});
    expect_equal("another's wound", feedback.wound, 0);
    happen(&feedback, (md_event){.kind = MD_EVENT_HURT, .subject = PLAYER, .direction = {1, 0}});
    expect_equal("wound", feedback.wound, 1);
    expect_point("from", feedback.wound_from, -1, 0);
    pass(&feedback, 200, 60);
    expect_equal("wound a second on", feedback.wound, 0);
}

static void test_notices_keep_the_newest_merge_repeats_and_expire(void **state)
{
    (void)state;
    md_feedback feedback = {0};
    happen(&feedback, (md_event){.kind = MD_EVENT_PICKUP, .subject = STRANGER, .ref = 9});
    expect_equal("notices of another's pickup", feedback.notice_count, 0);
    for (md_ref item = 1; item <= 4; item++)
        pick_up(&feedback, item);
    pick_up(&feedback, 3);
    expect_equal("notices", feedback.notice_count, 3);
    expect_equal("first", feedback.notices[0].about.ref, 3);
    expect_equal("second", feedback.notices[1].about.ref, 4);
    expect_equal("third", feedback.notices[2].about.ref, 2);

    pass(&feedback, 200, 100);
    happen(&feedback, (md_event){.kind = MD_EVENT_LEVEL, .amount = 7});
    pass(&feedback, 200, 100);
    expect_equal("notices left", feedback.notice_count, 1);
    expect_equal("level", feedback.notices[0].level, 7);
}

static void test_a_lock_tried_in_every_tick_gives_one_steady_notice(void **state)
{
    (void)state;
    md_feedback feedback = {0};
    pick_up(&feedback, 4);
    for (int tick = 0; tick < 60; tick++)
        happen(&feedback, (md_event){.kind = MD_EVENT_LOCKED, .subject = PLAYER, .ref = 4});
    expect_equal("notices", feedback.notice_count, 2);
    assert_int_equal(feedback.notices[0].kind, MD_NOTICE_LOCKED);
    expect_equal("age", feedback.notices[0].age, MD_NOTICE_ARRIVAL);
}

static void test_a_gun_is_announced_by_its_own_name(void **state)
{
    (void)state;
    md_feedback feedback = {0};
    happen(&feedback,
           (md_event){
               .kind = MD_EVENT_PICKUP, .subject = PLAYER, .ref = 2, .cause = {MD_KIND_WEAPON, 5}});
    assert_int_equal(feedback.notices[0].about.kind, MD_KIND_WEAPON);
    assert_int_equal(feedback.notices[0].about.ref, 5);
}

static void test_figures_read_as_players_expect(void **state)
{
    (void)state;
    assert_string_equal(md_figure_count(0).text, "0");
    assert_string_equal(md_figure_count(999).text, "999");
    assert_string_equal(md_figure_count(8420).text, "8,420");
    assert_string_equal(md_figure_count(UINT32_MAX).text, "4,294,967,295");
    assert_string_equal(md_figure_time(402 * 60 + 59).text, "06:42");
    assert_string_equal(md_figure_time(3661 * 60).text, "1:01:01");
    assert_string_equal(md_figure_time(UINT32_MAX).text, "19884:06:28");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_trail_lingers_and_then_shrinks_to_the_health),
        cmocka_unit_test(test_only_the_players_wounds_show_and_they_point_at_the_attacker),
        cmocka_unit_test(test_notices_keep_the_newest_merge_repeats_and_expire),
        cmocka_unit_test(test_a_lock_tried_in_every_tick_gives_one_steady_notice),
        cmocka_unit_test(test_a_gun_is_announced_by_its_own_name),
        cmocka_unit_test(test_figures_read_as_players_expect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
