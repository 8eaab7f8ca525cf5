#include "platform/audio/hush.h"

#include <dlfcn.h>
#include <stdbool.h>
#include <stdlib.h>

static void ignore_alsa_error(const char *file, int line, const char *function, int error,
                              const char *format, ...) {
  (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* ALSA complains on standard error when it finds no device, which here is no error. */
void lm_audio_hush(void) {
  void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
  int (*set_handler)(void (*)(const char *, int, const char *, int, const char *, ...)) =
      alsa ? dlsym(alsa, "snd_lib_error_set_handler") : NULL;
  if (set_handler) set_handler(ignore_alsa_error);
}

/* So does OpenAL Soft. This runs before main, since setenv is not safe once there are threads. */
__attribute__((constructor)) static void hush_openal(void) {
  setenv("ALSOFT_LOGLEVEL", "0", false);
}
