#include "replay/forgery.h"

#include "core/hash.h"
#include "defs/bytes.h"

#include <stdlib.h>

void forge_chunk(forgery *f, char kind, const void *content, size_t size)
{
    md_chunk_write(&f->chunks, &f->chain, (md_chunk_kind)kind, content, size);
}

void forge_bare_defs(forgery *f)
{
    fixture bare = fixture_with("%s", "");
    md_bytes defs = md_defs_to_bytes(bare.defs, MD_DEFS_GAMEPLAY);
    forge_chunk(f, MD_CHUNK_DEFS, defs.data, defs.size);
    free(defs.data);
    fixture_destroy(&bare);
}

void forge_defs(forgery *f, md_bytes unsummed)
{
    md_bytes_put_whole(&unsummed, md_hash_bytes(0, unsummed.data, unsummed.size));
    forge_chunk(f, MD_CHUNK_DEFS, unsummed.data, unsummed.size);
    free(unsummed.data);
}

void forge_file(forgery *f, const char *name, bool sealed)
{
    md_bytes file = {0};
    md_head_write(&file, sealed ? MD_HEAD_SIZE + f->chunks.size : 0);
    if (f->chunks.size)
        md_bytes_put(&file, f->chunks.data, f->chunks.size);
    put_bytes(name, file.data, file.size);
    free(file.data);
    free(f->chunks.data);
    *f = (forgery){0};
}

md_replay *load(const char *name)
{
    md_errors errors = {0};
    md_replay *replay = md_replay_load(scratch_path(name).text, &errors);
    expect_silence(&errors);
    assert_non_null(replay);
    return replay;
}

void expect_refused(const char *name, const char *part)
{
    md_errors errors = {0};
    if (md_replay_load(scratch_path(name).text, &errors))
        fail_msg("%s was accepted, and not refused with \"%s\"", name, part);
    assert_int_equal(errors.errors, 1);
    assert_string_equal(errors.items[0].file, scratch_path(name).text);
    expect_told(&errors, part);
}

void rewrite(md_replay *replay, const char *name)
{
    md_errors errors = {0};
    const md_replay_summary *summary = &replay->summary;
    md_recorder *recorder = md_recorder_open(scratch_path(name).text, &summary->label,
                                             &replay->opening_bytes, &replay->tape, &errors);
    md_recorder_close(recorder, summary->cut_short ? NULL : &summary->result, &errors);
    expect_silence(&errors);
    md_replay_destroy(replay);
}
