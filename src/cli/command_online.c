/* madder host and madder join. */
#include "cli/headless.h"
#include "cli/record.h"
#include "cli/usage.h"
#include "profile/text_file.h"

#include <stdlib.h>
#include <string.h>

#define LARGEST_PASSWORD_FILE 4096

/* It is the file's first line. */
static bool read_password(const char *path, md_bytes *password)
{
    md_encoding encoding;
    int error = md_text_file_read(path, LARGEST_PASSWORD_FILE, password, &encoding);
    if (error) {
        md_cli_fail("%s: cannot read the password: %s", path, md_file_trouble(error));
        return false;
    }
    password->size = password->size ? strcspn((const char *)password->data, "\r\n") : 0;
    if (password->size == 0) {
        md_cli_fail("%s: there is no password in it\n  Write it on the first line.", path);
        return false;
    }
    password->data[password->size] = '\0';
    return true;
}

static md_exit play_with(const md_options *options, bool host, const char *password)
{
    if (!options->headless)
        return md_cli_play_online(options, host, password);
    return host ? md_headless_host(options, password) : md_headless_join(options, password);
}

static md_exit play(const md_options *options, bool host)
{
    if (options->password && options->password_file) {
        md_cli_fail("--password and --password-file do not go together");
        return MD_EXIT_USAGE;
    }
    if (options->json && !options->headless) {
        md_cli_fail("--json is for a game with no window\n  Add --headless.");
        return MD_EXIT_USAGE;
    }
    static const md_option in_a_window[] = {MD_OPTION_EVENTS, MD_OPTION_SIZE, MD_OPTION_QUALITY};
    for (size_t i = 0; i < MD_COUNT(in_a_window) && options->headless; i++) {
        if (options->given[in_a_window[i]]) {
            md_cli_fail("%s is for a game in a window\n  Leave out --headless.",
                        md_flags[in_a_window[i]].name);
            return MD_EXIT_USAGE;
        }
    }
    if (options->record && !md_cli_can_record(options->record))
        return MD_EXIT_FAILED;
    if (!options->password_file)
        return play_with(options, host,
                         options->password ? options->password : getenv("MADDER_PASSWORD"));
    md_bytes password = {0};
    md_exit status = MD_EXIT_FAILED;
    if (read_password(options->password_file, &password))
        status = play_with(options, host, (const char *)password.data);
    free(password.data);
    return status;
}

md_exit md_cli_host(const md_options *options)
{
    return play(options, true);
}

md_exit md_cli_join(const md_options *options)
{
    return play(options, false);
}
