/* A sound is a WAV file, an Ogg Vorbis file or a list of notes, kept as it came and turned into
 * samples only as they are read. It never changes, so any thread may read it. */
#ifndef LM_PLATFORM_AUDIO_SOUND_H
#define LM_PLATFORM_AUDIO_SOUND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An effect is decoded whole when it is first played, and cut off after this long. */
enum { LM_MAX_EFFECT_SECONDS = 10 };

typedef struct LmSound LmSound;

/* A place in a sound. Start with `{.sound = sound}`, and end with lm_reader_close. */
typedef struct {
  const LmSound *sound;
  int64_t position; /* in frames */
  bool repeated;    /* it has been rewound */
  void *decoder;    /* the format's own */
} LmReader;

typedef struct {
  /* Writes up to `frames` frames, which do not pass the sound's end, and returns how many. */
  int (*read)(LmReader *reader, int16_t *samples, int frames);
  void (*close)(void *decoder); /* frees a reader's; may be NULL */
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

/* A tone whose phase is bent by a second one, or a band of noise. Times are in seconds. */
typedef struct {
  double at, length;
  double hertz, glide; /* glide: the frequency at the end, over that at the start */
  double gain, pan;    /* pan: from -1, left, to 1 */
  double attack;       /* it swells for this long, then dies away by the end */
  double brightness;   /* how far the second tone bends the first, in radians */
  double overtone;     /* the second tone's frequency, over the first's */
  bool noise;
} LmNote;

/* Each of these copies what it is given. Release the result with free, or with lm_playback_free
 * once it has been played. On failure they return NULL and set `*cause`. */
LmSound *lm_sound_from_file(const void *bytes, size_t size, const char **cause);
LmSound *lm_sound_from_wav(const unsigned char *bytes, size_t size, const char **cause);
LmSound *lm_sound_from_ogg(const unsigned char *bytes, size_t size, const char **cause);

/* A note that outlasts `seconds` rings on when the sound is repeated. */
LmSound *lm_sound_from_notes(const LmNote *notes, size_t count, double seconds, const char **cause);

/* For the formats: checks the rate, channels and length in `header`, and joins it to its data. */
LmSound *lm_sound_new(const LmSound *header, const void *data, size_t size, const char **cause);

/* Writes interleaved samples and returns the number of frames: fewer than asked only at the end,
 * which for a damaged file may come early. */
int lm_reader_read(LmReader *reader, int16_t *samples, int frames);
void lm_reader_rewind(LmReader *reader);
void lm_reader_close(LmReader *reader);

/* A sample from -1 to 1 as 16 bits. What is outside is limited, and NaN is silence. */
int16_t lm_sample(double value);

#endif
