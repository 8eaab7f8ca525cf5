/* cmocka, with the headers that it needs first. */
#ifndef LM_TESTS_TESTING_H
#define LM_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **unused __attribute__((unused)))

#endif
