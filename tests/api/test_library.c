/* The public calls, through the shared library and its header alone. */
#include <madder/madder.h>

#include <fenv.h>
#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SETUP(...) (&(md_sim_setup){.struct_size = sizeof(md_sim_setup), __VA_ARGS__})
#define INPUT(...) (&(md_sim_input){.struct_size = sizeof(md_sim_input), __VA_ARGS__})

static md_game *game;
static md_problems *problems;
static char replay_path[] = "/tmp/madder_replay_XXXXXX";

static int load(void **state)
{
    (void)state;
    problems = md_problems_create();
    game = md_game_load(NULL, problems);
    fputs(md_problems_text(problems), stderr);
    return !game || close(mkstemp(replay_path)) != 0;
}

static int unload(void **state)
{
    (void)state;
    md_game_destroy(game);
    md_problems_destroy(problems);
    return remove(replay_path);
}

static void expect_problem(const char *text)
{
    if (!strstr(md_problems_text(problems), text))
        fail_msg("\"%s\" is not in: %s", text, md_problems_text(problems));
}

static void run(md_sim *sim, int ticks)
{
    while (ticks-- > 0)
        assert_true(md_sim_step(sim));
}

static md_sim_player player_of(const md_sim *sim)
{
    md_sim_player player = {.struct_size = sizeof player};
    assert_true(md_sim_get_player(sim, 0, &player));
    return player;
}

static void *hash_a_bots_run(void *hash)
{
    md_sim *sim = md_sim_create(game, SETUP(.seed = 7, .gifts = LIST("shotgun")), NULL);
    md_sim_set_bot(sim, 0, "default");
    for (int tick = 0; tick < 600; tick++)
        md_sim_step(sim);
    *(uint64_t *)hash = md_sim_hash(sim);
    md_sim_destroy(sim);
    return NULL;
}

static void test_a_run_is_that_of_the_command_line(void **state)
{
    (void)state;
    uint64_t hash;
    hash_a_bots_run(&hash);
    char want[32], line[512] = "";
    snprintf(want, sizeof want, "hash %016" PRIx64, hash);
    /* NOLINTNEXTLINE(cert-env33-c): the command is made of constants */
    FILE *program = popen("'" MD_PROGRAM "' sim --seed 7 --give shotgun --ticks 600", "r");
    assert_non_null(fgets(line, sizeof line, program));
    assert_int_equal(pclose(program), 0);
    assert_non_null(strstr(line, want));
}

static void test_threads_and_rounding_change_nothing(void **state)
{
    (void)state;
    uint64_t plain, hashes[3];
    pthread_t threads[3];
    hash_a_bots_run(&plain);
    fesetround(FE_UPWARD); /* which threads inherit */
    for (int i = 0; i < 3; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, hash_a_bots_run, &hashes[i]), 0);
    md_game_destroy(md_game_load(NULL, NULL));
    int kept = fegetround();
    fesetround(FE_TONEAREST);
    assert_int_equal(kept, FE_UPWARD);
    for (int i = 0; i < 3; i++) {
        pthread_join(threads[i], NULL);
        assert_int_equal(hashes[i], plain);
    }
}

static void test_an_input_holds_and_its_effects_can_be_read(void **state)
{
    (void)state;
    md_sim *sim = md_sim_create(game, SETUP(.gifts = LIST("weapon.shotgun")), problems);
    md_sim_player before = player_of(sim);
    assert_string_equal(before.weapon, "shotgun");
    assert_true(md_sim_set_bot(sim, 0, "idle"));
    assert_true(md_sim_set_input(
        sim, 0, INPUT(.move_x = 9, .move_y = NAN, .aim_x = INFINITY, .buttons = MD_SIM_FIRE)));
    md_sim_shot shot = {.struct_size = sizeof shot};
    for (int tick = 0; tick < 120 && !md_sim_shot_at(sim, 0, &shot); tick++)
        run(sim, 1);
    assert_int_equal(shot.owner, before.body);

    md_sim_event event = {.struct_size = sizeof event};
    for (uint32_t i = 0; md_sim_event_at(sim, i, &event) && strcmp(event.type, "fire") != 0;)
        i++;
    assert_string_equal(event.kind, "projectile");
    assert_string_equal(event.id, shot.projectile);
    assert_string_equal(event.cause_kind, "weapon");
    assert_string_equal(event.cause, "shotgun");

    run(sim, 30);
    assert_true(player_of(sim).x > before.x + 10);
    assert_true(player_of(sim).rounds < before.rounds);
    md_sim_destroy(sim);
}

