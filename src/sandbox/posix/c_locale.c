#include "sandbox/c_locale.h"

#include <locale.h>
#include <pthread.h>

static locale_t c_locale;

static void make_locale(void) {
  c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

void *lm_c_locale_enter(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, make_locale);
  return uselocale(c_locale);
}

void lm_c_locale_leave(void *previous) {
  uselocale(previous);
}
