#include "art/appearance.h"
#include "art/bake.h"
#include "support/fixture.h"

static md_appearance appearance(const fixture *f, const char *creature, const char *type)
{
    return md_appearance_of(f->defs, fixture_ref(f, MD_KIND_CREATURE, creature),
                            fixture_ref(f, MD_KIND_BODY, type));
}

static void expect_frames(const char *what, md_appearance looks, float stride, float pause,
                          const char *frames)
{
    for (uint32_t i = 0; frames[i]; i++)
        expect_equal(what,
                     md_appearance_frame(&looks, 8, stride * (float)i, pause * (float)i, 0.01f),
                     frames[i] - '0');
}

static void test_C13_a_body_type_gives_rate_strip_and_corpse(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "rig 'legs' {} rig 'armed' {} rig 'heap' {} "
        "body 'strider' { look = { rig = 'legs', rate = 2 } } "
        "body 'scuttler' { look = { rig = 'legs', rate = 1, strip = 'ping_pong', corpse = 'heap' } "
        "} "
        "body 'flapper' { look = { rig = 'legs', rate = 0, idle_rate = 2 } } "
        "creature 'archer' { body = 'scuttler', look = { rig = 'armed', strip = 'long' } } ");
    md_appearance strider = appearance(&f, "dummy", "strider");
    md_appearance scuttler = appearance(&f, "dummy", "scuttler");
    md_appearance archer = appearance(&f, "archer", "scuttler");
    expect_frames("long, at twice the rate", strider, 12.5f, 0, "024602");
    expect_frames("standing", strider, 0, 0.3f, "0000");
    expect_frames("ping-pong", scuttler, 12.5f, 0, "01210767012");
    expect_frames("a ranged variant's strip", archer, 12.5f, 0, "012345670");
    expect_frames("by time", appearance(&f, "dummy", "flapper"), 7, 0.0625f, "01234");

    expect_equal("its own corpse", strider.corpse, fixture_ref(&f, MD_KIND_RIG, "legs"));
    expect_equal("another corpse", scuttler.corpse, fixture_ref(&f, MD_KIND_RIG, "heap"));
    expect_equal("a variant's rig", archer.rig, fixture_ref(&f, MD_KIND_RIG, "armed"));
    expect_equal("its rig in another body", appearance(&f, "archer", "strider").rig, strider.rig);
    fixture_destroy(&f);
}

/* Props, and bodies such as a generator, which take sides but do not bleed and burst. */
static bool is_machine(const md_defs *defs, const md_body_def *body)
{
    return body->prop ||
           (!body->look.bleeds && defs->rigs[body->look.rig].death == MD_DEATH_VANISH);
}

static void test_everything_in_the_base_game_has_a_look(void **state)
{
    (void)state;
    fixture f = fixture_base("survival", "");
    const md_defs *defs = f.defs;
    for (uint32_t i = 1; i < defs->count[MD_KIND_BODY]; i++) {
        const md_body_def *body = &defs->bodies[i];
        expect_equal(body->id, body->look.rig != 0, true);
        /* A machine bursts, and everything else leaves a corpse. */
        expect_equal(body->id, defs->rigs[body->look.rig].death == MD_DEATH_VANISH,
                     is_machine(defs, body));
    }
    for (uint32_t i = 1; i < defs->count[MD_KIND_WEAPON]; i++)
        expect_equal(defs->weapons[i].id, defs->weapons[i].look.rig != 0, true);
    for (uint32_t i = 1; i < defs->count[MD_KIND_ITEM]; i++)
        expect_equal(defs->items[i].id,
                     defs->items[i].look.glyph || defs->items[i].kind == MD_ITEM_WEAPON, true);
    for (uint32_t i = 1; i < defs->count[MD_KIND_CREATURE]; i++) {
        md_ref shot = defs->creatures[i].ranged.projectile;
        if (!shot)
            continue;
        /* The ringed disc means enemy fire, and nothing else. */
        md_body_id shooter = fixture_spawn(&f, defs->creatures[i].id, 100, 100);
        md_status_view worn[8];
        for (uint32_t n = md_view_statuses(f.world, shooter, worn, MD_COUNT(worn)); n-- > 0;)
            shot = defs->statuses[worn[n].status].projectile
                       ? defs->statuses[worn[n].status].projectile
                       : shot;
        expect_equal(defs->creatures[i].id, defs->projectiles[shot].look.shape == MD_SHOT_ORB,
                     md_view_hostile(f.world, shooter, md_view_player(f.world, 0).body));
    }
    fixture_destroy(&f);
}

static void test_every_creature_of_the_base_game_is_fully_animated(void **state)
{
    (void)state;
    fixture f = fixture_base("survival", "");
    for (uint32_t i = 1; i < f.defs->count[MD_KIND_CREATURE]; i++) {
        const md_creature_def *def = &f.defs->creatures[i];
        const md_body_def *body = &f.defs->bodies[def->body];
        md_reels reels =
            md_reels_of(&f.defs->rigs[md_appearance_of(f.defs, (md_ref)i, def->body).rig]);
        if (is_machine(f.defs, body))
            continue;
        expect_between(def->id, reels.of[MD_ANIM_WALK].count, 6, 32);
        expect_between(def->id, reels.of[MD_ANIM_HURT].count, 1, 32);
        expect_between(def->id, reels.of[MD_ANIM_DYING].count, 1, 32);
        expect_between(def->id, reels.of[MD_ANIM_ATTACK].count, 1, 32);
        /* What walks in place needs no other way to stand. */
        expect_equal(def->id, reels.of[MD_ANIM_IDLE].count > 0, body->look.idle_rate == 0.0f);
    }
    fixture_destroy(&f);
}

static void test_no_two_guns_of_the_base_game_share_a_model(void **state)
{
    (void)state;
    static md_model model;
    uint64_t keys[256];
    uint32_t count = 0;
    fixture f = fixture_base("survival", "");
    for (uint32_t i = 1; i < f.defs->count[MD_KIND_WEAPON]; i++) {
        const md_weapon_def *weapon = &f.defs->weapons[i];
        md_model_pose(&model, &f.defs->rigs[weapon->look.rig], (md_pose){MD_ANIM_HELD, 0, 1});
        assert_in_range(count, 0, MD_COUNT(keys) - 1);
        keys[count] = md_model_key(&model);
        for (uint32_t earlier = 0; earlier < count; earlier++)
            expect_equal(weapon->id, keys[earlier] == keys[count], false);
        count++;
    }
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_C13_a_body_type_gives_rate_strip_and_corpse),
        cmocka_unit_test(test_everything_in_the_base_game_has_a_look),
        cmocka_unit_test(test_every_creature_of_the_base_game_is_fully_animated),
        cmocka_unit_test(test_no_two_guns_of_the_base_game_share_a_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