static void test_bodies_are_listed_once_and_with_no_gaps(void **state)
{
    (void)state;
    md_sim *sim = md_sim_create(game, NULL, problems);
    assert_true(md_sim_set_input(sim, 2, INPUT(.command = MD_SIM_JOIN)));
    run(sim, 300);
    md_sim_summary summary = {.struct_size = sizeof summary};
    assert_true(md_sim_get_summary(sim, &summary));
    assert_string_equal(summary.mode, "survival");
    assert_int_equal(summary.ticks, 300);
    assert_true(summary.alive > 0);

    uint32_t creatures = 0;
    md_sim_body body = {.struct_size = sizeof body}, again = body;
    for (uint32_t i = 0; md_sim_body_at(sim, i, &body); i++) {
        assert_int_equal(body.player, i < 2);
        assert_true(md_sim_get_body(sim, body.id, &again));
        assert_true(again.x == body.x);
        creatures += md_sim_is_hostile(sim, body.id, player_of(sim).body);
    }
    assert_int_equal(creatures, summary.alive);
    md_sim_destroy(sim);
}

static void test_a_perk_is_picked_from_those_offered(void **state)
{
    (void)state;
    md_sim *sim = md_sim_create(game, SETUP(.flags = MD_SIM_INVULNERABLE), problems);
    md_sim_set_bot(sim, 0, "default");
    md_sim_item item = {.struct_size = sizeof item, .item = ""};
    while (!md_sim_offer(sim, 0, 1)) {
        run(sim, 1);
        md_sim_item_at(sim, 0, &item);
    }
    assert_string_not_equal(item.item, "");
    const char *second = md_sim_offer(sim, 0, 1);
    md_sim_set_input(sim, 0, INPUT(.command = MD_SIM_PICK_PERK, .argument = 1));
    run(sim, 1);
    md_sim_event event = {.struct_size = sizeof event};
    for (uint32_t i = 0; md_sim_event_at(sim, i, &event) && strcmp(event.type, "perk") != 0;)
        i++;
    assert_string_equal(event.id, second);
    md_sim_destroy(sim);
}

static md_game *game_with(const char *mod)
{
    md_game *loaded =
        md_game_load(&(md_game_setup){sizeof(md_game_setup), .mods = LIST(mod)}, problems);
    assert_string_equal(md_problems_text(problems), "");
    return loaded;
}

static void test_a_mission_is_won_by_following_its_objectives(void **state)
{
    (void)state;
    md_game *errand = game_with(MD_SOURCE_DIR "/tests/api/errand");
    md_sim *sim = md_sim_create(errand, SETUP(.level = "errand"), problems);
    run(sim, 1);
    md_sim_objective first = {.struct_size = sizeof first}, second = first;
    assert_true(md_sim_objective_at(sim, 0, &first) && md_sim_objective_at(sim, 1, &second));
    assert_false(md_sim_objective_at(sim, 2, &second));
    assert_string_equal(first.text, "Cross the yard");
    assert_string_equal(first.kind, "reach");
    assert_true(first.radius > 0 && first.body == 0 && first.seconds_left > 50 && !first.optional);
    assert_true(second.number == 2 && second.optional && second.radius == 0 && second.goal == 1);
    md_sim_body quarry = {.struct_size = sizeof quarry};
    assert_true(md_sim_get_body(sim, second.body, &quarry));
    assert_string_equal(quarry.creature, "quarry");

    md_sim_cell cell = {.struct_size = sizeof cell};
    assert_true(md_sim_get_cell(sim, 0, 0, &cell) && cell.solid && !cell.area[0]);
    assert_true(md_sim_get_cell(sim, (uint32_t)first.x / MD_SIM_CELL,
                                (uint32_t)first.y / MD_SIM_CELL, &cell));
    assert_string_equal(cell.area, "far_side");
    assert_false(cell.solid || md_sim_get_cell(sim, 9, 0, &cell) ||
                 md_sim_get_cell(sim, 0, 5, &cell));

    while (md_sim_step(sim)) {
        md_sim_player me = player_of(sim);
        md_sim_set_input(sim, 0, INPUT(.move_x = first.x - me.x, .move_y = first.y - me.y));
    }
    md_sim_summary summary = {.struct_size = sizeof summary};
    assert_true(md_sim_get_summary(sim, &summary));
    assert_string_equal(summary.outcome, "won");
    md_sim_destroy(sim);
    md_game_destroy(errand);
}

