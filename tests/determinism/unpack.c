/* Writes a replay to standard output as rerun.c reads it, for builds that have no zstd. */
#include "replay/replay.h"

#include <stdlib.h>

static md_bytes unpack(const md_replay *replay)
{
    const md_tape *tape = &replay->tape;
    md_bytes out = {0};
    md_bytes_put_whole(&out, replay->opening_bytes.size);
    md_bytes_put(&out, replay->opening_bytes.data, replay->opening_bytes.size);
    md_bytes_put_whole(&out, tape->ticks);
    md_turns_write(tape->turns, tape->ticks, &out);
    for (uint32_t i = 0; i < tape->check_count; i++) {
        md_bytes_put_whole(&out, tape->checks[i].tick);
        md_bytes_put_whole(&out, tape->checks[i].hash);
    }
    return out;
}

int main(int argc, char **argv)
{
    md_errors errors = {0};
    md_replay *replay = md_replay_load(argc == 2 ? argv[1] : "", &errors);
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    if (!replay)
        return EXIT_FAILURE;
    md_bytes bytes = unpack(replay);
    bool written = fwrite(bytes.data, bytes.size, 1, stdout) == 1;
    free(bytes.data);
    md_replay_destroy(replay);
    return written && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
