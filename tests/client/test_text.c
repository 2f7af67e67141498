#include "client/platform/font_file.h"
#include "client/ui/letters.h"
#include "client/ui/text.h"
#include "core/utf8.h"
#include "support/expect.h"

#include <string.h>

static const md_text_style plain = {.size = 16, .colour = 0xffffffffu};

static md_font *font;
static md_canvas canvas;

static int open_font(void **state)
{
    (void)state;
    md_errors errors = {0};
    font = md_font_open(md_font_file().text, &errors);
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    return font ? 0 : -1;
}

static int close_font(void **state)
{
    (void)state;
    md_font_close(font);
    return 0;
}

static void begin(float scale)
{
    md_canvas_begin(&canvas, font, (md_vec){1280 * scale, 720 * scale});
}

static void expect_all_inside(md_rect box)
{
    assert_true(canvas.count > 0);
    box = md_rect_grown(box, 1.5f / canvas.scale);
    for (uint32_t i = 0; i < canvas.count; i++) {
        md_rect glyph = canvas.shapes[i].rect;
        md_vec far = md_rect_at(glyph, glyph.width, glyph.height);
        assert_true(md_rect_holds(box, md_scale(md_rect_at(glyph, 0, 0), 1 / canvas.scale)));
        assert_true(md_rect_holds(box, md_scale(far, 1 / canvas.scale)));
    }
}

static void test_utf8_is_decoded_and_bad_bytes_are_replaced_singly(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        uint32_t code;
        long length;
    } cases[] = {
        {"a", 'a', 1},
        {"Ж", 0x416, 2},
        {"€", 0x20ac, 3},
        {"\xf0\x9f\x98\x80", 0x1f600, 4},
        {"\x80", MD_REPLACEMENT_CHARACTER, 1},
        {"\xe2\x82", MD_REPLACEMENT_CHARACTER, 1},         /* cut short */
        {"\xc0\xaf", MD_REPLACEMENT_CHARACTER, 1},         /* overlong */
        {"\xed\xa0\x80", MD_REPLACEMENT_CHARACTER, 1},     /* a surrogate */
        {"\xf4\x90\x80\x80", MD_REPLACEMENT_CHARACTER, 1}, /* beyond Unicode */
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        const char *at = cases[i].text;
        expect_equal("code", md_utf8_next(&at), cases[i].code);
        expect_equal("length", at - cases[i].text, cases[i].length);
    }
}

static void test_each_letter_is_one_glyph_on_whole_pixels(void **state)
{
    (void)state;
    begin(1.37f);
    md_text(&canvas, (md_vec){100.3f, 50.7f}, plain, "Дробь é%s");
    expect_equal("glyphs", canvas.count, 8);
    for (uint32_t i = 0; i < canvas.count; i++) {
        md_rect rect = canvas.shapes[i].rect;
        expect_point("corner", md_rect_at(rect, 0, 0), md_floor(rect.x), md_floor(rect.y));
    }
}

/* The glyphs of `text`, which are valid until the next frame. */
static uint32_t draw(const char *text)
{
    begin(2);
    md_text(&canvas, (md_vec){100, 100}, plain, text);
    return canvas.count;
}

static bool same_size(md_rect a, md_rect b)
{
    return a.width == b.width && a.height == b.height;
}

static void test_every_letter_is_a_glyph_of_some_font_or_a_box(void **state)
{
    (void)state;
    assert_int_equal(draw("\U0010fffd"), 1);
    md_rect box = canvas.shapes[0].rect;
    static const char *const known[] = {"Ж", "Ω", "ễ", "ش", "ש", "王", "さ", "김", "😀", "🔥"};
    for (size_t i = 0; i < MD_COUNT(known); i++)
        if (draw(known[i]) != 1 || same_size(canvas.shapes[0].rect, box))
            fail_msg("%s has no glyph", known[i]);
    assert_int_equal(draw("अमित"), 4);
    assert_true(same_size(canvas.shapes[0].rect, box));
}

static void test_marks_take_no_room_and_sit_on_their_letter(void **state)
{
    (void)state;
    assert_int_equal(draw("e\u0301"), 1);
    assert_int_equal(draw("👍\U0001f3fd\ufe0f\u200d"), 1);
    assert_int_equal(draw("Q\u0303\u0303\u0303\u0303"), 3);
    md_rect letter = canvas.shapes[0].rect, mark = canvas.shapes[1].rect;
    expect_within("middle", md_rect_centre(mark).x, md_rect_centre(letter).x, 1.5);
    expect_between("gap", letter.y - mark.y - mark.height, -1, 4);
    expect_equal("width", md_text_width(&canvas, plain, "Q\u0303"),
                 md_text_width(&canvas, plain, "Q"));
}

