/* Every byte of the state is accounted for, so that a new value cannot be forgotten. */
#include "sim/bodies.h"
#include "support/tampering.h"

#include <stdlib.h>

typedef struct {
    const char *name;
    const void *start;
    size_t size;
} span;

#define SPAN(value) ((span){#value, &(value), sizeof(value)})
/* Of an array, all but the entry that is in use. */
#define BUT(array, used)                                                             \
    {#array, (array), (used) * sizeof *(array)},                                     \
    {                                                                                \
#array, (array) + (used) + 1, sizeof(array) - ((used) + 1) * sizeof *(array) \
    }

static bool is_among(const void *byte, const span *spans, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if ((uintptr_t)byte - (uintptr_t)spans[i].start < spans[i].size)
            return true;
    }
    return false;
}

/* The first row of a creature. */
#define ROW MD_MAX_PLAYERS

static md_body *knight_of(const md_world *world)
{
    return &world->bodies[MD_MAX_PLAYERS];
}

/* These values are indices into what the hash reads, so they are changed within their range. */
static bool is_index(const md_world *w, const void *byte)
{
    const md_body *body = knight_of(w);
    const md_status *status = &w->statuses[body->statuses];
    const md_player *player = &w->state->players[0];
    const span indices[] = {
        SPAN(status->def),
        SPAN(status->cause.kind),
        SPAN(player->killed_by.kind),
        SPAN(player->typist.typed.count),
        SPAN(w->shots->cause.kind),
        SPAN(w->names->letters.count),
        SPAN(w->dying->cause.kind),
        SPAN(w->postponed->cause.kind),
    };
    /* Only the lowest byte is left to be changed. */
    for (size_t i = 0; i < MD_COUNT(indices); i++) {
        if (byte != indices[i].start && is_among(byte, &indices[i], 1))
            return true;
    }
    return false;
}

static bool is_left_out_of_hash(const md_world *w, const void *byte)
{
    const md_state *s = w->state;
    const md_player *p = &s->players[0];
    const md_body *body = knight_of(w);
    const md_status *status = &w->statuses[body->statuses];
    const md_kit *kit = &w->kits[body->kit];
    const uint32_t *count = w->defs->count;
    const span left_out[] = {
        /* Only shown. */
        SPAN(w->rows.gait[body->row]),
        SPAN(w->rows.flash[body->row]),
        SPAN(body->tint),
        SPAN(status->total),
        SPAN(w->shots->step),
        SPAN(w->items->age),
        SPAN(w->names->words),
        SPAN(w->names->word_count),
        SPAN(s->overrun),
        /* Tested mark by mark. */
        SPAN(w->rows.marks[body->row]),
        /* Always the same between ticks. */
        SPAN(status->ended),
        SPAN(w->shots->spent),
        SPAN(w->items->gone),
        SPAN(s->stances_changed),
        /* Counts, and places in tables. */
        SPAN(s->alive),
        {"tables", &s->rows, offsetof(md_state, first_free_slot) - offsetof(md_state, rows)},
        SPAN(s->last_free_slot),
        SPAN(s->free_status),
        SPAN(s->ended_status),
        SPAN(s->world_statuses),
        SPAN(s->creature_statuses),
        SPAN(s->changing_statuses),
        SPAN(body->row),
        SPAN(body->statuses),
        SPAN(s->absences[0].statuses),
        SPAN(body->kit),
        SPAN(status->next),
        SPAN(status->wearer),
        /* Not in use. Other players are hashed as the first is. */
        BUT(s->hostile, 1),
        BUT(s->friendly, 1),
        BUT(s->variables, 1),
        BUT(s->mission.goals, 0),
        BUT(s->players, 0),
        BUT(s->absences, 0),
        BUT(p->offer, 0),
        BUT(p->typist.typed.items, 0),
        BUT(p->reserves, 1),
        BUT(p->perks, count[MD_KIND_PERK] - 1),
        BUT(status->memory, 0),
        BUT(status->timers, 0),
        BUT(w->names->letters.items, 0),
        SPAN(s->unused),
        SPAN(p->unused),
        SPAN(s->absences[0].unused),
        SPAN(kit->unused),
        SPAN(kit->gun.unused),
        SPAN(p->lent.unused),
        SPAN(w->items->unused),
        SPAN(w->items->gun.unused),
        SPAN(w->fixtures[1].unused),
        SPAN(w->dying->unused),
        SPAN(w->postponed->unused),
        BUT(p->guns, 0),
        SPAN(p->guns[0].unused),
    };
    return is_among(byte, left_out, MD_COUNT(left_out)) || is_index(w, byte);
}

