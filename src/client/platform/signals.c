#include "client/platform/signals.h"

#include "core/utf8.h"

static md_vec point_at(const md_signals *signals, int x, int y)
{
    int width = 0, height = 0;
    SDL_GetWindowSize(signals->window, &width, &height);
    return (md_vec){md_divide((float)x + 0.5f, (float)width),
                    md_divide((float)y + 0.5f, (float)height)};
}

/* A desktop need not say anything about a mouse at rest when the window changes under it. */
static bool follow_window(md_signals *signals, md_signal *signal)
{
    SDL_Rect frame;
    SDL_GetWindowPosition(signals->window, &frame.x, &frame.y);
    SDL_GetWindowSize(signals->window, &frame.w, &frame.h);
    if (SDL_RectEquals(&frame, &signals->frame))
        return false;
    signals->frame = frame;
    SDL_Point mouse;
    /* Wayland keeps places on the desktop to itself, and does say. */
    if (strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0) {
        SDL_GetMouseState(&mouse.x, &mouse.y);
    } else {
        SDL_GetGlobalMouseState(&mouse.x, &mouse.y);
        mouse = (SDL_Point){mouse.x - frame.x, mouse.y - frame.y};
    }
    *signal = (md_signal){MD_SIGNAL_POINTER, .pointer = point_at(signals, mouse.x, mouse.y),
                          .still = true};
    return true;
}

static bool key_signal(const SDL_KeyboardEvent *event, md_signal *signal)
{
    signal->kind = event->state == SDL_PRESSED ? MD_SIGNAL_PRESS : MD_SIGNAL_RELEASE;
    if (event->repeat)
        signal->kind = MD_SIGNAL_REPEAT;
    signal->key = (md_key)event->keysym.scancode;
    return signal->key != MD_KEY_NONE && signal->key < MD_KEY_MOUSE_LEFT;
}

static bool button_signal(const md_signals *signals, const SDL_MouseButtonEvent *event,
                          md_signal *signal)
{
    signal->kind = event->state == SDL_PRESSED ? MD_SIGNAL_PRESS : MD_SIGNAL_RELEASE;
    signal->key = (md_key)(MD_KEY_MOUSE_LEFT + event->button - SDL_BUTTON_LEFT);
    signal->pointer = point_at(signals, event->x, event->y);
    return event->button >= SDL_BUTTON_LEFT && event->button <= SDL_BUTTON_X2;
}

static bool window_signal(const SDL_WindowEvent *event, md_signal *signal)
{
    switch (event->event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
        signal->kind = MD_SIGNAL_FOCUS_LOST;
        return true;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        signal->kind = MD_SIGNAL_FOCUS_GAINED;
        return true;
    default:
        return false;
    }
}

static bool translate(md_signals *signals, const SDL_Event *event, md_signal *signal)
{
    *signal = (md_signal){0};
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return key_signal(&event->key, signal);
    case SDL_TEXTINPUT:
        SDL_strlcpy(signals->text, event->text.text, sizeof signals->text);
        signals->text_read = 0;
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return button_signal(signals, &event->button, signal);
    case SDL_MOUSEWHEEL:
        signals->notches = event->wheel.y;
        return false;
    case SDL_MOUSEMOTION:
        signal->kind = MD_SIGNAL_POINTER;
        signal->pointer = point_at(signals, event->motion.x, event->motion.y);
        return true;
    case SDL_WINDOWEVENT:
        return window_signal(&event->window, signal);
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        SDL_strlcpy(signals->dropped, event->drop.file, sizeof signals->dropped);
        SDL_free(event->drop.file);
        *signal = (md_signal){MD_SIGNAL_DROP, .path = signals->dropped};
        return event->type == SDL_DROPFILE;
    case SDL_QUIT:
        signal->kind = MD_SIGNAL_CLOSE;
        return true;
    default:
        return md_pads_translate(&signals->pads, event, signal);
    }
}

static bool take_leftover(md_signals *signals, md_signal *signal)
{
    const char *next = signals->text + signals->text_read;
    if (*next) {
        *signal = (md_signal){MD_SIGNAL_TEXT, .letter = md_utf8_next(&next)};
        signals->text_read = (size_t)(next - signals->text);
        return true;
    }
    if (!signals->notches)
        return false;
    bool up = signals->notches > 0;
    signals->notches += up ? -1 : 1;
    *signal = (md_signal){MD_SIGNAL_PRESS, .key = up ? MD_KEY_WHEEL_UP : MD_KEY_WHEEL_DOWN};
    return true;
}

bool md_signals_poll(md_signals *signals, md_signal *signal)
{
    SDL_Event event;
    while (!take_leftover(signals, signal)) {
        if (!SDL_PollEvent(&event))
            return follow_window(signals, signal);
        if (translate(signals, &event, signal))
            break;
    }
    return true;
}

/* SDL names the small letter for all but the plain Latin ones. This covers those of Latin-1, Greek
 * and Cyrillic, as a key cap would show them. */
static SDL_Keycode capital_of(SDL_Keycode code)
{
    bool latin = code >= 0xe0 && code <= 0xfe && code != 0xf7;
    bool greek = code >= 0x3b1 && code <= 0x3c9 && code != 0x3c2;
    if (latin || greek || (code >= 0x430 && code <= 0x44f))
        return code - 0x20;
    return code >= 0x450 && code <= 0x45f ? code - 0x50 : code;
}

md_key_label md_key_label_of(md_key key)
{
    md_key_label label = {0};
    if (key >= MD_KEY_MOUSE_LEFT || !SDL_GetCurrentVideoDriver())
        return label;
    SDL_Keycode code = SDL_GetKeyFromScancode((SDL_Scancode)key);
    SDL_strlcpy(label.text, SDL_GetKeyName(capital_of(code)), sizeof label.text);
    return label;
}
