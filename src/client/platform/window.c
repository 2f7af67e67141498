#include "client/platform/window.h"

#include "client/platform/system.h"

#include <SDL.h>
#include <epoxy/gl.h>
#include <stdlib.h>
#include <string.h>

#define SMALLEST_WIDTH 320
#define SMALLEST_HEIGHT 240

static const md_pixel_size modest_size = {1280, 720};

struct md_window {
    SDL_Window *handle;
    SDL_GLContext context;
    bool software;
    bool captured;
};

bool md_display_present(void)
{
#ifdef __linux__
    /* Left to search, SDL would print Wayland's complaints or take over the text console. */
    if (!md_system_variable("DISPLAY") && !md_system_variable("WAYLAND_DISPLAY") &&
        !md_system_variable("SDL_VIDEODRIVER"))
        return false;
#endif
    if (SDL_VideoInit(NULL) != 0)
        return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    bool present = strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0 &&
                   strcmp(driver, "evdev") != 0;
    /* An X server may reset when its last client leaves, and refuse the next for a moment. SDL
     * would then open the game's window where nobody sees it, so the connection is kept. */
    if (!present)
        SDL_VideoQuit();
    return present;
}

/* The largest of the usual sizes that leaves some of the desktop showing. */
static md_pixel_size size_for_desktop(void)
{
    static const md_pixel_size sizes[] = {{2560, 1440}, {1920, 1080}, {1600, 900}};
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0)
        return modest_size;
    md_pixel_size room = {(uint32_t)desktop.w, (uint32_t)desktop.h};
    for (size_t i = 0; i < MD_COUNT(sizes); i++)
        if (sizes[i].width < room.width && sizes[i].height < room.height)
            return sizes[i];
    return (md_pixel_size){md_min_u32(room.width, modest_size.width),
                           md_min_u32(room.height, modest_size.height)};
}

static SDL_Window *create_handle(const md_window_desc *desc)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    uint32_t flags = SDL_WINDOW_OPENGL;
    if (!desc->offscreen)
        flags |= SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    md_pixel_size size = desc->size.width ? desc->size : size_for_desktop();
    return SDL_CreateWindow("Madder", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                            (int)size.width, (int)size.height, flags);
}

static bool renderer_is_software(void)
{
    static const char *const names[] = {"llvmpipe", "softpipe", "Software", "SwiftShader"};
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    for (size_t i = 0; renderer && i < MD_COUNT(names); i++)
        if (strstr(renderer, names[i]))
            return true;
    return false;
}

static void report_no_opengl(md_errors *errors, const char *reason)
{
    md_error_at(errors, (md_origin){0}, "OpenGL 3.3 is not available: %s", reason);
    md_error_fix(errors, "Install or update the graphics driver. On Debian, this gives one that "
                         "needs no graphics card: sudo apt install libgl1 libegl1 libgl1-mesa-dri");
}

/* With no driver, Xlib ends the process from inside SDL and says only which request failed. */
static bool starting_opengl;

static void explain_sudden_exit(void)
{
    if (!starting_opengl)
        return;
    md_errors errors = {0};
    report_no_opengl(&errors, "the display refused it");
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
}

static bool start_opengl(md_window *window, const md_window_desc *desc)
{
    bool connected = !desc->offscreen && SDL_GetCurrentVideoDriver();
    if (!connected && SDL_VideoInit(desc->offscreen ? "offscreen" : NULL) != 0)
        return false;
    starting_opengl = !desc->offscreen && atexit(explain_sudden_exit) == 0;
    window->handle = create_handle(desc);
    if (window->handle)
        window->context = SDL_GL_CreateContext(window->handle);
    starting_opengl = false;
    return window->context != NULL;
}

