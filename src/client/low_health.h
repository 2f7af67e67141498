/* When the HUD warns, and the heart is heard. */
#ifndef MD_CLIENT_LOW_HEALTH_H
#define MD_CLIENT_LOW_HEALTH_H

#define MD_LOW_HEALTH 0.3f /* the greatest share of the most health that counts as low */

#endif
