#include "client/app/governor.h"

#include <math.h>

#define SLOW_FRAME (1.0 / 45)
#define PATIENCE 2.0
#define HITCH 0.25 /* the most that one frame counts for */

bool md_governor_observe(md_governor *governor, double drawing)
{
    bool slow = drawing > fmax(SLOW_FRAME, 1.3 * governor->refresh);
    governor->strain = fmax(governor->strain + (slow ? fmin(drawing, HITCH) : -drawing), 0);
    if (governor->strain < PATIENCE || governor->quality == MD_QUALITY_LOW)
        return false;
    governor->quality--;
    governor->strain = 0;
    return true;
}
