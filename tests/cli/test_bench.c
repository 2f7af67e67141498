/* madder bench: that it measures a real crowd, and measures it rightly. Nothing here is timed. */
#include "cli/program.h"

#include "cli/spacing.h"
#include "cli/statistics.h"
#include "core/random.h"
#include "support/fixture.h"

#include <string.h>

static void test_the_crowd_is_full_busy_and_spaced(void **state)
{
    (void)state;
    const json_t *result = MADDER_JSON("bench", "--creatures=2000", "--ticks=300");
    expect_between("creatures", number_at(result, "creatures"), 1990, 2000);
    expect_between("spacing", number_at(result, "spacing"), 0.85, 1.1);
    expect_between("heart", number_at(result, "spacing_heart"), 0.85, 1.1);
    assert_true(number_at(result, "spacing_p5") < number_at(result, "spacing"));
    expect_between("under a status", number_at(result, "under_status"), 0.08, 0.11);
    expect_between("projectiles", number_at(result, "projectiles"), 2000.0 / 100, 2000.0 / 25);
    assert_true(number_at(result, "kills") > 50);
    assert_true(number_at(result, "state_bytes") > 2000 * 16);
    assert_true(number_at(result, "tick_ms_p99") > 0);
    double cost = number_at(result, "tick_ms_mean") * 1e6 / number_at(result, "creatures");
    expect_within("cost", number_at(result, "ns_per_creature"), cost, 0.2);
    assert_string_equal(scratch_text("madder.err"), "");
}

static void test_the_result_times_each_phase_and_weighs_the_state(void **state)
{
    (void)state;
    const json_t *result = MADDER_JSON("bench", "--ticks=10");
    assert_true(number_at(json_object_get(result, "phase_ms"), "separation") > 0);
    assert_true(number_at(result, "sprite_list_ms") > 0);
    assert_true(number_at(result, "hash_ms") > 0 && number_at(result, "admit_ms") > 0 &&
                number_at(result, "rollback_ms") > 0);
    assert_true(number_at(result, "peak_bytes") > number_at(result, "state_bytes"));
    expect_between("bytes for each", number_at(result, "state_bytes") / 10000, 100, 160);
}

static void test_each_worst_case_is_what_it_says(void **state)
{
    (void)state;
    static const struct {
        const char *flag, *key;
        double least, most;
    } cases[] = {
        {"--case=blast", "most_kills", 400, 500},
        {"--case=pile", "spacing_heart", 0, 0.3},
        {"--case=fire", "under_status", 0.95, 1},
        {"--case=war", "kills", 10, 2000},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        const json_t *result =
            MADDER_JSON("bench", "--creatures=2000", "--ticks=40", cases[i].flag);
        expect_between(cases[i].flag, number_at(result, cases[i].key), cases[i].least,
                       cases[i].most);
        assert_string_equal(scratch_text("madder.err"), "");
    }
}

static void test_a_collapsed_crowd_shows_in_the_result(void **state)
{
    (void)state;
    md_path mod = scratch_mod("heap", "patch.mode 'bench' { crowd = { push = 0, brake = 0 } }");
    const json_t *result = MADDER_JSON("bench", "--creatures=500", "--mod", mod.text);
    expect_between("heart", number_at(result, "spacing_heart"), 0, 0.5);
}

static void test_portable_kernels_give_the_same_hash(void **state)
{
    (void)state;
    char hash[32];
    snprintf(hash, sizeof hash, "%s", text_at(MADDER_JSON("bench", "--creatures=300"), "hash"));
    const json_t *portable = MADDER_JSON("bench", "--creatures=300", "--kernels=portable");
    assert_string_equal(text_at(portable, "kernels"), "portable");
    assert_string_equal(text_at(portable, "hash"), hash);
}

