/* Whatever a valid mod says, the world keeps its invariants and stays deterministic. */
#include "core/random.h"
#include "support/fixture.h"

#include <string.h>

#define TICKS 200

static void draw_inputs(md_input inputs[MD_MAX_PLAYERS], md_rng *rng)
{
    for (size_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_input *input = &inputs[i];
        input->move_x = (int8_t)md_rng_between(rng, -127, 127);
        input->buttons = (uint8_t)md_rng_bits(rng);
        input->move_y = (int8_t)md_rng_between(rng, -127, 127);
        input->aim_x = (int32_t)md_rng_below(rng, 700);
        uint32_t command = md_rng_below(rng, 50);
        bool known = command <= MD_COMMAND_DROP_GUN && (i > 0 || command != MD_COMMAND_LEAVE);
        input->command = (uint8_t)(known ? command : MD_COMMAND_PICK_PERK);
    }
}

/* The twin is portable, and now and then starts afresh from a snapshot of the first. Where
 * separation is off, its arrays are shuffled too. */
static uint32_t play_beside_a_twin(const char *source, uint32_t seed)
{
    bool separation = seed % 2;
    const char *crowd =
        separation ? "patch.mode 'bare' { crowd = { push = 0.1, brake = 1.5 } }" : "";
    fixture first = fixture_with("local seed = %u %s %s", seed, source, crowd);
    first.setup.seed = seed;
    fixture_restart(&first);
    fixture twin = {.defs = first.defs, .setup = first.setup};
    twin.setup.vectors = MD_VECTORS_PORTABLE;
    md_rng rng = md_rng_keyed(seed, 0);
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        if (tick % 45 == 0) {
            fixture_restart(&twin);
            fixture_copy_world(&first, &twin);
        }
        if (!separation)
            md_stage_shuffle(twin.world, tick);
        draw_inputs(first.input, &rng);
        memcpy(twin.input, first.input, sizeof twin.input);
        fixture_run(&first, 1);
        fixture_run(&twin, 1);
        fixture_forget(&first);
        if (md_world_hash(first.world) != md_world_hash(twin.world))
            fail_msg("mod %u: the twins part at tick %u", seed, tick);
    }
    uint32_t kills = md_view_run(first.world).kills;
    twin.defs = NULL;
    fixture_destroy(&twin);
    fixture_destroy(&first);
    return kills;
}

static void test_T1_random_mods_keep_every_invariant_and_agree_with_a_twin(void **state)
{
    (void)state;
    const char *source = fixture_random_mod();
    uint32_t mods = fixture_sweep_size(40, 500), eventful = 0;
    for (uint32_t seed = 1; seed <= mods; seed++)
        eventful += play_beside_a_twin(source, seed) > 0;
    expect_between("mods in which something died", eventful, mods * 0.5, mods);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_T1_random_mods_keep_every_invariant_and_agree_with_a_twin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
