/* Memory for a great deal of data that is read all over. */
#ifndef MD_CORE_PAGES_H
#define MD_CORE_PAGES_H

#include <stddef.h>

/* Zeroed, and to be given to free(). Null if out of memory. Where the system has huge pages a large
 * block asks for them, so that a stray read need not also wait for its address. */
void *md_allocate_pages(size_t size);

#endif
