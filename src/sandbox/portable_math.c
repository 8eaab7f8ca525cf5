#include "sandbox/portable_math.h"

#include <math.h>
#include <stdbool.h>

/* The unevaluated sum high + low, good for about 106 bits. */
typedef struct {
  double high, low;
} Wide;

static const Wide LN2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
static const Wide HALF_PI = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};

static Wide wide(double x) {
  return (Wide){x, 0};
}

static Wide negate(Wide a) {
  return (Wide){-a.high, -a.low};
}

/* Knuth's exact sum. */
static Wide exact_sum(double a, double b) {
  double sum = a + b, part = sum - a;
  return (Wide){sum, (a - (sum - part)) + (b - part)};
}

/* Splits a number into two halves of 26 bits, whose products are exact. */
static Wide halves(double a) {
  double spread = a * 134217729.0, high = spread - (spread - a);
  return (Wide){high, a - high};
}

/* Dekker's exact product. */
static Wide exact_product(double a, double b) {
  Wide x = halves(a), y = halves(b);
  double product = a * b;
  return (Wide){product,
                (x.high * y.high - product) + x.high * y.low + x.low * y.high + x.low * y.low};
}

static Wide add(Wide a, Wide b) {
  Wide sum = exact_sum(a.high, b.high);
  return exact_sum(sum.high, sum.low + a.low + b.low);
}

