/* Every tab of every screen: how it lies on canvases of many shapes, and whether each device alone
 * can reach all of it. */
#include "menus/driver.h"

#include "client/app/gallery.h"
#include "defs/fields.h"

#include <string.h>

#define LONG_NAME "The Wondrously Overwrought Whirlwind Of Many Mighty Words And Then Some More"
#define MOST_TOLD 12
#define MOST_SEEN 2048

static uint32_t faults, tab;

static void fault(const char *what, const char *which, md_rect where)
{
    if (faults++ >= MOST_TOLD)
        return;
    print_error("%s, tab %u, at %.0fx%.0f and %.0f%%: %s %s at (%.0f, %.0f)\n",
                app->top->screen->name, tab + 1, (double)pixels.x, (double)pixels.y,
                100.0 * app->settings.interface_scale, what, which, (double)where.x,
                (double)where.y);
}

static bool lies_within(md_rect inner, md_rect outer)
{
    return inner.x >= outer.x && inner.y >= outer.y &&
           inner.x + inner.width <= outer.x + outer.width &&
           inner.y + inner.height <= outer.y + outer.height;
}

static bool is_seen(const md_placed_widget *widget)
{
    return widget->seen.height > 1;
}

static void check_widgets(void)
{
    const md_ui *ui = &app->ui;
    assert_true(ui->widget_count < MD_MAX_WIDGETS);
    for (const md_placed_widget *a = ui->widgets; a < ui->widgets + ui->widget_count; a++) {
        if (is_seen(a) && !lies_within(a->seen, (md_rect){0, 0, canvas.size.x, canvas.size.y}))
            fault("off the canvas:", a->label, a->seen);
        for (const md_placed_widget *b = ui->widgets; b < a; b++)
            if (is_seen(a) && is_seen(b) &&
                md_rects_overlap(md_rect_grown(a->seen, -0.1f), b->seen))
                fault("overlaps another widget:", a->label, a->seen);
    }
}

/* In points, without what its list cuts off. */
static md_rect ink_of(const md_canvas_shape *glyph)
{
    float top = md_max(glyph->rect.y, glyph->clip[0]);
    float bottom = md_min(glyph->rect.y + glyph->rect.height, glyph->clip[1]);
    return (md_rect){glyph->rect.x / canvas.scale, top / canvas.scale,
                     glyph->rect.width / canvas.scale, (bottom - top) / canvas.scale};
}

/* A text's shadow is black, and lies under it on purpose. */
static bool is_letter(const md_canvas_shape *shape)
{
    return shape->kind == MD_CANVAS_GLYPH && shape->top >> 8 != 0;
}

static void check_letters(void)
{
    static md_rect inks[MD_MAX_SHAPES];
    uint32_t count = 0;
    assert_true(canvas.count < MD_MAX_SHAPES);
    for (uint32_t i = 0; i < canvas.count; i++)
        if (is_letter(&canvas.shapes[i]))
            inks[count++] = ink_of(&canvas.shapes[i]);
    for (uint32_t i = 0; i < count; i++) {
        md_rect core = md_rect_grown(inks[i], -1 / canvas.scale);
        if (!lies_within(inks[i], (md_rect){0, 0, canvas.size.x, canvas.size.y}))
            fault("off the canvas:", "a letter", inks[i]);
        /* A letter may be kerned into the one before it. */
        for (uint32_t other = 0; other + 1 < i && core.height > 0; other++)
            if (md_rects_overlap(core, inks[other]))
                fault("overlaps other text:", "a letter", inks[i]);
        for (uint32_t w = 0; w < app->ui.widget_count; w++) {
            const md_placed_widget *widget = &app->ui.widgets[w];
            if (is_seen(widget) && md_rects_overlap(core, widget->seen) &&
                !lies_within(core, md_rect_grown(widget->seen, 1)))
                fault("a letter crosses the edge of", widget->label, inks[i]);
        }
    }
}

