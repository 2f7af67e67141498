/* Runs the built program as a user would, in a SCRATCH_TEST(). */
#ifndef MD_TESTS_CLI_PROGRAM_H
#define MD_TESTS_CLI_PROGRAM_H

#include "client/process.h"

#include <jansson.h>

/* Runs it with --json, which must succeed. The result is valid until the next. */
#define MADDER_JSON(...) output_as_json(MADDER(__VA_ARGS__, "--json"))

const json_t *output_as_json(int status);
/* These fail the test if the member is missing or of another type. */
double number_at(const json_t *object, const char *key);
const char *text_at(const json_t *object, const char *key);
/* Fails unless the object has exactly these keys, which have a space after each, and each is named
 * by that page of docs or by commands.md. */
void expect_keys(const json_t *object, const char *page, const char *keys);
/* Those that end every answer, and those of a run. */
#define VERDICT_KEYS "ok errors warnings "
#define SUMMARY_KEYS \
    "mode map seed ticks hash outcome score level xp kills spawned alive killed_by "

/* Makes a mod in a new scratch folder of that name. */
md_path scratch_mod(const char *name, const char *lua);

#endif