static uint32_t times_worn(const md_sim *sim, uint32_t body, const char *id, md_sim_status *last)
{
    uint32_t count = 0;
    md_sim_status status = {.struct_size = sizeof status};
    for (uint32_t i = 0; md_sim_status_at(sim, body, i, &status); i++) {
        if (strcmp(status.status, id) == 0) {
            *last = status;
            count++;
        }
    }
    return count;
}

static void test_statuses_are_listed_once_for_their_wearer(void **state)
{
    (void)state;
    md_game *errand = game_with(MD_SOURCE_DIR "/tests/api/errand");
    md_sim *sim = md_sim_create(errand, SETUP(.level = "errand"), problems);
    run(sim, MD_SIM_TICK_RATE);
    md_sim_status found = {0};
    assert_int_equal(times_worn(sim, 0, "eager", &found), 0);
    assert_int_equal(times_worn(sim, player_of(sim).body, "eager", &found), 1);
    assert_float_equal(found.seconds_left, 9, 0.05);
    assert_int_equal(times_worn(sim, 0, "dusk", &found), 1);
    assert_int_equal(times_worn(sim, player_of(sim).body, "dusk", &found), 1);
    assert_true(found.seconds_left < 0);
    md_sim_destroy(sim);
    md_game_destroy(errand);
}

static void test_a_name_that_is_read_can_be_typed(void **state)
{
    (void)state;
    md_sim *sim = md_sim_create(game, SETUP(.mode = "typing"), problems);
    md_sim_body body = {.struct_size = sizeof body};
    char name[256];
    while (!md_sim_body_at(sim, 1, &body) || !md_sim_get_name(sim, body.id, name, sizeof name))
        run(sim, 1);
    assert_false(md_sim_get_name(sim, body.id, name, strlen(name)));
    assert_false(md_sim_get_name(sim, player_of(sim).body, name, sizeof name));
    for (const char *letter = name; *letter; letter++) {
        md_sim_set_input(sim, 0, INPUT(.command = MD_SIM_LETTER, .argument = *letter));
        run(sim, 1);
    }
    run(sim, 2 * MD_SIM_TICK_RATE);
    assert_false(md_sim_get_body(sim, body.id, &body));
    md_sim_destroy(sim);
}

static void test_a_snapshot_suits_sims_of_the_same_setup(void **state)
{
    (void)state;
    md_game *own = md_game_load(NULL, NULL);
    md_sim *sim = md_sim_create(own, NULL, NULL), *twin = md_sim_create(own, NULL, NULL);
    md_sim *strangers[] = {md_sim_create(own, SETUP(.seed = 2), NULL),
                           md_sim_create(game, NULL, NULL)};
    md_game_destroy(own);
    run(sim, 200);
    md_sim_snapshot *snapshot = md_sim_snapshot_create(sim);
    run(sim, 100);
    assert_true(md_sim_restore(twin, snapshot, problems));
    assert_int_not_equal(md_sim_hash(twin), md_sim_hash(sim));
    run(twin, 100);
    assert_int_equal(md_sim_hash(twin), md_sim_hash(sim));
    for (int i = 0; i < 2; i++) {
        assert_false(md_sim_restore(strangers[i], snapshot, problems));
        expect_problem("another game or set-up");
        md_sim_destroy(strangers[i]);
    }
    md_sim_destroy(sim);
    md_sim_destroy(twin);
    md_sim_snapshot_destroy(snapshot);
}

static void test_a_recording_verifies_to_the_same_end(void **state)
{
    (void)state;
    md_sim *sim = md_sim_create(game, SETUP(.mode = "rush"), problems);
    md_sim_snapshot *start = md_sim_snapshot_create(sim);
    assert_false(md_sim_record(sim, "/dev/null/a.mdr", problems));
    expect_problem("/dev/null/a.mdr");
    assert_true(md_sim_record(sim, replay_path, problems));
    assert_int_equal(md_problems_count(problems), 0);
    assert_false(md_sim_restore(sim, start, problems));
    md_sim_snapshot_destroy(start);
    md_sim_set_input(sim, 0, INPUT(.move_y = 0.1f));
    while (md_sim_step(sim))
        continue;
    assert_true(md_sim_finish_recording(sim, problems));
    assert_false(md_sim_finish_recording(sim, problems));
    assert_false(md_sim_record(sim, replay_path, problems));
    expect_problem("before the first step");

    md_sim *end = md_sim_create_verified(replay_path, problems);
    md_sim_summary summary = {.struct_size = sizeof summary};
    assert_true(md_sim_get_summary(end, &summary));
    assert_string_equal(summary.outcome, "dead");
    assert_int_equal(md_sim_hash(end), md_sim_hash(sim));
    md_sim_destroy(end);
    md_sim_destroy(sim);

    assert_int_equal(truncate(replay_path, 10), 0);
    assert_null(md_sim_create_verified(replay_path, problems));
    expect_problem(replay_path);
}

