/* OpenAL's device, voices and music stream, for the playback thread alone. See playback.h. */
#ifndef LM_PLATFORM_AUDIO_MIXER_H
#define LM_PLATFORM_AUDIO_MIXER_H

#include <AL/al.h>
#include <AL/alc.h>

#include "platform/audio/sound.h"

enum { LM_MIXER_VOICES = 16, LM_MIXER_CHUNKS = 12 };

typedef struct {
  ALCdevice *device; /* NULL while there is none */
  ALCcontext *context;
  unsigned opening;       /* counts the devices, since a buffer is good only on its own */
  char default_name[256]; /* of the system's default device, when it was last looked for */
  int64_t looked_at;
  bool awake;
  int64_t heard_at; /* when anything was last playing */
  ALuint voices[LM_MIXER_VOICES];
  int next_voice;
  struct {
    LmReader reader;
    ALuint source, chunks[LM_MIXER_CHUNKS];
    double spans[LM_MIXER_CHUNKS]; /* how many of the sound's frames each chunk covers */
    int oldest;                    /* the chunk that is heard first */
    float gain, wanted_gain;
    int64_t faded_at;
    LmCue cue; /* its speed is 0 while the music runs free */
  } music;
} LmMixer;

/* While there is something to play, the mixer moves to whichever device is the system's default.
 * With none it is silent, and keeps looking. */
void lm_mixer_open(LmMixer *mixer);
void lm_mixer_close(LmMixer *mixer);

void lm_mixer_play(LmMixer *mixer, LmSound *sound, float gain, float pitch);
void lm_mixer_music(LmMixer *mixer, const LmSound *sound, float gain);
void lm_mixer_conduct(LmMixer *mixer, LmCue cue);

/* Stops a sound, and drops all that refers to it. */
void lm_mixer_forget(LmMixer *mixer, LmSound *sound);

/* Feeds the music, and lets a silent device rest. Returns how many nanoseconds may pass before the
 * next call, or -1 if none is needed until something is played. */
int64_t lm_mixer_update(LmMixer *mixer);

#endif
