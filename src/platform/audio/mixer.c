#include "platform/audio/mixer.h"

#include <AL/alext.h>
#ifndef __EMSCRIPTEN__
#include <AL/efx.h>
#endif
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/audio/hush.h"
#include "platform/os/system.h"

enum { MILLISECOND = 1000000, CHUNKS_A_SECOND = 32, MAX_CHUNK = 192000 / CHUNKS_A_SECOND };

/* Waking a device takes a moment, so it stays awake through short silences. */
static const int64_t REST_AFTER = 3000 * (int64_t)MILLISECOND;
static const int64_t LOOK_EVERY = 2000 * (int64_t)MILLISECOND;
static const double FADE_SECONDS = 0.25;

/* Music that is further than this from its cue, in seconds, jumps there. Nearer, it catches up. The
 * device tells its place only about as well as IN_TIME. */
static const double LOST = 0.15, IN_TIME = 0.02;

static ALint source_value(ALuint source, ALenum name) {
  ALint value = 0;
  alGetSourcei(source, name, &value);
  return value;
}

static bool is_playing(ALuint source) {
  return source_value(source, AL_SOURCE_STATE) == AL_PLAYING;
}

static void empty_source(ALuint source) {
  alSourceStop(source);
  alSourcei(source, AL_BUFFER, 0);
}

static void set_awake(LmMixer *mixer, bool awake) {
  if (awake) mixer->heard_at = lm_system_now();
  if (awake == mixer->awake) return;
  mixer->awake = awake;
  void (*change)(ALCdevice *) =
      alcGetProcAddress(mixer->device, awake ? "alcDeviceResumeSOFT" : "alcDevicePauseSOFT");
  if (change) change(mixer->device);
}

static void fill_buffer(ALuint buffer, const LmSound *sound, const int16_t *samples, int frames) {
  alBufferData(buffer, sound->channels == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16, samples,
               frames * sound->channels * (int)sizeof *samples, sound->rate);
}

static ALuint buffer_of(const LmMixer *mixer, const LmSound *sound) {
  return mixer->device && sound->opening == mixer->opening ? sound->buffer : 0;
}

static void decode_effect(const LmMixer *mixer, LmSound *sound) {
  int frames = (int)fmin((double)sound->frames, LM_MAX_EFFECT_SECONDS * sound->rate);
  int16_t *samples = malloc((size_t)frames * sound->channels * sizeof *samples);
  if (!samples) return;
  LmReader reader = lm_reader(sound);
  sound->opening = mixer->opening;
  sound->buffer = 0;
  alGenBuffers(1, &sound->buffer);
  fill_buffer(sound->buffer, sound, samples, lm_reader_read(&reader, samples, frames));
  lm_reader_close(&reader);
  free(samples);
}

/* The voice that last played `buffer`, else a silent one, else each in turn. */
static ALuint choose_voice(LmMixer *mixer, ALuint buffer) {
  for (int i = 0; i < LM_MIXER_VOICES; i++) {
    if ((ALuint)source_value(mixer->voices[i], AL_BUFFER) == buffer) return mixer->voices[i];
  }
  for (int i = 0; i < LM_MIXER_VOICES; i++) {
    if (!is_playing(mixer->voices[i])) return mixer->voices[i];
  }
  mixer->next_voice = (mixer->next_voice + 1) % LM_MIXER_VOICES;
  return mixer->voices[mixer->next_voice];
}

/* Queues the next chunk of the music, which runs on from its end to its start with no gap. */
static void queue_chunk(LmMixer *mixer, int index) {
  ALuint chunk = mixer->music.chunks[index];
  LmReader *reader = &mixer->music.reader;
  const LmSound *sound = reader->sound;
  int16_t samples[2 * MAX_CHUNK] = {0};
  int frames = sound->rate / CHUNKS_A_SECOND;
  /* A sound too short to fill a chunk in so many passes is padded: a rewind can be slow. */
  for (int done = 0, passes = 0; passes < 8; passes++) {
    done += lm_reader_read(reader, samples + done * sound->channels, frames - done);
    if (done == frames) break;
    lm_reader_rewind(reader);
  }
  fill_buffer(chunk, sound, samples, frames);
  mixer->music.spans[index] = frames * reader->speed;
  alSourceQueueBuffers(mixer->music.source, 1, &chunk);
}

/* Where the cue has the music now, in frames. */
static double cued_position(const LmMixer *mixer) {
  const LmCue *cue = &mixer->music.cue;
  double seconds = cue->seconds + cue->speed * (double)(lm_system_now() - cue->at) / 1e9;
  return seconds * mixer->music.reader.sound->rate;
}

/* A score is performed at the speed. A recording is played at it by the device. */
static void set_speed(LmMixer *mixer, double speed) {
  LmReader *reader = &mixer->music.reader;
  bool is_performed = reader->sound->format->is_performed;
  reader->speed = is_performed ? speed : 1;
  alSourcef(mixer->music.source, AL_PITCH, is_performed ? 1 : (float)speed);
}

