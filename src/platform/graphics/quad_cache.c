#include "platform/graphics/quad_cache.h"

#include <stdlib.h>

#include "platform/graphics/atlas.h"

static LmRecording *current;

bool lm_recording_start(LmRecording *recording) {
  if (current) return false;
  current = recording;
  recording->count = 0;
  recording->generation = lm_atlas_generation();
  return true;
}

void lm_recording_stop(void) {
  current = NULL;
}

void lm_recording_append(LmRecording *recording, const LmQuad *quad) {
  if (recording->count == recording->room) {
    int room = 2 * recording->room + 64;
    LmQuad *quads = realloc(recording->quads, (size_t)room * sizeof *quads);
    if (!quads) {
      recording->generation = 0;
      return;
    }
    recording->quads = quads;
    recording->room = room;
  }
  recording->quads[recording->count++] = *quad;
}

void lm_recording_note(const LmQuad *quad) {
  if (current) lm_recording_append(current, quad);
}

bool lm_recording_play(const LmRecording *recording) {
  if (current || recording->generation != lm_atlas_generation()) return false;
  for (int i = 0; i < recording->count; i++) lm_renderer_add(&recording->quads[i]);
  return true;
}

void lm_recording_free(LmRecording *recording) {
  free(recording->quads);
  *recording = (LmRecording){0};
}
