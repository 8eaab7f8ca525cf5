/* Compares the portable functions with the C library's long double ones. */
#include <float.h>
#include <math.h>

#include "luamino/random.h"
#include "sandbox/portable_math.h"
#include "support/testing.h"

static void assert_close(const char *name, double x, double y, double got, long double exact) {
  double want = (double)exact;
  if (isnan(want) ? isnan(got) : got == want && !signbit(got) == !signbit(want)) return;
  if (want != 0 && (got == nextafter(want, INFINITY) || got == nextafter(want, -INFINITY))) return;
  fail_msg("%s(%a, %a) is %a, not %a", name, x, y, got, want);
}

static void compare(double x, double y) {
  assert_close("exp", x, 0, lm_exp(x), expl(x));
  assert_close("log", x, 0, lm_log(x), logl(x));
  assert_close("pow", x, y, lm_pow(x, y), powl(x, y));
  assert_close("atan2", x, y, lm_atan2(x, y), atan2l(x, y));
  assert_close("asin", x, 0, lm_asin(x), asinl(x));
  assert_close("acos", x, 0, lm_acos(x), acosl(x));
  if (isfinite(x) && fabs(x) > 1e15) return;
  assert_close("sin", x, 0, lm_sin(x), sinl(x));
  assert_close("cos", x, 0, lm_cos(x), cosl(x));
  assert_close("tan", x, 0, lm_tan(x), tanl(x));
}

TEST(special_values_are_as_in_c) {
  const double values[] = {0, 1, 0.5, 2, 3, 64, 65, 1e-200, 1e200, DBL_MAX, INFINITY, NAN};
  const int count = 2 * sizeof values / sizeof *values;
  for (int i = 0; i < count * count; i++) {
    int a = i / count, b = i % count;
    compare(values[a / 2] * (a % 2 ? -1 : 1), values[b / 2] * (b % 2 ? -1 : 1));
  }
}

TEST(results_are_within_one_step_of_exact) {
  LmRandom random = {1};
  for (int i = 0; i < 10000; i++) {
    double x = ldexp((double)lm_random_between(&random, -(1LL << 50), 1LL << 50), -58 + i % 30);
    double y = (double)lm_random_between(&random, -70000, 70000) / 1000;
    compare(x, i % 2 ? y : floor(y));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(special_values_are_as_in_c),
      cmocka_unit_test(results_are_within_one_step_of_exact),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
