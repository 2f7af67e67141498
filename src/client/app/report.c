#include "client/app/report.h"

#define FIRST_STRIDE (MD_TICK_RATE / 4)
#define MOST_HALVINGS 24

uint32_t md_report_stride(const md_report *report)
{
    return (uint32_t)FIRST_STRIDE << report->halvings;
}

bool md_report_reaches(const md_report *report, uint32_t tick)
{
    return report->sample_count == tick / md_report_stride(report) + 1;
}

static md_sample merged(md_sample earlier, md_sample later)
{
    if (!earlier.level)
        return later;
    return (md_sample){md_min(earlier.health, later.health), md_max_u32(earlier.alive, later.alive),
                       later.level};
}

static float health_share(const md_world *world)
{
    float health = 0, most = 0;
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_body_view body = md_view_body(world, md_view_player(world, i).body);
        health += body.alive ? body.health : 0;
        most += body.max_health;
    }
    return md_clamp(md_divide(health, most), 0, 1);
}

static void note_deaths(md_report *report, const md_world *world)
{
    md_events events = md_view_events(world);
    for (uint32_t i = 0; i < events.count; i++)
        if (events.items[i].kind == MD_EVENT_DEATH && md_is_player(events.items[i].subject))
            report->killed_by =
                md_view_player(world, md_slot_of(events.items[i].subject)).killed_by;
}

void md_report_start(md_report *report, const md_world *world)
{
    md_run_view run = md_view_run(world);
    *report = (md_report){0};
    while (run.tick / md_report_stride(report) >= MD_MAX_SAMPLES)
        report->halvings++;
    uint32_t index = run.tick / md_report_stride(report);
    report->samples[index] = (md_sample){health_share(world), run.alive, run.level};
    report->sample_count = index + 1;
}

void md_report_watch(md_report *report, const md_world *world)
{
    md_run_view run = md_view_run(world);
    /* A guest's world may be set to the host's, at a later tick. */
    if (run.tick > report->sample_count * md_report_stride(report)) {
        md_report_start(report, world);
    } else if (run.tick / md_report_stride(report) == MD_MAX_SAMPLES) {
        report->sample_count = MD_MAX_SAMPLES / 2;
        for (size_t i = 0; i < report->sample_count; i++)
            report->samples[i] = merged(report->samples[2 * i], report->samples[2 * i + 1]);
        report->halvings++;
    }
    md_sample now = {health_share(world), run.alive, run.level};
    uint32_t index = run.tick / md_report_stride(report);
    report->samples[index] =
        index < report->sample_count ? merged(report->samples[index], now) : now;
    report->sample_count = index + 1;
    note_deaths(report, world);
}

static void rank_source(md_report *report, md_source source)
{
    uint32_t at = report->source_count;
    report->source_count = md_min_u32(at + 1, MD_MAX_SOURCES);
    for (; at > 0 && report->sources[at - 1].tally.damage < source.tally.damage; at--)
        if (at < MD_MAX_SOURCES)
            report->sources[at] = report->sources[at - 1];
    if (at < MD_MAX_SOURCES)
        report->sources[at] = source;
}

void md_report_finish(md_report *report, const md_world *world)
{
    const md_defs *defs = md_view_run(world).defs;
    for (uint32_t kind = 1; kind < MD_KIND_COUNT; kind++) {
        for (uint32_t ref = 1; ref < defs->count[kind]; ref++) {
            md_cause cause = {(uint16_t)kind, (md_ref)ref};
            md_tally tally = md_view_tally(world, cause);
            report->damage += tally.damage;
            if (tally.damage > 0)
                rank_source(report, (md_source){cause, tally});
        }
    }
    report->typing = md_view_typing(world, 0);
    if (!report->killed_by.ref)
        report->killed_by = md_view_player(world, 0).killed_by;
}

void md_report_write(const md_report *report, md_bytes *out)
{
    md_bytes_put(out, report->samples, sizeof report->samples);
    md_bytes_put_fixed(out, report->sample_count, 2);
    md_bytes_put_fixed(out, report->halvings, 1);
    md_bytes_put_fixed(out, report->killed_by.kind, 2);
    md_bytes_put_fixed(out, report->killed_by.ref, 2);
}

void md_report_read(md_report *report, const md_defs *defs, md_reader *in)
{
    md_read_into(in, report->samples, sizeof report->samples);
    report->sample_count = (uint32_t)md_read_fixed(in, 2);
    report->halvings = (uint32_t)md_read_fixed(in, 1);
    md_cause *killer = &report->killed_by;
    killer->kind = (uint16_t)md_read_fixed(in, 2);
    killer->ref = (md_ref)md_read_fixed(in, 2);
    in->failed |= report->sample_count > MD_MAX_SAMPLES || report->halvings > MOST_HALVINGS ||
                  killer->kind >= MD_KIND_COUNT ||
                  (killer->ref && killer->ref >= defs->count[killer->kind]);
}