static void prepare_for_play(md_window *window, const md_window_desc *desc)
{
    SDL_SetWindowMinimumSize(window->handle, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput(); /* or an input method would swallow the movement keys */

    /* A software renderer pays for every pixel. */
    int width = 0;
    SDL_GetWindowSize(window->handle, &width, NULL);
    if (window->software && !desc->size.width && width > (int)modest_size.width) {
        SDL_SetWindowSize(window->handle, (int)modest_size.width, (int)modest_size.height);
        SDL_SetWindowPosition(window->handle, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    }
}

md_window *md_window_open(const md_window_desc *desc, md_errors *errors)
{
    md_window *window = calloc(1, sizeof *window);
    if (!window) {
        md_error_at(errors, (md_origin){0}, "out of memory");
        return NULL;
    }
    /* SDL turns an interrupt into a close signal, which nothing polls for without a window. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, desc->offscreen ? "1" : "0");
    if (!start_opengl(window, desc)) {
        report_no_opengl(errors, SDL_GetError());
        md_window_close(window);
        return NULL;
    }
    window->software = renderer_is_software();
    if (!desc->offscreen)
        prepare_for_play(window, desc);
    return window;
}

void md_window_close(md_window *window)
{
    if (!window)
        return;
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    SDL_VideoQuit();
    SDL_Quit();
    free(window);
}

md_pixel_size md_window_size(const md_window *window)
{
    int width = 0, height = 0;
    SDL_GL_GetDrawableSize(window->handle, &width, &height);
    return (md_pixel_size){(uint32_t)SDL_max(width, 1), (uint32_t)SDL_max(height, 1)};
}

bool md_window_is_software(const md_window *window)
{
    return window->software;
}

double md_window_refresh_seconds(const md_window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

void md_window_finish_drawing(md_window *window)
{
    (void)window;
    glFinish();
}

void md_window_present(md_window *window)
{
    SDL_GL_SwapWindow(window->handle);
}

uint8_t *md_window_read_pixels(const md_window *window)
{
    md_pixel_size size = md_window_size(window);
    size_t stride = (size_t)size.width * 3;
    uint8_t *pixels = malloc(stride * size.height);
    if (!pixels)
        return NULL;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    for (uint32_t row = 0; row < size.height; row++)
        glReadPixels(0, (GLint)(size.height - 1 - row), (GLsizei)size.width, 1, GL_RGB,
                     GL_UNSIGNED_BYTE, pixels + stride * row);
    return pixels;
}

static md_vec pointer_at(const md_window *window, int x, int y)
{
    int width = 0, height = 0;
    SDL_GetWindowSize(window->handle, &width, &height);
    return (md_vec){md_divide((float)x + 0.5f, (float)width),
                    md_divide((float)y + 0.5f, (float)height)};
}

static bool key_signal(const SDL_KeyboardEvent *event, md_signal *signal)
{
    signal->kind = event->state == SDL_PRESSED ? MD_SIGNAL_PRESS : MD_SIGNAL_RELEASE;
    signal->key = (md_key)event->keysym.scancode;
    return !event->repeat && signal->key != MD_KEY_NONE && signal->key < MD_KEY_MOUSE_LEFT;
}

static bool button_signal(const SDL_MouseButtonEvent *event, md_signal *signal)
{
    signal->kind = event->state == SDL_PRESSED ? MD_SIGNAL_PRESS : MD_SIGNAL_RELEASE;
    signal->key = (md_key)(MD_KEY_MOUSE_LEFT + event->button - SDL_BUTTON_LEFT);
    return event->button >= SDL_BUTTON_LEFT && event->button <= SDL_BUTTON_RIGHT;
}

static bool translate(const md_window *window, const SDL_Event *event, md_signal *signal)
{
    *signal = (md_signal){0};
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return key_signal(&event->key, signal);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return button_signal(&event->button, signal);
    case SDL_MOUSEWHEEL:
        signal->kind = MD_SIGNAL_PRESS;
        signal->key = event->wheel.y > 0 ? MD_KEY_WHEEL_UP : MD_KEY_WHEEL_DOWN;
        return event->wheel.y != 0;
    case SDL_MOUSEMOTION:
        signal->kind = MD_SIGNAL_POINTER;
        signal->pointer = pointer_at(window, event->motion.x, event->motion.y);
        return true;
    case SDL_WINDOWEVENT:
        signal->kind = MD_SIGNAL_FOCUS_LOST;
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
               event->window.event == SDL_WINDOWEVENT_MINIMIZED;
    case SDL_QUIT:
        signal->kind = MD_SIGNAL_CLOSE;
        return true;
    default:
        return false;
    }
}

bool md_window_poll(md_window *window, md_signal *signal)
{
    SDL_Event event;
    while (SDL_PollEvent(&event))
        if (translate(window, &event, signal))
            return true;
    return false;
}

void md_window_keep_alive(md_window *window)
{
    (void)window;
    SDL_PumpEvents();
}

void md_window_set_title(md_window *window, const char *title)
{
    if (strcmp(title, SDL_GetWindowTitle(window->handle)) != 0)
        SDL_SetWindowTitle(window->handle, title);
}

void md_window_toggle_fullscreen(md_window *window)
{
    bool full = (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window->handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void md_window_capture_pointer(md_window *window, bool captured)
{
    if (captured == window->captured)
        return;
    window->captured = captured;
    SDL_ShowCursor(captured ? SDL_DISABLE : SDL_ENABLE);
    SDL_SetWindowMouseGrab(window->handle, captured ? SDL_TRUE : SDL_FALSE);
}

md_key_label md_key_label_of(md_key key)
{
    md_key_label label;
    SDL_strlcpy(label.text, SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key)),
                sizeof label.text);
    return label;
}
