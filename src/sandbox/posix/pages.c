#include "sandbox/pages.h"

#include <sys/mman.h>

void *lm_pages_reserve(size_t size) {
  void *pages =
      mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return pages == MAP_FAILED ? NULL : pages;
}

/* The system does this as each page is first touched. */
bool lm_pages_commit(void *pages, size_t size) {
  (void)pages, (void)size;
  return true;
}

void lm_pages_release(void *pages, size_t size) {
  munmap(pages, size);
}
