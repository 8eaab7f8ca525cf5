/* Draws cells by their art: one at a time, or a whole board. Positions and sizes are in pixels. */
#ifndef LM_PLATFORM_GRAPHICS_CELLS_H
#define LM_PLATFORM_GRAPHICS_CELLS_H

#include "platform/graphics/cell_art.h"
#include "platform/graphics/image.h"

enum { LM_MAX_GRID_SIDE = 256 };

typedef struct {
  uint32_t color; /* of the shape, or the image's tint */
  LmCellShape shape;
  int symbol; /* 0 for none */
  uint32_t ink;
  const LmImage *image; /* in place of the shape, unless it lacks the tile that is wanted */
  LmPart tile;          /* the first; others follow to the right, and then in further rows */
  int frames;
  float rate;      /* frames a second */
  bool is_smooth;  /* whether the image is blurred, rather than blocky, when it is enlarged */
  bool can_join;   /* an image then has 16 tiles for each frame */
  bool joins_same; /* on a board it joins the neighbours that have the same art */
  int joins;       /* the sides that are always joined */
} LmCellArt;

/* `dim` and `light` are from 0 to 1. */
typedef struct {
  float dim, light;
  double seconds;
} LmCellTone;

void lm_cell_draw(const LmCellArt *art, float x, float y, float size, int joins, LmCellTone tone);

/* `cells` has rows from the bottom, of indices in `arts`, where 0 is empty. */
typedef struct {
  const uint16_t *cells;
  int width, height;
  const LmCellArt *const *arts;
} LmCellGrid;

/* Flat cells, and any that are only a few pixels wide, are drawn all together as one sprite. */
void lm_cells_draw(LmCellGrid grid, float left, float bottom, float size, LmCellTone tone);

/* Call this as a frame begins. */
void lm_cells_begin_frame(void);

/* Goes from one colour towards another. */
uint32_t lm_color_mix(uint32_t from, uint32_t to, float part);

#endif