static void test_arabic_is_joined_and_runs_from_the_right(void **state)
{
    (void)state;
    /* The final yeh, medial lam and initial ain of "Ali". The joiner is dropped. */
    static const uint32_t want[] = {'a', 'b', ' ', 0xfef2, 0xfee0, 0xfecb, '!'};
    static md_glyph_codes logical, visual;
    md_letters_decode(&logical, "a\u200db \u0639\u0644\u064a!", false);
    md_letters_arrange(&visual, logical.codes, logical.count);
    assert_int_equal(visual.count, MD_COUNT(want));
    assert_memory_equal(visual.codes, want, sizeof want);
}

static void test_labels_are_capitals_in_any_alphabet(void **state)
{
    (void)state;
    begin(1);
    md_text_style label = plain;
    label.capitals = true;
    expect_equal("width", md_text_width(&canvas, label, "gun ёж élan łódź λ"),
                 md_text_width(&canvas, label, "GUN ЁЖ ÉLAN ŁÓDŹ Λ"));
}

static void test_text_of_any_length_keeps_to_its_room(void **state)
{
    (void)state;
    static const float scales[] = {0.5f, 1, 1.5f, 3};
    char word[3000] = "";
    memset(word, 'W', sizeof word - 1);
    const char *texts[] = {"Short", "Sawed-off Shotgun", "One two three four five\nsix seven",
                           word};
    md_text_style style = plain;
    style.width = 120;
    style.align = MD_ALIGN_CENTRE;
    for (size_t s = 0; s < MD_COUNT(scales); s++)
        for (size_t t = 0; t < MD_COUNT(texts); t++) {
            begin(scales[s]);
            md_text(&canvas, (md_vec){300, 300}, style, texts[t]);
            expect_all_inside(md_rect_around((md_vec){300, 300}, 120, 24));
            begin(scales[s]);
            md_paragraph(&canvas, (md_rect){200, 200, 120, 70}, style, texts[t]);
            expect_all_inside((md_rect){200, 200, 120, 70});
        }
}

static void test_a_paragraph_that_fits_loses_no_letter(void **state)
{
    (void)state;
    begin(1);
    md_paragraph(&canvas, (md_rect){0, 0, 90, 200}, plain, "Bullets do 20% more\n\ndamage.");
    expect_equal("glyphs", canvas.count, 23);
}

static void test_text_still_shows_after_the_window_has_had_many_sizes(void **state)
{
    (void)state;
    md_text_style large = plain;
    large.size = 60;
    for (int step = 0; step < 150; step++) {
        begin(0.5f + (float)step / 50);
        md_text(&canvas, (md_vec){0, 100}, large, "0123456789");
        expect_equal("glyphs", canvas.count, 10);
    }
}

static void test_a_missing_font_names_its_package(void **state)
{
    (void)state;
    static const char *const paths[] = {MD_SOURCE_DIR "/none.ttf", MD_SOURCE_DIR "/CMakeLists.txt"};
    for (size_t i = 0; i < MD_COUNT(paths); i++) {
        md_errors errors = {0};
        assert_null(md_font_open(paths[i], &errors));
        assert_int_equal(errors.errors, 1);
        assert_string_equal(errors.items[0].file, paths[i]);
        assert_non_null(strstr(errors.items[0].fix, "fonts-play"));
        md_errors_free(&errors);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_utf8_is_decoded_and_bad_bytes_are_replaced_singly),
        cmocka_unit_test(test_each_letter_is_one_glyph_on_whole_pixels),
        cmocka_unit_test(test_every_letter_is_a_glyph_of_some_font_or_a_box),
        cmocka_unit_test(test_marks_take_no_room_and_sit_on_their_letter),
        cmocka_unit_test(test_arabic_is_joined_and_runs_from_the_right),
        cmocka_unit_test(test_labels_are_capitals_in_any_alphabet),
        cmocka_unit_test(test_text_of_any_length_keeps_to_its_room),
        cmocka_unit_test(test_a_paragraph_that_fits_loses_no_letter),
        cmocka_unit_test(test_text_still_shows_after_the_window_has_had_many_sizes),
        cmocka_unit_test(test_a_missing_font_names_its_package),
    };
    return cmocka_run_group_tests(tests, open_font, close_font);
}
