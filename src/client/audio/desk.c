#include "client/audio/desk.h"

#include "core/maths.h"

/* The world's sounds turn the music down by up to this share, 4.4 dB, once they peak so high. */
#define DEEPEST_DUCK 0.4f
#define LOUD 0.5f
#define DUCK_RECOVERY 0.993f /* what is left after a block: a third after 0.4 s */

/* The most that these move in one block. */
#define GAIN_STEP 0.1f
#define MUFFLE_STEP 0.012f

#define DULLING 0.08f /* about 600 Hz */
#define FLOOR 1e-20f  /* keeps silence out of slow subnormal numbers */

static float toward(float value, float wanted, float step)
{
    return md_clamp(wanted, value - step, value + step);
}

static void muffle(md_desk *desk, bool muffled, md_audio_block *music)
{
    float from = desk->muffle;
    desk->muffle = toward(from, muffled ? 1.0f : 0.0f, MUFFLE_STEP);
    for (uint32_t i = 0; i < MD_BLOCK_FRAMES; i++) {
        float share = from + (desk->muffle - from) * (float)i / MD_BLOCK_FRAMES;
        for (uint32_t ear = 0; ear < 2; ear++) {
            float *dulled = desk->dulled[ear];
            float *sample = &music->frames[i][ear];
            dulled[0] += DULLING * (*sample + FLOOR - dulled[0]);
            dulled[1] += DULLING * (dulled[0] - dulled[1]);
            *sample += share * (0.7f * dulled[1] - *sample);
        }
    }
}

static void add_bus(const md_audio_block *bus, float from, float to, md_audio_block *out)
{
    for (uint32_t i = 0; i < MD_BLOCK_FRAMES; i++) {
        float gain = from + (to - from) * (float)i / MD_BLOCK_FRAMES;
        out->frames[i][0] += gain * bus->frames[i][0];
        out->frames[i][1] += gain * bus->frames[i][1];
    }
}

void md_desk_mix(md_desk *desk, md_desk_setting setting, md_audio_block buses[MD_BUS_COUNT],
                 md_audio_block *out)
{
    float world = setting.gains[MD_BUS_WORLD] * md_block_peak(&buses[MD_BUS_WORLD]);
    desk->world_level = md_max(md_min(world, LOUD), DUCK_RECOVERY * desk->world_level + FLOOR);
    setting.gains[MD_BUS_MUSIC] *= 1.0f - DEEPEST_DUCK * desk->world_level / LOUD;
    muffle(desk, setting.muffled, &buses[MD_BUS_MUSIC]);

    md_audio_block sum = {0};
    for (uint32_t bus = 0; bus < MD_BUS_COUNT; bus++) {
        float from = desk->started ? desk->gains[bus] : setting.gains[bus];
        desk->gains[bus] = toward(from, setting.gains[bus], GAIN_STEP);
        add_bus(&buses[bus], from, desk->gains[bus], &sum);
    }
    md_limiter_pass(&desk->limiter, &sum);
    float from = desk->started ? desk->master : setting.master;
    desk->master = toward(from, setting.master, GAIN_STEP);
    *out = (md_audio_block){0};
    add_bus(&sum, from, desk->master, out);
    desk->started = true;
}