static void test_problems_have_a_file_a_line_and_a_fix(void **state)
{
    (void)state;
    md_game_setup setup = {sizeof setup, .mods = LIST(MD_SOURCE_DIR "/tests/api/misspelt")};
    assert_null(md_game_load(&setup, problems));
    md_problem problem = {.struct_size = sizeof problem};
    assert_true(md_problems_at(problems, 0, &problem));
    assert_non_null(strstr(problem.file, "misspelt/main.lua"));
    assert_int_equal(problem.line, 2);
    assert_string_equal(problem.fix, "Did you mean \"clip\"?");
    assert_false(md_problems_at(problems, 1, &problem));

    assert_null(md_sim_create(game, SETUP(.mode = "rsh", .gifts = LIST("shotgn")), problems));
    assert_int_equal(md_problems_count(problems), 2);
    expect_problem("Did you mean \"rush\"?");
    assert_null(md_sim_create(game, SETUP(.players = UINT32_MAX), problems));
    expect_problem("has room for 4 players");
    assert_null(md_sim_create(game, SETUP(.flags = 1u << 31), problems));
    expect_problem("unknown flag");
}

static void test_every_id_of_a_mode_starts_a_run(void **state)
{
    (void)state;
    uint32_t count = 0;
    for (const char *id; (id = md_game_id(game, "mode", count)); count++) {
        md_sim *sim = md_sim_create(game, SETUP(.mode = id), problems);
        assert_true(md_sim_step(sim));
        md_sim_destroy(sim);
    }
    assert_true(count >= 5);
    assert_null(md_game_id(game, "no_kind", 0));
}

static void test_structs_of_earlier_and_later_versions_work(void **state)
{
    (void)state;
    struct {
        md_sim_setup known;
        uint64_t later;
    } setup = {{.struct_size = sizeof setup}, 1};
    assert_null(md_sim_create(game, &setup.known, problems));
    expect_problem("too new");
    assert_null(md_sim_create(game, &(md_sim_setup){0}, problems));
    expect_problem("struct_size is not set");
    setup.known = (md_sim_setup){offsetof(md_sim_setup, mode), .mode = "is not read"};
    md_sim *sim = md_sim_create(game, &setup.known, problems);

    struct {
        md_sim_summary known;
        uint64_t later;
    } summary = {{offsetof(md_sim_summary, mode), .mode = "untouched"}, 1};
    assert_true(md_sim_get_summary(sim, &summary.known));
    assert_string_equal(summary.known.outcome, "running");
    assert_string_equal(summary.known.mode, "untouched");
    summary.known.struct_size = sizeof summary;
    assert_true(md_sim_get_summary(sim, &summary.known));
    assert_int_equal(summary.known.struct_size, sizeof summary);
    assert_int_equal(summary.later, 0);
    md_sim_destroy(sim);
}

/* A member that was added in padding would be read from what an earlier program never set. */
static void test_structs_that_are_read_end_without_padding(void **state)
{
    (void)state;
    assert_int_equal(sizeof(md_game_setup), offsetof(md_game_setup, mods) + sizeof(void *));
    assert_int_equal(sizeof(md_sim_setup), offsetof(md_sim_setup, flags) + sizeof(uint32_t));
    assert_int_equal(sizeof(md_sim_input), offsetof(md_sim_input, argument) + sizeof(int64_t));
    assert_int_equal(md_library_version(), MD_LIBRARY_VERSION);
}

static void expect_nothing_at(md_sim *sim, uint32_t index)
{
    assert_false(md_sim_set_input(sim, index, INPUT(.buttons = 0)));
    assert_false(md_sim_set_bot(sim, index, "default"));
    assert_false(md_sim_get_player(sim, index, &(md_sim_player){.struct_size = 16}));
    assert_false(md_sim_get_body(sim, index, &(md_sim_body){.struct_size = 16}));
    assert_false(md_sim_body_at(sim, index, &(md_sim_body){.struct_size = 16}));
    assert_false(md_sim_item_at(sim, index, &(md_sim_item){.struct_size = 16}));
    assert_false(md_sim_shot_at(sim, index, &(md_sim_shot){.struct_size = 16}));
    assert_false(md_sim_event_at(sim, index, &(md_sim_event){.struct_size = 16}));
    assert_false(md_sim_status_at(sim, 0, index, &(md_sim_status){.struct_size = 16}));
    assert_false(md_sim_objective_at(sim, index, &(md_sim_objective){.struct_size = 16}));
    assert_false(md_sim_get_cell(sim, index, 0, &(md_sim_cell){.struct_size = 16}));
    assert_false(md_sim_get_name(sim, index, (char[8]){0}, 8));
    assert_false(md_sim_is_hostile(sim, index, index));
    assert_null(md_sim_offer(sim, index, index));
}

