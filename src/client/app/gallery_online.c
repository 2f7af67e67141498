#include "client/app/gallery.h"

#include "client/app/online.h"
#include "client/screens/screens.h"

#include <string.h>

static bool hear_nothing(void *self, md_link_event *event)
{
    (void)self;
    (void)event;
    return false;
}

static void say_nothing(void *self)
{
    (void)self;
}

void md_gallery_go_online(md_app *app, const md_screen *screen)
{
    static const md_member guests[] = {{MD_MEMBER_READY, "Bjørn", 23},
                                       {MD_MEMBER_WAITING, "Мила", 118}};
    static const char *const addresses[] = {"192.168.1.20:24680", "10.8.0.3:24680"};
    md_online_open(app, true, (md_link){.poll = hear_nothing, .flush = say_nothing}, NULL);
    md_online *online = app->online;
    memcpy(online->lobby.members + 1, guests, sizeof guests);
    for (size_t i = 0; i < MD_COUNT(addresses); i++)
        snprintf(online->addresses[i], sizeof online->addresses[i], "%s", addresses[i]);
    online->address_count = MD_COUNT(addresses);
    online->locked = online->posed = true;
    online->joining = (md_joining){MD_JOINING_CATCHING_UP, 0.6f};
    if (app->top->screen != screen)
        md_app_replace(app, screen);
}
