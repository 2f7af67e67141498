#include "sim/typing.h"

#include "core/letters.h"
#include "core/utf8.h"
#include "sim/factions.h"
#include "sim/rules/rules.h"

#include <string.h>

#define DRAWS 24       /* for a name that clashes with none */
#define CHOOSY_DRAWS 8 /* of those, the ones that must also start with a letter of their own */
#define LETTERS_TO_A_WORD 5.0f /* as typing speed is reckoned */

static md_texts words_of(const md_world *world)
{
    return world->setup.words.count ? world->setup.words : world->mode->typing.words;
}

/* Adds the word, unless that would make the name longer than `most`. */
static bool extend(md_name *name, md_texts words, uint32_t word, uint32_t most)
{
    md_letters *letters = &name->letters;
    uint32_t count = letters->count;
    const char *at = words.items[word];
    while (*at && count < most)
        letters->items[count++] = md_fold_letter(md_utf8_next(&at));
    if (*at)
        return false;
    letters->count = count;
    name->words[name->word_count++] = word;
    return true;
}

static uint32_t shared_start(const md_letters *a, const md_letters *b)
{
    uint32_t count = 0;
    while (count < a->count && count < b->count && a->items[count] == b->items[count])
        count++;
    return count;
}

static bool starts_with(const md_name *name, const md_letters *start)
{
    return name->letters.count && shared_start(&name->letters, start) == start->count;
}

bool md_name_is_well_made(const md_world *world, const md_name *name)
{
    md_texts words = words_of(world);
    md_name made = {0};
    for (uint32_t i = 0; i < name->word_count; i++) {
        if (i == MD_MAX_NAME_WORDS || name->words[i] >= words.count ||
            !extend(&made, words, name->words[i], MD_LONGEST_NAME))
            return false;
    }
    return made.letters.count == name->letters.count &&
           shared_start(&made.letters, &name->letters) == made.letters.count;
}

static md_name draw_name(md_world *world, md_body_id body, int32_t length)
{
    md_texts words = words_of(world);
    md_name name = {.body = body};
    uint32_t most = MD_LONGEST_NAME; /* a word is never too long to stand alone */
    for (int32_t i = 0; i < length; i++) {
        if (extend(&name, words, md_rng_below(&world->state->rng, words.count), most))
            most = (uint32_t)world->mode->typing.longest;
    }
    return name;
}

/* One that starts this name or that it starts; if `choosy`, one with the same first letter. */
static const md_name *rival_of(const md_world *world, const md_name *name, bool choosy)
{
    for (uint32_t i = 0; i < world->state->names; i++) {
        const md_name *other = &world->names[i];
        uint32_t shared = shared_start(&other->letters, &name->letters);
        if (shared && (choosy || shared == md_min_u32(other->letters.count, name->letters.count)))
            return other;
    }
    return NULL;
}

/* Where the words are too few for a name of its own, it shares one (Y2). */
static void christen(md_world *world, md_body_id body)
{
    md_scope scope = md_scope_of(world, body);
    int32_t length = md_to_int(md_evaluate(world, &world->mode->typing.length, &scope));
    md_name name = {0};
    const md_name *rival = NULL;
    for (uint32_t draw = 0; draw < DRAWS && (draw == 0 || rival); draw++) {
        name = draw_name(world, body, length);
        rival = rival_of(world, &name, draw < CHOOSY_DRAWS);
    }
    md_name *place = &world->names[world->state->names++];
    *place = rival ? *rival : name;
    place->body = body;
}

static bool has_name(const md_world *world, md_body_id body)
{
    for (uint32_t i = 0; i < world->state->names; i++) {
        if (world->names[i].body == body)
            return true;
    }
    return false;
}

static void name_the_nameless(md_world *world)
{
    uint32_t count = 0;
    uint8_t side = md_players_side(world);
    for (uint32_t row = MD_MAX_PLAYERS; row < world->state->rows; row++) {
        if (md_is_creature(world, row) && md_hostile(world, side, world->rows.side[row]) &&
            !has_name(world, world->rows.id[row]))
            world->keys[count++] = md_key_of(world->rows.id[row], row);
    }
    md_sort(world->keys, count);
    for (uint32_t i = 0; i < count && world->state->names < MD_MAX_NAMES; i++)
        christen(world, md_key_order(world->keys[i]));
}

/* The nearest whose name starts so, or null. */
static md_name *nearest_named(const md_world *world, uint32_t number, const md_letters *start)
{
    md_name *nearest = NULL;
    float least = 0.0f;
    for (uint32_t i = 0; i < world->state->names; i++) {
        md_name *name = &world->names[i];
        const md_body *body = md_living(world, name->body);
        if (!body || !starts_with(name, start))
            continue;
        float distance = md_distance(md_position(world, body->row), md_position(world, number));
        if (!nearest || distance < least) {
            nearest = name;
            least = distance;
        }
    }
    return nearest;
}

static void retire_names(md_world *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->state->names; i++) {
        md_name *name = &world->names[i];
        name->rest = md_max(name->rest - world->state->time_scale, 0.0f);
        if (md_living(world, name->body) && (name->letters.count || name->rest > 0.0f))
            world->names[kept++] = *name;
    }
    world->state->names = kept;
}

