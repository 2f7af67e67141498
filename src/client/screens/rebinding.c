#include "client/screens/rebinding.h"

/* Any click is taken for the answer, so someone with only a mouse gets out by waiting. */
#define PATIENCE 6.0f /* seconds */

typedef struct {
    md_slot slot;
    float waited;
    md_key refused; /* the last key that could not be bound */
} rebinding;

static void tell(md_app *app, md_keyset set, md_key key, md_rebinding change)
{
    if (change.loser == MD_CONTROL_COUNT)
        return;
    md_slot loser = {set, change.loser, 0};
    md_key left = change.given ? change.given : md_slot_key(app, loser);
    md_pad_family family = md_family_in_use(app);
    md_toast(&app->toasts, "%s was taken from “%s”, which now has %s.",
             md_key_prompt(key, family).label, md_slot_title(app, loser),
             left ? md_key_prompt(left, family).label : "nothing");
}

/* A press on the other kind of device gives up, as that may be all that the player has. */
static bool gives_up(md_keyset set, md_key key)
{
    bool on_pad = set == MD_KEYSET_PAD;
    if (key == MD_KEY_ESCAPE || key == MD_PAD_START)
        return true;
    return md_key_on_pad(key) != on_pad || (md_key_on_mouse(key) && set != MD_KEYSET_FIRST);
}

static void take_key(md_app *app, md_ui *ui, rebinding *box, md_key key)
{
    md_slot slot = box->slot;
    md_ui_spend(ui);
    if (md_keyset_can_bind(slot.set, key)) {
        tell(app, slot.set, key,
             md_bind(&app->seats.bindings.sets[slot.set], slot.control, slot.place, key));
        md_app_keep_bindings(app);
        md_ui_sound(ui, MD_SOUND_ACCEPT);
        md_app_close(app);
    } else if (gives_up(slot.set, key)) {
        md_ui_sound(ui, MD_SOUND_BACK);
        md_app_close(app);
    } else {
        box->refused = key;
        box->waited = 0;
    }
}

static void draw_way_out(md_canvas *canvas, md_rect line, const md_app *app)
{
    md_key key = app->seats.latest >= MD_DEVICE_PAD ? MD_PAD_START : MD_KEY_ESCAPE;
    md_prompt prompt = md_key_prompt(key, md_family_in_use(app));
    md_vec pen = md_rect_at(line, 0, line.height / 2);
    pen.x += md_prompt_cap(canvas, pen, &prompt) + 9;
    md_text(canvas, pen, md_label_style(MD_ALIGN_LEFT), "or wait, to leave it as it is");
}

static void run_rebinding(md_app *app, md_ui *ui, void *state)
{
    static const char *const requests[MD_KEYSET_COUNT] = {
        "Press a key or a mouse button, or turn the wheel.", "Press a key.",
        "Press a button, pull a trigger or push a stick."};
    rebinding *box = state;
    md_rect room = md_box_begin(ui, md_slot_title(app, box->slot), (md_vec){420, 96});
    md_text_style style = {.size = 17, .colour = MD_GOLD, .width = room.width};
    md_text(ui->canvas, md_rect_at(md_cut_top(&room, 28, 14), 0, 14), style,
            box->refused ? "That one belongs to the system. Try another."
                         : requests[box->slot.set]);
    md_bar(ui->canvas, md_cut_top(&room, 6, 16), 1 - box->waited / PATIENCE, MD_GOLD);
    draw_way_out(ui->canvas, room, app);

    /* Time in which no frame was drawn is time that the player did not have. */
    box->waited += md_min(ui->event.elapsed, 0.05f);
    if (ui->event.kind == MD_UI_PRESS)
        take_key(app, ui, box, ui->event.intent.key);
    else if (box->waited >= PATIENCE)
        md_app_close(app);
}

void md_ask_for_key(md_app *app, md_slot slot)
{
    static const md_screen screen = {.name = "rebinding",
                                     .caption = "waiting for a key",
                                     .run = run_rebinding,
                                     .state_size = sizeof(rebinding),
                                     .context = MD_CONTEXT_CAPTURE,
                                     .overlay = true};
    rebinding *box = md_app_open(app, &screen);
    box->slot = slot;
}
