#include "platform/audio/hush.h"

/* Web Audio does not complain. */
void lm_audio_hush(void) {
}
