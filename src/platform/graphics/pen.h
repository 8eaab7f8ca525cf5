/* The state that all drawing goes through: a transform, a clip, an opacity and a blend.
 *
 * Shapes are laid out in pixels as if nothing were turned, so that their edges can lie between
 * pixels. lm_pen_add then turns them about the origin. */
#ifndef LM_PLATFORM_GRAPHICS_PEN_H
#define LM_PLATFORM_GRAPHICS_PEN_H

#include "platform/graphics/frame.h"

enum { LM_MAX_CORNERS = 64 };

typedef struct {
  double x, y;  /* the origin, in pixels; it is rounded when it is used */
  double scale; /* pixels to a unit */
  float angle, cosine, sine;
  double opacity;
  LmBlend blend;
  LmRect clip;
} LmPen;

extern LmPen lm_pen;

void lm_pen_reset(int width, int height, double scale);

/* From units to pixels. Lengths can come from mods, so even NaN gives a harmless result. */
float lm_pen_length(double units);
float lm_pen_x(double x);
float lm_pen_y(double y);

/* A box whose edges lie between pixels, so that they are sharp. */
LmRect lm_pen_box(double x, double y, double width, double height);

void lm_pen_move(double x, double y);
void lm_pen_scale(double factor);
void lm_pen_rotate(double angle);

/* Makes the clip the part of `within` that a box covers. */
void lm_pen_clip(LmRect box, LmRect within);

/* Whether the clip hides all that is between two x, so that it need not be drawn. */
bool lm_pen_hides_column(float left, float right);

/* Gives a quad the pen's turn, clip, opacity and blend, and adds it to the frame. */
void lm_pen_add(LmQuad quad);

/* Fills 3 to LM_MAX_CORNERS corners, in pixels. It draws less if the edges cross. */
void lm_pen_polygon(float (*corners)[2], int count, uint32_t color);

/* Keeps what was drawn, to be drawn again by a pen that differs only in its origin and clip. */
typedef struct {
  LmQuadCache cache;
  LmPen pen;
  bool was_cut; /* the clip had a part in what was drawn, so it holds only in its first place */
} LmLayer;

/* Returns false if it must be drawn anew. */
bool lm_layer_repeat(const LmLayer *layer);

/* If the start succeeds, call the stop, with whether the drawing was completed. */
bool lm_layer_start(LmLayer *layer);
void lm_layer_stop(LmLayer *layer, bool is_whole);

#endif
