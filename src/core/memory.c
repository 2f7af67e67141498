#include "core/memory.h"

#include <stdio.h>

_Noreturn void md_out_of_memory(void)
{
    fputs("Out of memory.\n", stderr);
    _Exit(EXIT_FAILURE);
}
