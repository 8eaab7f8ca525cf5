#include "platform/graphics/cells.h"

#include <math.h>
#include <stdlib.h>

#include "platform/graphics/damage.h"
#include "platform/graphics/pen.h"

enum { LEAST_DETAILED_SIZE = 4, LEAST_SYMBOL_SIZE = 7, JOINED_TILES = 16, CELL_WORK = 8 };
static const float SYMBOL_SIZE = 0.56F;

static uint64_t flat_sprites; /* so far in this frame */

void lm_cells_begin_frame(void) {
  flat_sprites = 0;
}

uint32_t lm_color_mix(uint32_t from, uint32_t to, float part) {
  uint32_t mixed = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    float a = (float)(from >> shift & 255), b = (float)(to >> shift & 255);
    mixed |= (uint32_t)floorf(a + (b - a) * part + 0.5F) << shift;
  }
  return mixed;
}

static uint32_t toned(uint32_t color, float dim, float light) {
  if (dim > 0) color = lm_color_mix(color, color & 255, dim);
  return light > 0 ? lm_color_mix(color, color | ~255U, light) : color;
}

static void add_sprite(const LmSprite *sprite, LmRect box, uint32_t tint, bool is_smooth) {
  if (!sprite) return;
  LmQuad quad = {.box = box, .source = sprite->source, .top = tint, .bottom = tint};
  if (is_smooth && sprite->source.width != box.width) quad.program = LM_PROGRAM_SMOOTH;
  lm_pen_add(quad);
}

static const LmSprite *tile_sprite(const LmCellArt *art, int joins, int size, double seconds) {
  int index = art->frames > 1 ? (int)fmod(fmax(0, seconds * art->rate), art->frames) : 0;
  if (art->frames > 1) lm_frame_spoil_cache();
  if (art->can_join) index = index * JOINED_TILES + (joins & LM_JOIN_SIDES);
  LmPart tile = art->tile;
  if (!lm_image_has_part(art->image, tile)) return NULL;
  int columns = (art->image->whole.width - tile.x) / tile.width;
  tile.x += index % columns * tile.width;
  tile.y += index / columns * tile.height;
  return lm_image_has_part(art->image, tile) ? lm_image_sprite(art->image, tile, size, size) : NULL;
}

static void draw_body(const LmCellArt *art, LmRect box, int joins, LmCellTone tone) {
  int size = (int)box.width;
  uint32_t tint = art->color;
  const LmSprite *sprite = art->image ? tile_sprite(art, joins, size, tone.seconds) : NULL;
  bool is_smooth = !sprite || art->is_smooth;
  if (!sprite && art->shape != LM_CELL_FLAT && (art->shape != LM_CELL_BLOCK || art->can_join)) {
    sprite = lm_cell_shape_sprite(art->shape, joins, art->color, size);
    tint |= ~255U;
  }
  uint32_t color = toned(tint, tone.dim, tone.light);
  if (!sprite) {
    float block = art->shape == LM_CELL_BLOCK ? 1 : 0;
    lm_pen_add((LmQuad){.box = box, .block = block, .top = color, .bottom = color});
    return;
  }
  add_sprite(sprite, box, color, is_smooth);
  if (tone.light > 0 && tint >> 8 == 0xffffff) {
    /* A white tint can go no further, so the sprite is added to itself. */
    LmBlend before = lm_pen.blend;
    lm_pen.blend = LM_BLEND_ADD;
    add_sprite(sprite, box, lm_color_mix(tint & ~255U, tint, tone.light), is_smooth);
    lm_pen.blend = before;
  }
}

void lm_cell_draw(const LmCellArt *art, float x, float y, float size, int joins, LmCellTone tone) {
  LmRect box = {rintf(x), rintf(y), rintf(size), rintf(size)};
  draw_body(art, box, joins | art->joins, tone);
  if (!art->symbol || size < LEAST_SYMBOL_SIZE) return;
  uint32_t ink = art->ink;
  if (lm_symbol_is_face(art->symbol)) {
    ink = art->color | ~255U;
  } else {
    float inset = rintf(box.width * (1 - SYMBOL_SIZE) / 2);
    box = (LmRect){box.x + inset, box.y + inset, box.width - 2 * inset, box.width - 2 * inset};
  }
  add_sprite(lm_symbol_sprite(art->symbol, (int)box.width), box, toned(ink, tone.dim, 0), true);
}

