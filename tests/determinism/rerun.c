/* Plays a replay with the engine alone, and fails at the first hash that differs. It prints the
 * last tick and its hash. Standard input has, with each number as md_bytes_put_whole() writes it:
 *
 *   the size of the opening, and the opening; the count of ticks, and a stretch of turns; then
 *   the tick and the hash of each check */
#include "run/opening.h"
#include "run/tape.h"

#include <inttypes.h>
#include <stdlib.h>

static void require(bool holds, const char *problem)
{
    if (holds)
        return;
    fprintf(stderr, "rerun: %s\n", problem);
    exit(EXIT_FAILURE);
}

static md_bytes read_input(void)
{
    md_bytes bytes = {0};
    uint8_t block[4096];
    while (!feof(stdin) && !ferror(stdin))
        md_bytes_put(&bytes, block, fread(block, 1, sizeof block, stdin));
    return bytes;
}

static md_opening read_opening(md_reader *in)
{
    uint64_t size = md_read_whole(in);
    const uint8_t *bytes = md_read(in, size);
    md_errors errors = {0};
    md_opening opening = {0};
    bool read = bytes && md_opening_read(&opening, bytes, (size_t)size, &errors);
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    require(read, "cannot read the opening");
    return opening;
}

static md_tape read_tape(md_reader *in)
{
    md_tape tape = {0};
    uint32_t ticks = (uint32_t)md_read_whole(in);
    md_turn *turns = md_tape_extend(&tape, ticks);
    require(turns && md_turns_read(in, turns, ticks), "cannot read the turns");
    while (in->left && !in->failed) {
        uint32_t tick = (uint32_t)md_read_whole(in);
        md_tape_add_check(&tape, (md_check){tick, md_read_whole(in)});
    }
    require(!in->failed && tape.check_count > 0, "cannot read the checks");
    return tape;
}

static void play(md_world *world, const md_tape *tape)
{
    for (uint32_t tick = 1; tick <= tape->ticks; tick++) {
        md_world_step(world, tape->turns[tick - 1].of);
        const md_check *check = md_tape_check_at(tape, tick);
        bool agrees = !check || check->hash == md_world_hash(world);
        if (!agrees)
            fprintf(stderr, "rerun: at tick %u:\n", tick);
        require(agrees, "the hash differs");
    }
    printf("%u %016" PRIx64 "\n", tape->ticks, md_world_hash(world));
}

int main(void)
{
    md_bytes input = read_input();
    md_reader in = {.next = input.data, .left = input.size};
    md_opening opening = read_opening(&in);
    md_tape tape = read_tape(&in);
    free(input.data);
    md_world *world = md_world_create(opening.defs, &opening.setup);
    require(world != NULL, "out of memory");
    play(world, &tape);
    md_world_destroy(world);
    md_tape_free(&tape);
    md_opening_free(&opening);
    return EXIT_SUCCESS;
}
