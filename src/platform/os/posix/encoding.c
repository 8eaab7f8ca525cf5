#include "platform/os/encoding.h"

#include <iconv.h>
#include <stdint.h>

ptrdiff_t lm_utf16_to_utf8(char *bytes, size_t size, char *utf8) {
  iconv_t converter = iconv_open("UTF-8", bytes[0] == '\xfe' ? "UTF-16BE" : "UTF-16LE");
  if ((intptr_t)converter == -1) return -1;
  char *start = bytes + 2, *end = utf8;
  size_t left = size - 2, room = 2 * size;
  size_t result = iconv(converter, &start, &left, &end, &room);
  iconv_close(converter);
  return result == (size_t)-1 ? -1 : end - utf8;
}
