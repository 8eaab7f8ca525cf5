/* WebAssembly's memory takes room only where it has been touched, so it is cleared as it is
 * committed, and not before. Released pages are kept for the next reservation, since malloc would
 * cut them up, and memory would then have to grow by a whole reservation again. */
#include "sandbox/pages.h"

#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64 };

/* It lies just before the pages. */
typedef struct Header {
  _Alignas(ALIGNMENT) size_t size;
  size_t committed;
  struct Header *next_released;
} Header;

static Header *released;

void *lm_pages_reserve(size_t size) {
  Header **link = &released;
  while (*link && (*link)->size != size) link = &(*link)->next_released;
  Header *header = *link;
  if (header) {
    *link = header->next_released;
  } else {
    header = aligned_alloc(ALIGNMENT, sizeof *header + size);
  }
  if (!header) return NULL;
  *header = (Header){.size = size};
  return header + 1;
}

bool lm_pages_commit(void *pages, size_t size) {
  Header *header = (Header *)pages - 1;
  if (size <= header->committed) return true;
  memset((char *)pages + header->committed, 0, size - header->committed);
  header->committed = size;
  return true;
}

void lm_pages_release(void *pages, size_t size) {
  (void)size;
  Header *header = (Header *)pages - 1;
  header->next_released = released;
  released = header;
}
