#include "support/expect.h"

#include <math.h>

void expect_close_at(const char *what, double got, double want, const char *file, int line)
{
    expect_within_at(what, got, want, 1e-3 + 1e-4 * fabs(want), file, line);
}

void expect_within_at(const char *what, double got, double want, double slack, const char *file,
                      int line)
{
    if (fabs(got - want) <= slack)
        return;
    print_error("%s: got %.10g, wanted %.10g (give or take %g)\n", what, got, want, slack);
    _fail(file, line);
}

void expect_between_at(const char *what, double got, double low, double high, const char *file,
                       int line)
{
    if (got >= low && got <= high)
        return;
    print_error("%s: got %.10g, wanted %.10g to %.10g\n", what, got, low, high);
    _fail(file, line);
}

void expect_point_at(const char *what, md_vec got, double x, double y, const char *file, int line)
{
    if (hypot(got.x - x, got.y - y) <= 0.05)
        return;
    print_error("%s: got (%.3f, %.3f), wanted (%.3f, %.3f)\n", what, got.x, got.y, x, y);
    _fail(file, line);
}

void expect_angle_at(const char *what, md_vec got, double radians, const char *file, int line)
{
    double angle = atan2((double)got.y, (double)got.x);
    if (md_length(got) > 0 && fabs(remainder(angle - radians, MD_TAU)) <= 0.002)
        return;
    print_error("%s: got (%g, %g) at %.4f rad, wanted %.4f\n", what, got.x, got.y, angle, radians);
    _fail(file, line);
}
