#include "client/app/campaign.h"

static void add(md_campaign *campaign, md_mission mission)
{
    if (campaign->count < MD_MAX_MISSIONS &&
        md_campaign_find(campaign, mission.level) == campaign->count)
        campaign->missions[campaign->count++] = mission;
}

static bool comes_before(const md_defs *defs, md_ref a, md_ref b)
{
    int32_t first = defs->chapters[a].order, second = defs->chapters[b].order;
    return first < second || (first == second && a < b);
}

/* By order and then by id. 0 starts the walk, and ends it. */
static md_ref chapter_after(const md_defs *defs, md_ref last)
{
    md_ref next = 0;
    for (md_ref each = 1; each < defs->count[MD_KIND_CHAPTER]; each++)
        if ((!last || comes_before(defs, last, each)) && (!next || comes_before(defs, each, next)))
            next = each;
    return next;
}

/* A mission with rules of its own has a hidden mode, so this is the first that the menus show. */
static md_ref mode_of_chapter(const md_defs *defs, md_ref chapter)
{
    md_refs levels = defs->chapters[chapter].missions;
    for (uint32_t i = 0; i < levels.count; i++)
        if (!defs->modes[defs->levels[levels.items[i]].mode].hidden)
            return defs->levels[levels.items[i]].mode;
    return 0;
}

md_ref md_campaign_mode(const md_defs *defs, md_ref level)
{
    for (md_ref chapter = 1; chapter < defs->count[MD_KIND_CHAPTER]; chapter++)
        if (md_lists(defs->chapters[chapter].missions, level))
            return mode_of_chapter(defs, chapter);
    return defs->levels[level].mode;
}

md_campaign md_campaign_of(const md_defs *defs, md_ref mode)
{
    md_campaign campaign = {0};
    for (md_ref chapter = chapter_after(defs, 0); chapter; chapter = chapter_after(defs, chapter)) {
        md_refs levels = defs->chapters[chapter].missions;
        for (uint32_t i = 0; i < levels.count && mode_of_chapter(defs, chapter) == mode; i++)
            add(&campaign, (md_mission){levels.items[i], chapter});
    }
    for (md_ref level = 1; level < defs->count[MD_KIND_LEVEL] && campaign.count; level++)
        if (defs->levels[level].mode == mode)
            add(&campaign, (md_mission){level, 0});
    return campaign;
}

uint32_t md_campaign_find(const md_campaign *campaign, md_ref level)
{
    uint32_t index = 0;
    while (index < campaign->count && campaign->missions[index].level != level)
        index++;
    return index;
}

md_ref md_campaign_next(const md_campaign *campaign, md_ref level)
{
    uint32_t next = md_campaign_find(campaign, level) + 1;
    return next < campaign->count && campaign->missions[next].chapter
               ? campaign->missions[next].level
               : 0;
}

bool md_campaign_is_open(const md_campaign *campaign, uint32_t index, const md_profile *profile,
                         const md_defs *defs)
{
    const md_mission *mission = &campaign->missions[index];
    return index == 0 || !mission->chapter || md_honours_in(profile, defs, mission->level).won ||
           md_honours_in(profile, defs, mission[-1].level).won;
}
