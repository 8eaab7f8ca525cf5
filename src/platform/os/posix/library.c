#include "platform/os/library.h"

#include <dlfcn.h>
#include <string.h>

const char *lm_library_load(const char *file, const char *const *names, void *functions) {
  void *library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
  if (!library) return dlerror();
  for (size_t i = 0; names[i]; i++) {
    void *function = dlsym(library, names[i]);
    if (!function) return dlerror();
    memcpy((char *)functions + i * sizeof function, &function, sizeof function);
  }
  return NULL;
}
