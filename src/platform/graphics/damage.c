#include "platform/graphics/damage.h"

#include <assert.h>
#include <math.h>
#include <string.h>

/* A row of marks is the bits of one word. Tiles grow with the screen, in steps. */
enum { MOST_TILES = 60, SIDE_STEP = 8 };

typedef struct {
  int left, top, right, bottom; /* the last two are just outside it */
} Tiles;

static struct {
  int width, height, side;
  bool is_known;
  uint64_t hashes[MOST_TILES][MOST_TILES], before[MOST_TILES][MOST_TILES];
  uint64_t marks[MOST_TILES];
} screen;

void lm_damage_forget(void) {
  screen.is_known = false;
}

bool lm_damage_begin(int width, int height) {
  bool was_known = screen.is_known && width == screen.width && height == screen.height;
  screen.is_known = true;
  screen.width = width;
  screen.height = height;
  screen.side = ((width > height ? width : height) / (MOST_TILES * SIDE_STEP) + 1) * SIDE_STEP;
  memcpy(screen.before, screen.hashes, sizeof screen.before);
  memset(screen.hashes, 0, sizeof screen.hashes);
  return was_known;
}

static LmRect shown_part(const LmQuad *quad) {
  LmRect whole = {0, 0, (float)screen.width, (float)screen.height};
  return lm_rect_intersect(lm_rect_intersect(lm_quad_bounds(quad), quad->clip), whole);
}

static Tiles tiles_under(const LmQuad *quad) {
  LmRect box = shown_part(quad);
  if (!(box.width > 0 && box.height > 0)) return (Tiles){0};
  float side = (float)screen.side;
  return (Tiles){(int)(box.x / side), (int)(box.y / side), (int)ceilf((box.x + box.width) / side),
                 (int)ceilf((box.y + box.height) / side)};
}

static uint64_t columns_of(Tiles tiles) {
  return (UINT64_C(1) << tiles.right) - (UINT64_C(1) << tiles.left);
}

uint64_t lm_damage_mix(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 32;
}

/* What changes behind an opaque quad does not show, so the tiles that it covers start afresh. */
static void hide_behind(const LmQuad *quad) {
  LmRect box = shown_part(quad);
  float side = (float)screen.side;
  if (!(box.width >= side && box.height >= side)) return;
  int right = (int)((box.x + box.width) / side), bottom = (int)((box.y + box.height) / side);
  for (int y = (int)ceilf(box.y / side); y < bottom; y++) {
    for (int x = (int)ceilf(box.x / side); x < right; x++) screen.hashes[y][x] = 0;
  }
}

void lm_damage_add(const LmQuad *quads, int count) {
  for (int i = 0; i < count; i++) {
    uint64_t words[sizeof(LmQuad) / sizeof(uint64_t)], hash = 1;
    static_assert(sizeof words == sizeof(LmQuad), "every byte of a quad is hashed");
    memcpy(words, &quads[i], sizeof words);
    for (size_t at = 0; at < sizeof words / sizeof *words; at++) {
      hash = lm_damage_mix(hash, words[at]);
    }
    if (quads[i].blend == LM_BLEND_OPAQUE && lm_quad_is_upright(&quads[i])) hide_behind(&quads[i]);
    Tiles tiles = tiles_under(&quads[i]);
    for (int y = tiles.top; y < tiles.bottom; y++) {
      for (int x = tiles.left; x < tiles.right; x++) {
        screen.hashes[y][x] = lm_damage_mix(screen.hashes[y][x], hash);
      }
    }
  }
}

void lm_damage_find(void) {
  for (int y = 0; y < MOST_TILES; y++) {
    screen.marks[y] = 0;
    for (int x = 0; x < MOST_TILES; x++) {
      screen.marks[y] |= (uint64_t)(screen.hashes[y][x] != screen.before[y][x]) << x;
    }
  }
}

typedef enum { NONE, SOME, ALL } Share;

/* How many of them are marked. */
static Share marked(Tiles tiles) {
  uint64_t columns = columns_of(tiles), any = 0, all = columns;
  for (int y = tiles.top; y < tiles.bottom; y++) {
    any |= screen.marks[y] & columns;
    all &= screen.marks[y];
  }
  return !any ? NONE : all == columns ? ALL : SOME;
}

bool lm_damage_spread(const LmQuad *quads, int count) {
  bool has_spread = false;
  for (int i = 0; i < count; i++) {
    if (lm_quad_is_upright(&quads[i])) continue;
    Tiles tiles = tiles_under(&quads[i]);
    if (marked(tiles) != SOME) continue;
    for (int y = tiles.top; y < tiles.bottom; y++) screen.marks[y] |= columns_of(tiles);
    has_spread = true;
  }
  return has_spread;
}

void lm_damage_cut(const LmQuad *quad, void (*draw)(const LmQuad *part)) {
  Tiles tiles = tiles_under(quad);
  Share share = marked(tiles);
  if (share == ALL) draw(quad);
  if (share != SOME) return;
  uint64_t columns = columns_of(tiles);
  float side = (float)screen.side;
  LmQuad part = *quad;
  for (int top = tiles.top, bottom = top; top < tiles.bottom; top = bottom) {
    uint64_t row = screen.marks[top] & columns;
    while (bottom < tiles.bottom && (screen.marks[bottom] & columns) == row) bottom++;
    while (row) {
      int left = __builtin_ctzll(row), length = __builtin_ctzll(~(row >> left));
      LmRect run = {(float)left * side, (float)top * side, (float)length * side,
                    (float)(bottom - top) * side};
      part.clip = lm_rect_intersect(quad->clip, run);
      draw(&part);
      row &= ~UINT64_C(0) << (left + length);
    }
  }
}