static void test_the_scene_has_every_species_and_steering_mode(void **state)
{
    (void)state;
    static const char *const species[] = {"zombie", "lizard", "spider", "alien", "trooper"};
    fixture f = fixture_base("bench", "");
    uint32_t bodies[MD_COUNT(species)] = {0};
    uint32_t steering[MD_STEERING_COUNT] = {0};
    uint32_t large = 0;
    for (uint32_t row = MD_MAX_PLAYERS; row < md_view_bodies(f.world).count; row++) {
        md_body_view body = md_view_body_at(f.world, row);
        steering[body.steering]++;
        large += body.radius > 30.0f;
        for (size_t i = 0; i < MD_COUNT(species); i++)
            bodies[i] += body.type == md_defs_find(f.defs, MD_KIND_BODY, species[i]);
    }
    expect_equal("alive", md_view_run(f.world).alive, 10000);
    expect_between("giants and dens", large, 70, 130);
    for (size_t i = 0; i < MD_COUNT(species); i++)
        expect_between(species[i], bodies[i], 500, 4000);
    for (size_t i = 0; i < MD_COUNT(steering); i++)
        expect_between("creatures in one steering mode", steering[i], 100, 7000);
    fixture_destroy(&f);
}

static void test_spacing_agrees_with_comparing_every_pair(void **state)
{
    (void)state;
    md_circle circles[400];
    md_rng rng = md_rng_keyed(1, 0);
    for (size_t i = 0; i < MD_COUNT(circles); i++) {
        circles[i].position.x = md_rng_between(&rng, -300, 300);
        circles[i].position.y = md_rng_between(&rng, -300, 300);
        circles[i].radius = md_rng_between(&rng, 10, 50);
    }
    double want[MD_COUNT(circles)];
    for (size_t i = 0; i < MD_COUNT(circles); i++) {
        float least = 1e9f;
        for (size_t j = 0; j < MD_COUNT(circles); j++) {
            float distance = md_distance(circles[i].position, circles[j].position);
            if (j != i && distance < least) {
                least = distance;
                want[i] = (double)(distance / (circles[i].radius + circles[j].radius));
            }
        }
    }
    md_spacing got;
    assert_true(md_spacing_measure(circles, MD_COUNT(circles), (md_vec){0}, &got));
    expect_near("mean", got.mean, md_mean(want, MD_COUNT(want)));
    expect_near("5th percentile", got.fifth_percentile, md_quantile(want, MD_COUNT(want), 0.05));
}

static void test_stragglers_raise_the_mean_but_not_the_heart(void **state)
{
    (void)state;
    md_circle circles[] = {{{-5, 0}, 10}, {{5, 0}, 10}, {{-205, 0}, 10}, {{205, 0}, 10}};
    md_spacing got;
    assert_true(md_spacing_measure(circles, MD_COUNT(circles), (md_vec){0}, &got));
    expect_near("heart", got.heart, 0.5);
    expect_near("mean", got.mean, 5.25);
}

static void test_quantiles_interpolate(void **state)
{
    (void)state;
    double values[] = {40, 10, 30, 20};
    expect_equal("least", md_quantile(values, 4, 0), 10);
    expect_equal("median", md_quantile(values, 4, 0.5), 25);
    expect_equal("greatest", md_quantile(values, 4, 1), 40);
    expect_equal("of nothing", md_quantile(values, 0, 0.5), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_the_crowd_is_full_busy_and_spaced),
        SCRATCH_TEST(test_the_result_times_each_phase_and_weighs_the_state),
        SCRATCH_TEST(test_each_worst_case_is_what_it_says),
        SCRATCH_TEST(test_a_collapsed_crowd_shows_in_the_result),
        SCRATCH_TEST(test_portable_kernels_give_the_same_hash),
        cmocka_unit_test(test_the_scene_has_every_species_and_steering_mode),
        cmocka_unit_test(test_spacing_agrees_with_comparing_every_pair),
        cmocka_unit_test(test_stragglers_raise_the_mean_but_not_the_heart),
        cmocka_unit_test(test_quantiles_interpolate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
