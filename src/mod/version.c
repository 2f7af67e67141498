#include "mod/version.h"

#include <string.h>

#define DIGITS "0123456789"
#define SUFFIX_SIGNS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-" DIGITS
#define MOST_BYTES 64

/* The length of the version that starts the text, or 0. */
static size_t version_length(const char *text)
{
    const char *end = text + (text[0] == 'v');
    for (;; end++) {
        size_t digits = strspn(end, DIGITS);
        if (digits == 0)
            return 0;
        end += digits;
        if (*end != '.')
            break;
    }
    for (const char *mark = "-+"; *mark; mark++)
        if (*end == *mark && strspn(end + 1, SUFFIX_SIGNS) > 0)
            end += 1 + strspn(end + 1, SUFFIX_SIGNS);
    return end - text <= MOST_BYTES ? (size_t)(end - text) : 0;
}

bool md_version_is_valid(const char *version)
{
    return version[0] && version_length(version) == strlen(version);
}

/* Compares the runs of digits that start the two, however long, and moves past them. */
static int compare_numbers(const char **a, const char **b)
{
    const char *first = *a + strspn(*a, "0"), *second = *b + strspn(*b, "0");
    size_t length = strspn(first, DIGITS), other = strspn(second, DIGITS);
    *a = first + length;
    *b = second + other;
    return length != other ? (length > other) - (length < other) : strncmp(first, second, length);
}

static bool is_in(char sign, const char *signs)
{
    return sign && strchr(signs, sign);
}

static int compare_suffixes(const char *a, const char *b)
{
    int order = 0;
    while (!order && is_in(*a, SUFFIX_SIGNS) && is_in(*b, SUFFIX_SIGNS))
        order = is_in(*a, DIGITS) && is_in(*b, DIGITS) ? compare_numbers(&a, &b) : *a++ - *b++;
    return order ? order : is_in(*a, SUFFIX_SIGNS) - is_in(*b, SUFFIX_SIGNS);
}

/* Either may run on into the rest of a range. */
int md_version_compare(const char *a, const char *b)
{
    a += *a == 'v';
    b += *b == 'v';
    while (is_in(*a, DIGITS) || is_in(*b, DIGITS)) {
        int order = compare_numbers(&a, &b);
        if (order)
            return order;
        a += *a == '.';
        b += *b == '.';
    }
    return *a == '-' && *b == '-' ? compare_suffixes(a, b) : (*b == '-') - (*a == '-');
}

typedef struct {
    bool older, same, newer; /* which versions it lets through */
    const char *version;
} bound;

/* Moves past one bound. False at the end of the range, or at what is no bound. */
static bool read_bound(const char **range, bound *out)
{
    const char *at = *range += strspn(*range, " ,");
    *out = (bound){.older = *at == '<', .newer = *at == '>'};
    at += out->older || out->newer;
    out->same = *at == '=';
    at += out->same;
    out->version = at + strspn(at, " ");
    size_t length = version_length(out->version);
    if (at == *range || length == 0)
        return false;
    *range = out->version + length;
    return true;
}

bool md_range_is_valid(const char *range)
{
    for (bound each; read_bound(&range, &each);)
        continue;
    return !*range;
}

bool md_range_holds(const char *range, const char *version)
{
    for (bound each; read_bound(&range, &each);) {
        int order = md_version_compare(version, each.version);
        if (!(order < 0 ? each.older : order > 0 ? each.newer : each.same))
            return false;
    }
    return true;
}
