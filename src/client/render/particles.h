/* Brief things in the air. A particle's whole flight follows from how it was born, so a tick costs
 * nothing for those that exist. When there are too many, the oldest give way. */
#ifndef MD_CLIENT_RENDER_PARTICLES_H
#define MD_CLIENT_RENDER_PARTICLES_H

#include "client/render/frame_effects.h"

#define MD_MAX_PARTICLES 4096

/* These follow the shapes that an effect's layer can name. */
enum {
    MD_PARTICLE_LIGHT = MD_PARTICLE_SHAPE_COUNT,
    MD_PARTICLE_MUZZLE, /* the `flash` at the gun of `owner` */
    MD_PARTICLE_SPENT   /* a `shot` that flew `travel` and hit */
};

typedef struct {
    uint32_t shape;
    float born, seconds;
    md_vec origin, way;
    float travel, size, growth;
    md_rgb colour;
    float heat;      /* of fire; for smoke, its thickness */
    uint32_t choice; /* among the shape's variants */
    md_body_id owner;
    md_flash_shape flash;
    const md_projectile_look *shot;
} md_particle;

/* Starts as {0}. */
typedef struct {
    md_particle items[MD_MAX_PARTICLES];
    uint32_t next;
} md_particles;

void md_particles_add(md_particles *particles, md_particle particle);
void md_particles_show(const md_particles *particles, md_frame *frame);

#endif
