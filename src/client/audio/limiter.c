#include "client/audio/limiter.h"

#include "core/maths.h"

#define RECOVERY 0.008f /* the most gain won back in a block: 6 dB in about a sixth of a second */

float md_block_peak(const md_audio_block *block)
{
    float peak = 0.0f;
    for (uint32_t i = 0; i < MD_BLOCK_FRAMES; i++)
        peak = md_max(peak, md_max(md_abs(block->frames[i][0]), md_abs(block->frames[i][1])));
    return peak;
}

static float cut_needed(const md_audio_block *block)
{
    return 1.0f - MD_LIMITER_CEILING / md_max(md_block_peak(block), MD_LIMITER_CEILING);
}

/* The cut at each border suits the blocks on both sides, so every point of the ramp between two
 * borders suits its block. */
void md_limiter_pass(md_limiter *limiter, md_audio_block *block)
{
    float next_cut = cut_needed(block);
    float end_cut = md_max(md_max(limiter->waiting_cut, next_cut), limiter->cut - RECOVERY);
    float slope = (end_cut - limiter->cut) / MD_BLOCK_FRAMES;
    for (uint32_t i = 0; i < MD_BLOCK_FRAMES; i++) {
        float gain = 1.0f - (limiter->cut + slope * (float)i);
        for (uint32_t ear = 0; ear < 2; ear++) {
            float leaving = limiter->waiting.frames[i][ear];
            limiter->waiting.frames[i][ear] = block->frames[i][ear];
            block->frames[i][ear] = gain * leaving;
        }
    }
    limiter->cut = end_cut;
    limiter->waiting_cut = next_cut;
}
