/* The clock, chance and the user's folders. */
#ifndef MD_CLIENT_PLATFORM_SYSTEM_H
#define MD_CLIENT_PLATFORM_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

/* Seconds from an arbitrary start. Never goes back, and goes on while the machine sleeps. */
double md_system_seconds(void);
void md_system_sleep(double seconds);
/* Differs from call to call, and has at most nine digits so that a player can note it down. */
uint64_t md_system_fresh_seed(void);

typedef struct {
    char text[4096];
} md_path;

typedef enum {
    MD_FOLDER_CACHE, /* what can be made again */
    MD_FOLDER_DATA   /* what the user would miss */
} md_folder;

/* Finds the folder, under MADDER_HOME or else by the XDG rules, and creates it if need be. False
 * if there is none that can be written to. */
bool md_user_folder(md_folder folder, md_path *path);
/* Creates a new private folder among the system's temporary files. */
bool md_temporary_folder(md_path *path);
/* Adds "/name". False if the result is too long. */
bool md_path_append(md_path *path, const char *name);

/* The value of an environment variable, or null if it is unset or empty. */
const char *md_system_variable(const char *name);

#endif
