/* Quads kept from one frame, to be drawn again in the next without laying them out anew. */
#ifndef LM_WINDOW_RECORDING_H
#define LM_WINDOW_RECORDING_H

#include <stdbool.h>

#include "platform/graphics/renderer.h"

/* A zeroed one is empty, and not playable. */
typedef struct {
  LmQuad *quads;
  int count, room;
  unsigned generation; /* of the atlas; 0 unless every quad was kept */
} LmRecording;

/* Keeps each quad that the renderer gets until lm_recording_stop. Fails while another records. */
bool lm_recording_start(LmRecording *recording);
void lm_recording_stop(void);

void lm_recording_append(LmRecording *recording, const LmQuad *quad);

/* Called for each quad of a frame. */
void lm_recording_note(const LmQuad *quad);

/* Draws the quads again, unless the atlas has since lost their sprites. Returns whether it did. */
bool lm_recording_play(const LmRecording *recording);

void lm_recording_free(LmRecording *recording);

#endif
