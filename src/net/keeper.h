/* A thread that stands in for a program which is too busy to tend its connections, as while a
 * driver compiles its shaders, so that its peers do not take it for gone. */
#ifndef MD_NET_KEEPER_H
#define MD_NET_KEEPER_H

typedef struct md_keeper md_keeper;

/* Calls `tend` a few times a second while the program does not enter, but for no longer than a
 * minute on end: by then it has hung. Null if there is no thread to be had; all the rest accept
 * that. */
md_keeper *md_keeper_start(void (*tend)(void *user), void *user);
void md_keeper_stop(md_keeper *keeper);

/* Between these two, `tend` is not running. */
void md_keeper_enter(md_keeper *keeper);
void md_keeper_leave(md_keeper *keeper);

#endif
