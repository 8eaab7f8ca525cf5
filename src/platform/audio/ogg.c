/* Ogg Vorbis files, through libvorbisfile. */
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

#include "platform/audio/sound.h"

typedef struct {
  OggVorbis_File file; /* first, so that a pointer to it is one to the whole */
  const unsigned char *bytes;
  int64_t size, at;
} Decoder;

static size_t read_bytes(void *into, size_t unit, size_t count, void *source) {
  Decoder *decoder = source;
  size_t left = (size_t)(decoder->size - decoder->at) / unit;
  if (count > left) count = left;
  memcpy(into, decoder->bytes + decoder->at, count * unit);
  decoder->at += (int64_t)(count * unit);
  return count;
}

static int seek_bytes(void *source, ogg_int64_t offset, int whence) {
  Decoder *decoder = source;
  int64_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? decoder->at : decoder->size;
  if (offset < -from || offset > decoder->size - from) return -1;
  decoder->at = from + offset;
  return 0;
}

static long tell_bytes(void *source) {
  return (long)((Decoder *)source)->at;
}

/* The bytes must outlive the decoder. Returns NULL if they are not Vorbis. */
static OggVorbis_File *open_decoder(const unsigned char *bytes, size_t size) {
  static const ov_callbacks in_memory = {read_bytes, seek_bytes, NULL, tell_bytes};
  Decoder *decoder = malloc(sizeof *decoder);
  if (!decoder) return NULL;
  *decoder = (Decoder){.bytes = bytes, .size = (int64_t)size};
  if (ov_open_callbacks(decoder, &decoder->file, NULL, 0, in_memory) == 0) return &decoder->file;
  free(decoder);
  return NULL;
}

static void close_decoder(void *decoder) {
  ov_clear(decoder);
  free(decoder);
}

static int read_ogg(LmReader *reader, int16_t *samples, int frames) {
  const LmSound *sound = reader->sound;
  if (!reader->decoder) {
    reader->decoder = open_decoder(sound->data, sound->size);
    if (!reader->decoder) return 0;
    if (reader->position > 0 && ov_pcm_seek(reader->decoder, (int64_t)reader->position)) return 0;
  }
  float **channels;
  long got;
  do {
    got = ov_read_float(reader->decoder, &channels, frames, NULL);
  } while (got == OV_HOLE);
  if (got <= 0 || ov_info(reader->decoder, -1)->channels != sound->channels) return 0;
  for (long i = 0; i < got; i++) {
    for (int c = 0; c < sound->channels; c++) *samples++ = lm_sample(channels[c][i]);
  }
  return (int)got;
}

static const LmSoundFormat OGG = {.read = read_ogg, .close = close_decoder};

/* Whether a page after the first begins a stream. Such a stream could have other channels, and
 * libvorbisfile opens a chain of them by recursion, however long it is. */
static bool is_chained(const unsigned char *bytes, size_t size) {
  static const char page_start[] = "OggS"; /* with its zero, which is the version */
  enum { BEGINS_STREAM = 2 };
  for (size_t at = 1; at + sizeof page_start < size; at++) {
    if (bytes[at] != 'O' || memcmp(bytes + at, page_start, sizeof page_start) != 0) continue;
    if (bytes[at + sizeof page_start] & BEGINS_STREAM) return true;
  }
  return false;
}

LmSound *lm_sound_from_ogg(const unsigned char *bytes, size_t size, const char **cause) {
  *cause = "it holds more than one Ogg stream";
  if (is_chained(bytes, size)) return NULL;
  OggVorbis_File *decoder = open_decoder(bytes, size);
  if (!decoder) {
    *cause = "it is a damaged Ogg file, or does not hold Vorbis";
    return NULL;
  }
  const vorbis_info *info = ov_info(decoder, 0);
  LmSound header = {.format = &OGG,
                    .rate = (int)info->rate,
                    .channels = info->channels,
                    .frames = ov_pcm_total(decoder, 0)};
  close_decoder(decoder);
  return lm_sound_new(&header, bytes, size, cause);
}
