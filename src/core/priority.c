#include "core/priority.h"

#include <sys/resource.h>

#define NICENESS 10

/* Elsewhere than on Linux, a priority is the whole process's. */
void md_thread_give_way(void)
{
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
#endif
}