/* What lies under a box is dimmed and may be covered, so it is left out. */
static void draw_top_alone(void)
{
    md_layer *below = app->top->below;
    app->top->below = NULL;
    app->toasts.count = 0;
    redraw(10);
    redraw(10);
    app->top->below = below;
}

static void check_layout(void)
{
    static const md_vec windows[] = {{1280, 720}, {1024, 768}, {3440, 1440}};
    const md_setting *scale = md_setting_named("interface_scale");
    const int32_t scales[] = {scale->low, scale->high, 100};
    for (size_t i = 0; i < MD_COUNT(windows) * MD_COUNT(scales); i++) {
        pixels = windows[i % MD_COUNT(windows)];
        md_setting_set(&app->settings, scale, scales[i / MD_COUNT(windows)]);
        draw_top_alone();
        check_widgets();
        check_letters();
    }
}

typedef struct {
    md_widget_id ids[MOST_SEEN];
    uint32_t count;
} id_set;

static bool has(const id_set *set, md_widget_id id)
{
    for (uint32_t i = 0; i < set->count; i++)
        if (set->ids[i] == id)
            return true;
    return false;
}

static bool add(id_set *set, md_widget_id id)
{
    if (has(set, id))
        return false;
    assert_true(set->count < MOST_SEEN);
    set->ids[set->count++] = id;
    return true;
}

static md_placed_widget focused(void)
{
    for (uint32_t i = 0; i < app->ui.widget_count; i++)
        if (app->ui.widgets[i].id == app->top->memory.focus)
            return app->ui.widgets[i];
    return (md_placed_widget){0};
}

/* Notes every widget that is laid out, and checks that the device has a key for each shortcut. */
static void survey(id_set *all, bool on_pad)
{
    for (uint32_t i = 0; i < app->ui.widget_count; i++) {
        const md_placed_widget *widget = &app->ui.widgets[i];
        if (!widget->shortcut)
            add(all, widget->id);
        else if (!md_nav_key(widget->shortcut, on_pad, MD_FAMILY_XBOX))
            fault("has no key:", widget->label, widget->rect);
    }
}

/* The first list may pick what the others show, so the row that it had is taken first. */
typedef struct {
    md_ui_memory memory, in_first_list;
} position;

static void return_to(const position *place)
{
    app->top->memory = place->in_first_list;
    if (app->ui.list_count > 1)
        redraw(0);
    app->top->memory = place->memory;
}

/* Tries all four directions from every widget that it comes to. */
static void check_reach_by_keys(const md_key ways[4])
{
    static position found[MOST_SEEN];
    static id_set all, reached;
    md_ui_memory *memory = &app->top->memory;
    all.count = reached.count = 0;
    found[0] = (position){*memory, *memory};
    add(&reached, memory->focus);
    for (uint32_t next = 0; next < reached.count; next++) {
        return_to(&found[next]);
        redraw(1);
        survey(&all, md_key_on_pad(ways[0]));
        md_placed_widget from = focused();
        if (from.id && from.seen.height < from.rect.height - 1)
            fault("has the focus out of view:", from.label, from.rect);
        for (size_t way = 0; way < (from.flags & MD_WIDGET_STEPS ? 2u : 4u); way++) {
            return_to(&found[next]);
            tap(ways[way]);
            if (add(&reached, memory->focus)) {
                redraw(1);
                found[reached.count - 1] =
                    (position){*memory, focused().list == 1 ? *memory : found[next].in_first_list};
            }
        }
    }
    for (uint32_t i = 0; i < all.count; i++)
        if (!has(&reached, all.ids[i]))
            fault("cannot be reached by", md_key_on_pad(ways[0]) ? "a pad" : "keys",
                  (md_rect){.x = (float)all.ids[i]});
    return_to(&found[0]);
    redraw(1);
}

/* Presses the button on it, and lets go elsewhere so that it does nothing. */
static void check_press(md_placed_widget widget)
{
    point_at(md_rect_at(widget.seen, 4, widget.seen.height / 2));
    hold(MD_KEY_MOUSE_LEFT, true);
    if (app->top->memory.held != widget.id && app->top->memory.focus != widget.id)
        fault("cannot be clicked:", widget.label, widget.seen);
    app->top->memory.held = 0;
    hold(MD_KEY_MOUSE_LEFT, false);
}

