/* Keeps the libraries of sound from complaining on standard error. */
#ifndef LM_PLATFORM_AUDIO_HUSH_H
#define LM_PLATFORM_AUDIO_HUSH_H

/* Call this before a device is opened. */
void lm_audio_hush(void);

#endif
