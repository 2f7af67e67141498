#include "core/priority.h"

#ifdef __linux__
#include <sys/resource.h>
#endif

#define NICENESS 10

/* Elsewhere than on Linux, a priority is the whole process's. */
void md_thread_give_way(void)
{
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
#endif
}
