#include "cli/usage.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

int main(int argc, char **argv)
{
    /* A limit on the size of files then fails a write as a full disk does, and ends nothing. */
    signal(SIGXFSZ, SIG_IGN);
    md_options options;
    md_exit status;
    const md_cli_command *command = md_cli_parse(argc, argv, &options, &status);
    if (command)
        status = command->run(&options);
    if (command && options.json)
        md_cli_end_answer(status);
    if (fflush(stdout) != 0 || ferror(stdout))
        status = md_cli_fail("cannot write to standard output: %s", strerror(errno));
    return (int)status;
}
