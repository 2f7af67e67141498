/* The clock and chance, beside the user's folders from profile/folders.h. */
#ifndef MD_CLIENT_PLATFORM_SYSTEM_H
#define MD_CLIENT_PLATFORM_SYSTEM_H

#include "profile/folders.h"

#include <stdint.h>

/* Seconds from an arbitrary start. Never goes back, and goes on while the machine sleeps. */
double md_system_seconds(void);
/* Of the processor's time, that the calling thread has had. */
double md_system_thread_seconds(void);
void md_system_sleep(double seconds);
/* Differs from call to call, and has at most nine digits so that a player can note it down. */
uint64_t md_system_fresh_seed(void);

#endif
