#include "client/platform/speaker.h"

#include "client/platform/system.h"

#include <SDL.h>
#include <math.h>

#define BUFFER_FRAMES 512
#define RETRY_SECONDS 3.0

static void pull(void *audio, Uint8 *bytes, int size)
{
    md_audio_mix(audio, (float *)bytes, (uint32_t)((size_t)size / (2 * sizeof(float))));
}

static void open_device(md_speaker *speaker)
{
    SDL_AudioSpec wanted = {
        .freq = MD_AUDIO_RATE,
        .format = AUDIO_F32SYS,
        .channels = 2,
        .samples = BUFFER_FRAMES,
        .callback = pull,
        .userdata = speaker->audio,
    };
    speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (speaker->device) {
        md_audio_flush(speaker->audio);
        SDL_PauseAudioDevice(speaker->device, 0);
    }
}

void md_speaker_maintain(md_speaker *speaker)
{
    if (speaker->device && SDL_GetAudioDeviceStatus(speaker->device) == SDL_AUDIO_STOPPED)
        md_speaker_close(speaker);
    if (speaker->device || md_system_seconds() < speaker->next_attempt)
        return;
    if (!SDL_WasInit(SDL_INIT_AUDIO) && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        speaker->next_attempt = INFINITY; /* no driver, so no device will ever be announced */
        return;
    }
    speaker->next_attempt = md_system_seconds() + RETRY_SECONDS;
    /* Asking for a device where there is none makes ALSA fill the terminal with complaints. */
    if (SDL_GetNumAudioDevices(0) != 0)
        open_device(speaker);
}

void md_speaker_close(md_speaker *speaker)
{
    if (speaker->device)
        SDL_CloseAudioDevice(speaker->device);
    speaker->device = 0;
}