/* Presses all that is wholly in view and has not been yet. Returns how many that was, and sets
 * `within` to a place in that list. */
static uint32_t press_the_new(id_set *pressed, uint32_t list, md_vec *within)
{
    static md_ui seen;
    uint32_t before = pressed->count;
    seen = app->ui;
    for (const md_placed_widget *w = seen.widgets; w < seen.widgets + seen.widget_count; w++) {
        if (w->list != list || w->seen.height < w->rect.height - 1)
            continue;
        *within = md_rect_centre(w->seen);
        if (add(pressed, w->id))
            check_press(*w);
    }
    return pressed->count - before;
}

static void check_reach_by_mouse(void)
{
    static id_set all, pressed;
    md_ui_memory start = app->top->memory;
    all.count = pressed.count = 0;
    /* From the last list to the first, since the first may pick what the others show. */
    for (uint32_t list = MD_MAX_LISTS + 1; list-- > 0;) {
        md_vec within;
        if (list > app->ui.list_count)
            continue;
        while (press_the_new(&pressed, list, &within)) {
            for (uint32_t i = 0; i < app->ui.widget_count; i++)
                if (app->ui.widgets[i].list == list)
                    add(&all, app->ui.widgets[i].id);
            point_at(within);
            tap(MD_KEY_WHEEL_DOWN);
            redraw(1);
        }
    }
    for (uint32_t i = 0; i < all.count; i++)
        if (!has(&pressed, all.ids[i]))
            fault("never comes under", "the mouse", (md_rect){.x = (float)all.ids[i]});
    app->top->memory = start;
}

static void check_reach(void)
{
    static const md_key arrows[] = {MD_KEY_UP, MD_KEY_DOWN, MD_KEY_LEFT, MD_KEY_RIGHT};
    static const md_key cross[] = {MD_PAD_UP, MD_PAD_DOWN, MD_PAD_LEFT, MD_PAD_RIGHT};
    if (md_app_is_fighting(app))
        return;
    redraw(1);
    check_reach_by_keys(arrows);
    /* There each pad works its own seat, by joining and leaving, and not the focus. */
    if (app->top->screen != &md_screen_join)
        check_reach_by_keys(cross);
    check_reach_by_mouse();
}

/* Tells the tabs apart by where the line under the chosen one lies. 0 if there are none. */
static float tab_mark(void)
{
    pixels = (md_vec){MD_DESIGN_WIDTH, MD_DESIGN_HEIGHT};
    draw_top_alone();
    if (!has_widget("Tabs"))
        return 0;
    md_rect strip = md_rect_grown(widget_labelled("Tabs").rect, 1);
    for (const md_canvas_shape *shape = canvas.shapes; shape < canvas.shapes + canvas.count;
         shape++)
        if (shape->kind == MD_CANVAS_BOX && shape->rect.height == 3 &&
            lies_within(shape->rect, strip))
            return shape->rect.x;
    fail_msg("no tab is marked");
    return 0;
}

static void check_every_screen(md_app_desc desc, bool long_names)
{
    desc.transient = true;
    faults = 0;
    driver_start(desc);
    md_gallery_furnish(app);
    for (uint32_t i = 0; md_gallery_screen(i); i++) {
        /* The tutorial is offered only to one player alone. */
        bool alone = md_gallery_screen(i) == &md_screen_question;
        app->desc.plan.setup.players = alone ? 1 : desc.plan.setup.players;
        assert_true(md_gallery_open(app, md_gallery_screen(i)));
        if (long_names && md_app_in_run(app))
            snprintf(app->match->score.name, MD_NAME_SIZE, LONG_NAME);
        float first = tab_mark();
        for (tab = 0; tab == 0 || tab_mark() != first; tab++) {
            check_layout();
            if (!long_names)
                check_reach();
            if (first != 0)
                tap(MD_KEY_TAB);
        }
    }
    expect_equal("faults", faults, 0);
}

