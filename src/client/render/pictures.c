#include "client/render/pictures.h"

#include "art/appearance.h"

static void add_part(md_picture *picture, const md_sprite *sprite, md_vec at)
{
    picture->parts[picture->part_count++] = (md_picture_part){
        sprite->from, sprite->to, md_add(sprite->low, at), md_add(sprite->high, at)};
}

/* Gives it the size that just holds its parts, and counts their places from its corner. */
static md_picture framed(md_picture picture)
{
    md_vec low = picture.parts[0].low;
    md_picture_part *end = picture.parts + picture.part_count;
    for (const md_picture_part *part = picture.parts; part < end; part++)
        low = (md_vec){md_min(low.x, part->low.x), md_min(low.y, part->low.y)};
    for (md_picture_part *part = picture.parts; part < end; part++) {
        part->low = md_sub(part->low, low);
        part->high = md_sub(part->high, low);
        picture.size =
            (md_vec){md_max(picture.size.x, part->high.x), md_max(picture.size.y, part->high.y)};
    }
    return picture;
}

static md_picture plain(const md_sprite_set *set, md_colour colour)
{
    md_picture picture = {.colour = colour};
    add_part(&picture, set->items, (md_vec){0});
    return framed(picture);
}

static md_picture glyph_of(const md_atlas *atlas, md_ref glyph, md_colour colour)
{
    if (!glyph)
        return (md_picture){.colour = colour};
    const md_sprite_set *set = md_atlas_set(atlas, glyph, MD_STAND_IN_GLYPH);
    return plain(set, set->rig->flat ? colour : 0xffffff);
}

/* Its own, or that with which a player starts who is this creature. */
static md_ref weapon_of(const md_defs *defs, md_ref creature)
{
    md_ref weapon = defs->creatures[creature].ranged.weapon;
    for (uint32_t i = 1; !weapon && i < defs->count[MD_KIND_MODE]; i++)
        weapon = defs->modes[i].player == creature ? defs->modes[i].weapon : 0;
    return weapon;
}

static md_picture creature_of(const md_defs *defs, const md_atlas *atlas, md_ref creature)
{
    md_ref rig = md_appearance_of(defs, creature, defs->creatures[creature].body).rig;
    const md_sprite_set *set = md_atlas_set(atlas, rig, MD_STAND_IN_BODY);
    md_picture picture = {.colour = 0xffffff};
    md_reel legs = set->reels.of[MD_ANIM_LEGS];
    if (legs.count > 0)
        add_part(&picture, md_sprite_of(set, legs.first + md_striding_frame(legs.count), 0),
                 (md_vec){0});
    add_part(&picture, set->items, (md_vec){0});
    md_ref weapon = weapon_of(defs, creature);
    if (weapon && md_rig_has_grip(set->rig)) {
        const md_sprite_set *gun =
            md_atlas_set(atlas, defs->weapons[weapon].look.rig, MD_STAND_IN_GUN);
        md_reel held = gun->reels.of[MD_ANIM_HELD];
        if (held.count > 0)
            add_part(&picture, md_sprite_of(gun, held.first, 0), set->items->grip);
    }
    return framed(picture);
}

md_picture md_picture_of(const md_defs *defs, const md_atlas *atlas, md_cause of)
{
    switch (of.kind) {
    case MD_KIND_WEAPON:
        return plain(md_atlas_set(atlas, defs->weapons[of.ref].look.rig, MD_STAND_IN_GUN),
                     0xffffff);
    case MD_KIND_CREATURE:
        return creature_of(defs, atlas, of.ref);
    case MD_KIND_ITEM:
        return glyph_of(atlas, defs->items[of.ref].look.glyph, defs->items[of.ref].look.colour);
    case MD_KIND_STATUS:
        return glyph_of(atlas, defs->statuses[of.ref].look.glyph,
                        defs->statuses[of.ref].look.colour);
    case MD_KIND_PERK:
        return glyph_of(atlas, defs->perks[of.ref].status.look.glyph,
                        defs->perks[of.ref].status.look.colour);
    default:
        return (md_picture){.colour = 0xffffff};
    }
}
