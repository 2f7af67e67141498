#include "profile/releases.h"

#include "defs/bytes.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

/* Whoever changes the gameplay of the base mod, or the schema, adds the row that
 * tests/profile/test_releases.c prints. No row is ever taken out. */
static const struct {
    const char *version, *fingerprint;
} releases[] = {
    {"0.1.0", "832f7ee80187c8736e858213cf7192b5677b867628ae3bd26e55dabc9477bbae"},
};

static md_fingerprint fingerprint_of(const uint8_t *data, size_t size)
{
    uint8_t digest[crypto_hash_sha256_BYTES];
    md_fingerprint fingerprint;
    crypto_hash_sha256(digest, data, size);
    sodium_bin2hex(fingerprint.text, sizeof fingerprint.text, digest, sizeof digest);
    return fingerprint;
}

/* Both are written anew, so a field that the schema has gained since makes no difference. */
static bool play_alike(const md_defs *a, const md_defs *b)
{
    md_bytes of_a = md_defs_to_bytes(a, MD_DEFS_GAMEPLAY);
    md_bytes of_b = md_defs_to_bytes(b, MD_DEFS_GAMEPLAY);
    bool alike = of_a.size == of_b.size && memcmp(of_a.data, of_b.data, of_a.size) == 0;
    free(of_a.data);
    free(of_b.data);
    return alike;
}

md_pedigree md_pedigree_of(const md_replay *replay, const md_defs *base)
{
    const md_bytes *opening = &replay->opening_bytes;
    md_reader defs = md_opening_split(opening->data, opening->size).defs;
    md_fingerprint fingerprint = fingerprint_of(defs.next, defs.left);
    for (size_t i = 0; i < MD_COUNT(releases); i++)
        if (strcmp(releases[i].fingerprint, fingerprint.text) == 0)
            return (md_pedigree){MD_DEFS_RELEASED, releases[i].version, fingerprint};
    if (!base)
        return (md_pedigree){MD_DEFS_UNKNOWN, NULL, fingerprint};
    bool alike = play_alike(replay->opening.defs, base);
    return (md_pedigree){alike ? MD_DEFS_INSTALLED : MD_DEFS_MODIFIED, NULL, fingerprint};
}
