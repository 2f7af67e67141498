/* A file of text as some editor left it. Failures are errnos, as in files.h. */
#ifndef MD_PROFILE_TEXT_FILE_H
#define MD_PROFILE_TEXT_FILE_H

#include "core/encoding.h"
#include "profile/files.h"

/* Fills `text`, which starts as {0}, with UTF-8 that has no mark and no zero byte, or fails with
 * EILSEQ. Bytes that are not UTF-8 pass as they are, for the caller to report with their line. */
int md_text_file_read(const char *path, size_t most, md_bytes *text, md_encoding *encoding);
/* As md_file_replace(). */
int md_text_file_replace(const char *path, const md_bytes *text, md_encoding encoding);

/* Appends `text`, with a space for each control character, and each byte that is not UTF-8. */
void md_put_plain_text(md_bytes *out, const char *text);

#endif
