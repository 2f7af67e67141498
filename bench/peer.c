/* The yardstick for `make bench`: a crowd in Chipmunk2D. The scene is fixed, because Chipmunk's
 * cost moves fivefold with the scene. Prints nanoseconds for each body and tick. */
#include <chipmunk/chipmunk.h>

#include <stdio.h>
#include <time.h>

#define BODIES 10000
#define TICKS 60
#define RADIUS 8.0
#define CELL 32.0
#define HASH_BUCKETS (10 * BODIES) /* enough that cells seldom share one */
#define SPEED 60.0

typedef struct {
    cpBody *body;
    cpShape *shape;
} circle;

static circle add_circle(cpSpace *space, int index)
{
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(1.0, INFINITY));
    cpBodySetPosition(body, cpvmult(cpvforangle(2.39996 * index), 9.5 * cpfsqrt(index + 0.5)));
    return (circle){body, cpSpaceAddShape(space, cpCircleShapeNew(body, RADIUS, cpvzero))};
}

static void steer(cpBody *body)
{
    cpVect wanted = cpvmult(cpvnormalize(cpBodyGetPosition(body)), -SPEED);
    cpBodySetVelocity(body, cpvlerp(cpBodyGetVelocity(body), wanted, 0.1));
}

static double thread_nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

int main(void)
{
    static circle circles[BODIES];
    cpSpace *space = cpSpaceNew();
    cpSpaceUseSpatialHash(space, CELL, HASH_BUCKETS);
    for (int i = 0; i < BODIES; i++)
        circles[i] = add_circle(space, i);

    double start = thread_nanoseconds();
    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < BODIES; i++)
            steer(circles[i].body);
        cpSpaceStep(space, 1.0 / 60.0);
    }
    printf("{\"ns_per_body\": %.1f}\n", (thread_nanoseconds() - start) / (BODIES * TICKS));

    cpSpaceFree(space);
    for (int i = 0; i < BODIES; i++) {
        cpShapeFree(circles[i].shape);
        cpBodyFree(circles[i].body);
    }
    return 0;
}
