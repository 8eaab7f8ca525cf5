/* PNG images: reading, writing, and putting in the atlas. */
#ifndef LM_PLATFORM_GRAPHICS_IMAGE_H
#define LM_PLATFORM_GRAPHICS_IMAGE_H

#include <stddef.h>
#include <stdint.h>

#include "platform/graphics/atlas.h"

enum { LM_MAX_IMAGE_SIDE = 4096 };

typedef struct {
  int width, height;
  uint8_t *bytes; /* RGBA with alpha multiplied in */
} LmPixels;

typedef struct {
  LmPixels whole;
  LmPixels half; /* of a large image only, so that it is quick to draw small */
  uint64_t id;
} LmImage;

/* Is called now and then during long work, and must return. */
typedef struct {
  void (*call)(void *data);
  void *data;
} LmPause;

/* Returns NULL, or the cause of failure. An image that is too large is refused by its header. */
const char *lm_image_decode(LmImage *image, const void *bytes, size_t size, LmPause pause);
void lm_image_free(LmImage *image);

/* A part of an image, in pixels from its top left. */
typedef struct {
  int x, y, width, height;
} LmPart;

bool lm_image_has_part(const LmImage *image, LmPart part);

/* A part that the image has, resampled to about that size. NULL if memory runs out. */
const LmSprite *lm_image_sprite(const LmImage *image, LmPart part, int width, int height);

/* Encodes RGB pixels, bottom row first. The caller frees the result, which is NULL on failure. */
void *lm_image_encode(const uint8_t *pixels, int width, int height, size_t *size);

#endif
