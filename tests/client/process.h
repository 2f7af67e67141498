/* Runs real programs for a test, and waits on what they do. Whatever goes wrong fails the test. */
#ifndef MD_TESTS_CLIENT_PROCESS_H
#define MD_TESTS_CLIENT_PROCESS_H

#include "client/platform/system.h"
#include "support/expect.h"

#include <sys/types.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A cmocka test with a scratch folder. Afterwards that is removed, and what still runs is ended. */
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_open, scratch_close)
int scratch_open(void **state);
int scratch_close(void **state);
md_path scratch_path(const char *name);
/* All of a file in the scratch folder; "" if it is missing. Valid until the next call. */
const char *scratch_text(const char *name);
/* Makes any folders that it needs. */
void scratch_write(const char *name, const char *text);
void expect_text(const char *name, const char *part);

/* No shell is involved. The output goes to NAME.out and NAME.err in the scratch folder. */
pid_t process_start(const char *name, const char *const *words);
/* Waits for it to end, and returns its exit status. */
int process_finish(pid_t process);
/* As a crash would end it. */
void process_kill(pid_t process);
int process_run(const char *name, const char *const *words);
/* Runs the built program, as "madder". */
#define MADDER(...) process_run("madder", WORDS(MD_PROGRAM, __VA_ARGS__))

/* Polls a condition, and gives up only after far longer than a busy machine needs. */
#define WAIT_UNTIL(condition)                               \
    for (double since = md_system_seconds(); !(condition);) \
    wait_a_moment(since, #condition)
void wait_a_moment(double since, const char *condition);

#endif
