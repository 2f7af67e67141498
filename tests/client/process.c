#include "client/process.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATIENCE 240.0 /* seconds */

extern char **environ;

static md_path scratch;
static pid_t running[8];

int scratch_open(void **state)
{
    (void)state;
    return md_temporary_folder(&scratch) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int scratch_close(void **state)
{
    (void)state;
    for (size_t i = MD_COUNT(running); i-- > 0;) {
        if (running[i] && kill(running[i], SIGTERM) == 0)
            waitpid(running[i], NULL, 0);
        running[i] = 0;
    }
    return nftw(scratch.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

md_path scratch_path(const char *name)
{
    md_path path = scratch;
    assert_true(md_path_append(&path, name));
    return path;
}

const char *scratch_text(const char *name)
{
    static char text[1 << 22];
    FILE *file = fopen(scratch_path(name).text, "r");
    text[file ? fread(text, 1, sizeof text - 1, file) : 0] = '\0';
    if (file)
        fclose(file);
    return text;
}

void scratch_write(const char *name, const char *text)
{
    md_create_folders_for(scratch_path(name).text);
    FILE *file = fopen(scratch_path(name).text, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

void expect_text(const char *name, const char *part)
{
    if (!strstr(scratch_text(name), part))
        fail_msg("%s lacks \"%s\":\n%s", name, part, scratch_text(name));
}

static pid_t *entry_of(pid_t process)
{
    size_t i = 0;
    while (i + 1 < MD_COUNT(running) && running[i] != process)
        i++;
    assert_int_equal(running[i], process);
    return &running[i];
}

static void redirect(posix_spawn_file_actions_t *actions, int stream, const char *name,
                     const char *ending)
{
    char file[64];
    snprintf(file, sizeof file, "%s.%s", name, ending);
    posix_spawn_file_actions_addopen(actions, stream, scratch_path(file).text,
                                     O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
}

pid_t process_start(const char *name, const char *const *words)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    redirect(&actions, STDOUT_FILENO, name, "out");
    redirect(&actions, STDERR_FILENO, name, "err");
    pid_t process = 0;
    int error = posix_spawnp(&process, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        fail_msg("cannot start %s: %s", words[0], strerror(error));
    *entry_of(0) = process;
    return process;
}

int process_finish(pid_t process)
{
    int status = 0;
    WAIT_UNTIL(waitpid(process, &status, WNOHANG) == process);
    *entry_of(process) = 0;
    if (!WIFEXITED(status))
        fail_msg("ended by signal %d", WTERMSIG(status));
    return WEXITSTATUS(status);
}

void process_kill(pid_t process)
{
    assert_int_equal(kill(process, SIGKILL), 0);
    assert_int_equal(waitpid(process, NULL, 0), process);
    *entry_of(process) = 0;
}

int process_run(const char *name, const char *const *words)
{
    return process_finish(process_start(name, words));
}

void wait_a_moment(double since, const char *condition)
{
    if (md_system_seconds() - since > PATIENCE)
        fail_msg("gave up waiting until %s\n%s", condition, scratch_text("madder.err"));
    md_system_sleep(0.005);
}
