/* Plays sounds through OpenAL. A thread of its own opens the device, decodes and streams, so only
 * lm_speaker_close ever waits. With no device the calls do nothing. Call them from one thread. */
#ifndef LM_PLATFORM_SPEAKER_H
#define LM_PLATFORM_SPEAKER_H

#include "platform/audio/sound.h"

/* An effect is decoded whole when it is first played, and cut off after this long. */
enum { LM_SPEAKER_MAX_EFFECT_SECONDS = 10 };

void lm_speaker_open(void);

/* For the end of the program: free every sound first. */
void lm_speaker_close(void);

/* An effect that is still playing starts again, so that it never piles up on itself. */
void lm_speaker_play(LmSound *sound, float gain, float pitch);

/* Loops `sound`, or nothing if it is NULL. At a gain of 0 it fades out and keeps its place. */
void lm_speaker_music(LmSound *sound, float gain);

/* Stops a sound and frees it, whether or not the speaker is open. */
void lm_speaker_free(LmSound *sound);

#endif