static void test_null_and_out_of_range_do_no_harm(void **state)
{
    (void)state;
    md_sim *sim = md_sim_create(game, NULL, NULL);
    expect_nothing_at(NULL, 0);
    expect_nothing_at(sim, UINT32_MAX);
    assert_false(md_sim_set_input(sim, 0, NULL) || md_sim_set_input(sim, 0, INPUT(.command = 257)));
    assert_false(md_sim_set_bot(sim, 0, NULL) || md_sim_set_bot(sim, 0, "clever"));
    assert_false(md_sim_get_summary(sim, NULL) || md_sim_get_summary(NULL, NULL));
    assert_false(md_sim_body_at(sim, 0, NULL) || md_sim_body_at(sim, 0, &(md_sim_body){0}));
    assert_true(md_sim_clear_share(sim, NAN, 0, 0, 0) == 0 &&
                md_sim_clear_share(NULL, 0, 0, 1, 1) == 0.0f);
    assert_true(md_sim_clear_share(sim, -1e38f, 0, 1e38f, 1e38f) <= 1);
    assert_false(md_sim_step(NULL) || md_sim_hash(NULL) || md_sim_snapshot_create(NULL));
    assert_false(md_sim_restore(sim, NULL, NULL) || md_sim_restore(NULL, NULL, NULL));
    assert_false(md_sim_record(sim, NULL, NULL) || md_sim_record(NULL, replay_path, NULL));
    assert_false(md_sim_finish_recording(NULL, NULL) || md_sim_create_verified(NULL, NULL));
    assert_false(md_game_id(NULL, "mode", 0) || md_game_id(game, NULL, 0));
    assert_false(md_problems_count(NULL) || md_problems_at(NULL, 0, NULL));
    assert_string_equal(md_problems_text(NULL), "");
    assert_null(md_sim_create(NULL, NULL, problems));
    expect_problem("\"game\" is null");
    md_sim_destroy(NULL);
    md_sim_snapshot_destroy(NULL);
    md_game_destroy(NULL);
    md_problems_destroy(NULL);
    md_sim_destroy(sim);
}

static void test_a_run_too_large_for_a_replay_is_not_recorded_but_plays(void **state)
{
    (void)state;
    md_game *vast = game_with(MD_SOURCE_DIR "/tests/api/vast");
    md_sim *sim = md_sim_create(vast, SETUP(.mode = "rush"), problems);
    assert_false(md_sim_record(sim, replay_path, problems));
    expect_problem("limits.rule_steps");
    assert_true(md_sim_step(sim));
    md_sim_destroy(sim);
    md_game_destroy(vast);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_run_is_that_of_the_command_line),
        cmocka_unit_test(test_threads_and_rounding_change_nothing),
        cmocka_unit_test(test_an_input_holds_and_its_effects_can_be_read),
        cmocka_unit_test(test_bodies_are_listed_once_and_with_no_gaps),
        cmocka_unit_test(test_a_perk_is_picked_from_those_offered),
        cmocka_unit_test(test_a_mission_is_won_by_following_its_objectives),
        cmocka_unit_test(test_statuses_are_listed_once_for_their_wearer),
        cmocka_unit_test(test_a_name_that_is_read_can_be_typed),
        cmocka_unit_test(test_a_snapshot_suits_sims_of_the_same_setup),
        cmocka_unit_test(test_a_recording_verifies_to_the_same_end),
        cmocka_unit_test(test_problems_have_a_file_a_line_and_a_fix),
        cmocka_unit_test(test_every_id_of_a_mode_starts_a_run),
        cmocka_unit_test(test_structs_of_earlier_and_later_versions_work),
        cmocka_unit_test(test_structs_that_are_read_end_without_padding),
        cmocka_unit_test(test_null_and_out_of_range_do_no_harm),
        cmocka_unit_test(test_a_run_too_large_for_a_replay_is_not_recorded_but_plays),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
