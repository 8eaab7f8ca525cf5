/* On Windows nothing embeds us, and nothing in the program leaves the C locale. */
#include "sandbox/c_locale.h"

#include <stddef.h>

void *lm_c_locale_enter(void) {
  return NULL;
}

void lm_c_locale_leave(void *previous) {
  (void)previous;
}
