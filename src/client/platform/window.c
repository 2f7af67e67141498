#include "client/platform/window.h"

#include "client/platform/display.h"
#include "client/platform/signals.h"
#include "client/platform/system.h"
#include "core/memory.h"

#include <SDL.h>
#include <epoxy/gl.h>
#include <stdlib.h>
#include <string.h>

#define SMALLEST_WIDTH 320
#define SMALLEST_HEIGHT 240

struct md_window {
    SDL_Window *handle;
    SDL_GLContext context;
    md_signals signals;
    md_display display;     /* with the size that was last asked for */
    md_pixel_size floating; /* its size when it last did not cover the screen */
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
    md_pixel_size size = desc->offscreen ? desc->size : md_display_fit(0, desc->size, false);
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

static void watch_for_sudden_exit(void)
{
    static bool watching;
    watching = watching || atexit(explain_sudden_exit) == 0;
    starting_opengl = true;
}

void md_display_load_driver(void)
{
    watch_for_sudden_exit();
    SDL_GL_LoadLibrary(NULL);
    starting_opengl = false;
}

static bool start_opengl(md_window *window, const md_window_desc *desc)
{
    bool connected = !desc->offscreen && SDL_GetCurrentVideoDriver();
    if (!connected && SDL_VideoInit(desc->offscreen ? "offscreen" : NULL) != 0)
        return false;
    if (!desc->offscreen)
        watch_for_sudden_exit();
    window->handle = create_handle(desc);
    if (window->handle)
        window->context = SDL_GL_CreateContext(window->handle);
    starting_opengl = false;
    return window->context != NULL;
}

static int screen_of(const md_window *window)
{
    return SDL_max(SDL_GetWindowDisplayIndex(window->handle), 0);
}

static md_pixel_size floating_size(const md_window *window)
{
    if (window->display.mode != MD_DISPLAY_WINDOW)
        return window->floating;
    int width = 0, height = 0;
    SDL_GetWindowSize(window->handle, &width, &height);
    return (md_pixel_size){(uint32_t)width, (uint32_t)height};
}

/* A software renderer pays for every pixel, so left to itself it gets a modest window. */
static md_pixel_size fitted(const md_window *window, md_pixel_size size)
{
    return md_display_fit(screen_of(window), size, window->software);
}

static void arrange(md_window *window, md_display_mode mode)
{
    md_pixel_size size = mode == MD_DISPLAY_WINDOW ? window->floating : window->display.size;
    window->display.mode = md_display_arrange(window->handle, mode, size);
}

static void prepare_for_play(md_window *window, const md_window_desc *desc)
{
    SDL_SetWindowMinimumSize(window->handle, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    SDL_GL_SetSwapInterval(!desc->unsynced);
    SDL_StopTextInput();
    md_pads_start();
    window->display = (md_display){.size = desc->size, .vsync = !desc->unsynced};
    window->floating = fitted(window, desc->size);
    arrange(window, desc->mode);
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
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    /* An input method shows the word in the making itself, as the game is only told the result. */
    SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    if (!start_opengl(window, desc)) {
        report_no_opengl(errors, SDL_GetError());
        md_window_close(window);
        return NULL;
    }
    window->signals.window = window->handle;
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
    SDL_GetCurrentDisplayMode(screen_of(window), &mode);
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

md_display md_window_display(const md_window *window)
{
    md_display display = window->display;
    if (display.mode != MD_DISPLAY_EXCLUSIVE)
        display.size = floating_size(window);
    return display;
}

void md_window_set_display(md_window *window, md_display display)
{
    md_display *before = &window->display;
    bool resized =
        display.size.width != before->size.width || display.size.height != before->size.height;
    if (display.vsync != before->vsync)
        SDL_GL_SetSwapInterval(display.vsync);
    before->vsync = display.vsync;
    before->size = display.size;
    window->floating = resized ? fitted(window, display.size) : floating_size(window);
    if (resized || display.mode != before->mode)
        arrange(window, display.mode);
}

md_display_sizes md_window_sizes(const md_window *window, md_display_mode mode)
{
    return md_display_list(screen_of(window), mode);
}

bool md_window_poll(md_window *window, md_signal *signal)
{
    return md_signals_poll(&window->signals, signal);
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

char *md_window_paste(md_window *window)
{
    (void)window;
    char *theirs = SDL_GetClipboardText(), *ours = md_needed(strdup(theirs ? theirs : ""));
    SDL_free(theirs);
    return ours;
}

void md_window_copy(md_window *window, const char *text)
{
    (void)window;
    SDL_SetClipboardText(text);
}

void md_window_capture_pointer(md_window *window, bool captured)
{
    if (captured == window->captured)
        return;
    window->captured = captured;
    SDL_ShowCursor(captured ? SDL_DISABLE : SDL_ENABLE);
    SDL_SetWindowMouseGrab(window->handle, captured ? SDL_TRUE : SDL_FALSE);
}

void md_window_take_text(md_window *window, bool taken)
{
    if (taken == (SDL_IsTextInputActive() == SDL_TRUE))
        return;
    if (!taken) {
        SDL_StopTextInput();
        return;
    }
    /* An input method opens its box here: under the middle, which is where the eyes are. */
    SDL_Rect caret = {.w = 1, .h = 1};
    SDL_GetWindowSize(window->handle, &caret.x, &caret.y);
    caret.x /= 2;
    caret.y = caret.y * 2 / 3;
    SDL_SetTextInputRect(&caret);
    SDL_StartTextInput();
}

void md_window_rumble(md_window *window, uint32_t pad, md_rumble rumble)
{
    md_pads_rumble(&window->signals.pads, pad, rumble);
}
