#include "platform/audio/sound.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

LmSound *lm_sound_from_file(const void *bytes, size_t size, const char **cause) {
  if (size >= 4 && memcmp(bytes, "RIFF", 4) == 0) return lm_sound_from_wav(bytes, size, cause);
  if (size >= 4 && memcmp(bytes, "OggS", 4) == 0) return lm_sound_from_ogg(bytes, size, cause);
  *cause = "it is neither a WAV nor an Ogg Vorbis file";
  return NULL;
}

static const char *fault_of(const LmSound *sound) {
  if (sound->channels < 1 || sound->channels > 2) return "it is neither mono nor stereo";
  if (sound->rate < 8000 || sound->rate > 192000) return "its rate is not from 8000 to 192000 Hz";
  return sound->frames > 0 ? NULL : "it has no samples";
}

LmSound *lm_sound_new(const LmSound *header, const void *data, size_t size, const char **cause) {
  *cause = fault_of(header);
  if (*cause) return NULL;
  LmSound *sound = malloc(sizeof *sound + size);
  if (!sound) {
    *cause = "out of memory";
    return NULL;
  }
  *sound = *header;
  sound->size = size;
  memcpy(sound->data, data, size);
  return sound;
}

LmReader lm_reader(const LmSound *sound) {
  return (LmReader){.sound = sound, .speed = 1};
}

int lm_reader_read(LmReader *reader, int16_t *samples, int frames) {
  const LmSound *sound = reader->sound;
  frames = (int)fmin(frames, ceil(((double)sound->frames - reader->position) / reader->speed));
  int done = 0;
  while (done < frames) {
    int got = sound->format->read(reader, samples + done * sound->channels, frames - done);
    if (got <= 0) break;
    done += got;
    reader->position += got * reader->speed;
  }
  return done;
}

void lm_reader_seek(LmReader *reader, double position) {
  lm_reader_close(reader);
  reader->position = floor(fmod(position, (double)reader->sound->frames));
}

void lm_reader_rewind(LmReader *reader) {
  if (reader->sound->format->is_performed) {
    reader->position = fmax(0, reader->position - (double)reader->sound->frames);
  } else {
    lm_reader_seek(reader, 0);
  }
}

void lm_reader_close(LmReader *reader) {
  if (reader->decoder) reader->sound->format->close(reader->decoder);
  reader->decoder = NULL;
}

int16_t lm_sample(double value) {
  return (int16_t)(isnan(value) ? 0 : lrint(fmax(-32768, fmin(32767, value * 32768))));
}
