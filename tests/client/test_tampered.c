/* Whatever snapshot a world admits can be shown. The sanitizers are the judge of how. */
#include "client/presenter.h"
#include "support/tampering.h"

#include <stdlib.h>

static void show(md_presenter *presenter, md_world *world, md_rng *rng)
{
    md_hud_reset(&presenter->memory, world);
    for (int tick = 0; tick < 2; tick++) {
        md_hud hud = md_presenter_draw_world(presenter, world, 0.5f);
        md_hud_draw(md_painter_begin(presenter->painter, md_presenter_pixels(presenter)), &hud);
        md_input inputs[MD_MAX_PLAYERS] = {tamper_input(rng)};
        md_world_step(world, inputs);
        md_presenter_observe(presenter, world);
    }
}

static void show_tampered(md_window *window, fixture *f, uint32_t count)
{
    md_errors errors = {0};
    md_presenter presenter;
    assert_true(
        md_presenter_open(&presenter, window, (md_presenter_desc){.defs = f->defs}, &errors));
    md_world *twin = md_world_create(f->defs, &f->setup);
    md_presenter_reset(&presenter, twin);
    md_rng rng = md_rng_keyed(1, 0);
    uint32_t shown = 0;
    for (uint32_t i = 0; i < count; i++) {
        tampered made = tamper_at_random(f->world, &rng);
        if (md_world_admit(twin, made.bytes, made.size) &&
            md_world_hash(twin) != md_world_hash(f->world)) {
            show(&presenter, twin, &rng);
            shown++;
        }
        free(made.bytes);
    }
    expect_between("shown", shown, count / 20.0, count);
    md_world_destroy(twin);
    md_presenter_close(&presenter);
    md_errors_free(&errors);
}

static void test_a_tampered_world_can_be_shown(void **state)
{
    (void)state;
    md_errors errors = {0};
    md_window *window =
        md_window_open(&(md_window_desc){.size = {64, 36}, .offscreen = true}, &errors);
    assert_non_null(window);
    fixture f = tamper_busy_world();
    show_tampered(window, &f, fixture_sweep_size(200, 10000));
    fixture_destroy(&f);
    md_window_close(window);
    md_errors_free(&errors);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_tampered_world_can_be_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
