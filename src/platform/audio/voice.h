/* One sounding note: an oscillator, a filter and an envelope. */
#ifndef LM_PLATFORM_AUDIO_VOICE_H
#define LM_PLATFORM_AUDIO_VOICE_H

#include <stdint.h>

enum { LM_SYNTH_RATE = 32000, LM_SYNTH_BLOCK = 32 };

typedef enum { LM_SINE, LM_TRIANGLE, LM_STEPS, LM_SAW, LM_PULSE, LM_NOISE } LmWave;
typedef enum { LM_LOW_PASS, LM_BAND_PASS, LM_HIGH_PASS } LmFilter;

/* The fields are those of an instrument in scripts/types/music.lua. */
typedef struct {
  LmWave wave;
  LmFilter filter;
  float width, detune, fm, ratio, noise, drive;
  float attack, decay, sustain, release;
  float cutoff, resonance, sweep, sweep_time;
  float bend, bend_time, vibrato;
  float volume, pan, echo, reverb, pump;
} LmInstrument;

/* Start with the fields up to `seed`, and the rest at zero. */
typedef struct {
  const LmInstrument *instrument; /* NULL once it is silent */
  float pitch, gain, pan;
  float held_for; /* until its release, which it counts on below 0 */
  float phase;
  uint32_t seed; /* of its noise */
  float age, level, fm_phase, held_noise, band, low;
} LmVoice;

/* Writes the next samples, at most LM_SYNTH_BLOCK. `loudness` is reached smoothly by their end, and
 * the note's length passes `speed` times as fast as its sound does. */
void lm_voice_render(LmVoice *voice, float *samples, int count, float loudness, float speed);

#endif
