/* What crosses between the library and a program that was built for any version of it. */
#include "api/api.h"

#include <pthread.h>
#include <string.h>

/* Far above any struct's size, so that most sizes that were never set are caught. */
#define LARGEST_STRUCT 4096
#define HEAD sizeof(size_t)

/* 0 if it makes no sense. */
static size_t size_of(const void *theirs)
{
    size_t size;
    memcpy(&size, theirs, HEAD);
    return size > HEAD && size <= LARGEST_STRUCT && size % HEAD == 0 ? size : 0;
}

bool md_api_read(void *ours, size_t size, const void *theirs, md_errors *errors)
{
    memset(ours, 0, size);
    if (!theirs)
        return true;
    size_t their_size = size_of(theirs);
    if (!their_size) {
        md_error_at(errors, (md_origin){0}, "a struct's struct_size is not set");
        md_error_fix(errors, "Set it to the sizeof of that struct.");
        return false;
    }
    for (size_t i = size; i < their_size; i++) {
        if (((const uint8_t *)theirs)[i]) {
            md_error_at(errors, (md_origin){0}, "a struct has a member that is too new");
            md_error_fix(errors, "Leave it zero, or use a later libmadder than " MD_VERSION ".");
            return false;
        }
    }
    memcpy(ours, theirs, their_size < size ? their_size : size);
    return true;
}

bool md_api_write(void *theirs, const void *ours, size_t size)
{
    size_t their_size = theirs ? size_of(theirs) : 0;
    if (!their_size)
        return false;
    size_t shared = their_size < size ? their_size : size;
    memcpy((char *)theirs + HEAD, (const char *)ours + HEAD, shared - HEAD);
    memset((char *)theirs + shared, 0, their_size - shared);
    return true;
}

bool md_api_require(const void *argument, const char *name, md_errors *errors)
{
    if (!argument)
        md_error_at(errors, (md_origin){0}, "the argument \"%s\" is null", name);
    return argument != NULL;
}

static locale_t plain_locale;

static void make_plain_locale(void)
{
    plain_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

md_api_host md_api_enter(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_plain_locale);
    md_api_host host = {.locale = uselocale(plain_locale)};
    fegetenv(&host.arithmetic);
    fesetenv(FE_DFL_ENV);
    return host;
}

void md_api_leave(const md_api_host *host)
{
    fesetenv(&host->arithmetic);
    uselocale(host->locale);
}
