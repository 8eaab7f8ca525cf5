#include "platform/audio/room.h"

#include <math.h>

/* Keeps a dying tail clear of the denormal numbers, which are slow. */
static const float FLOOR = 1e-12f;

void lm_echo_add(LmEcho *echo, const float *input, float *mix, int frames, double delay) {
  while (delay >= LM_ECHO_SIZE) delay /= 2;
  /* Every change of the delay is heard, so small ones are let be. */
  if (fabs(delay - echo->delay) > 0.05 * delay) echo->delay = (unsigned)delay;
  for (int i = 0; i < frames; i++, echo->at++) {
    unsigned now = echo->at % LM_ECHO_SIZE, then = (echo->at - echo->delay) % LM_ECHO_SIZE;
    float left = echo->left[then], right = echo->right[then];
    echo->dull += 0.45f * (input[i] + 0.55f * right + FLOOR - echo->dull);
    echo->left[now] = echo->dull;
    echo->right[now] = 0.65f * left;
    *mix++ += left;
    *mix++ += right;
  }
}

/* Smears a sample through a row of all-pass filters. */
static float diffuse(LmReverb *reverb, float value) {
  static const unsigned delays[LM_REVERB_LINES] = {113, 163, 277, 401};
  enum { SIZE = LM_REVERB_SIZE / 8 };
  for (int i = 0; i < LM_REVERB_LINES; i++) {
    float old = reverb->diffusers[i][(reverb->at - delays[i]) % SIZE], fed = value + 0.62f * old;
    reverb->diffusers[i][reverb->at % SIZE] = fed;
    value = old - 0.62f * fed;
  }
  return value;
}

/* Four delays of prime lengths that feed each other. The tail lasts about two seconds. */
void lm_reverb_add(LmReverb *reverb, const float *input, float *mix, int frames) {
  static const unsigned delays[LM_REVERB_LINES] = {1433, 1867, 2399, 3001};
  for (int i = 0; i < frames; i++, reverb->at++) {
    float fresh = 0.5f * diffuse(reverb, input[i] + FLOOR), *old = reverb->dull;
    for (int line = 0; line < LM_REVERB_LINES; line++) {
      old[line] +=
          0.6f * (reverb->lines[line][(reverb->at - delays[line]) % LM_REVERB_SIZE] - old[line]);
    }
    float a = old[0] + old[1], b = old[0] - old[1], c = old[2] + old[3], d = old[2] - old[3];
    const float fed[LM_REVERB_LINES] = {a + c, b + d, a - c, b - d};
    for (int line = 0; line < LM_REVERB_LINES; line++) {
      reverb->lines[line][reverb->at % LM_REVERB_SIZE] = fresh + 0.4f * fed[line];
    }
    *mix++ += old[0] - old[3];
    *mix++ += old[1] - old[2];
  }
}
