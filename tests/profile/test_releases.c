/* Any commit may be released, and its replays must stay eligible once the base mod has moved on. */
#include "profile/releases.h"
#include "support/fixture.h"

#include <stdlib.h>

static void test_the_base_mod_has_a_row(void **state)
{
    (void)state;
    fixture f = fixture_base("survival", "");
    md_replay fresh = {.opening_bytes = md_opening_write(f.defs, &f.setup)};
    md_pedigree pedigree = md_pedigree_of(&fresh, NULL);
    free(fresh.opening_bytes.data);
    fixture_destroy(&f);
    if (pedigree.provenance != MD_DEFS_RELEASED)
        fail_msg(
            "the gameplay of the base mod, or the schema, has changed. Add this row at the end "
            "of src/profile/releases.c:\n    {\"%s\", \"%s\"},",
            MD_VERSION, pedigree.fingerprint.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_the_base_mod_has_a_row)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