/* One entry of each table, and the state itself. Returns how many. */
static size_t list_samples(const md_world *w, span *samples)
{
    const md_body *body = knight_of(w);
    const md_state *s = w->state;
    assert_true(body->kit && body->statuses && s->shots && s->items && s->fixtures > 1 &&
                s->names && s->dying && s->postponed && s->players[0].offer_count &&
                s->players[0].typist.typed.count && s->first_free_slot && s->free_status);
    const span all[] = {
#define X(type, name) SPAN(w->rows.name[body->row]),
        MD_COLUMNS(X)
#undef X
            SPAN(*s),
        SPAN(*body),
        SPAN(w->kits[body->kit]),
        SPAN(w->statuses[body->statuses]),
        SPAN(*w->shots),
        SPAN(*w->items),
        SPAN(w->fixtures[1]),
        {"a tally", w->tallies, offsetof(md_tally, kills) + sizeof w->tallies->kills},
        SPAN(*w->names),
        SPAN(*w->dying),
        SPAN(*w->postponed),
    };
    /* The state is no table, and `wearers` and `census` are counts. */
    assert_int_equal(MD_COUNT(all) - 1 + 2, w->table_count);
    memcpy(samples, all, sizeof all);
    return MD_COUNT(all);
}

static void test_each_remembered_byte_changes_the_hash(void **state)
{
    (void)state;
    fixture f = tamper_busy_world();
    span samples[MD_COUNT(f.world->tables)];
    uint64_t hash = md_world_hash(f.world);
    for (size_t i = 0, count = list_samples(f.world, samples); i < count; i++) {
        for (size_t offset = 0; offset < samples[i].size; offset++) {
            uint8_t *byte = (uint8_t *)samples[i].start + offset;
            if (is_left_out_of_hash(f.world, byte))
                continue;
            *byte ^= 1;
            bool changed = md_world_hash(f.world) != hash;
            *byte ^= 1;
            if (!changed)
                fail_msg("byte %zu of %s is not hashed", offset, samples[i].name);
        }
    }
    fixture_destroy(&f);
}

static bool is_any_of_player(const md_player *p, const void *byte)
{
    const span any[] = {
        SPAN(p->still),        SPAN(p->shots),        SPAN(p->typist.typed.items),
        SPAN(p->typist.right), SPAN(p->typist.wrong), SPAN(p->typist.busy),
        SPAN(p->perks[1]),
    };
    return is_among(byte, any, MD_COUNT(any));
}

/* For these, every bit pattern is safe. */
static bool may_be_anything(const md_world *w, const void *byte)
{
    const md_state *s = w->state;
    const md_body *body = knight_of(w);
    const md_kit *kit = &w->kits[body->kit];
    const span any[] = {
        SPAN(w->rows.knock[body->row]),
        SPAN(w->rows.shove[body->row]),
        SPAN(w->rows.post[body->row]),
        SPAN(body->tint),
        SPAN(kit->spawned),
        SPAN(kit->errand),
        SPAN(w->shots->serial),
        SPAN(w->shots->depth),
        SPAN(w->items->serial),
        SPAN(w->tallies->kills),
        SPAN(s->tick),
        SPAN(s->rng),
        SPAN(s->xp),
        SPAN(s->level_xp),
        SPAN(s->kills),
        SPAN(s->spawned),
        SPAN(s->serials),
        SPAN(s->hostile),
        SPAN(s->friendly),
        SPAN(s->mission.goals[0].tally),
        SPAN(s->mission.goals[0].most),
        /* Not in use. */
        BUT(w->names->words, 0),
        BUT(w->names->letters.items, 0),
        /* The low words of values whose high words are limited. */
        {"damage", &w->tallies->damage, 4},
    };
    return is_among(byte, any, MD_COUNT(any)) || is_any_of_player(&s->players[0], byte) ||
           is_any_of_player(&s->players[TAMPER_AWAY], byte);
}

