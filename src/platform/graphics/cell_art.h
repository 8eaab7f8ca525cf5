/* The shapes and symbols that a cell can have without an image. Each is painted once, at the size
 * at which it is shown, and kept in the atlas. */
#ifndef LM_PLATFORM_GRAPHICS_CELL_ART_H
#define LM_PLATFORM_GRAPHICS_CELL_ART_H

#include "platform/graphics/atlas.h"

typedef enum {
  LM_CELL_BLOCK,
  LM_CELL_FLAT,
  LM_CELL_BALL,
  LM_CELL_BLOB,
  LM_CELL_CAPSULE,
  LM_CELL_GEM,
} LmCellShape;

/* The names of the shapes, and of the symbols from 1. Each list ends with NULL. */
extern const char *const lm_cell_shape_names[], *const lm_symbol_names[];

/* The neighbours that a cell is joined to. */
enum {
  LM_JOIN_UP = 1,
  LM_JOIN_RIGHT = 2,
  LM_JOIN_DOWN = 4,
  LM_JOIN_LEFT = 8,
  LM_JOIN_SIDES = 15,
  LM_JOIN_UP_RIGHT = 16,
  LM_JOIN_DOWN_RIGHT = 32,
  LM_JOIN_DOWN_LEFT = 64,
  LM_JOIN_UP_LEFT = 128,
};

/* The colour's alpha is ignored. These return NULL if memory runs out. */
const LmSprite *lm_cell_shape_sprite(LmCellShape shape, int joins, uint32_t color, int size);

/* A symbol is white and fills most of its sprite. A face has its own colours, and is cell-sized. */
const LmSprite *lm_symbol_sprite(int symbol, int size);
bool lm_symbol_is_face(int symbol);

#endif
