#include "platform/os/encoding.h"

#include "platform/os/web/page.h"

/* The C library's iconv would bring the tables of every encoding into the download. */
// NOLINTNEXTLINE(readability-non-const-parameter): other systems overwrite it
ptrdiff_t lm_utf16_to_utf8(char *bytes, size_t size, char *utf8) {
  return lm_page_decode(bytes[0] == '\xfe' ? "utf-16be" : "utf-16le", bytes, size, utf8, 2 * size);
}
