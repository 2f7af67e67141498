/* A number that is typed into a text would go on being shown after a patch had changed it. */
#include "mod/loader.h"
#include "support/fixture.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static bool is_number_word(const char *word, size_t length)
{
    static const char *const words[] = {"two",   "three",   "four",  "five",   "six",
                                        "seven", "eight",   "nine",  "ten",    "half",
                                        "third", "quarter", "twice", "double", "triple"};
    for (size_t i = 0; i < MD_COUNT(words); i++)
        if (strlen(words[i]) == length && strncasecmp(words[i], word, length) == 0)
            return true;
    return false;
}

/* Outside its placeholders. */
static bool has_a_typed_number(const char *text)
{
    while (*text) {
        size_t length = 0;
        while (isalpha((unsigned char)text[length]))
            length++;
        if (isdigit((unsigned char)*text) || is_number_word(text, length))
            return true;
        text += *text == '{' ? strcspn(text, "}") : length + (length == 0);
    }
    return false;
}

static void test_typed_numbers_are_told_from_placeholders(void **state)
{
    (void)state;
    assert_true(has_a_typed_number("Up to {numbers.most}, or 30."));
    assert_true(has_a_typed_number("Lose a third."));
    assert_false(has_a_typed_number("Often heals {every.1.actions.2.amount}."));
}

static void test_no_card_has_a_typed_number(void **state)
{
    (void)state;
    const char *base = MD_SOURCE_DIR "/mods/base";
    md_errors errors = {0};
    md_loader loader;
    assert_true(md_loader_open(&loader, &(md_mod_list){.paths = &base, .path_count = 1}, &errors));
    static const char *const kinds[] = {"perk", "item", "weapon"};
    uint32_t cards = 0, typed = 0;
    for (size_t i = 0; i < MD_COUNT(kinds); i++) {
        const md_value *table = md_value_get(loader.script->root, kinds[i]);
        for (const md_value *each = table->first; each; each = each->next) {
            const md_value *text = md_value_get(each, "text");
            cards += text != NULL;
            if (text && has_a_typed_number(text->text)) {
                print_error("%s \"%s\": %s\n", kinds[i], each->key, text->text);
                typed++;
            }
        }
    }
    md_loader_close(&loader);
    md_errors_free(&errors);
    assert_true(cards > 60);
    expect_equal("cards with a typed number", typed, 0);
}

static void test_a_card_follows_a_patch(void **state)
{
    (void)state;
    fixture f = fixture_base("survival", "patch.perk 'heavy_rounds' { dealt = { bullet = 7 } }"
                                         "patch.perk 'far_grasp' { numbers = { seconds = 2 } }");
    assert_string_equal(f.defs->perks[fixture_ref(&f, MD_KIND_PERK, "heavy_rounds")].text,
                        "Bullets do 7 times the damage.");
    assert_string_equal(f.defs->perks[fixture_ref(&f, MD_KIND_PERK, "far_grasp")].text,
                        "Hold your aim on a pickup for 2 seconds to take it from afar.");
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_typed_numbers_are_told_from_placeholders),
        cmocka_unit_test(test_no_card_has_a_typed_number),
        cmocka_unit_test(test_a_card_follows_a_patch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
