/* Performs a score: starts its notes in order, and mixes their voices. */
#include "platform/audio/synth.h"

#include <math.h>
#include <stdlib.h>

#include "platform/audio/room.h"

enum { RATE = LM_SYNTH_RATE, BLOCK = LM_SYNTH_BLOCK, VOICES = 64 };

/* How long a part takes to come in or to leave. */
static const float PART_FADE = 0.6f;

typedef struct {
  double position; /* the reader's, at the last read */
  size_t next;     /* the first note that has not begun */
  float loudness[LM_MAX_PARTS];
  LmVoice voices[VOICES];
  LmEcho echo;
  LmReverb reverb;
} Performance;

/* A silent voice, or else the one that is the furthest into its release. */
static LmVoice *take_voice(Performance *performance) {
  LmVoice *best = performance->voices;
  for (LmVoice *voice = best; voice < performance->voices + VOICES; voice++) {
    if (!voice->instrument) return voice;
    if (voice->held_for < best->held_for) best = voice;
  }
  return best;
}

/* A detuned note is two voices, one to each side. */
static void start_note(Performance *performance, const LmScore *score, size_t number, float late) {
  const LmNote *note = &score->notes[number];
  const LmInstrument *instrument = &score->parts[note->part];
  bool doubled = instrument->detune > 0;
  for (int side = doubled ? -1 : 0; side <= (doubled ? 1 : 0); side += 2) {
    *take_voice(performance) = (LmVoice){
        .instrument = instrument,
        .pitch = note->pitch + (float)side * instrument->detune / 100,
        .gain = note->gain * instrument->volume * (doubled ? 0.7f : 1),
        .pan = fmaxf(-1, fminf(1, instrument->pan + 0.6f * (float)side)),
        .held_for = note->length - late,
        .phase = side > 0 ? 0.2f : 0,
        .seed = (uint32_t)(number + 1) * 0x9e3779b1u + (uint32_t)side,
    };
  }
}

static bool is_muted(const LmReader *reader, uint32_t part) {
  return reader->muted >> part & 1;
}

/* Begins at the reader's place, with the long notes that would be sounding there. */
static Performance *begin(const LmReader *reader, const LmScore *score) {
  Performance *performance = calloc(1, sizeof *performance);
  if (!performance) return NULL;
  for (uint32_t part = 0; part < LM_MAX_PARTS; part++) {
    performance->loudness[part] = is_muted(reader, part) ? 0 : 1;
  }
  float now = (float)(reader->position / RATE);
  for (; performance->next < score->count; performance->next++) {
    const LmNote *note = &score->notes[performance->next];
    if (note->at >= now) break;
    bool is_held = note->at + note->length > now && score->parts[note->part].sustain > 0;
    if (is_held || now - note->at < 0.05f) {
      start_note(performance, score, performance->next, now - note->at);
    }
  }
  return performance;
}

static void mix_voices(Performance *performance, const LmScore *score, float *mix, int frames,
                       double speed) {
  float echo[BLOCK] = {0}, reverb[BLOCK] = {0}, samples[BLOCK];
  float phase = (float)fmod(performance->position / RATE / score->beat, 1);
  float ducked = fminf(40 * phase, (1 - phase) * (1 - phase) * (1 - phase));
  for (LmVoice *voice = performance->voices; voice < performance->voices + VOICES; voice++) {
    const LmInstrument *instrument = voice->instrument;
    if (!instrument) continue;
    float loudness = performance->loudness[instrument - score->parts];
    lm_voice_render(voice, samples, frames, loudness * (1 - instrument->pump * ducked),
                    (float)speed);
    float left = fminf(1, 1 - voice->pan), right = fminf(1, 1 + voice->pan);
    for (size_t i = 0; i < (size_t)frames; i++) {
      mix[2 * i] += left * samples[i];
      mix[2 * i + 1] += right * samples[i];
      echo[i] += instrument->echo * samples[i];
      reverb[i] += instrument->reverb * samples[i];
    }
  }
  lm_echo_add(&performance->echo, echo, mix, frames, 0.75 * score->beat * RATE / speed);
  lm_reverb_add(&performance->reverb, reverb, mix, frames);
}

static int read_score(LmReader *reader, int16_t *samples, int frames) {
  const LmScore *score = (const LmScore *)reader->sound->data;
  if (!reader->decoder) reader->decoder = begin(reader, score);
  Performance *performance = reader->decoder;
  if (!performance) return 0;
  if (frames > BLOCK) frames = BLOCK;
  if (reader->position < performance->position) performance->next = 0;
  performance->position = reader->position;

  for (uint32_t part = 0; part < LM_MAX_PARTS; part++) {
    float step = (is_muted(reader, part) ? -1.0f : 1.0f) * (float)frames / (RATE * PART_FADE);
    float loudness = performance->loudness[part] + step;
    performance->loudness[part] = loudness < 0 ? 0 : loudness > 1 ? 1 : loudness;
  }
  double until = (reader->position + frames * reader->speed) / RATE;
  for (; performance->next < score->count; performance->next++) {
    const LmNote *note = &score->notes[performance->next];
    if (note->at >= until) break;
    if (performance->loudness[note->part] > 0) start_note(performance, score, performance->next, 0);
  }

  float mix[2 * BLOCK] = {0};
  mix_voices(performance, score, mix, frames, reader->speed);
  for (int i = 0; i < 2 * frames; i++) samples[i] = lm_sample(mix[i]);
  return frames;
}

static const LmSoundFormat SCORE = {.read = read_score, .close = free, .is_performed = true};

static int compare_notes(const void *first, const void *second) {
  const LmNote *a = first, *b = second;
  return (a->at > b->at) - (a->at < b->at);
}

LmSound *lm_sound_from_score(const LmScore *score, const char **cause) {
  LmSound header = {
      .format = &SCORE, .rate = RATE, .channels = 2, .frames = llround(score->seconds * RATE)};
  LmSound *sound =
      lm_sound_new(&header, score, sizeof *score + score->count * sizeof(LmNote), cause);
  if (sound) qsort(((LmScore *)sound->data)->notes, score->count, sizeof(LmNote), compare_notes);
  return sound;
}
