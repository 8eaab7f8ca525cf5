/* Elementary functions that give the same bits on every machine, which the C library's do not.
 *
 * They use only the operations that IEEE 754 defines exactly, at twice a double's precision, so
 * nearly every result is the correctly rounded one. Special cases are as in C. */
#ifndef LM_SANDBOX_PORTABLE_MATH_H
#define LM_SANDBOX_PORTABLE_MATH_H

double lm_exp(double x);
double lm_log(double x);
double lm_log_base(double x, double base);
double lm_pow(double x, double y);

/* These three lose accuracy, though not portability, beyond about 1e15. */
double lm_sin(double x);
double lm_cos(double x);
double lm_tan(double x);

double lm_asin(double x);
double lm_acos(double x);
double lm_atan2(double y, double x);

#endif
