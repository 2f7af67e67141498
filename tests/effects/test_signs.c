/* The base game's guns, pickups and statuses can be told apart. */
#include "client/render/frame_effects.h"
#include "support/fixture.h"

#include <string.h>

static int load(void **state)
{
    static fixture f;
    f = fixture_base("survival", "");
    *state = &f;
    return 0;
}

static int unload(void **state)
{
    fixture_destroy(*state);
    return 0;
}

static bool is_near(float a, float b)
{
    return md_abs(a - b) <= 0.15f * md_max(a, b);
}

static bool is_like(md_colour a, md_colour b)
{
    bool like = true;
    for (uint32_t shift = 0; shift < 24; shift += 8)
        like = like && md_abs((float)(a >> shift & 0xff) - (float)(b >> shift & 0xff)) < 32.0f;
    return like;
}

static const md_projectile_look *shot_of(const md_defs *defs, md_ref gun)
{
    return md_look_of_shot(defs, defs->weapons[gun].projectile, (md_cause){MD_KIND_WEAPON, gun});
}

static bool shots_match(const md_projectile_look *a, const md_projectile_look *b)
{
    return a->shape == b->shape && is_like(a->colour, b->colour) && is_near(a->length, b->length) &&
           is_near(a->width, b->width);
}

static bool flashes_match(const md_weapon_look *a, const md_weapon_look *b)
{
    return a->flash_shape == b->flash_shape && is_like(a->flash_colour, b->flash_colour) &&
           is_near(a->flash, b->flash) && a->muzzle == b->muzzle;
}

static bool effects_match(const md_effect_def *a, const md_effect_def *b)
{
    bool match = a->layers.count == b->layers.count;
    for (uint32_t i = 0; match && i < a->layers.count; i++) {
        const md_effect_layer *first = &a->layers.items[i], *second = &b->layers.items[i];
        match = first->shape == second->shape && first->count == second->count &&
                is_like(first->colour, second->colour) && is_near(first->size, second->size);
    }
    return match;
}

static void test_no_two_guns_share_a_shot_a_flash_or_an_impact(void **state)
{
    const md_defs *defs = ((fixture *)*state)->defs;
    expect_between("guns", defs->count[MD_KIND_WEAPON] - 1, 32, 1000);
    for (md_ref a = 1; a < defs->count[MD_KIND_WEAPON]; a++) {
        const md_weapon_def *one = &defs->weapons[a];
        const md_projectile_look *shot = shot_of(defs, a);
        if (shot->shape == MD_SHOT_PLAIN || (!shot->impact && shot->shape != MD_SHOT_THROWN))
            fail_msg("%s has no shot or no impact of its own", one->id);
        for (md_ref b = 1; b < a; b++) {
            const md_weapon_def *other = &defs->weapons[b];
            if (shots_match(shot, shot_of(defs, b)))
                fail_msg("%s and %s fire the same shot", one->id, other->id);
            if (flashes_match(&one->look, &other->look))
                fail_msg("%s and %s flash alike", one->id, other->id);
            if (effects_match(&defs->effects[shot->impact],
                              &defs->effects[shot_of(defs, b)->impact]))
                fail_msg("%s and %s hit alike", one->id, other->id);
        }
    }
}

static void test_a_gun_changes_the_look_of_its_own_projectile_only(void **state)
{
    fixture *f = *state;
    md_cause minigun = fixture_cause(f, MD_KIND_WEAPON, "minigun");
    md_ref own = f->defs->weapons[minigun.ref].projectile;
    md_ref lent = fixture_ref(f, MD_KIND_PROJECTILE, "fire_bullet");
    assert_ptr_equal(md_look_of_shot(f->defs, own, minigun),
                     &f->defs->weapons[minigun.ref].look.shot);
    assert_ptr_equal(md_look_of_shot(f->defs, lent, minigun), &f->defs->projectiles[lent].look);
    assert_ptr_equal(md_look_of_shot(f->defs, own, (md_cause){MD_KIND_PERK, 1}),
                     &f->defs->projectiles[own].look);
}

/* Unless they have one name, and so are one thing to a player. */
static void test_no_two_pickups_share_a_sign(void **state)
{
    const md_defs *defs = ((fixture *)*state)->defs;
    for (md_ref a = 1; a < defs->count[MD_KIND_ITEM]; a++) {
        const md_item_def *one = &defs->items[a];
        if (one->kind == MD_ITEM_WEAPON)
            continue;
        if (!one->look.glyph)
            fail_msg("%s has no glyph", one->id);
        for (const md_item_def *other = &defs->items[1]; other < one; other++)
            if (strcmp(one->name, other->name) != 0 && one->look.glyph == other->look.glyph &&
                is_like(one->look.colour, other->look.colour))
                fail_msg("%s and %s look alike", one->id, other->id);
    }
}

/* Of those with a glyph, which are the ones that players are told of. */
static void test_no_two_statuses_look_alike_on_a_body(void **state)
{
    const md_defs *defs = ((fixture *)*state)->defs;
    for (md_ref a = 1; a < defs->count[MD_KIND_STATUS]; a++) {
        const md_status_def *one = &defs->statuses[a];
        if (one->owner_kind != MD_KIND_STATUS || !one->look.glyph || one->look.aura == MD_AURA_NONE)
            continue;
        bool signed_aura = one->look.aura == MD_AURA_SIGN || one->look.aura == MD_AURA_USUAL;
        for (const md_status_def *other = &defs->statuses[1]; other < one; other++)
            if (other->owner_kind == MD_KIND_STATUS && other->look.glyph &&
                one->look.aura == other->look.aura &&
                is_like(one->look.colour, other->look.colour) &&
                (!signed_aura || one->look.glyph == other->look.glyph))
                fail_msg("%s and %s look alike", one->id, other->id);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_no_two_guns_share_a_shot_a_flash_or_an_impact),
        cmocka_unit_test(test_a_gun_changes_the_look_of_its_own_projectile_only),
        cmocka_unit_test(test_no_two_pickups_share_a_sign),
        cmocka_unit_test(test_no_two_statuses_look_alike_on_a_body),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
