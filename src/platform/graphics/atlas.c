#include "platform/graphics/atlas.h"

#include <stdbool.h>
#include <string.h>

enum { FIRST_SIDE = 512, SLOT_BITS = 13, SLOTS = 1 << SLOT_BITS };

typedef struct {
  LmSpriteKey key;
  LmSprite sprite;
} Slot;

/* Sprites fill shelves from left to right. Slots are a hash table that is at most half full. */
static struct {
  int side, x, y, shelf_height, count;
  unsigned resets;
  bool has_orphans;
  Slot slots[SLOTS];
} atlas;

static void empty(int side) {
  if (atlas.count > 0) memset(atlas.slots, 0, sizeof atlas.slots);
  atlas.x = atlas.y = atlas.shelf_height = atlas.count = 0;
  atlas.side = side;
  atlas.has_orphans = false;
  atlas.resets++;
  lm_renderer_reset_texture(side);
}

void lm_atlas_reset(void) {
  empty(FIRST_SIDE);
}

int lm_atlas_max_width(void) {
  return lm_renderer_max_side();
}

int lm_atlas_max_height(void) {
  return lm_renderer_max_side() / 4 * 3;
}

unsigned lm_atlas_generation(void) {
  return atlas.resets + 1;
}

uint64_t lm_atlas_new_owner(void) {
  static uint64_t owners;
  return ++owners;
}

void lm_atlas_drop_owner(void) {
  atlas.has_orphans = true;
}

static Slot *slot_of(LmSpriteKey key) {
  const uint64_t mix = 0x9e3779b97f4a7c15;
  for (uint64_t at = (key.owner * mix ^ key.item) * mix >> (64 - SLOT_BITS);; at++) {
    Slot *slot = &atlas.slots[at % SLOTS];
    if (!slot->key.owner || (slot->key.owner == key.owner && slot->key.item == key.item)) {
      return slot;
    }
  }
}

LmSprite *lm_atlas_find(LmSpriteKey key) {
  Slot *slot = slot_of(key);
  return slot->key.owner ? &slot->sprite : NULL;
}

static void make_room(int width, int height) {
  if (atlas.side == 0) lm_atlas_reset();
  if (atlas.count == SLOTS / 2) empty(atlas.side);
  if (atlas.x + width > atlas.side) {
    atlas.y += atlas.shelf_height;
    atlas.x = atlas.shelf_height = 0;
  }
  while (width > atlas.side || atlas.y + height > atlas.side) {
    bool may_grow = atlas.side < lm_renderer_max_side() && !atlas.has_orphans;
    empty(may_grow ? atlas.side * 2 : atlas.side);
  }
}

LmSprite *lm_atlas_add(LmSpriteKey key, int width, int height, const uint8_t *pixels) {
  make_room(width, height);
  if (width > 0 && height > 0) lm_renderer_upload(atlas.x, atlas.y, width, height, pixels);
  Slot *slot = slot_of(key);
  *slot = (Slot){key, {.source = {(float)atlas.x, (float)atlas.y, (float)width, (float)height}}};
  atlas.count++;
  atlas.x += width;
  if (height > atlas.shelf_height) atlas.shelf_height = height;
  return &slot->sprite;
}
