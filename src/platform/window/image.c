#include "platform/window/image.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>

static void multiply_alpha(uint8_t *pixel, size_t count) {
  for (; count > 0; count--, pixel += 4) {
    for (int i = 0; i < 3; i++) pixel[i] = (uint8_t)((pixel[i] * pixel[3] + 127) / 255);
  }
}

const char *lm_image_decode(LmImage *image, const void *bytes, size_t size) {
  static char cause[128];
  png_image png = {.version = PNG_IMAGE_VERSION};
  if (!png_image_begin_read_from_memory(&png, bytes, size)) return "it is not a PNG image";
  if (png.width > LM_MAX_IMAGE_SIDE || png.height > LM_MAX_IMAGE_SIDE) {
    snprintf(cause, sizeof cause, "it is %u by %u pixels, and the limit is %d a side", png.width,
             png.height, LM_MAX_IMAGE_SIDE);
    png_image_free(&png);
    return cause;
  }
  png.format = PNG_FORMAT_RGBA;
  uint8_t *pixels = malloc(PNG_IMAGE_SIZE(png));
  if (!png_image_finish_read(&png, NULL, pixels, 0, NULL)) {
    snprintf(cause, sizeof cause, "it is damaged (%s)", png.message);
    free(pixels);
    return cause;
  }
  multiply_alpha(pixels, (size_t)png.width * png.height);
  *image = (LmImage){(int)png.width, (int)png.height, pixels, lm_atlas_new_owner()};
  return NULL;
}

/* Averages the image's pixels that fall in pixel (x, y) of a copy that is no larger. */
static void average(const LmImage *image, int width, int height, int x, int y, uint8_t *out) {
  int left = x * image->width / width, right = (x + 1) * image->width / width;
  int top = y * image->height / height, bottom = (y + 1) * image->height / height;
  int sums[4] = {0}, count = (right - left) * (bottom - top);
  for (int row = top; row < bottom; row++) {
    for (int i = left * 4; i < right * 4; i++) {
      sums[i % 4] += image->pixels[row * image->width * 4 + i];
    }
  }
  for (int i = 0; i < 4; i++) out[i] = (uint8_t)(sums[i] / count);
}

/* The shader enlarges. Past 128 pixels sizes go in steps, so that an image whose size is animated
 * does not flood the atlas. */
static int kept_side(int wanted, int whole) {
  int side = wanted < 1 ? 1 : wanted;
  if (side > 128) side = (side + 15) / 16 * 16;
  return side < whole ? side : whole;
}

const LmSprite *lm_image_sprite(const LmImage *image, int width, int height) {
  width = kept_side(width, image->width);
  height = kept_side(height, image->height);
  LmSpriteKey key = {image->id, (uint64_t)width << 32 | (uint64_t)height};
  const LmSprite *sprite = lm_atlas_find(key);
  if (sprite) return sprite;
  lm_renderer_charge(image->width * image->height);
  uint8_t *pixels = malloc((size_t)width * height * 4);
  if (!pixels) return NULL;
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++)
      average(image, width, height, x, y, &pixels[(y * width + x) * 4]);
  }
  sprite = lm_atlas_add(key, width, height, pixels);
  free(pixels);
  return sprite;
}

void *lm_image_encode(const uint8_t *pixels, int width, int height, size_t *size) {
  png_image png = {
      .version = PNG_IMAGE_VERSION,
      .width = (png_uint_32)width,
      .height = (png_uint_32)height,
      .format = PNG_FORMAT_RGB,
      .flags = PNG_IMAGE_FLAG_FAST,
  };
  *size = PNG_IMAGE_PNG_SIZE_MAX(png);
  void *bytes = malloc(*size);
  if (bytes && png_image_write_to_memory(&png, bytes, size, 0, pixels, -width * 3, NULL)) {
    return bytes;
  }
  free(bytes);
  return NULL;
}