static int same_neighbours(LmCellGrid grid, int x, int y) {
  static const int STEPS[8][2] = {{0, 1}, {1, 0},  {0, -1},  {-1, 0},
                                  {1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
  int joins = 0;
  for (int side = 0; side < 8; side++) {
    int column = x + STEPS[side][0], row = y + STEPS[side][1];
    if (column < 0 || column >= grid.width || row < 0 || row >= grid.height) continue;
    joins |= (grid.cells[row * grid.width + column] == grid.cells[y * grid.width + x]) << side;
  }
  return joins;
}

static bool is_flat(const LmCellArt *art, float size) {
  return !art->image &&
         (size < LEAST_DETAILED_SIZE || (art->shape == LM_CELL_FLAT && !art->symbol));
}

/* One texel for each cell. The sprite's room in the atlas is used again in the next frame. */
static void draw_flat(LmCellGrid grid, LmRect box, float size, LmCellTone tone) {
  static uint64_t owner;
  if (!owner) owner = lm_atlas_new_owner();
  int room = (grid.height + 63) / 64 * 64;
  uint8_t *pixels = calloc((size_t)grid.width * room, 4);
  if (!pixels) return;
  LmQuad quad = {.box = box, .top = UINT32_MAX, .bottom = UINT32_MAX};
  for (int y = 0; y < grid.height; y++) {
    uint8_t *out = pixels + (size_t)(grid.height - 1 - y) * grid.width * 4;
    for (int x = 0; x < grid.width; x++, out += 4) {
      int index = grid.cells[y * grid.width + x];
      if (index == 0 || !is_flat(grid.arts[index], size)) continue;
      uint32_t color = toned(grid.arts[index]->color, tone.dim, tone.light), alpha = color & 255;
      for (int i = 0; i < 3; i++) out[i] = (uint8_t)((color >> (24 - 8 * i) & 255) * alpha / 255);
      out[3] = (uint8_t)alpha;
      quad.content = lm_damage_mix(quad.content, (uint64_t)(y * grid.width + x) << 32 | color);
    }
  }
  LmSpriteKey key = {owner, flat_sprites++ << 32 | (uint64_t)(grid.width << 16 | room)};
  const LmSprite *kept = lm_atlas_find(key);
  if (kept) {
    lm_renderer_upload((int)kept->source.x, (int)kept->source.y, grid.width, grid.height, pixels);
  }
  quad.source = (kept ? kept : lm_atlas_add(key, grid.width, room, pixels))->source;
  free(pixels);
  lm_frame_spoil_cache();
  quad.source.height = (float)grid.height;
  lm_pen_add(quad);
}

void lm_cells_draw(LmCellGrid grid, float left, float bottom, float size, LmCellTone tone) {
  bool has_flat = false;
  lm_renderer_charge(CELL_WORK * grid.width * grid.height);
  for (int y = 0; y < grid.height; y++) {
    float top = rintf(bottom - (float)(y + 1) * size);
    for (int x = 0; x < grid.width; x++) {
      int index = grid.cells[y * grid.width + x];
      if (index == 0) continue;
      const LmCellArt *art = grid.arts[index];
      if (is_flat(art, size)) {
        has_flat = true;
        continue;
      }
      int joins = art->joins_same ? same_neighbours(grid, x, y) : 0;
      /* Joined cells overlap, rather than part, where a cell is no whole number of pixels. */
      float side = art->can_join ? ceilf(size - 0.01F) : size;
      lm_cell_draw(art, left + (float)x * size, top, side, joins, tone);
    }
  }
  float top = rintf(bottom - (float)grid.height * size);
  LmRect box = {rintf(left), top, rintf((float)grid.width * size), rintf(bottom) - top};
  if (has_flat) draw_flat(grid, box, size, tone);
}