void md_phase_names(md_world *world)
{
    if (!md_is_typed(world))
        return;
    retire_names(world);
    if (world->state->names < MD_MAX_NAMES)
        name_the_nameless(world);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_typist *typist = &world->state->players[i].typist;
        if (md_marked(world, i, MD_MARK_DEAD) || !nearest_named(world, i, &typist->typed))
            typist->typed.count = 0;
        if (!md_marked(world, i, MD_MARK_DEAD) && nearest_named(world, i, &typist->typed))
            md_count_up(&typist->busy, 1);
    }
}

static void queue_for(md_world *world, uint32_t number, const md_actions *actions, md_body_id other)
{
    md_scope scope = md_scope_of(world, world->rows.id[number]);
    scope.other = other;
    scope.self_attacks = true;
    scope.amount = (float)world->state->players[number].typist.typed.count;
    scope.cause = (md_cause){MD_KIND_MODE, world->setup.mode};
    md_queue(world, actions, &scope);
}

static void finish_name(md_world *world, uint32_t number, md_name *name)
{
    md_typist *typist = &world->state->players[number].typist;
    queue_for(world, number, &world->mode->typing.hit, name->body);
    typist->victim = name->body;
    typist->typed.count = 0;
    *name = (md_name){.body = name->body, .rest = md_ticks(world->mode->typing.rest)};
}

static void add_letter(md_world *world, uint32_t number, uint32_t letter)
{
    md_typist *typist = &world->state->players[number].typist;
    md_letters longer = typist->typed; /* it is shorter than some name, so there is room */
    longer.items[longer.count++] = letter;
    md_name *name = nearest_named(world, number, &longer);
    if (!name) {
        md_count_up(&typist->wrong, 1);
        queue_for(world, number, &world->mode->typing.miss, 0);
        return;
    }
    md_count_up(&typist->right, 1);
    typist->typed = longer;
    if (name->letters.count == longer.count)
        finish_name(world, number, name);
}

void md_type_letter(md_world *world, uint32_t number, int32_t code)
{
    md_typist *typist = &world->state->players[number].typist;
    if (!md_is_typed(world) || md_marked(world, number, MD_MARK_DEAD))
        return;
    if (code == MD_LETTER_CLEAR) {
        typist->typed.count = 0;
    } else if (code == MD_LETTER_ERASE && typist->typed.count) {
        typist->typed.count--;
    } else if (code > ' ') {
        add_letter(world, number, md_fold_letter((uint32_t)code));
    }
}

static md_body_id target_of(const md_world *world, uint32_t number)
{
    const md_letters *typed = &world->state->players[number].typist.typed;
    const md_name *name = typed->count ? nearest_named(world, number, typed) : NULL;
    return name ? name->body : 0;
}

md_input md_typed_input(md_world *world, uint32_t number, md_input input)
{
    md_player *player = &world->state->players[number];
    md_body_id victim = player->typist.victim;
    const md_body *target = md_body_of(world, victim ? victim : target_of(world, number));
    md_vec aim = target ? md_position(world, target->row) : player->aim;
    player->typist.victim = 0;
    input.aim_x = md_to_int(aim.x);
    input.aim_y = md_to_int(aim.y);
    input.buttons = victim ? MD_BUTTON_FIRE : 0;
    return input;
}

uint32_t md_view_name_count(const md_world *world)
{
    return world->state->names;
}

md_name_view md_view_name(const md_world *world, uint32_t index, uint32_t number)
{
    if (index >= world->state->names || number >= MD_MAX_PLAYERS)
        return (md_name_view){0};
    const md_name *name = &world->names[index];
    const md_letters *typed = &world->state->players[number].typist.typed;
    md_name_view view = {.body = name->body};
    size_t size = 0;
    for (uint32_t i = 0; i < name->word_count; i++) {
        const char *word = words_of(world).items[name->words[i]];
        if (i > 0)
            view.text[size++] = ' ';
        memcpy(view.text + size, word, strlen(word) + 1);
        size += strlen(word);
    }
    const char *rest = view.text;
    for (uint32_t i = starts_with(name, typed) ? typed->count : 0; i > 0; i--) {
        md_utf8_next(&rest);
        rest += *rest == ' ';
    }
    view.typed = (uint32_t)(rest - view.text);
    return view;
}

md_typing_view md_view_typing(const md_world *world, uint32_t number)
{
    if (number >= MD_MAX_PLAYERS)
        return (md_typing_view){0};
    const md_typist *typist = &world->state->players[number].typist;
    float right = (float)typist->right, minutes = md_seconds((float)typist->busy) / 60.0f;
    return (md_typing_view){
        .target = target_of(world, number),
        .right = typist->right,
        .wrong = typist->wrong,
        .words_a_minute = md_divide(right / LETTERS_TO_A_WORD, minutes),
        .accuracy = typist->wrong ? right / (right + (float)typist->wrong) : 1.0f,
    };
}
