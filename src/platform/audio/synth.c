/* The synthesizer. A note is a function of time alone, so a sound can be read from anywhere. */
#include <math.h>

#include "platform/audio/sound.h"

enum { RATE = 32000, BLOCK = 512 };

static float sine(double cycles, float bend) {
  return sinf((float)(2 * M_PI * (cycles - floor(cycles))) + bend);
}

/* From -1 to 1, and unrelated to its neighbours. */
static float scatter(uint32_t n) {
  n = (n ^ n >> 15) * 0x9e3779b1u;
  n = (n ^ n >> 13) * 0x85ebca6bu;
  return (float)(n >> 8) / (1 << 23) - 1;
}

static float ease(float x) {
  return x * x * (3 - 2 * x);
}

/* A smooth line through random points, two to a cycle. */
static float noise(double cycles) {
  uint32_t point = (uint32_t)(2 * cycles);
  float from = scatter(point), to = scatter(point + 1);
  return from + (to - from) * ease((float)(2 * cycles - point));
}

/* It starts and ends at zero, with no slope, so that no note clicks. */
static float envelope(const LmNote *note, double time) {
  if (time < note->attack) return ease((float)(time / note->attack));
  float left = (float)((note->length - time) / (note->length - note->attack));
  return left * left * left;
}

static float note_at(const LmNote *note, double time) {
  double cycles = note->hertz * time * (1 + (note->glide - 1) * time / (2 * note->length));
  float level = envelope(note, time);
  if (note->noise) return level * noise(cycles);
  if (note->brightness == 0) return level * sine(cycles, 0);
  return level * sine(cycles, (float)note->brightness * level * sine(cycles * note->overtone, 0));
}

/* Adds the part of a note that falls in `frames` frames from `position`. */
static void add_note(const LmNote *note, int64_t position, float *mix, int frames) {
  int64_t start = (int64_t)(note->at * RATE) - position;
  int64_t end = start + (int64_t)(note->length * RATE);
  float left = (float)(note->gain * fmin(1, 1 - note->pan));
  float right = (float)(note->gain * fmin(1, 1 + note->pan));
  for (int64_t i = start > 0 ? start : 0; i < end && i < frames; i++) {
    float value = note_at(note, (double)(i - start) / RATE);
    mix[2 * i] += left * value;
    mix[2 * i + 1] += right * value;
  }
}

static int read_notes(LmReader *reader, int16_t *samples, int frames) {
  const LmSound *sound = reader->sound;
  const LmNote *notes = (const LmNote *)sound->data;
  float mix[2 * BLOCK] = {0};
  if (frames > BLOCK) frames = BLOCK;
  for (size_t i = 0; i < sound->size / sizeof *notes; i++) {
    add_note(&notes[i], reader->position, mix, frames);
    if (reader->repeated) add_note(&notes[i], reader->position + sound->frames, mix, frames);
  }
  for (int i = 0; i < 2 * frames; i++) samples[i] = lm_sample(mix[i]);
  return frames;
}

static const LmSoundFormat NOTES = {.read = read_notes};

LmSound *lm_sound_from_notes(const LmNote *notes, size_t count, double seconds,
                             const char **cause) {
  LmSound header = {
      .format = &NOTES, .rate = RATE, .channels = 2, .frames = llround(seconds * RATE)};
  return lm_sound_new(&header, notes, count * sizeof *notes, cause);
}
