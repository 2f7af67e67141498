#include "client/dev/catalogue.h"

#include "client/ui/words.h"
#include "core/bytes.h"
#include "core/letters.h"
#include "core/utf8.h"
#include "defs/fields.h"

#include <stdlib.h>
#include <string.h>

/* `word` ends at a space too. */
static bool starts_with(const char *text, const char *word)
{
    while (*word && *word != ' ')
        if (!*text || md_fold_letter(md_utf8_next(&text)) != md_fold_letter(md_utf8_next(&word)))
            return false;
    return true;
}

static bool contains(const char *text, const char *word)
{
    for (; *text; md_utf8_next(&text))
        if (starts_with(text, word))
            return true;
    return false;
}

static bool passes(const md_defs *defs, md_cause what, const char *filter)
{
    for (const char *word = filter; *(word += strspn(word, " ")); word += strcspn(word, " "))
        if (!starts_with(md_kind_name(what.kind), word) &&
            !contains(md_defs_id(defs, what.kind, what.ref), word) &&
            !contains(md_name_of(defs, what), word))
            return false;
    return true;
}

void md_catalogue_fill(md_catalogue *catalogue, const md_defs *defs, const md_touches *touches,
                       const md_kind *kinds, const char *filter)
{
    static const md_touch order[] = {MD_ADDED, MD_PATCHED, MD_UNTOUCHED};
    md_bytes list = {0};
    for (size_t i = 0; i < MD_COUNT(order); i++) {
        for (const md_kind *kind = kinds; *kind; kind++) {
            for (uint32_t ref = 1; ref < defs->count[*kind]; ref++) {
                md_listed each = {{(uint16_t)*kind, (md_ref)ref},
                                  touches->of[*kind] ? touches->of[*kind][ref] : MD_UNTOUCHED};
                if (each.touch == order[i] && !md_defs_is_copy(defs, *kind, each.what.ref) &&
                    passes(defs, each.what, filter))
                    md_bytes_put(&list, &each, sizeof each);
            }
        }
    }
    free(catalogue->items);
    *catalogue = (md_catalogue){(void *)list.data, (uint32_t)(list.size / sizeof(md_listed))};
}
