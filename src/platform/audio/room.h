/* The synthesizer's echo and reverberation. Both add to interleaved stereo, and start from zeros.
 */
#ifndef LM_PLATFORM_AUDIO_ROOM_H
#define LM_PLATFORM_AUDIO_ROOM_H

enum { LM_ECHO_SIZE = 1 << 15, LM_REVERB_LINES = 4, LM_REVERB_SIZE = 1 << 12 };

typedef struct {
  float left[LM_ECHO_SIZE], right[LM_ECHO_SIZE], dull;
  unsigned at, delay;
} LmEcho;

typedef struct {
  float diffusers[LM_REVERB_LINES][LM_REVERB_SIZE / 8], lines[LM_REVERB_LINES][LM_REVERB_SIZE];
  float dull[LM_REVERB_LINES];
  unsigned at;
} LmReverb;

/* Repeats `input` left and right in turn, about `delay` frames apart. */
void lm_echo_add(LmEcho *echo, const float *input, float *mix, int frames, double delay);

void lm_reverb_add(LmReverb *reverb, const float *input, float *mix, int frames);

#endif
