/* A snapshot of a great crowd, restored in a process that has never seen the run. */
#include "support/fixture.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define TICKS 90

static const char *program;

static fixture crowd(const char *mode)
{
    fixture f = fixture_base(mode, "");
    f.setup.creatures = 3000;
    f.setup.invulnerable = true;
    fixture_restart(&f);
    return f;
}

static uint64_t play(md_world *world, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        int32_t tick = (int32_t)md_view_run(world).tick;
        md_input inputs[MD_MAX_PLAYERS] = {{.move_x = tick % 120 < 60 ? 127 : -127,
                                            .buttons = MD_BUTTON_FIRE,
                                            .aim_x = tick * 37 % 9000}};
        md_world_step(world, inputs);
    }
    return md_world_hash(world);
}

/* The other process. Its input is the snapshot's size and bytes, and the hash to reach. */
static int go_on(const char *mode)
{
    fixture f = crowd(mode);
    size_t size = 0;
    uint64_t hash = 0;
    void *bytes = fread(&size, sizeof size, 1, stdin) == 1 && size < 1u << 26 ? malloc(size) : NULL;
    bool same = bytes && fread(bytes, size, 1, stdin) == 1 &&
                fread(&hash, sizeof hash, 1, stdin) == 1 &&
                md_world_restore(f.world, bytes, size) && play(f.world, TICKS) == hash;
    free(bytes);
    fixture_destroy(&f);
    return same ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int status_of_fresh_process(const char *mode, FILE *input)
{
    rewind(input);
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(input), STDIN_FILENO);
        execl(program, program, mode, (char *)NULL);
        _exit(127);
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

static void test_a_fresh_process_goes_on_to_the_same_hash(void **state)
{
    (void)state;
    static const struct {
        const char *mode;
        int ticks;
    } runs[] = {{"bench", 100}, {"horde", 900}};
    for (size_t i = 0; i < MD_COUNT(runs); i++) {
        fixture f = crowd(runs[i].mode);
        play(f.world, runs[i].ticks);
        assert_true(md_view_run(f.world).alive > 100);
        size_t size = md_world_snapshot_size(f.world);
        void *bytes = malloc(size);
        FILE *file = tmpfile();
        assert_true(bytes && file);
        md_world_snapshot(f.world, bytes);
        uint64_t hash = play(f.world, TICKS);
        fwrite(&size, sizeof size, 1, file);
        fwrite(bytes, size, 1, file);
        fwrite(&hash, sizeof hash, 1, file);
        assert_int_equal(status_of_fresh_process(runs[i].mode, file), 0);
        fclose(file);
        free(bytes);
        fixture_destroy(&f);
    }
}

int main(int argc, char **argv)
{
    program = argv[0];
    if (argc == 2)
        return go_on(argv[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_fresh_process_goes_on_to_the_same_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