static Wide multiply(Wide a, Wide b) {
  Wide product = exact_product(a.high, b.high);
  return exact_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

static Wide divide(Wide a, Wide b) {
  double first = a.high / b.high;
  Wide rest = add(a, multiply(b, wide(-first)));
  return exact_sum(first, rest.high / b.high);
}

static Wide square_root(Wide a) {
  double first = sqrt(a.high);
  if (first == 0) return wide(0);
  return exact_sum(first, add(a, exact_product(first, -first)).high / (2 * first));
}

/* x + x s / 3 + x s^2 / 5 + ..., which is atanh x for s = x^2 and atan x for s = -x^2. */
static Wide odd_series(Wide x, Wide s) {
  Wide sum = wide(0);
  for (int n = 37; n > 0; n -= 2) sum = add(multiply(sum, s), divide(wide(1), wide(n)));
  return multiply(sum, x);
}

/* For finite x above 0. */
static Wide wide_log(double x) {
  int exponent;
  double mantissa = frexp(x, &exponent);
  if (mantissa < 0.7071) {
    mantissa *= 2;
    exponent--;
  }
  Wide z = divide(wide(mantissa - 1), exact_sum(mantissa, 1));
  Wide half = odd_series(z, multiply(z, z));
  return add(add(half, half), multiply(LN2, wide(exponent)));
}

static double wide_exp(Wide x) {
  if (x.high > 710) return INFINITY;
  if (x.high < -746) return 0;
  double twos = floor(x.high / LN2.high + 0.5);
  Wide rest = add(x, multiply(LN2, wide(-twos))), sum = wide(1);
  for (int n = 20; n > 0; n--) sum = add(wide(1), divide(multiply(sum, rest), wide(n)));
  return ldexp(sum.high, (int)twos);
}

double lm_exp(double x) {
  return isnan(x) ? x : wide_exp(wide(x));
}

static bool has_finite_log(double x) {
  return x > 0 && x < INFINITY;
}

double lm_log(double x) {
  if (has_finite_log(x)) return wide_log(x).high;
  return x == 0 ? -INFINITY : x > 0 ? x : NAN;
}

double lm_log_base(double x, double base) {
  if (!has_finite_log(x) || !has_finite_log(base) || base == 1) return lm_log(x) / lm_log(base);
  return divide(wide_log(x), wide_log(base)).high;
}

/* x^y for x >= 0 and y other than 0. */
static double positive_pow(double x, double y) {
  if (x == 1) return 1;
  if (!has_finite_log(x) || fabs(y) > 0x1p100) return (x > 1) == (y > 0) ? INFINITY : 0;
  if (y != floor(y) || fabs(y) > 64 || x < 0x1p-12 || x > 0x1p12) {
    return wide_exp(multiply(wide_log(x), wide(y)));
  }
  /* Small whole powers, the common case, are far quicker by squaring. */
  Wide result = wide(1), base = wide(x);
  for (int n = (int)fabs(y);; base = multiply(base, base)) {
    if (n & 1) result = multiply(result, base);
    n >>= 1;
    if (n == 0) return y > 0 ? result.high : divide(wide(1), result).high;
  }
}

double lm_pow(double x, double y) {
  if (y == 0 || x == 1) return 1;
  if (isnan(x) || isnan(y) || (x < 0 && isfinite(x) && y != floor(y))) return NAN;
  double result = positive_pow(fabs(x), y);
  return signbit(x) && fabs(fmod(y, 2)) == 1 ? -result : result;
}

#ifndef LM_PINNED_LUA
/* The linker sends the `^` of the system's Lua here. */
double __wrap_pow(double x, double y);  // NOLINT(bugprone-reserved-identifier)
double __wrap_pow(double x, double y) { // NOLINT(bugprone-reserved-identifier)
  return lm_pow(x, y);
}
#endif

/* sin(x + quarters * pi / 2) for finite x. */
static Wide wide_sin(double x, int quarters) {
  if (fabs(x) > 0x1p50) x = fmod(x, 4 * HALF_PI.high);
  double turns = floor(x / HALF_PI.high + 0.5);
  Wide rest = add(add(wide(x), exact_product(HALF_PI.high, -turns)), wide(HALF_PI.low * -turns));
  int quadrant = ((int)fmod(turns, 4) + 4 + quarters) % 4;
  Wide step = negate(multiply(rest, rest)), sum = wide(1);
  for (int n = quadrant % 2 ? 24 : 25; n > 1; n -= 2) {
    sum = add(wide(1), divide(multiply(sum, step), wide(n * (n - 1))));
  }
  if (quadrant % 2 == 0) sum = multiply(sum, rest);
  return quadrant < 2 ? sum : negate(sum);
}

double lm_sin(double x) {
  return x == 0 ? x : isfinite(x) ? wide_sin(x, 0).high : NAN;
}

double lm_cos(double x) {
  return isfinite(x) ? wide_sin(x, 1).high : NAN;
}

double lm_tan(double x) {
  return x == 0 ? x : isfinite(x) ? divide(wide_sin(x, 0), wide_sin(x, 1)).high : NAN;
}

/* The angle of (x, y), where neither is negative and the greater is near 1. */
static Wide wide_angle(Wide y, Wide x) {
  if (y.high > x.high) return add(HALF_PI, negate(wide_angle(x, y)));
  Wide z = divide(y, x);
  /* Halving the angle twice makes the series short. */
  for (int i = 0; i < 2; i++)
    z = divide(z, add(wide(1), square_root(add(wide(1), multiply(z, z)))));
  return multiply(odd_series(z, negate(multiply(z, z))), wide(4));
}

static Wide supplement(Wide angle) {
  return add(add(HALF_PI, HALF_PI), negate(angle));
}

static Wide other_side(double x) {
  return square_root(add(wide(1), exact_product(x, -x)));
}

double lm_asin(double x) {
  return fabs(x) <= 1 ? copysign(wide_angle(wide(fabs(x)), other_side(x)).high, x) : NAN;
}

double lm_acos(double x) {
  if (!(fabs(x) <= 1)) return NAN;
  Wide angle = wide_angle(other_side(x), wide(fabs(x)));
  return (x < 0 ? supplement(angle) : angle).high;
}

double lm_atan2(double y, double x) {
  if (isnan(x) || isnan(y)) return NAN;
  double rise = fabs(y), run = fabs(x);
  if (isinf(rise) || isinf(run)) {
    rise = isinf(rise) ? 1 : 0;
    run = isinf(run) ? 1 : 0;
  }
  if (rise == 0) run = 1;
  int scale;
  frexp(fmax(rise, run), &scale);
  Wide angle = wide_angle(wide(ldexp(rise, -scale)), wide(ldexp(run, -scale)));
  return copysign((signbit(x) ? supplement(angle) : angle).high, y);
}
