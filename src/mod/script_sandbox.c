/* The limits on Lua's time and memory, and the reporting of its errors. */
#include "core/memory.h"
#include "mod/script.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define STEPS_PER_HOOK 20
#define MAX_STRING_BYTES (MD_MAX_FILE_BYTES + 64)

/* It is read at every call, and need not be exact. */
#ifdef CLOCK_MONOTONIC_COARSE
#define WALL_CLOCK CLOCK_MONOTONIC_COARSE
#else
#define WALL_CLOCK CLOCK_MONOTONIC
#endif

md_script *md_script_of(lua_State *lua)
{
    return *(md_script **)lua_getextraspace(lua);
}

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* The limit is on processor time, so that a busy or sleeping machine fails no sound mod. But nobody
 * should wait long for an endless one, so after a while a small share of that time is enough. */
double md_script_time_left(double used, double waited)
{
    double until_impatient = fmax(MD_PATIENCE_SECONDS - waited, MD_LEAST_SECONDS - used);
    return fmin(MD_MAX_SECONDS - used, until_impatient);
}

/* What every limit is multiplied by. An endless loop in a small mod is still stopped soon. */
static uint32_t allowance(const md_script *script)
{
    size_t more = script->source_bytes / ((size_t)MD_ALLOWANCE_MEGABYTES << 20);
    return more < MD_MAX_ALLOWANCE ? (uint32_t)more + 1 : MD_MAX_ALLOWANCE;
}

/* The processor's clock is slow to read, so the wall clock says when it is worth asking. */
static bool is_out_of_time(md_script *script)
{
    double now = seconds_on(WALL_CLOCK);
    if (now < script->next_look)
        return false;
    double used = seconds_on(CLOCK_THREAD_CPUTIME_ID) - script->processor_start;
    double times = allowance(script);
    double left = times * md_script_time_left(used / times, (now - script->wall_start) / times);
    script->next_look = now + left;
    return left <= 0.0;
}

double md_script_set_aside(md_script *script, void (*work)(void *), void *argument)
{
    double wall = seconds_on(WALL_CLOCK);
    double processor = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    work(argument);
    double used = seconds_on(CLOCK_THREAD_CPUTIME_ID) - processor;
    script->processor_start += used;
    script->wall_start += seconds_on(WALL_CLOCK) - wall;
    return used;
}

static bool passes(const md_script *script, size_t held, size_t more, size_t megabytes)
{
    size_t most = allowance(script) * megabytes << 20;
    return more > most || held + more > most;
}

/* A refusal is final: otherwise Lua would collect and try again, and a script that stayed near the
 * limit could make every instruction take as long as a full collection. Strings are kept short
 * because comparing two is one instruction. */
static void *allocate(void *owner, void *block, size_t old_size, size_t new_size)
{
    md_script *script = owner;
    bool is_string = !block && old_size == LUA_TSTRING;
    size_t held = block ? old_size : 0;
    if (new_size > held && script->running) {
        size_t more = new_size - held;
        script->out_of_memory |=
            passes(script, script->live_bytes, more, MD_MAX_LUA_MEGABYTES) ||
            passes(script, script->churned_bytes, more, MD_MAX_CHURN_MEGABYTES) ||
            (is_string && new_size > MAX_STRING_BYTES);
        if (script->out_of_memory)
            return NULL;
        script->churned_bytes += more;
    }
    script->live_bytes = script->live_bytes - held + new_size;
    return md_pool_resize(script->pool, block, held, new_size);
}

/* Steps decide, so that a mod loads or fails alike everywhere. The clock is the backstop for steps
 * that are slow. */
void md_script_charge(lua_State *lua, double steps)
{
    md_script *script = md_script_of(lua);
    uint32_t times = allowance(script);
    if (steps > (double)((uint64_t)times * MD_MAX_STEPS - script->steps) || is_out_of_time(script))
        md_script_fail(lua,
                       "Lua was stopped here, as it ran too long\nLook for a loop that never ends. "
                       "All mods together, or one test, have %u million steps and %u seconds.",
                       times * (MD_MAX_STEPS / 1000000), times * MD_MAX_SECONDS);
    if (steps > 0.0)
        script->steps += (uint64_t)steps;
    if (passes(script, md_arena_used(script->arena), 0, MD_MAX_TREE_MEGABYTES))
        md_script_fail(lua,
                       "the mods' files and definitions take more than %u MB of memory\n"
                       "Look for a table or formula that is copied into itself again and again.",
                       times * MD_MAX_TREE_MEGABYTES);
}

static void on_progress(lua_State *lua, lua_Debug *event)
{
    md_script_charge(lua, event->event == LUA_HOOKCOUNT ? STEPS_PER_HOOK : 1);
}

