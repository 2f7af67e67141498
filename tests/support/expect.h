/* Checks that say what differed. `what` names the value or the case. Also brings in cmocka. */
#ifndef MD_TESTS_EXPECT_H
#define MD_TESTS_EXPECT_H

#include "core/maths.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* Equal but for the rounding of a few dozen float operations. */
#define expect_near(what, got, want) \
    expect_close_at(what, (double)(got), (double)(want), __FILE__, __LINE__)
#define expect_within(what, got, want, slack) \
    expect_within_at(what, (double)(got), (double)(want), (double)(slack), __FILE__, __LINE__)
/* Exact, for counts, ids and floats alike. */
#define expect_equal(what, got, want) expect_within(what, got, want, 0)
#define expect_between(what, got, low, high) \
    expect_between_at(what, (double)(got), (double)(low), (double)(high), __FILE__, __LINE__)
/* A vector, to a twentieth of a unit. */
#define expect_point(what, got, x, y) \
    expect_point_at(what, got, (double)(x), (double)(y), __FILE__, __LINE__)
/* The angle of a vector, modulo a whole turn, to 0.002 rad. */
#define expect_angle(what, got, radians) \
    expect_angle_at(what, got, (double)(radians), __FILE__, __LINE__)

void expect_close_at(const char *what, double got, double want, const char *file, int line);
void expect_within_at(const char *what, double got, double want, double slack, const char *file,
                      int line);
void expect_between_at(const char *what, double got, double low, double high, const char *file,
                       int line);
void expect_point_at(const char *what, md_vec got, double x, double y, const char *file, int line);
void expect_angle_at(const char *what, md_vec got, double radians, const char *file, int line);

#endif
