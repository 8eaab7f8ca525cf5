#include "platform/audio/hush.h"

#include <stdlib.h>

/* OpenAL Soft complains when it finds no device, which here is no error. */
void lm_audio_hush(void) {
  if (!getenv("ALSOFT_LOGLEVEL")) _putenv("ALSOFT_LOGLEVEL=0");
}
