/* Writes a run's events as JSON Lines. */
#include "cli/cli.h"

#include "cli/json.h"
#include "defs/fields.h"

#include <errno.h>
#include <string.h>

bool md_event_log_open(md_event_log *log, const char *path)
{
    *log = (md_event_log){.path = path, .file = path ? fopen(path, "w") : NULL};
    if (!path || log->file)
        return true;
    md_cli_fail("cannot write %s: %s", path, strerror(errno));
    return false;
}

/* As in `"weapon": "id"`. */
static void print_definition(const md_defs *defs, md_cause what, FILE *out)
{
    fprintf(out, "\"%s\": ", md_kind_name(what.kind));
    md_json_print_text(md_defs_id(defs, what.kind, what.ref), out);
}

static void print_event(const md_defs *defs, const md_event *event, FILE *out)
{
    fprintf(out, "{\"tick\": %u, \"type\": \"%s\", \"x\": %.2f, \"y\": %.2f", event->tick,
            md_event_name(event->kind), (double)event->position.x, (double)event->position.y);
    if (event->subject)
        fprintf(out, ", \"subject\": %u", event->subject);
    if (event->other)
        fprintf(out, ", \"other\": %u", event->other);
    if (event->amount != 0.0f)
        fprintf(out, ", \"amount\": %g", (double)event->amount);
    if (event->flags & MD_EVENT_WEAK_SPOT)
        fputs(", \"weak_spot\": true", out);

    md_cause named = {(uint16_t)md_event_ref_kind(event->kind), event->ref};
    if (named.kind && named.ref) {
        fputs(", ", out);
        print_definition(defs, named, out);
    }
    if (event->creature && named.kind != MD_KIND_CREATURE) {
        fputs(", ", out);
        print_definition(defs, (md_cause){MD_KIND_CREATURE, event->creature}, out);
    }
    if (event->cause.kind && event->cause.ref) {
        fputs(", \"cause\": {", out);
        print_definition(defs, event->cause, out);
        fputc('}', out);
    }
    fputs("}\n", out);
}

void md_event_log_write(const md_event_log *log, const md_world *world)
{
    if (!log->file)
        return;
    md_run_view run = md_view_run(world);
    md_events events = md_view_events(world);
    for (uint32_t i = 0; i < events.count; i++)
        print_event(run.defs, &events.items[i], log->file);
    if (events.lost)
        fprintf(log->file, "{\"tick\": %u, \"type\": \"lost\", \"amount\": %u}\n",
                events.count ? events.items[0].tick : run.tick, events.lost);
}

bool md_event_log_close(md_event_log *log)
{
    if (!log->file)
        return true;
    bool written = !ferror(log->file);
    written = fclose(log->file) == 0 && written;
    log->file = NULL;
    if (!written)
        md_cli_fail("cannot write %s: %s", log->path, strerror(errno));
    return written;
}
