/* Plays sounds through OpenAL. A thread of its own opens the device, decodes and streams, so only
 * lm_playback_close ever waits. With no device the calls do nothing. Call them from one thread. */
#ifndef LM_PLATFORM_AUDIO_PLAYBACK_H
#define LM_PLATFORM_AUDIO_PLAYBACK_H

#include "platform/audio/sound.h"

void lm_playback_open(void);

/* For the end of the program: free every sound first. */
void lm_playback_close(void);

/* An effect that is still playing starts again, so that it never piles up on itself. */
void lm_playback_play(LmSound *sound, float gain, float pitch);

/* Loops `sound`, or nothing if it is NULL. At a gain of 0 it fades out and keeps its place. */
void lm_playback_music(LmSound *sound, float gain);

/* Keeps the music in time with a cue, until the next cue or until the music is changed. */
void lm_playback_conduct(LmCue cue);

/* Stops a sound and frees it, whether or not playback is open. */
void lm_playback_free(LmSound *sound);

#endif
