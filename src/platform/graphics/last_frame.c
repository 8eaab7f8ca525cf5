#include "platform/graphics/last_frame.h"

#include <stddef.h>

#include "platform/graphics/atlas.h"
#include "platform/graphics/quad_cache.h"

typedef struct {
  LmRecording recording;
  int width, height;
  uint32_t background;
} Frame;

static Frame drawing, shown;
static const Frame *copied; /* during an interruption, what a frame starts as */

/* Text and images are left out if the atlas has lost their sprites. */
static void draw_again(const LmRecording *recording) {
  bool has_sprites = recording->generation == lm_atlas_generation();
  for (int i = 0; i < recording->count; i++) {
    const LmQuad *quad = &recording->quads[i];
    if (has_sprites || quad->source.width == 0) lm_renderer_add(quad);
  }
}

void lm_last_frame_begin(int width, int height, uint32_t background) {
  if (copied) {
    draw_again(&copied->recording);
    return;
  }
  drawing = (Frame){drawing.recording, width, height, background};
  drawing.recording.count = 0;
  drawing.recording.generation = lm_atlas_generation();
}

void lm_last_frame_note(const LmQuad *quad) {
  if (copied) return;
  lm_recording_append(&drawing.recording, quad);
  lm_recording_note(quad);
}

void lm_last_frame_keep(void) {
  if (copied) return;
  Frame spare = shown;
  shown = drawing;
  drawing.recording = spare.recording;
  drawing.recording.count = 0;
}

void lm_last_frame_interrupt(void) {
  copied = &shown;
}

void lm_last_frame_resume(void) {
  copied = &drawing;
  lm_renderer_begin(drawing.width, drawing.height, drawing.background);
  copied = NULL;
}
