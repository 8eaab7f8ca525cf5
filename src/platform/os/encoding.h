/* Turns UTF-16 into UTF-8, by the system's own converter. */
#ifndef LM_PLATFORM_ENCODING_H
#define LM_PLATFORM_ENCODING_H

#include <stddef.h>

/* `bytes` starts with a byte-order mark, which is dropped, and may be overwritten. It must be
 * aligned as by malloc. `utf8` has room for twice `size`. Returns the length of the result, or -1
 * if the bytes are not valid UTF-16. */
ptrdiff_t lm_utf16_to_utf8(char *bytes, size_t size, char *utf8);

#endif
