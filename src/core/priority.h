/* Keeps work that is done ahead of need from slowing what the player waits for. */
#ifndef MD_CORE_PRIORITY_H
#define MD_CORE_PRIORITY_H

/* From now on the calling thread gets little more than the time that others leave. */
void md_thread_give_way(void);

#endif