/* Drops what is queued. The music goes on from its cue or else its reader, fading in. */
static void drop_music(LmMixer *mixer) {
  mixer->music.gain = 0;
  mixer->music.oldest = 0;
  if (mixer->device) empty_source(mixer->music.source);
}

static void queue_music(LmMixer *mixer) {
  LmReader *reader = &mixer->music.reader;
  bool is_cued = mixer->music.cue.speed > 0;
  if (is_cued) {
    /* The first beat is heard whole, though the order to begin comes a moment after it. */
    double position = cued_position(mixer);
    bool is_start = position < LOST / 3 * reader->sound->rate;
    lm_reader_seek(reader, is_start ? 0 : position);
    if (is_start) mixer->music.gain = mixer->music.wanted_gain;
  }
  set_speed(mixer, is_cued ? mixer->music.cue.speed : 1);
  for (int i = 0; i < LM_MIXER_CHUNKS; i++) queue_chunk(mixer, i);
  mixer->music.faded_at = lm_system_now();
}

/* How many seconds what is heard is behind the cue, the short way round the loop. */
static double lag(const LmMixer *mixer) {
  const LmReader *reader = &mixer->music.reader;
  int chunk_frames = reader->sound->rate / CHUNKS_A_SECOND;
  double heard = reader->position;
  double played = (double)source_value(mixer->music.source, AL_SAMPLE_OFFSET) / chunk_frames;
  for (int i = 0; i < LM_MIXER_CHUNKS; i++) {
    double span = mixer->music.spans[(mixer->music.oldest + i) % LM_MIXER_CHUNKS];
    heard -= span * fmax(0, fmin(1, i + 1 - played));
  }
  double frames = remainder(cued_position(mixer) - heard, (double)reader->sound->frames);
  return frames / reader->sound->rate / mixer->music.cue.speed;
}

/* A recording is hurried or held back by no more than five cents. */
static void keep_time(LmMixer *mixer) {
  double behind = lag(mixer), most = mixer->music.reader.sound->format->is_performed ? 0.04 : 0.003;
  if (fabs(behind) > LOST) {
    drop_music(mixer);
    return;
  }
  double trim = fabs(behind) < IN_TIME ? 0 : fmax(-most, fmin(most, behind / 2));
  set_speed(mixer, mixer->music.cue.speed * (1 + trim));
}

static void open_device(LmMixer *mixer) {
#ifdef __EMSCRIPTEN__
  static const ALCint attributes[] = {0};
#else
  /* Nothing here is placed in space or has reverb, and the means for those take megabytes. */
  static const ALCint attributes[] = {
      ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, ALC_HRTF_SOFT, ALC_FALSE, ALC_MAX_AUXILIARY_SENDS, 0, 0};
#endif
  ALCdevice *device = alcOpenDevice(NULL);
  if (!device) return;
  mixer->context = alcCreateContext(device, attributes);
  if (!mixer->context) {
    alcCloseDevice(device);
    return;
  }
  mixer->device = device;
  mixer->opening++;
  mixer->awake = true;
  mixer->heard_at = lm_system_now();
  alcMakeContextCurrent(mixer->context);
  alGenSources(LM_MIXER_VOICES, mixer->voices);
  alGenSources(1, &mixer->music.source);
  alGenBuffers(LM_MIXER_CHUNKS, mixer->music.chunks);
  drop_music(mixer);
}

/* The effects' buffers go with it. */
static void close_device(LmMixer *mixer) {
  if (!mixer->device) return;
  alDeleteSources(LM_MIXER_VOICES, mixer->voices);
  alDeleteSources(1, &mixer->music.source);
  alDeleteBuffers(LM_MIXER_CHUNKS, mixer->music.chunks);
  alcMakeContextCurrent(NULL);
  alcDestroyContext(mixer->context);
  alcCloseDevice(mixer->device);
  mixer->device = NULL;
}

/* OpenAL Soft 1.19 tells of no change, cannot reopen a device, and forbids PulseAudio to move its
 * stream. It also keeps its first answer on the default device, but it makes the list of all
 * devices afresh, with the default first. */
static void follow_device(LmMixer *mixer) {
  if (lm_system_now() - mixer->looked_at < LOOK_EVERY) return;
  const char *first = alcGetString(NULL, ALC_ALL_DEVICES_SPECIFIER);
  char name[sizeof mixer->default_name];
  snprintf(name, sizeof name, "%s", first ? first : "");
  ALCint connected = mixer->device != NULL;
#ifndef __EMSCRIPTEN__ /* a browser follows the device itself */
  if (connected) alcGetIntegerv(mixer->device, ALC_CONNECTED, 1, &connected);
#endif
  if (!connected || strcmp(name, mixer->default_name) != 0) {
    memcpy(mixer->default_name, name, sizeof name);
    close_device(mixer);
    open_device(mixer);
  }
  mixer->looked_at = lm_system_now();
}

