/* Rebinding, and how it is kept in the settings. */
#include "client/input/key_names.h"
#include "client/input/preferences.h"
#include "core/random.h"
#include "support/expect.h"

#include <string.h>

static void expect_sound(const md_bindings *bindings)
{
    for (md_keyset set = 0; set < MD_KEYSET_COUNT; set++) {
        bool seen[MD_KEY_COUNT] = {0};
        for (md_control control = 0; control < MD_CONTROL_COUNT; control++) {
            const md_key *keys = bindings->sets[set].keys[control];
            for (uint32_t i = 0; i < MD_KEYS_PER_CONTROL; i++) {
                assert_true(!keys[i] || (md_keyset_can_bind(set, keys[i]) && !seen[keys[i]]));
                assert_true(!keys[i] || i == 0 || keys[i - 1]);
                seen[keys[i]] = true;
            }
        }
    }
}

static void test_by_default_two_can_share_the_keyboard_and_every_device_can_fight(void **state)
{
    (void)state;
    md_bindings bindings = md_default_bindings();
    expect_sound(&bindings);
    for (md_control control = 0; control < MD_CONTROL_COUNT; control++) {
        md_key first = bindings.sets[MD_KEYSET_FIRST].keys[control][0];
        assert_int_not_equal(first, MD_KEY_NONE);
        assert_int_equal(md_control_of(&bindings.sets[MD_KEYSET_SECOND], first), MD_CONTROL_COUNT);
        for (md_keyset set = 0; control <= MD_CONTROL_PERKS && set < MD_KEYSET_COUNT; set++)
            assert_true(bindings.sets[set].keys[control][0] || control == MD_CONTROL_WALK);
    }
}

static void test_a_key_in_use_is_exchanged_or_taken(void **state)
{
    (void)state;
    md_keyset_bindings keys = md_default_bindings().sets[MD_KEYSET_FIRST];
    md_rebinding change = md_bind(&keys, MD_CONTROL_RELOAD, 0, MD_KEY_E);
    assert_true(change.loser == MD_CONTROL_USE && change.given == MD_KEY_R);
    assert_int_equal(md_control_of(&keys, MD_KEY_R), MD_CONTROL_USE);

    change = md_bind(&keys, MD_CONTROL_RELOAD, 2, MD_KEY_W);
    assert_true(change.loser == MD_CONTROL_UP && change.given == MD_KEY_NONE);
    assert_int_equal(keys.keys[MD_CONTROL_RELOAD][1], MD_KEY_W);
    assert_int_equal(keys.keys[MD_CONTROL_UP][0], MD_KEY_UP);

    assert_int_equal(md_bind(&keys, MD_CONTROL_RELOAD, 0, MD_KEY_W).loser, MD_CONTROL_COUNT);
    assert_int_equal(keys.keys[MD_CONTROL_RELOAD][1], MD_KEY_E);
}

static void test_every_key_has_a_name_of_its_own(void **state)
{
    (void)state;
    for (md_key key = MD_KEY_A; key < MD_KEY_COUNT; key++)
        assert_int_equal(md_key_named(md_key_name(key).text), key);
    assert_int_equal(md_key_named("f11"), MD_KEY_F11);
    assert_int_equal(md_key_named("Up"), MD_KEY_UP);
    assert_int_equal(md_key_named("Touchpad"), MD_PAD_TOUCH);
}

static void change_at_random(md_bindings *bindings, md_rng *random)
{
    md_keyset set = (md_keyset)md_rng_below(random, MD_KEYSET_COUNT);
    md_keyset_bindings *keys = &bindings->sets[set];
    md_control control = (md_control)md_rng_below(random, MD_CONTROL_COUNT);
    uint32_t place = md_rng_below(random, MD_KEYS_PER_CONTROL), dice = md_rng_below(random, 40);
    md_key key = dice % 2 ? (md_key)md_rng_below(random, MD_KEY_COUNT)
                          : keys->keys[md_rng_below(random, MD_CONTROL_COUNT)][0];
    if (dice == 0)
        md_bindings_reset(bindings, set);
    else if (dice < 4)
        keys->aim = (md_aim_scheme)dice;
    else if (dice < 8)
        md_unbind(keys, control, place);
    else if (md_keyset_can_bind(set, key))
        md_bind(keys, control, place, key);
}

static void test_any_rebinding_stays_sound_and_comes_back_from_the_settings(void **state)
{
    (void)state;
    static md_settings settings;
    md_settings_reset(&settings);
    assert_true(md_settings_bind(&settings, "keys.fire", "W, E"));
    md_bindings bindings = md_bindings_of(&settings, NULL, NULL);
    md_rng random = md_rng_keyed(7, 0);
    md_errors errors = {0};
    for (int i = 0; i < 300; i++) {
        change_at_random(&bindings, &random);
        expect_sound(&bindings);
        md_bindings_store(&bindings, &settings);
        md_bindings read = md_bindings_of(&settings, "settings", &errors);
        assert_memory_equal(&read, &bindings, sizeof read);
    }
    assert_int_equal(errors.errors, 0);
}

static void test_a_bad_line_is_reported_with_its_fix_and_kept_while_the_rest_apply(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"keys.relaod", "Q", "bind.keys.reload"}, {"keys.fire", "Q, MouseLfet", "MouseLeft"},
        {"keys.use", "\xd0\x96", "US keyboard"},  {"pad.fire", "Q", "this device"},
        {"keys.perks", "Escape", "kept"},         {"keys.up", "I, O, P, U", "Remove \"U\""},
        {"pad.aim", "mouse", "Write stick"},
    };
    static md_settings settings;
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        md_settings_reset(&settings);
        md_settings_bind(&settings, cases[i][0], cases[i][1]);
        md_settings_bind(&settings, "keys.grenade", "h  leftshift");
        settings.bindings[0].line = 12;
        md_errors errors = {0};
        md_bindings read = md_bindings_of(&settings, "settings", &errors);
        md_bindings expected = md_default_bindings();
        md_bind(&expected.sets[MD_KEYSET_FIRST], MD_CONTROL_GRENADE, 0, MD_KEY_H);
        md_bind(&expected.sets[MD_KEYSET_FIRST], MD_CONTROL_GRENADE, 1, MD_KEY_LEFT_SHIFT);
        assert_memory_equal(&read, &expected, sizeof read);
        assert_int_equal(errors.errors, 1);
        assert_int_equal(errors.items[0].line, 12);
        if (!strstr(errors.items[0].fix, cases[i][2]))
            fail_msg("\"%s\" lacks \"%s\"", errors.items[0].fix, cases[i][2]);
        md_errors_free(&errors);

        md_bindings_reset(&read, MD_KEYSET_FIRST);
        md_bindings_store(&read, &settings);
        assert_int_equal(settings.binding_count, 1);
        assert_string_equal(settings.bindings[0].text, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_by_default_two_can_share_the_keyboard_and_every_device_can_fight),
        cmocka_unit_test(test_a_key_in_use_is_exchanged_or_taken),
        cmocka_unit_test(test_every_key_has_a_name_of_its_own),
        cmocka_unit_test(test_any_rebinding_stays_sound_and_comes_back_from_the_settings),
        cmocka_unit_test(test_a_bad_line_is_reported_with_its_fix_and_kept_while_the_rest_apply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
