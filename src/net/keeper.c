#include "net/keeper.h"

#include "core/memory.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>

#define ROUNDS_A_SECOND 4
#define MOST_ROUNDS (60 * ROUNDS_A_SECOND)
#define NANOSECONDS 1000000000

struct md_keeper {
    void (*tend)(void *user);
    void *user;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t stopped;
    bool stopping;
    uint32_t rounds; /* since the program last entered */
};

static void nap(md_keeper *keeper)
{
    struct timespec end;
    clock_gettime(CLOCK_MONOTONIC, &end);
    end.tv_nsec += NANOSECONDS / ROUNDS_A_SECOND;
    end.tv_sec += end.tv_nsec / NANOSECONDS;
    end.tv_nsec %= NANOSECONDS;
    pthread_cond_timedwait(&keeper->stopped, &keeper->lock, &end);
}

static void *keep(void *argument)
{
    md_keeper *keeper = argument;
    pthread_mutex_lock(&keeper->lock);
    for (; !keeper->stopping; nap(keeper))
        if (keeper->rounds < MOST_ROUNDS && keeper->rounds++ > 0)
            keeper->tend(keeper->user);
    pthread_mutex_unlock(&keeper->lock);
    return NULL;
}

static void destroy(md_keeper *keeper)
{
    pthread_cond_destroy(&keeper->stopped);
    pthread_mutex_destroy(&keeper->lock);
    free(keeper);
}

md_keeper *md_keeper_start(void (*tend)(void *user), void *user)
{
    md_keeper *keeper = md_zeroed(sizeof *keeper);
    *keeper = (md_keeper){.tend = tend, .user = user};
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_cond_init(&keeper->stopped, &steady);
    pthread_condattr_destroy(&steady);
    pthread_mutex_init(&keeper->lock, NULL);
    if (pthread_create(&keeper->thread, NULL, keep, keeper) == 0)
        return keeper;
    destroy(keeper);
    return NULL;
}

void md_keeper_stop(md_keeper *keeper)
{
    if (!keeper)
        return;
    md_keeper_enter(keeper);
    keeper->stopping = true;
    pthread_cond_signal(&keeper->stopped);
    md_keeper_leave(keeper);
    pthread_join(keeper->thread, NULL);
    destroy(keeper);
}

void md_keeper_enter(md_keeper *keeper)
{
    if (!keeper)
        return;
    pthread_mutex_lock(&keeper->lock);
    keeper->rounds = 0;
}

void md_keeper_leave(md_keeper *keeper)
{
    if (keeper)
        pthread_mutex_unlock(&keeper->lock);
}