static bool is_admitted(const md_world *from, md_world *to)
{
    size_t size = md_world_snapshot_size(from);
    void *bytes = malloc(size + 1);
    assert_non_null(bytes);
    if (size)
        md_world_snapshot(from, bytes);
    bool admitted = md_world_admit(to, bytes, size);
    free(bytes);
    return admitted;
}

/* All ones are no float, bool, reference or id. */
static void test_each_remembered_value_is_checked(void **state)
{
    (void)state;
    fixture f = tamper_busy_world(), other = tamper_busy_world();
    span samples[MD_COUNT(f.world->tables)];
    assert_true(is_admitted(f.world, other.world));
    for (size_t i = 0, count = list_samples(f.world, samples); i < count; i++) {
        size_t width = samples[i].size < 4 ? samples[i].size : 4;
        for (size_t offset = 0; offset < samples[i].size; offset += width) {
            uint8_t *word = (uint8_t *)samples[i].start + offset, was[4];
            if (may_be_anything(f.world, word))
                continue;
            memcpy(was, word, width);
            memset(word, 0xff, width);
            bool admitted = is_admitted(f.world, other.world);
            memcpy(word, was, width);
            if (admitted)
                fail_msg("byte %zu of %s is not checked", offset, samples[i].name);
        }
    }
    fixture_destroy(&f);
    fixture_destroy(&other);
}

static void test_each_mark_changes_the_hash_but_those_worked_out_anew(void **state)
{
    (void)state;
    const uint32_t left_out = MD_MARK_UNSETTLED | MD_MARK_POSTED | MD_MARK_FORCED | MD_MARK_CLOSE;
    fixture f = tamper_busy_world();
    uint64_t hash = md_world_hash(f.world);
    for (uint32_t mark = 1; mark & MD_ALL_MARKS; mark <<= 1) {
        f.world->rows.marks[ROW] ^= mark;
        expect_equal("changed", md_world_hash(f.world) != hash, !(mark & left_out));
        f.world->rows.marks[ROW] ^= mark;
    }
    fixture_destroy(&f);
}

static void test_the_order_and_generations_of_free_slots_change_the_hash(void **state)
{
    (void)state;
    fixture f = tamper_busy_world();
    uint64_t hash = md_world_hash(f.world);
    md_body *first = &f.world->bodies[f.world->state->first_free_slot];
    first->id++;
    assert_int_not_equal(md_world_hash(f.world), hash);
    first->id--;
    first->row = MD_FREE_SLOT;
    assert_int_not_equal(md_world_hash(f.world), hash);
    fixture_destroy(&f);
}

static void test_the_two_zeros_and_an_empty_kit_leave_the_hash_alone(void **state)
{
    (void)state;
    fixture f = tamper_busy_world();
    uint64_t hash = md_world_hash(f.world);
    assert_true(f.world->rows.pause[ROW] == 0.0f && !f.world->bodies[0].kit);
    f.world->rows.pause[ROW] = -0.0f;
    md_kit_of(f.world, &f.world->bodies[0]);
    assert_int_equal(md_world_hash(f.world), hash);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_remembered_byte_changes_the_hash),
        cmocka_unit_test(test_each_remembered_value_is_checked),
        cmocka_unit_test(test_each_mark_changes_the_hash_but_those_worked_out_anew),
        cmocka_unit_test(test_the_order_and_generations_of_free_slots_change_the_hash),
        cmocka_unit_test(test_the_two_zeros_and_an_empty_kit_leave_the_hash_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
