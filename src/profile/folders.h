/* Where the user's files live. */
#ifndef MD_PROFILE_FOLDERS_H
#define MD_PROFILE_FOLDERS_H

#include <stdbool.h>

typedef struct {
    char text[4096];
} md_path;

typedef enum {
    MD_FOLDER_CACHE, /* what can be made again */
    MD_FOLDER_DATA,  /* what the user would miss */
    MD_FOLDER_CONFIG /* what the user may edit */
} md_folder;

/* Finds the folder, under MADDER_HOME or else by the XDG rules, and creates it if need be. False
 * if there is none that can be written to. */
bool md_user_folder(md_folder folder, md_path *path);
/* The path of `name` in that folder, whether or not either exists. Empty if the user has no home.
 */
md_path md_user_file(md_folder folder, const char *name);
/* Creates the folders that lead to `file`, as far as it can. */
void md_create_folders_for(const char *file);
/* Creates a new private folder among the system's temporary files. */
bool md_temporary_folder(md_path *path);
/* Adds "/name". False if the result is too long. */
bool md_path_append(md_path *path, const char *name);
/* False if the result is too long. */
bool md_path_with_suffix(md_path *path, const char *start, const char *suffix);
/* The folder that holds `file`. */
md_path md_folder_of(const char *file);
/* What follows the last slash. */
const char *md_file_name_of(const char *file);

/* The value of an environment variable, or null if it is unset or empty. */
const char *md_system_variable(const char *name);

#endif
