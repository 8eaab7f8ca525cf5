/* Addresses from the operating system, which take memory only as they are used. */
#ifndef LM_SANDBOX_PAGES_H
#define LM_SANDBOX_PAGES_H

#include <stdbool.h>
#include <stddef.h>

/* Returns NULL if there are not so many addresses left. */
void *lm_pages_reserve(size_t size);

/* Makes the first `size` bytes usable. Those that are new are zeros. */
bool lm_pages_commit(void *pages, size_t size);

/* `size` is what was reserved. */
void lm_pages_release(void *pages, size_t size);

#endif
