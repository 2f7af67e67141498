#include "client/platform/system.h"

#include "core/hash.h"

#include <SDL.h>
#include <time.h>
#include <unistd.h>

double md_system_seconds(void)
{
    struct timespec now;
#ifdef CLOCK_BOOTTIME
    clock_gettime(CLOCK_BOOTTIME, &now);
#else
    clock_gettime(CLOCK_MONOTONIC, &now);
#endif
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double md_system_thread_seconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void md_system_sleep(double seconds)
{
    if (seconds > 0)
        SDL_Delay((uint32_t)(seconds * 1000));
}

uint64_t md_system_fresh_seed(void)
{
    uint64_t hash = md_hash_u64((uint64_t)time(NULL), SDL_GetPerformanceCounter());
    return md_hash_u64(hash, (uint64_t)getpid()) % 1000000000u;
}
