/* Keeps the quads of the frame that is on show, so that something can be drawn over it at any time,
 * even while the next frame is half drawn. */
#ifndef LM_WINDOW_LAST_FRAME_H
#define LM_WINDOW_LAST_FRAME_H

#include "platform/graphics/renderer.h"

/* Called as a frame is begun, drawn and shown. */
void lm_last_frame_begin(int width, int height, uint32_t background);
void lm_last_frame_note(const LmQuad *quad);
void lm_last_frame_keep(void);

/* Puts the frame that is being drawn aside. Each that is begun from now on starts as a copy of the
 * one on show, and is not kept. */
void lm_last_frame_interrupt(void);

/* Goes on with the frame that was put aside. */
void lm_last_frame_resume(void);

#endif
