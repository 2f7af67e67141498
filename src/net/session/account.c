#include "net/session/account.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define ENDING ".mdr"

static void stop(md_account *account, const md_world *world)
{
    if (!account->recorder)
        return;
    md_replay_result result = world ? md_replay_result_of(world) : (md_replay_result){0};
    md_recorder_close(account->recorder, world ? &result : NULL, account->errors);
    account->recorder = NULL;
}

void md_account_restart(md_account *account, uint32_t tick)
{
    if (!account->path.data)
        return;
    stop(account, NULL);
    md_tape so_far = *account->tape;
    md_tape_cut(&so_far, tick);
    account->recorder = md_recorder_open((const char *)account->path.data, &account->label,
                                         account->opening, tick ? &so_far : NULL, account->errors);
}

void md_account_set_aside(md_account *account, const md_world *world)
{
    if (!account->recorder || account->set_aside)
        return;
    stop(account, world);
    account->set_aside = true;
    const char *path = (const char *)account->path.data;
    size_t stem = account->path.size;
    if (stem >= strlen(ENDING) && strcmp(path + stem - strlen(ENDING), ENDING) == 0)
        stem -= strlen(ENDING);
    md_bytes aside = {0};
    md_bytes_print(&aside, "%.*s-mismatch" ENDING, (int)stem, path);
    if (rename(path, (const char *)aside.data) != 0)
        md_error_at(account->errors, (md_origin){.file = (const char *)aside.data},
                    "cannot keep this replay: %s", strerror(errno));
    free(aside.data);
}

void md_account_name(md_account *account, const md_member members[MD_MAX_PLAYERS])
{
    bool changed = false;
    for (uint32_t seat = 0; seat < MD_MAX_PLAYERS; seat++) {
        char *name = account->label.names[seat];
        if (members[seat].status != MD_MEMBER_PLAYING && (name[0] || !members[seat].name[0]))
            continue;
        changed |= strcmp(name, members[seat].name) != 0;
        snprintf(name, sizeof account->label.names[seat], "%s", members[seat].name);
    }
    if (changed)
        md_recorder_relabel(account->recorder, &account->label);
}

void md_account_close(md_account *account, const md_world *world)
{
    stop(account, world);
    free(account->path.data);
    account->path = (md_bytes){0};
}
