/* Windows has no iconv. Its own converter reads only the little-endian order. */
#include "platform/os/encoding.h"

#include <limits.h>
#include <stdlib.h>

#include "platform/os/windows/calls.h"

ptrdiff_t lm_utf16_to_utf8(char *bytes, size_t size, char *utf8) {
  if (size % 2 != 0 || size > INT_MAX / 2) return -1;
  if (size == 2) return 0;
  if (bytes[0] == '\xfe') _swab(bytes, bytes, (int)size);
  const wchar_t *units = (void *)(bytes + 2);
  int length = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, (int)size / 2 - 1, utf8,
                                   2 * (int)size, NULL, NULL);
  return length > 0 ? length : -1;
}
