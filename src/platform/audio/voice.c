#include "platform/audio/voice.h"

#include <math.h>
#include <stddef.h>

static const float RATE = LM_SYNTH_RATE, PI = (float)M_PI;
static const float VIBRATO_HERTZ = 5.5f, VIBRATO_DELAY = 0.15f, INAUDIBLE = 0.001f;

/* The fraction of a phase that is not below 0. */
static float wrap(float phase) {
  return phase - (float)(int)phase;
}

/* The sine of a phase in cycles, to within 0.1%. */
static float sine(float phase) {
  float x = 1 - 2 * wrap(phase), parabola = 4 * x * (1 - fabsf(x));
  return parabola * (0.775f + 0.225f * fabsf(parabola));
}

static float white_noise(LmVoice *voice) {
  voice->seed = voice->seed * 1664525u + 1013904223u;
  return (float)(voice->seed >> 8) / (1 << 23) - 1;
}

/* Falls from 1, to a hundredth by `time`. */
static float fall(float age, float time) {
  return age < 4 * time ? expf(-4.6f * age / time) : 0;
}

/* A saw whose jump is rounded over two samples, which keeps its high overtones from aliasing. */
static float saw(float phase, float step) {
  float value = 2 * phase - 1;
  if (phase < step) return value + (1 - phase / step) * (1 - phase / step);
  float over = (phase - 1) / step + 1;
  return over > 0 ? value - over * over : value;
}

static float triangle(float phase) {
  return 1 - 4 * fabsf(wrap(phase + 0.25f) - 0.5f);
}

/* Writes the bare wave. `step` is the part of a cycle that passes in a sample. */
static void oscillate(LmVoice *voice, float *samples, int count, float step) {
  const LmInstrument *instrument = voice->instrument;
  float depth = instrument->fm * (0.2f + 0.8f * fall(voice->age, instrument->decay)) / (2 * PI);
  float phase = voice->phase, fm_phase = voice->fm_phase;
  if (instrument->wave == LM_NOISE) step *= 16;
  for (int i = 0; i < count; i++) {
    switch (instrument->wave) {
    case LM_SINE:
      samples[i] = sine(phase + 2 + depth * sine(fm_phase));
      fm_phase = wrap(fm_phase + step * instrument->ratio);
      break;
    case LM_TRIANGLE: samples[i] = triangle(phase); break;
    case LM_STEPS: samples[i] = (float)(int)(7.99f * (triangle(phase) + 1)) / 7.5f - 1; break;
    case LM_SAW: samples[i] = saw(phase, step); break;
    case LM_PULSE:
      samples[i] = saw(phase, step) - saw(wrap(phase + instrument->width), step);
      break;
    case LM_NOISE:
      if (phase + step >= 1) voice->held_noise = white_noise(voice);
      samples[i] = voice->held_noise;
      break;
    }
    phase = wrap(phase + step);
  }
  voice->phase = phase;
  voice->fm_phase = fm_phase;
}

static void roughen(LmVoice *voice, float *samples, int count) {
  float noise = voice->instrument->noise, drive = voice->instrument->drive;
  for (int i = 0; noise > 0 && i < count; i++)
    samples[i] += noise * (white_noise(voice) - samples[i]);
  for (int i = 0; drive > 0 && i < count; i++) {
    samples[i] *= (1 + drive) / (1 + drive * fabsf(samples[i]));
  }
}

/* A state-variable filter with trapezoidal integrators, which is stable however it is swept. */
static void filter(LmVoice *voice, float *samples, int count) {
  const LmInstrument *instrument = voice->instrument;
  float octaves = instrument->sweep * fall(voice->age, instrument->sweep_time);
  float g = tanf(PI * fminf(instrument->cutoff * exp2f(octaves) / RATE, 0.45f));
  float damping = 1.5f - 1.35f * instrument->resonance, scale = 1 / (1 + g * (g + damping));
  float band_state = voice->band, low_state = voice->low;
  for (int i = 0; i < count; i++) {
    float band = scale * (band_state + g * (samples[i] - low_state)), low = low_state + g * band;
    band_state = 2 * band - band_state;
    low_state = 2 * low - low_state;
    samples[i] = instrument->filter == LM_LOW_PASS    ? low
                 : instrument->filter == LM_BAND_PASS ? band
                                                      : samples[i] - damping * band - low;
  }
  voice->band = band_state;
  voice->low = low_state;
}

/* From 0 to 1. Once it is 0 the note is over. */
static float envelope(const LmVoice *voice) {
  const LmInstrument *instrument = voice->instrument;
  float since = voice->age - instrument->attack, sustain = instrument->sustain;
  float level = since < 0 ? voice->age / instrument->attack
                          : sustain + (1 - sustain) * fall(since, instrument->decay);
  if (since > 0 && level < INAUDIBLE) return 0;
  float left = fmaxf(0, fminf(1, 1 + voice->held_for / instrument->release));
  return level * left * left;
}

void lm_voice_render(LmVoice *voice, float *samples, int count, float loudness, float speed) {
  const LmInstrument *instrument = voice->instrument;
  float pitch = voice->pitch + instrument->bend * fall(voice->age, instrument->bend_time);
  if (voice->age > VIBRATO_DELAY) {
    float since = voice->age - VIBRATO_DELAY;
    pitch += instrument->vibrato * fminf(1, 4 * since) * sine(VIBRATO_HERTZ * since);
  }
  oscillate(voice, samples, count, fminf(440 * exp2f((pitch - 69) / 12) / RATE, 0.45f));
  roughen(voice, samples, count);
  if (instrument->cutoff > 0) filter(voice, samples, count);

  float seconds = (float)count / RATE;
  voice->age += seconds;
  voice->held_for -= voice->held_for > 0 ? seconds * speed : seconds;
  float shape = envelope(voice), level = shape * loudness * voice->gain;
  float slope = (level - voice->level) / (float)count;
  for (int i = 0; i < count; i++) samples[i] *= voice->level + slope * (float)i;
  voice->level = level;
  if (shape == 0) voice->instrument = NULL;
}
