#include "platform/audio/playback.h"

#include <pthread.h>
#include <stdlib.h>

#include "platform/audio/mixer.h"
#include "platform/os/system.h"
#include "platform/os/wait.h"

enum { SECOND = 1000000000 };

/* An effect that has waited this long, as for a slow device to open, is no longer played. */
static const int64_t STALE = SECOND / 4;

typedef struct Order {
  enum { PLAY, MUSIC, CONDUCT, FREE, CLOSE } verb;
  LmSound *sound;
  float gain, pitch;
  LmCue cue;
  int64_t given_at;
  struct Order *next;
} Order;

static struct {
  bool open, has_ended;
  pthread_t thread;
  pthread_mutex_t lock;
  pthread_cond_t ordered, ended;
  Order *first, *last;
} playback = {.lock = PTHREAD_MUTEX_INITIALIZER,
              .ordered = PTHREAD_COND_INITIALIZER,
              .ended = PTHREAD_COND_INITIALIZER};

static void give(Order order) {
  Order *copy = playback.open ? malloc(sizeof *copy) : NULL;
  if (!copy) return;
  *copy = order;
  copy->given_at = lm_system_now();
  pthread_mutex_lock(&playback.lock);
  *(playback.first ? &playback.last->next : &playback.first) = copy;
  playback.last = copy;
  pthread_mutex_unlock(&playback.lock);
  pthread_cond_signal(&playback.ordered);
}

/* Takes all the orders, waiting for one for at most `timeout` unless that is negative. */
static Order *take(int64_t timeout) {
  int64_t until = lm_system_now() + timeout;
  pthread_mutex_lock(&playback.lock);
  while (!playback.first && timeout < 0) pthread_cond_wait(&playback.ordered, &playback.lock);
  if (!playback.first) lm_wait_until(&playback.ordered, &playback.lock, until);
  Order *orders = playback.first;
  playback.first = NULL;
  pthread_mutex_unlock(&playback.lock);
  return orders;
}

static void obey(LmMixer *mixer, const Order *order) {
  if (order->verb == PLAY && lm_system_now() - order->given_at < STALE) {
    lm_mixer_play(mixer, order->sound, order->gain, order->pitch);
  } else if (order->verb == MUSIC) {
    lm_mixer_music(mixer, order->sound, order->gain);
  } else if (order->verb == CONDUCT) {
    lm_mixer_conduct(mixer, order->cue);
  } else if (order->verb == FREE) {
    lm_mixer_forget(mixer, order->sound);
  }
}

static void *serve(void *unused) {
  LmMixer mixer;
  lm_mixer_open(&mixer);
  bool closing = false;
  while (!closing) {
    for (Order *order = take(lm_mixer_update(&mixer)), *next; order; order = next) {
      obey(&mixer, order);
      if (order->verb == FREE) free(order->sound);
      closing |= order->verb == CLOSE;
      next = order->next;
      free(order);
    }
  }
  lm_mixer_close(&mixer);
  pthread_mutex_lock(&playback.lock);
  playback.has_ended = true;
  pthread_cond_signal(&playback.ended);
  pthread_mutex_unlock(&playback.lock);
  return unused;
}

void lm_playback_open(void) {
  if (!playback.open) playback.open = pthread_create(&playback.thread, NULL, serve, NULL) == 0;
}

void lm_playback_close(void) {
  if (!playback.open) return;
  give((Order){.verb = CLOSE});
  /* A sound server that never answers must not keep the program from ending. */
  int64_t until = lm_system_now() + 3 * (int64_t)SECOND;
  pthread_mutex_lock(&playback.lock);
  while (!playback.has_ended && lm_wait_until(&playback.ended, &playback.lock, until)) continue;
  playback.open = !playback.has_ended;
  playback.has_ended = false;
  pthread_mutex_unlock(&playback.lock);
  if (!playback.open) pthread_join(playback.thread, NULL);
}

void lm_playback_play(LmSound *sound, float gain, float pitch) {
  give((Order){.verb = PLAY, .sound = sound, .gain = gain, .pitch = pitch});
}

void lm_playback_music(LmSound *sound, float gain) {
  give((Order){.verb = MUSIC, .sound = sound, .gain = gain});
}

void lm_playback_conduct(LmCue cue) {
  give((Order){.verb = CONDUCT, .cue = cue});
}

void lm_playback_free(LmSound *sound) {
  if (playback.open) {
    give((Order){.verb = FREE, .sound = sound});
  } else {
    free(sound);
  }
}
