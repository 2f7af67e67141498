#include "client/app/roster.h"

#include <string.h>

static void name_device(md_device device, char name[MD_LABEL_DEVICE])
{
    if (device >= MD_DEVICE_PAD)
        snprintf(name, MD_LABEL_DEVICE, "pad_%u", (uint32_t)(device - MD_DEVICE_PAD + 1));
    else
        snprintf(name, MD_LABEL_DEVICE, device == MD_DEVICE_KEYS ? "keys" : "second_keys");
}

void md_roster_write(const md_seats *seats, md_replay_label *label)
{
    memset(label->devices, 0, sizeof label->devices);
    for (uint32_t player = 0; seats->party && player < MD_MAX_PLAYERS; player++)
        if (seats->seats[player].taken)
            name_device(seats->seats[player].device, label->devices[player]);
}

void md_roster_read(md_seats *seats, const md_replay_label *label)
{
    md_seats_open_party(seats);
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++) {
        for (md_device device = 0; device < MD_DEVICE_COUNT; device++) {
            char name[MD_LABEL_DEVICE];
            name_device(device, name);
            if (strcmp(name, label->devices[player]) == 0)
                md_seats_assign(seats, player, device);
        }
    }
    if (md_seats_count(seats) == 0)
        md_seats_close_party(seats);
}
