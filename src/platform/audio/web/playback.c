#include "platform/audio/playback.h"

#include <stdlib.h>

#include "platform/audio/mixer.h"
#include "platform/audio/web/playback.h"

static LmMixer mixer;
static bool is_open;

void lm_playback_open(void) {
  if (!is_open) lm_mixer_open(&mixer);
  is_open = true;
}

void lm_playback_close(void) {
  if (is_open) lm_mixer_close(&mixer);
  is_open = false;
}

int64_t lm_playback_update(void) {
  return is_open ? lm_mixer_update(&mixer) : -1;
}

void lm_playback_play(LmSound *sound, float gain, float pitch) {
  if (is_open) lm_mixer_play(&mixer, sound, gain, pitch);
}

void lm_playback_music(LmSound *sound, float gain) {
  if (is_open) lm_mixer_music(&mixer, sound, gain);
}

void lm_playback_conduct(LmCue cue) {
  if (is_open) lm_mixer_conduct(&mixer, cue);
}

void lm_playback_free(LmSound *sound) {
  if (is_open) lm_mixer_forget(&mixer, sound);
  free(sound);
}