static void test_nothing_is_cut_off_or_overlaps_and_each_device_alone_reaches_all(void **state)
{
    (void)state;
    check_every_screen(driver_desc(NULL), false);
}

static void test_nor_over_a_mission(void **state)
{
    (void)state;
    static const md_screen *const screens[] = {&md_screen_pause, &md_screen_results};
    md_app_desc desc = driver_desc(NULL);
    desc.transient = true;
    desc.plan.setup.level = md_defs_find(desc.defs, MD_KIND_LEVEL, "proving_ground");
    desc.plan.setup.mode = desc.defs->levels[desc.plan.setup.level].mode;
    faults = tab = 0;
    driver_start(desc);
    for (size_t i = 0; i < MD_COUNT(screens); i++) {
        assert_true(md_gallery_open(app, screens[i]));
        app->match->unlocked = (md_rewards){{{MD_KIND_WEAPON, 1}, {MD_KIND_PERK, 1}}, 2};
        check_layout();
        check_reach();
    }
    expect_equal("faults", faults, 0);
}

static void test_nor_with_long_names_eight_cards_and_four_players(void **state)
{
    (void)state;
    static const md_kind kinds[] = {MD_KIND_WEAPON, MD_KIND_PERK, MD_KIND_CREATURE,
                                    MD_KIND_ITEM,   MD_KIND_MODE, MD_KIND_LEVEL};
    static char lua[1 << 17];
    const md_defs *defs = driver_desc(NULL).defs;
    size_t used =
        (size_t)snprintf(lua, sizeof lua,
                         "local name = '" LONG_NAME "' local text = (name .. ' '):rep(6)\n"
                         "patch.mode 'survival' { offer = 8 }\n");
    for (size_t i = 0; i < MD_COUNT(kinds); i++)
        for (md_ref ref = 1; ref < defs->count[kinds[i]]; ref++)
            used +=
                (size_t)snprintf(lua + used, sizeof lua - used, "patch.%s '%s' { name = name%s }\n",
                                 md_kind_name(kinds[i]), md_defs_id(defs, kinds[i], ref),
                                 kinds[i] == MD_KIND_CREATURE ? "" : ", text = text");
    assert_true(used < sizeof lua);
    md_app_desc desc = driver_desc(lua);
    desc.plan.setup.players = MD_MAX_PLAYERS;
    check_every_screen(desc, true);
}

static void run_careless(md_app *unused, md_ui *ui, void *state)
{
    (void)unused;
    const uint32_t *mistake = state;
    md_text_style style = md_figure_style(20, MD_ALIGN_LEFT);
    md_button(ui, (md_rect){100, 100, 200, 40}, "One");
    md_text(ui->canvas, (md_vec){100, 300}, style, "Words");
    if (*mistake == 1)
        md_button(ui, (md_rect){298, 100, 200, 40}, "Two");
    const md_vec places[] = {{100, 400}, {100, 400}, {104, 304}, {280, 120}, {1000, 400}};
    md_text(ui->canvas, places[*mistake], style, "More words");
}

static void test_the_check_of_layouts_finds_each_kind_of_mistake(void **state)
{
    (void)state;
    static const md_screen careless = {
        .name = "careless on purpose", .run = run_careless, .state_size = sizeof(uint32_t)};
    driver_play(NULL, "rush");
    uint32_t *mistake = md_app_open(app, &careless);
    for (; *mistake < 5; ++*mistake) {
        faults = 0;
        check_layout();
        expect_equal("a fault is found", faults > 0, *mistake > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(test_nothing_is_cut_off_or_overlaps_and_each_device_alone_reaches_all),
        APP_TEST(test_nor_over_a_mission),
        APP_TEST(test_nor_with_long_names_eight_cards_and_four_players),
        APP_TEST(test_the_check_of_layouts_finds_each_kind_of_mistake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
