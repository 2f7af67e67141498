#include "client/screens/device_pictures.h"

#define KEYBOARD_WIDTH 18.5f /* in keys */

/* Keys side by side whose USB codes follow one another. */
typedef struct {
    uint32_t code, count, row;
    float x, width; /* in keys: of the first's left edge, and of each */
} key_run;

/* clang-format off */
static const key_run keyboard[] = {
    {53, 1, 0, 0, 1}, {30, 10, 0, 1, 1}, {45, 2, 0, 11, 1}, {42, 1, 0, 13, 2}, {73, 3, 0, 15.5f, 1},
    {43, 1, 1, 0, 1.5f}, {47, 2, 1, 11.5f, 1}, {49, 1, 1, 13.5f, 1.5f}, {76, 3, 1, 15.5f, 1},
    {57, 1, 2, 0, 1.75f}, {51, 2, 2, 10.75f, 1}, {40, 1, 2, 12.75f, 2.25f},
    {225, 1, 3, 0, 2.25f}, {54, 3, 3, 9.25f, 1}, {229, 1, 3, 12.25f, 2.75f}, {82, 1, 3, 16.5f, 1},
    {224, 1, 4, 0, 1.5f}, {227, 1, 4, 1.5f, 1}, {226, 1, 4, 2.5f, 1.5f}, {44, 1, 4, 4, 7},
    {230, 1, 4, 11, 1.5f}, {101, 1, 4, 12.5f, 1}, {228, 1, 4, 13.5f, 1.5f},
    {80, 2, 4, 15.5f, 1}, {79, 1, 4, 17.5f, 1},
};
/* clang-format on */

static const struct {
    const char *letters;
    float x;
} letter_rows[] = {{"QWERTYUIOP", 1.5f}, {"ASDFGHJKL", 1.75f}, {"ZXCVBNM", 2.25f}};

static bool is_in_use(const md_seats *seats, md_keyset set, md_key key)
{
    const md_keyset_bindings *bindings = &seats->bindings.sets[set];
    md_control control = md_control_of(bindings, key);
    return control < MD_CONTROL_COUNT && md_control_applies(control, bindings->aim);
}

static md_rgba colour_of(const md_seats *seats, md_key key, md_keyboard_colours colours)
{
    if (seats->devices.keyboard.held[key])
        return MD_WHITE;
    if (key == colours.marked)
        return MD_RED;
    if (colours.second && is_in_use(seats, MD_KEYSET_SECOND, key))
        return colours.second;
    return is_in_use(seats, MD_KEYSET_FIRST, key) ? colours.first : MD_TRACK;
}

static void draw_run(md_canvas *canvas, md_rect rect, key_run run, const md_seats *seats,
                     md_keyboard_colours colours)
{
    float unit = rect.width / KEYBOARD_WIDTH;
    md_rect cap = {rect.x + run.x * unit, rect.y + (float)run.row * unit, run.width * unit, unit};
    for (uint32_t i = 0; i < run.count; i++) {
        md_rgba colour = colour_of(seats, (md_key)(run.code + i), colours);
        md_canvas_box(canvas, md_rect_grown(cap, -1), (md_box){.colour = colour, .radius = 2});
        cap.x += cap.width;
    }
}

void md_draw_keyboard(md_canvas *canvas, md_rect rect, const md_seats *seats,
                      md_keyboard_colours colours)
{
    for (size_t i = 0; i < MD_COUNT(keyboard); i++)
        draw_run(canvas, rect, keyboard[i], seats, colours);
    for (uint32_t row = 0; row < MD_COUNT(letter_rows); row++) {
        key_run run = {.count = 1, .row = row + 1, .x = letter_rows[row].x, .width = 1};
        for (const char *letter = letter_rows[row].letters; *letter; letter++) {
            run.code = (uint32_t)(MD_KEY_A + *letter - 'A');
            draw_run(canvas, rect, run, seats, colours);
            run.x++;
        }
    }
}

static void draw_stick(md_canvas *canvas, md_rect rect, md_vec raw, md_dead_zones zones)
{
    md_vec centre = md_rect_centre(rect);
    float radius = md_min(rect.width, rect.height) / 2, inner = radius * zones.inner;
    md_canvas_arc(canvas, centre, (md_arc){MD_TRACK, radius, radius * (1 - zones.outer) + 1, 0, 1});
    md_canvas_arc(canvas, centre, (md_arc){MD_TRACK, inner, inner, 0, 1});
    md_vec held = md_scale(raw, 1 / md_max(md_length(raw), 1));
    md_canvas_arc(canvas, md_add(centre, md_scale(held, radius)), (md_arc){MD_GREY, 3, 3, 0, 1});
    md_canvas_arc(canvas, md_add(centre, md_scale(md_stick_tilt(raw, zones), radius)),
                  (md_arc){MD_GOLD, 6, 2, 0, 1});
}

void md_draw_sticks(md_canvas *canvas, md_rect rect, const md_device_state *pad,
                    md_dead_zones zones)
{
    for (uint32_t side = 0; side < 2; side++) {
        const float *axes = &pad->axes[side ? MD_PAD_AXIS_RIGHT_X : MD_PAD_AXIS_LEFT_X];
        draw_stick(canvas, md_rect_column(rect, side, 2, MD_MARGIN), (md_vec){axes[0], axes[1]},
                   zones);
    }
}
