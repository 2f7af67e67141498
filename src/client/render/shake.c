#include "client/render/shake.h"

#include "art/paint.h"

#define KICK_DECAY 0.62f /* each tick */
#define STILL 0.05f

void md_shake_rumble(md_shake *shake, float amount)
{
    if (amount <= shake->rumble)
        return;
    shake->rumble = amount;
    shake->decay = md_mix(0.82f, 0.93f, md_smoothstep(0.0f, 18.0f, amount));
}

void md_shake_kick(md_shake *shake, md_vec kick)
{
    if (md_length(kick) > md_length(shake->kick))
        shake->kick = kick;
}

void md_shake_settle(md_shake *shake)
{
    shake->rumble *= shake->rumble > STILL ? shake->decay : 0.0f;
    shake->kick = md_scale(shake->kick, md_length(shake->kick) > STILL ? KICK_DECAY : 0.0f);
}

md_vec md_shake_offset(const md_shake *shake, float now, float alpha)
{
    /* Two rates with no common beat, so that it never settles into a line or a circle. */
    md_vec tremor = {md_sin(83.0f * now), md_sin(67.0f * now + 1.0f)};
    return md_add(md_scale(tremor, shake->rumble),
                  md_scale(shake->kick, md_mix(1.0f, KICK_DECAY, alpha)));
}