void lm_mixer_open(LmMixer *mixer) {
  lm_audio_hush();
  *mixer = (LmMixer){.looked_at = lm_system_now() - LOOK_EVERY};
  follow_device(mixer);
}

void lm_mixer_close(LmMixer *mixer) {
  lm_mixer_music(mixer, NULL, 0);
  close_device(mixer);
}

void lm_mixer_play(LmMixer *mixer, LmSound *sound, float gain, float pitch) {
  follow_device(mixer);
  if (mixer->device && !buffer_of(mixer, sound)) decode_effect(mixer, sound);
  if (!buffer_of(mixer, sound)) return;
  set_awake(mixer, true);
  ALuint voice = choose_voice(mixer, sound->buffer);
  empty_source(voice);
  alSourcei(voice, AL_BUFFER, (ALint)sound->buffer);
  alSourcef(voice, AL_GAIN, gain);
  alSourcef(voice, AL_PITCH, pitch);
  alSourcePlay(voice);
}

void lm_mixer_music(LmMixer *mixer, const LmSound *sound, float gain) {
  mixer->music.wanted_gain = sound ? gain : 0;
  if (sound == mixer->music.reader.sound) return;
  lm_reader_close(&mixer->music.reader);
  mixer->music.reader = lm_reader(sound);
  mixer->music.cue.speed = 0;
  drop_music(mixer);
}

void lm_mixer_conduct(LmMixer *mixer, LmCue cue) {
  mixer->music.cue = cue;
  mixer->music.reader.muted = cue.muted;
}

void lm_mixer_forget(LmMixer *mixer, LmSound *sound) {
  if (sound == mixer->music.reader.sound) lm_mixer_music(mixer, NULL, 0);
  if (!buffer_of(mixer, sound)) return;
  for (int i = 0; i < LM_MIXER_VOICES; i++) {
    ALuint voice = mixer->voices[i];
    if ((ALuint)source_value(voice, AL_BUFFER) == sound->buffer) empty_source(voice);
  }
  alDeleteBuffers(1, &sound->buffer);
  sound->buffer = 0;
}

static void fade_music(LmMixer *mixer) {
  int64_t now = lm_system_now();
  double seconds = fmin((double)(now - mixer->music.faded_at) / 1e9, 0.03);
  float gain = mixer->music.gain, wanted = mixer->music.wanted_gain;
  float step = (float)(seconds / FADE_SECONDS) * fmaxf(0.3f, fmaxf(gain, wanted));
  mixer->music.gain = fmaxf(gain - step, fminf(gain + step, wanted));
  mixer->music.faded_at = now;
  alSourcef(mixer->music.source, AL_GAIN, mixer->music.gain);
}

static void update_music(LmMixer *mixer) {
  ALuint source = mixer->music.source;
  bool is_wanted = mixer->music.wanted_gain > 0;
  if (is_wanted && mixer->music.cue.speed > 0 && source_value(source, AL_BUFFERS_QUEUED) > 0) {
    keep_time(mixer);
  }
  if (is_wanted && source_value(source, AL_BUFFERS_QUEUED) == 0) {
    queue_music(mixer);
    alSourcef(source, AL_GAIN, mixer->music.gain);
    alSourcePlay(source);
  }
  fade_music(mixer);
  if (!is_wanted && mixer->music.gain == 0) {
    alSourcePause(source);
    return;
  }
  for (int played = source_value(source, AL_BUFFERS_PROCESSED); played > 0; played--) {
    ALuint chunk;
    alSourceUnqueueBuffers(source, 1, &chunk);
    queue_chunk(mixer, mixer->music.oldest);
    mixer->music.oldest = (mixer->music.oldest + 1) % LM_MIXER_CHUNKS;
  }
  set_awake(mixer, true);
  if (!is_playing(source)) alSourcePlay(source);
}

int64_t lm_mixer_update(LmMixer *mixer) {
  if (mixer->music.wanted_gain > 0) follow_device(mixer);
  if (!mixer->device) return mixer->music.wanted_gain > 0 ? LOOK_EVERY : -1;
  update_music(mixer);
  if (mixer->music.gain != mixer->music.wanted_gain) return 10 * MILLISECOND;
  if (mixer->music.gain > 0) return 60 * MILLISECOND;
  for (int i = 0; i < LM_MIXER_VOICES; i++) {
    if (is_playing(mixer->voices[i])) set_awake(mixer, true);
  }
  if (lm_system_now() - mixer->heard_at > REST_AFTER) set_awake(mixer, false);
  return mixer->awake ? 500 * MILLISECOND : -1;
}
