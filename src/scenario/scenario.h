/* Runs a mod's tests: Lua that drives worlds from outside, as docs/testing.md describes. */
#ifndef MD_SCENARIO_SCENARIO_H
#define MD_SCENARIO_SCENARIO_H

#include "mod/mod.h"

/* Borrowed for the length of the call that it is passed to. */
typedef struct {
    const char *name; /* null for a file that did not load */
    md_origin origin;
    const md_errors *errors; /* a test that passed may have warnings */
} md_test_result;

typedef struct {
    void (*report)(const md_test_result *result, void *context);
    void *context;
} md_test_observer;

/* Runs the tests of the mod at `tested`, which is one of `mods`, and reports each as it ends.
 * `errors` gets only what concerns them all: mods that do not load, or a lack of any test. */
void md_scenarios_run(const md_mod_list *mods, const char *tested, md_test_observer observer,
                      md_errors *errors);

#endif
