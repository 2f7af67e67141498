/* Replays that were once recorded must verify for good. If one fails, do not record it again: see
 * docs/replays.md. */
#include "replay/verify.h"
#include "support/fixture.h"

#include <glob.h>
#include <string.h>
#include <unistd.h>

static md_replay *load(const char *path)
{
    md_errors errors = {0};
    md_replay *replay = md_replay_load(path, &errors);
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    assert_non_null(replay);
    return replay;
}

static void verify(const char *path)
{
    md_replay *replay = load(path);
    md_verdict verdict;
    assert_true(md_replay_verify(replay, (md_verify_progress){0}, &verdict));
    if (verdict.finding != MD_FOUND_TRUE)
        fail_msg("%s agrees up to tick %u, and differs at tick %u", path, verdict.agreed_tick,
                 verdict.result.ticks);
    assert_false(replay->summary.cut_short);
    expect_equal(path, verdict.agreed_tick, replay->tape.ticks);
    md_verdict_free(&verdict);
    md_replay_destroy(replay);
}

static glob_t list_corpus(void)
{
    glob_t corpus;
    assert_int_equal(chdir(MD_SOURCE_DIR "/tests/replay/corpus"), 0);
    assert_int_equal(glob("*.mdr", 0, NULL, &corpus), 0);
    return corpus;
}

static void test_every_replay_of_the_corpus_verifies(void **state)
{
    (void)state;
    glob_t corpus = list_corpus();
    for (size_t i = 0; i < corpus.gl_pathc; i++)
        verify(corpus.gl_pathv[i]);
    globfree(&corpus);
}

static bool has_mode(const glob_t *corpus, const char *mode)
{
    for (size_t i = 0; i < corpus->gl_pathc; i++) {
        md_errors errors = {0};
        md_replay_summary summary;
        assert_true(md_replay_peek(corpus->gl_pathv[i], &summary, &errors));
        if (strcmp(summary.label.mode, mode) == 0)
            return true;
    }
    return false;
}

static void test_every_mode_in_the_menus_has_a_replay(void **state)
{
    (void)state;
    glob_t corpus = list_corpus();
    fixture f = fixture_base("survival", "");
    for (uint32_t i = 1; i < f.defs->count[MD_KIND_MODE]; i++) {
        const md_mode_def *mode = &f.defs->modes[i];
        if (!mode->hidden && !has_mode(&corpus, mode->status.id))
            fail_msg("add the mode \"%s\" to tests/replay/record.sh, and run it", mode->status.id);
    }
    fixture_destroy(&f);
    globfree(&corpus);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_replay_of_the_corpus_verifies),
        cmocka_unit_test(test_every_mode_in_the_menus_has_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
