/* The synthesizer: a score of notes, each played by the instrument of its part.
 * Times are in seconds. */
#ifndef LM_PLATFORM_AUDIO_SYNTH_H
#define LM_PLATFORM_AUDIO_SYNTH_H

#include "platform/audio/sound.h"
#include "platform/audio/voice.h"

enum { LM_MAX_PARTS = 32 };

typedef struct {
  float at, length;
  float pitch; /* 60 is middle C */
  float gain;
  uint32_t part;
} LmNote;

typedef struct {
  double seconds; /* a note that outlasts them rings on when the sound is repeated */
  double beat;    /* its length, which the echo and the pumping follow */
  LmInstrument parts[LM_MAX_PARTS];
  size_t count;
  LmNote notes[]; /* in any order */
} LmScore;

/* As lm_sound_from_file. */
LmSound *lm_sound_from_score(const LmScore *score, const char **cause);

#endif
