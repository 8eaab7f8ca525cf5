/* A page has no thread for sound, so the program itself has to attend to the mixer. */
#ifndef LM_PLATFORM_AUDIO_WEB_PLAYBACK_H
#define LM_PLATFORM_AUDIO_WEB_PLAYBACK_H

#include <stdint.h>

/* As lm_mixer_update. */
int64_t lm_playback_update(void);

#endif