/* The file whose chunk name, less its "=", begins `text`; `end` is set to what follows that. */
static const md_outline *file_named(const md_script *script, const char *text, char **end)
{
    unsigned long index = text[0] == '#' ? strtoul(text + 1, end, 10) : ULONG_MAX;
    return index < script->file_count ? &script->files[index] : NULL;
}

static const md_outline *running_file(lua_State *lua, uint32_t *line)
{
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "Sl", &frame) && frame.currentline > 0) {
            *line = (uint32_t)frame.currentline;
            return file_named(md_script_of(lua), frame.source + 1, NULL);
        }
    }
    return NULL;
}

md_origin md_script_origin(lua_State *lua)
{
    uint32_t line = 0;
    const md_outline *file = running_file(lua, &line);
    return (md_origin){file ? file->file : NULL, line};
}

md_line_notes *md_script_line(lua_State *lua)
{
    uint32_t line = 0;
    const md_outline *file = running_file(lua, &line);
    return file && line <= file->line_count ? &file->lines[line] : NULL;
}

_Noreturn void md_script_fail(lua_State *lua, const char *format, ...)
{
    char message[640];
    va_list args;
    va_start(args, format);
    vsnprintf(message, sizeof message, format, args);
    va_end(args);
    lua_pushstring(lua, message);
    lua_error(lua);
    abort();
}

/* No script can make a light userdata, so one marks an error as already reported. */
_Noreturn void md_script_stop(lua_State *lua)
{
    lua_pushlightuserdata(lua, NULL);
    lua_error(lua);
    abort();
}

/* Lua starts many of its messages with "CHUNK:LINE: ", which may not be where it stands now. */
static const char *take_origin(const md_script *script, const char *message, md_origin *origin)
{
    char *end = NULL;
    const md_outline *file = file_named(script, message, &end);
    if (!file || *end != ':')
        return message;
    *origin = (md_origin){file->file, (uint32_t)strtoul(end + 1, &end, 10)};
    return end + strspn(end, ": ");
}

static void report(md_script *script, lua_State *lua)
{
    md_origin origin = md_script_origin(lua);
    if (!origin.file && script->file_count > 0)
        origin.file = script->files[script->file_count - 1].file;
    if (script->out_of_memory) {
        md_error_at(script->errors, origin, "Lua was stopped here, as it used too much memory");
        md_error_fix(script->errors,
                     "All mods together may hold %u MB and allocate %u MB; one text may be 1 MB.",
                     allowance(script) * MD_MAX_LUA_MEGABYTES,
                     allowance(script) * MD_MAX_CHURN_MEGABYTES);
    } else if (lua_type(lua, -1) == LUA_TSTRING) {
        const char *message = take_origin(script, lua_tostring(lua, -1), &origin);
        size_t length = strcspn(message, "\n");
        md_error_at(script->errors, origin, "%.*s", (int)length, message);
        if (message[length])
            md_error_fix(script->errors, "%s", message + length + 1);
    } else if (!lua_islightuserdata(lua, -1)) {
        md_error_at(script->errors, origin, "`error` was called with a %s", luaL_typename(lua, -1));
    }
}

void md_script_open(md_script *script)
{
    script->pool = md_pool_create();
    script->state = md_needed(lua_newstate(allocate, script));
    *(md_script **)lua_getextraspace(script->state) = script;
}

void md_script_close(md_script *script)
{
    if (script->state)
        lua_close(script->state);
    md_pool_destroy(script->pool);
    script->state = NULL;
    script->pool = NULL;
}

/* It runs a program tens of times slower, so there the clock would stop any mod. */
static bool is_under_valgrind(void)
{
    const char *preloaded = getenv("LD_PRELOAD");
    return preloaded && strstr(preloaded, "vgpreload_core");
}

static void renew_limits(md_script *script)
{
    lua_gc(script->state, LUA_GCCOLLECT);
    script->steps = 0;
    script->churned_bytes = 0;
    script->out_of_memory = false;
    script->processor_start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    script->wall_start = seconds_on(WALL_CLOCK);
    script->next_look = is_under_valgrind() ? HUGE_VAL : script->wall_start;
}

bool md_script_run(md_script *script, lua_CFunction body, void *argument)
{
    renew_limits(script);
    /* A coroutine keeps its stack after an error, so even a lack of memory has a file and line. */
    lua_State *lua = lua_newthread(script->state);
    lua_sethook(lua, on_progress, LUA_MASKCOUNT | LUA_MASKCALL, STEPS_PER_HOOK);
    lua_pushcfunction(lua, body);
    lua_pushlightuserdata(lua, argument);
    int results = 0;
    script->running = true;
    bool finished = lua_resume(lua, NULL, 1, &results) == LUA_OK;
    script->running = false;
    if (!finished)
        report(script, lua);
    lua_settop(script->state, 0);
    return finished;
}
