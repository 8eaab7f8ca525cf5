/* A sound is a WAV file, an Ogg Vorbis file or a score, kept as it came and turned into
 * samples only as they are read. It never changes, so any thread may read it. */
#ifndef LM_PLATFORM_AUDIO_SOUND_H
#define LM_PLATFORM_AUDIO_SOUND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An effect is decoded whole when it is first played, and cut off after this long. */
enum { LM_MAX_EFFECT_SECONDS = 10 };

typedef struct LmSound LmSound;

/* A place in a sound. Start with lm_reader, and end with lm_reader_close. */
typedef struct {
  const LmSound *sound;
  double position; /* in frames */
  double speed;    /* of a score, whose pitch stays the same; 1 for any other sound */
  uint32_t muted;  /* a bit for each part of a score that is to be silent */
  void *decoder;   /* the format's own, which it opens at `position` */
} LmReader;

/* Where music should be, and how it should go on from there. */
typedef struct {
  double seconds; /* into the music at its own speed, counting every time round */
  double speed;   /* above 0. A recording's pitch changes with it */
  uint32_t muted; /* as a reader's */
  int64_t at;     /* when this holds, by lm_system_now */
} LmCue;

typedef struct {
  /* Writes up to `frames` frames, which do not pass the sound's end, and returns how many. */
  int (*read)(LmReader *reader, int16_t *samples, int frames);
  void (*close)(void *decoder); /* frees a reader's; may be NULL */
  bool is_performed;            /* it is a score, not a recording */
} LmSoundFormat;

struct LmSound {
  const LmSoundFormat *format;
  int rate, channels;
  int64_t frames;
  int sample_size;          /* of a WAV file, in bytes */
  bool floating;            /* whether a WAV file's samples are floats */
  unsigned buffer, opening; /* the mixer's own */
  size_t size;
  _Alignas(double) unsigned char data[];
};

/* Each of these copies what it is given. Release the result with free, or with lm_playback_free
 * once it has been played. On failure they return NULL and set `*cause`. */
LmSound *lm_sound_from_file(const void *bytes, size_t size, const char **cause);
LmSound *lm_sound_from_wav(const unsigned char *bytes, size_t size, const char **cause);
LmSound *lm_sound_from_ogg(const unsigned char *bytes, size_t size, const char **cause);

/* For the formats: checks the rate, channels and length in `header`, and joins it to its data. */
LmSound *lm_sound_new(const LmSound *header, const void *data, size_t size, const char **cause);

LmReader lm_reader(const LmSound *sound);

/* Writes interleaved samples and returns the number of frames: fewer than asked only at the end,
 * which for a damaged file may come early. */
int lm_reader_read(LmReader *reader, int16_t *samples, int frames);
void lm_reader_seek(LmReader *reader, double position);

/* Goes from the end to the start. A score rings on. */
void lm_reader_rewind(LmReader *reader);
void lm_reader_close(LmReader *reader);

/* A sample from -1 to 1 as 16 bits. What is outside is limited, and NaN is silence. */
int16_t lm_sample(double value);

#endif
