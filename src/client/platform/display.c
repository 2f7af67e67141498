#include "client/platform/display.h"

static const md_pixel_size modest_size = {1280, 720};

static md_pixel_size size_of_rect(SDL_Rect rect)
{
    return (md_pixel_size){(uint32_t)rect.w, (uint32_t)rect.h};
}

static md_pixel_size smaller(md_pixel_size a, md_pixel_size b)
{
    return (md_pixel_size){md_min_u32(a.width, b.width), md_min_u32(a.height, b.height)};
}

/* As the desktop has it, whatever mode the game has set. */
static md_pixel_size size_of_screen(int screen)
{
    SDL_DisplayMode mode;
    if (SDL_GetDesktopDisplayMode(screen, &mode) != 0)
        return modest_size;
    return (md_pixel_size){(uint32_t)mode.w, (uint32_t)mode.h};
}

md_pixel_size md_display_fit(int screen, md_pixel_size size, bool modest)
{
    static const md_pixel_size sizes[] = {{2560, 1440}, {1920, 1080}, {1600, 900}};
    if (size.width)
        return smaller(size, size_of_screen(screen));
    SDL_Rect usable;
    if (SDL_GetDisplayUsableBounds(screen, &usable) != 0)
        return modest_size;
    md_pixel_size room = size_of_rect(usable);
    for (size_t i = 0; i < MD_COUNT(sizes) && !modest; i++)
        if (sizes[i].width < room.width && sizes[i].height < room.height)
            return sizes[i];
    return smaller(room, modest_size);
}

static uint64_t rank_of(md_pixel_size size)
{
    return (uint64_t)size.width << 32 | size.height;
}

/* Keeps the list in order and free of repeats. A full one loses its smallest. */
static void offer(md_display_sizes *list, md_pixel_size size)
{
    uint32_t place = 0;
    while (place < list->count && rank_of(list->items[place]) < rank_of(size))
        place++;
    if (place < list->count && rank_of(list->items[place]) == rank_of(size))
        return;
    if (list->count < MD_MAX_DISPLAY_SIZES) {
        SDL_memmove(&list->items[place + 1], &list->items[place],
                    (list->count++ - place) * sizeof size);
        list->items[place] = size;
    } else if (place > 0) {
        SDL_memmove(&list->items[0], &list->items[1], (place - 1) * sizeof size);
        list->items[place - 1] = size;
    }
}

md_display_sizes md_display_list(int screen, md_display_mode mode)
{
    static const md_pixel_size usual[] = {{960, 540},   {1024, 768},  {1280, 720},  {1280, 800},
                                          {1366, 768},  {1600, 900},  {1920, 1080}, {1920, 1200},
                                          {2560, 1080}, {2560, 1440}, {3440, 1440}, {3840, 2160}};
    md_pixel_size whole = size_of_screen(screen);
    md_display_sizes list = {{whole}, 1};
    for (size_t i = 0; mode == MD_DISPLAY_WINDOW && i < MD_COUNT(usual); i++)
        if (usual[i].width <= whole.width && usual[i].height <= whole.height)
            offer(&list, usual[i]);
    for (int i = 0; mode == MD_DISPLAY_EXCLUSIVE && i < SDL_GetNumDisplayModes(screen); i++) {
        SDL_DisplayMode each;
        if (SDL_GetDisplayMode(screen, i, &each) == 0 && each.h >= (int)usual[0].height)
            offer(&list, (md_pixel_size){(uint32_t)each.w, (uint32_t)each.h});
    }
    return list;
}

static bool take_screen(SDL_Window *window, int screen, md_pixel_size size)
{
    if (!size.width)
        size = size_of_screen(screen);
    SDL_DisplayMode wanted = {.w = (int)size.width, .h = (int)size.height}, nearest;
    return SDL_GetClosestDisplayMode(screen, &wanted, &nearest) &&
           SDL_SetWindowDisplayMode(window, &nearest) == 0 &&
           SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN) == 0;
}

static void resize(SDL_Window *window, int screen, md_pixel_size size)
{
    int width = 0, height = 0;
    SDL_GetWindowSize(window, &width, &height);
    if (width == (int)size.width && height == (int)size.height)
        return;
    int middle = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((uint32_t)screen);
    SDL_RestoreWindow(window);
    SDL_SetWindowSize(window, (int)size.width, (int)size.height);
    SDL_SetWindowPosition(window, middle, middle);
}

md_display_mode md_display_arrange(SDL_Window *window, md_display_mode mode, md_pixel_size size)
{
    int screen = SDL_max(SDL_GetWindowDisplayIndex(window), 0);
    if (mode == MD_DISPLAY_EXCLUSIVE && take_screen(window, screen, size))
        return mode;
    if (mode != MD_DISPLAY_WINDOW &&
        SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP) == 0)
        return MD_DISPLAY_BORDERLESS;
    SDL_SetWindowFullscreen(window, 0);
    if (mode == MD_DISPLAY_WINDOW)
        resize(window, screen, size);
    return MD_DISPLAY_WINDOW;
}
