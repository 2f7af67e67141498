#include "profile/folders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *md_system_variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static bool join(md_path *path, const char *folder, const char *name)
{
    int length = snprintf(path->text, sizeof path->text, "%s/%s", folder, name);
    return length > 0 && (size_t)length < sizeof path->text;
}

bool md_path_append(md_path *path, const char *name)
{
    md_path folder = *path;
    return join(path, folder.text, name);
}

bool md_path_with_suffix(md_path *path, const char *start, const char *suffix)
{
    int length = snprintf(path->text, sizeof path->text, "%s%s", start, suffix);
    return length >= 0 && (size_t)length < sizeof path->text;
}

md_path md_folder_of(const char *file)
{
    md_path folder = {"."};
    const char *slash = strrchr(file, '/');
    if (slash)
        snprintf(folder.text, sizeof folder.text, "%.*s", slash == file ? 1 : (int)(slash - file),
                 file);
    return folder;
}

const char *md_file_name_of(const char *file)
{
    const char *slash = strrchr(file, '/');
    return slash ? slash + 1 : file;
}

static bool name_user_folder(md_folder folder, md_path *path)
{
    static const struct {
        const char *in_madder_home, *xdg_variable, *in_home;
    } places[] = {
        [MD_FOLDER_CACHE] = {"cache", "XDG_CACHE_HOME", ".cache/madder"},
        [MD_FOLDER_DATA] = {"data", "XDG_DATA_HOME", ".local/share/madder"},
        [MD_FOLDER_CONFIG] = {"config", "XDG_CONFIG_HOME", ".config/madder"},
    };
    const char *root = md_system_variable("MADDER_HOME");
    if (root)
        return join(path, root, places[folder].in_madder_home);
    root = md_system_variable(places[folder].xdg_variable);
    if (root && root[0] == '/') /* the XDG rules call a relative path invalid */
        return join(path, root, "madder");
    root = md_system_variable("HOME");
    return root && join(path, root, places[folder].in_home);
}

void md_create_folders_for(const char *file)
{
    md_path path;
    snprintf(path.text, sizeof path.text, "%s", file);
    for (char *slash = strchr(path.text, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path.text, S_IRWXU);
        *slash = '/';
    }
}

bool md_user_folder(md_folder folder, md_path *path)
{
    if (!name_user_folder(folder, path))
        return false;
    /* Failures on the way do not matter: only whether the folder is usable at the end. */
    md_create_folders_for(path->text);
    mkdir(path->text, S_IRWXU);
    struct stat status;
    return stat(path->text, &status) == 0 && S_ISDIR(status.st_mode) &&
           access(path->text, W_OK | X_OK) == 0;
}

md_path md_user_file(md_folder folder, const char *name)
{
    md_path path;
    return name_user_folder(folder, &path) && md_path_append(&path, name) ? path : (md_path){""};
}

bool md_temporary_folder(md_path *path)
{
    const char *root = md_system_variable("TMPDIR");
    return join(path, root ? root : "/tmp", "madder-XXXXXX") && mkdtemp(path->text);
}
