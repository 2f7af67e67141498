/* A layer's tiles, in each of the ways that Tiled writes them. */
#include "core/memory.h"
#include "mod/tiled/reader.h"

#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#define BLANKS " \t\r\n"
#define DAMAGED SIZE_MAX /* in place of a count */

/* Each of these writes no more than there is room for, and gives how many there are: if there are
 * too many, any number above the room. */

static size_t read_csv(const char *text, uint32_t *gids, size_t room)
{
    size_t count = 0;
    for (text += strspn(text, BLANKS); *text && count <= room; count++) {
        size_t digits = strspn(text, "0123456789");
        unsigned long long gid = strtoull(text, NULL, 10);
        text += digits + strspn(text + digits, BLANKS);
        if (digits == 0 || gid > UINT32_MAX || (*text && *text != ','))
            return DAMAGED;
        if (count < room)
            gids[count] = (uint32_t)gid;
        text += *text ? 1 + strspn(text + 1, BLANKS) : 0;
    }
    return count;
}

static size_t read_list(const json_t *list, uint32_t *gids, size_t room)
{
    for (size_t i = 0; i < json_array_size(list) && i < room; i++) {
        const json_t *item = json_array_get(list, i);
        json_int_t gid = json_integer_value(item);
        gids[i] = (uint32_t)gid;
        if (json_is_string(item) ? read_csv(json_string_value(item), &gids[i], 1) != 1
                                 : !json_is_integer(item) || gid < 0 || gid > UINT32_MAX)
            return DAMAGED;
    }
    return json_array_size(list);
}

/* `out` has room for as many bytes as the text has. */
static size_t read_base64(const char *text, uint8_t *out)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    for (uint32_t bits = 0, held = 0; *text && *text != '='; text++) {
        const char *digit = strchr(digits, *text);
        if (!digit && strchr(BLANKS, *text))
            continue;
        if (!digit)
            return DAMAGED;
        bits = (bits & 0xff) << 6 | (uint32_t)(digit - digits);
        held += 6;
        if (held >= 8) {
            held -= 8;
            out[size++] = (uint8_t)(bits >> held);
        }
    }
    return text[strspn(text, "=" BLANKS)] ? DAMAGED : size;
}

/* zlib or gzip, whichever its header says. */
static size_t inflate_into(const uint8_t *in, size_t size, uint8_t *out, size_t room)
{
    const int either_header = 32;
    z_stream stream = {.next_in = in, .avail_in = (uInt)size, .avail_out = (uInt)room};
    stream.next_out = out;
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK)
        md_out_of_memory();
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END)
        return room - stream.avail_out;
    return status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in ? room + 1 : DAMAGED;
}

static size_t unpack(const char *compression, const uint8_t *in, size_t size, uint8_t *out,
                     size_t room)
{
    if (!*compression) {
        memcpy(out, in, size < room ? size : room);
        return size;
    }
    if (strcmp(compression, "zstd") != 0)
        return inflate_into(in, size, out, room);
    size_t made = ZSTD_decompress(out, room, in, size);
    if (!ZSTD_isError(made))
        return made;
    return ZSTD_getErrorCode(made) == ZSTD_error_dstSize_tooSmall ? room + 1 : DAMAGED;
}

static size_t read_packed(const char *text, const char *compression, uint32_t *gids, size_t room)
{
    uint8_t *packed = md_needed(malloc(strlen(text) + 1));
    uint8_t *bytes = (uint8_t *)gids;
    size_t size = read_base64(text, packed);
    if (size != DAMAGED)
        size = unpack(compression, packed, size, bytes, 4 * room);
    free(packed);
    if (size == DAMAGED || (size < 4 * room && size % 4))
        return DAMAGED;
    for (size_t i = 0; i < size / 4 && i < room; i++, bytes += 4)
        gids[i] = (uint32_t)md_little_endian(bytes, 4);
    return (size + 3) / 4;
}

static bool is_known(const char *encoding, const char *compression)
{
    if (strcmp(encoding, "base64") != 0)
        return !*encoding || strcmp(encoding, "csv") == 0;
    return !*compression || strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0 ||
           strcmp(compression, "zstd") == 0;
}

bool md_tiled_decode(md_tiled_reader *reader, const json_t *layer, const json_t *data,
                     uint32_t *gids, size_t count)
{
    const char *encoding = md_tiled_text(layer, "encoding");
    const char *compression = md_tiled_text(layer, "compression");
    const char *text = json_string_value(data);
    if (!is_known(encoding, compression))
        return md_tiled_fail(reader, "In Map Properties, choose CSV as the Tile Layer Format.",
                             "its tiles are written as \"%.20s%s%.20s\", which is not known",
                             encoding, *compression ? " " : "", compression);
    size_t found = !text                             ? read_list(data, gids, count)
                   : strcmp(encoding, "base64") == 0 ? read_packed(text, compression, gids, count)
                                                     : read_csv(text, gids, count);
    if (found == DAMAGED)
        return md_tiled_fail(reader, MD_TILED_RESAVE, "its tiles are damaged");
    if (found > count)
        return md_tiled_fail(reader, MD_TILED_RESAVE, "it holds more than its %zu tiles", count);
    if (found < count)
        return md_tiled_fail(reader, MD_TILED_RESAVE, "it holds %zu of its %zu tiles", found,
                             count);
    return true;
}
