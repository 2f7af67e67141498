/* `madder mod new`. */
#include "cli/cli.h"

#include "cli/json.h"
#include "mod/starter.h"
#include "profile/files.h"
#include "profile/folders.h"
#include "scenario/annotations.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* A fresh repository will do: hidden files are no part of a mod. */
static bool holds_files(DIR *folder)
{
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.')
            return true;
    return false;
}

/* Makes the folder if need be, and gives its full path. */
static bool prepare_folder(const char *path, char full[PATH_MAX], md_errors *errors)
{
    md_create_folders_for(path);
    DIR *folder = mkdir(path, 0777) == 0 || errno == EEXIST ? opendir(path) : NULL;
    bool found = folder && realpath(path, full);
    if (!found)
        md_error_at(errors, (md_origin){path, 0}, "cannot make a mod here: %s", strerror(errno));
    else if (holds_files(folder))
        md_error_at(errors, (md_origin){path, 0}, "this folder has files in it already");
    if (errors->errors)
        md_error_fix(errors, "Name a new or empty folder. Nothing was changed.");
    if (folder)
        closedir(folder);
    return !errors->errors;
}

/* An editor's set-up that is there already is kept. */
static void write_files(const char *folder, md_starter starter, md_arena *arena, md_errors *errors)
{
    for (uint32_t i = 0; i < starter.files.count && !errors->errors; i++) {
        const md_starter_file *file = &starter.files.items[i];
        const char *path = md_arena_format(arena, "%s/%s", folder, file->name);
        if (lstat(path, &(struct stat){0}) == 0)
            continue;
        mkdir(md_folder_of(path).text, 0777);
        int failure = md_file_replace(path, file->text, strlen(file->text));
        if (failure) {
            md_error_at(errors, (md_origin){path, 0}, "cannot write this file: %s",
                        md_file_trouble(failure));
            md_error_fix(errors, "Remove the folder, and make the mod where there is room.");
        }
    }
}

/* As one word of a shell's command, and never one that looks like a flag. */
static const char *quoted(const char *text, md_arena *arena)
{
    md_bytes word = {0};
    bool plain = true;
    md_bytes_print(&word, "%s", text[0] == '-' ? "./" : "");
    for (const char *each = text; *each; each++) {
        plain &= (unsigned char)*each > 127 || isalnum(*each) || strchr("_-./", *each);
        md_bytes_print(&word, *each == '\'' ? "'\\'%c" : "%c", *each);
    }
    const char *result = md_arena_format(arena, plain ? "%s" : "'%s'", (const char *)word.data);
    free(word.data);
    return result;
}

static void print_next_steps(const md_options *options, md_starter starter, md_arena *arena)
{
    const char *program = quoted(options->program, arena), *path = quoted(options->mod_path, arena);
    printf("Made the mod \"%s\" in %s. Its weapon is in main.lua: change it, and then\n\n",
           starter.id, options->mod_path);
    printf("  play with it:  %s --mod %s --mode survival --give %s\n", program, path,
           starter.weapon);
    printf("  check it:      %s mod check %s\n", program, path);
    printf("  test it:       %s mod test %s\n", program, path);
    printf("  pack it:       %s mod zip %s\n", program, path);
}

static void print_json(const char *path, md_starter starter)
{
    md_cli_begin_answer();
    fputs("\"path\": ", stdout);
    md_json_print_text(path, stdout);
    printf(", \"id\": \"%s\", \"weapon\": \"%s\", \"files\": [", starter.id, starter.weapon);
    for (uint32_t i = 0; i < starter.files.count; i++)
        printf("%s\"%s\"", i ? ", " : "", starter.files.items[i].name);
    putchar(']');
}

md_exit md_cli_mod_new(const md_options *options)
{
    md_arena *arena = md_arena_create();
    md_errors errors = {0};
    md_starter starter = {0};
    md_bytes annotations = md_annotations();
    char full[PATH_MAX];
    if (prepare_folder(options->mod_path, full, &errors)) {
        starter = md_starter_make(md_file_name_of(full), (const char *)annotations.data, arena);
        write_files(options->mod_path, starter, arena, &errors);
    }
    bool ok = !errors.errors;
    md_cli_tell(&errors);
    if (ok && options->json)
        print_json(options->mod_path, starter);
    else if (ok)
        print_next_steps(options, starter, arena);
    free(annotations.data);
    md_errors_free(&errors);
    md_arena_destroy(arena);
    return ok ? MD_EXIT_OK : MD_EXIT_FAILED;
}
