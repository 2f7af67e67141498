/* Ogg Vorbis files. The decoder skips what is damaged without a word, so every page's checksum is
 * tested here before it sees any. */
#include "art/synth_file.h"
#include "core/bytes.h"
#include "core/maths.h"

#include <string.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

/* Places in a page's header. */
enum {
    PAGE_FLAGS = 5,
    PAGE_SERIAL = 14,
    PAGE_NUMBER = 18,
    PAGE_CHECKSUM = 22,
    PAGE_SEGMENTS = 26,
    PAGE_BYTES = 27
};

#define LAST_PAGE 4 /* a flag */

static void fill_checksum_table(uint32_t table[256])
{
    for (uint32_t byte = 0; byte < 256; byte++) {
        table[byte] = byte << 24;
        for (int bit = 0; bit < 8; bit++)
            table[byte] = table[byte] << 1 ^ (table[byte] >> 31 ? 0x04c11db7u : 0);
    }
}

static bool is_whole(const uint32_t table[256], const uint8_t *page, size_t size)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        bool own = i >= PAGE_CHECKSUM && i < PAGE_SEGMENTS;
        sum = sum << 8 ^ table[sum >> 24 ^ (own ? 0 : page[i])];
    }
    return memcmp(page, "OggS", 4) == 0 && sum == md_little_endian(page + PAGE_CHECKSUM, 4);
}

/* Finds the size of the first stream. Players put tags after it. */
static const char *check_pages(const md_file *file, uint32_t *size)
{
    uint32_t table[256];
    fill_checksum_table(table);
    md_reader in = {.next = file->bytes, .left = file->size};
    for (uint32_t number = 0;; number++) {
        const uint8_t *page = md_read(&in, PAGE_BYTES);
        const uint8_t *segments = page ? md_read(&in, page[PAGE_SEGMENTS]) : NULL;
        for (uint32_t i = 0; segments && i < page[PAGE_SEGMENTS]; i++)
            md_read(&in, segments[i]);
        if (!page || in.failed)
            return "it is cut short";
        if (!is_whole(table, page, (size_t)(in.next - page)))
            return "it is damaged";
        if (memcmp(page + PAGE_SERIAL, file->bytes + PAGE_SERIAL, 4) != 0)
            return "it holds more than one stream";
        if (md_little_endian(page + PAGE_NUMBER, 4) != number)
            return "it is damaged";
        *size = (uint32_t)(in.next - file->bytes);
        if (page[PAGE_FLAGS] & LAST_PAGE)
            return NULL;
    }
}

static stb_vorbis *open_decoder(const md_sound_file *recording)
{
    int error = 0;
    return stb_vorbis_open_memory(recording->bytes, (int)recording->size, &error, NULL);
}

const char *md_ogg_open(const md_file *file, md_sound_file *recording)
{
    recording->bytes = file->bytes;
    const char *fault = check_pages(file, &recording->size);
    if (fault)
        return fault;
    stb_vorbis *decoder = open_decoder(recording);
    if (!decoder)
        return "it is an Ogg of some other kind than Vorbis";
    stb_vorbis_info info = stb_vorbis_get_info(decoder);
    recording->rate = info.sample_rate;
    recording->channels = (uint32_t)info.channels;
    recording->frames = stb_vorbis_stream_length_in_samples(decoder);
    stb_vorbis_close(decoder);
    return NULL;
}

void md_ogg_decode(const md_sound_file *recording, float *stereo)
{
    /* By the number of channels, as the Vorbis specification orders them. */
    static const md_speaker_place layouts[MD_MAX_CHANNELS][MD_MAX_CHANNELS] = {
        {MD_CENTRE},
        {MD_FRONT_LEFT, MD_FRONT_RIGHT},
        {MD_FRONT_LEFT, MD_CENTRE, MD_FRONT_RIGHT},
        {MD_FRONT_LEFT, MD_FRONT_RIGHT, MD_REAR_LEFT, MD_REAR_RIGHT},
        {MD_FRONT_LEFT, MD_CENTRE, MD_FRONT_RIGHT, MD_REAR_LEFT, MD_REAR_RIGHT},
        {MD_FRONT_LEFT, MD_CENTRE, MD_FRONT_RIGHT, MD_REAR_LEFT, MD_REAR_RIGHT, MD_SUBWOOFER},
        {MD_FRONT_LEFT, MD_CENTRE, MD_FRONT_RIGHT, MD_REAR_LEFT, MD_REAR_RIGHT, MD_CENTRE,
         MD_SUBWOOFER},
        {MD_FRONT_LEFT, MD_CENTRE, MD_FRONT_RIGHT, MD_REAR_LEFT, MD_REAR_RIGHT, MD_REAR_LEFT,
         MD_REAR_RIGHT, MD_SUBWOOFER},
    };
    stb_vorbis *decoder = open_decoder(recording);
    if (!decoder)
        return;
    uint32_t channels = recording->channels;
    float samples[256 * MD_MAX_CHANNELS];
    for (size_t done = 0, got = 1; got > 0 && done < recording->frames;) {
        got = (size_t)stb_vorbis_get_samples_float_interleaved(decoder, (int)channels, samples,
                                                               MD_COUNT(samples));
        for (size_t i = 0; i < got && done < recording->frames; i++, done++)
            md_fold_to_stereo(&samples[i * channels], layouts[channels - 1], channels,
                              &stereo[2 * done]);
    }
    stb_vorbis_close(decoder);
}
