/* WAV files with whole or floating-point samples. libsndfile would bring several codecs along, and
 * reading from memory through it takes nearly as much code. */
#include <string.h>

#include "platform/audio/sound.h"

enum { PCM = 1, FLOAT = 3, EXTENSIBLE = 0xfffe };

static uint32_t little_endian(const unsigned char *bytes, int size) {
  uint32_t value = 0;
  while (size-- > 0) value = value << 8 | bytes[size];
  return value;
}

static int16_t sample_at(const LmSound *sound, const unsigned char *bytes) {
  if (sound->floating) {
    uint32_t bits = little_endian(bytes, 4);
    float value;
    memcpy(&value, &bits, sizeof value);
    return lm_sample(value);
  }
  if (sound->sample_size == 1) return (int16_t)((bytes[0] - 128) * 256);
  return (int16_t)little_endian(bytes + sound->sample_size - 2, 2);
}

static int read_wav(LmReader *reader, int16_t *samples, int frames) {
  const LmSound *sound = reader->sound;
  const unsigned char *bytes =
      sound->data + (size_t)reader->position * sound->channels * sound->sample_size;
  for (int i = 0; i < frames * sound->channels; i++) {
    samples[i] = sample_at(sound, bytes + i * sound->sample_size);
  }
  return frames;
}

static const LmSoundFormat WAV = {.read = read_wav};

/* Reads a "fmt " chunk of at least 16 bytes. Returns whether we can play such samples. */
static bool read_format(LmSound *header, const unsigned char *chunk, size_t size) {
  uint32_t tag = little_endian(chunk, 2), bits = little_endian(chunk + 14, 2);
  if (tag == EXTENSIBLE && size >= 26) tag = little_endian(chunk + 24, 2);
  header->channels = (int)little_endian(chunk + 2, 2);
  header->rate = (int)little_endian(chunk + 4, 4);
  header->sample_size = (int)bits / 8;
  header->floating = tag == FLOAT;
  return tag == FLOAT ? bits == 32 : tag == PCM && bits % 8 == 0 && bits >= 8 && bits <= 32;
}

LmSound *lm_sound_from_wav(const unsigned char *bytes, size_t size, const char **cause) {
  LmSound header = {.format = &WAV};
  *cause = "it is a damaged WAV file";
  if (size < 12 || memcmp(bytes + 8, "WAVE", 4) != 0) return NULL;
  for (size_t at = 12; at + 8 <= size;) {
    const unsigned char *name = bytes + at, *chunk = name + 8;
    /* A program that writes to a pipe cannot know the length, and gives a huge one. */
    size_t length = little_endian(name + 4, 4);
    if (length > size - at - 8) length = size - at - 8;
    if (memcmp(name, "fmt ", 4) == 0 && length >= 16 && !read_format(&header, chunk, length)) {
      *cause = "its samples are not PCM of 8, 16, 24 or 32 bits, or 32-bit floats";
      return NULL;
    }
    if (memcmp(name, "data", 4) == 0 && header.channels > 0) {
      header.frames = (int64_t)length / header.channels / header.sample_size;
      return lm_sound_new(&header, chunk, length, cause);
    }
    at += 8 + length + length % 2;
  }
  return NULL;
}
