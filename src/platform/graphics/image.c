#include "platform/graphics/image.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGE_IMAGE_PIXELS = 2048 * 2048, ROWS_BETWEEN_PAUSES = 64 };
static const char NO_MEMORY[] = "there is not enough memory for it";

static void multiply_alpha(uint8_t *pixel, size_t count) {
  for (; count > 0; count--, pixel += 4) {
    if (pixel[3] == 255) continue;
    for (int i = 0; i < 3; i++) pixel[i] = (uint8_t)((pixel[i] * pixel[3] + 127) / 255);
  }
}

/* Averages the pixels that fall in pixel (x, y) of a copy that is no larger. */
static void average(const LmPixels *from, LmPart part, int width, int height, int x, int y,
                    uint8_t *out) {
  int left = part.x + x * part.width / width, right = part.x + (x + 1) * part.width / width;
  int top = part.y + y * part.height / height, bottom = part.y + (y + 1) * part.height / height;
  uint32_t sums[4] = {0}, count = (uint32_t)((right - left) * (bottom - top));
  for (int row = top; row < bottom; row++) {
    const uint8_t *pixel = from->bytes + ((size_t)row * from->width + left) * 4;
    for (int column = left; column < right; column++, pixel += 4) {
      for (int i = 0; i < 4; i++) sums[i] += pixel[i];
    }
  }
  for (int i = 0; i < 4; i++) out[i] = (uint8_t)(sums[i] / count);
}

/* Its bytes are NULL if memory runs out. */
static LmPixels shrink(const LmPixels *from, LmPart part, int width, int height) {
  LmPixels copy = {width, height, malloc((size_t)width * height * 4)};
  for (int y = 0; copy.bytes && y < height; y++) {
    for (int x = 0; x < width; x++) {
      average(from, part, width, height, x, y, copy.bytes + ((size_t)y * width + x) * 4);
    }
  }
  return copy;
}

/* Reading. libpng's simplified reader will not do: it takes 16-bit samples for linear light, and
 * scrambles them if they are interlaced. */

typedef struct {
  const uint8_t *bytes;
  size_t size;
} Unread;

static char cause[128];

static void on_error(png_structp png, const char *message) {
  snprintf(cause, sizeof cause, "it is damaged (%s)", message);
  png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *message) {
  (void)png, (void)message;
}

static void read_bytes(png_structp png, png_bytep out, size_t size) {
  Unread *unread = png_get_io_ptr(png);
  if (size > unread->size) png_error(png, "it ends too soon");
  memcpy(out, unread->bytes, size);
  *unread = (Unread){unread->bytes + size, unread->size - size};
}

/* A file that states no gamma is in sRGB already. */
static void ask_for_rgba(png_structp png) {
  png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
  png_set_expand(png);
  png_set_scale_16(png);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
}

/* Returns NULL, or the cause of failure. It may have allocated the bytes in either case. */
static const char *read_pixels(png_structp png, png_infop info, LmPixels *pixels, LmPause pause) {
  if (setjmp(png_jmpbuf(png))) return cause;
  /* Chunks that do not bear on the colours are skipped unread. */
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "gAMA\0sRGB", 2);
  png_read_info(png, info);
  png_uint_32 width = png_get_image_width(png, info), height = png_get_image_height(png, info);
  if (width > LM_MAX_IMAGE_SIDE || height > LM_MAX_IMAGE_SIDE) {
    snprintf(cause, sizeof cause, "it is %u by %u pixels, and the limit is %d a side", width,
             height, LM_MAX_IMAGE_SIDE);
    return cause;
  }
  ask_for_rgba(png);
  int passes = png_set_interlace_handling(png);
  png_read_update_info(png, info);
  *pixels = (LmPixels){(int)width, (int)height, calloc((size_t)width * height, 4)};
  if (!pixels->bytes) return NO_MEMORY;
  for (; passes > 0; passes--) {
    for (size_t y = 0; y < height; y++) {
      uint8_t *row = pixels->bytes + y * width * 4;
      png_read_row(png, row, NULL);
      if (passes == 1) multiply_alpha(row, width);
      if ((y + 1) % ROWS_BETWEEN_PAUSES == 0) pause.call(pause.data);
    }
  }
  return NULL;
}

const char *lm_image_decode(LmImage *image, const void *bytes, size_t size, LmPause pause) {
  if (size < 8 || png_sig_cmp(bytes, 0, 8) != 0) return "it is not a PNG image";
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, on_warning);
  png_infop info = png_create_info_struct(png);
  LmPixels whole = {0};
  Unread unread = {bytes, size};
  png_set_read_fn(png, &unread, read_bytes);
  const char *failure = info ? read_pixels(png, info, &whole, pause) : NO_MEMORY;
  png_destroy_read_struct(&png, &info, NULL);
  if (failure) {
    free(whole.bytes);
    return failure;
  }
  *image = (LmImage){.whole = whole, .id = lm_atlas_new_owner()};
  if (whole.width * whole.height > LARGE_IMAGE_PIXELS) {
    LmPart all = {0, 0, whole.width, whole.height};
    image->half = shrink(&whole, all, whole.width / 2, whole.height / 2);
  }
  return NULL;
}

void lm_image_free(LmImage *image) {
  lm_atlas_drop_owner();
  free(image->whole.bytes);
  free(image->half.bytes);
  image->whole.bytes = image->half.bytes = NULL;
}

/* The shader enlarges. Past 128 pixels sizes go in steps, so that an image whose size is animated
 * does not flood the atlas. */
static int kept_side(int wanted, int whole) {
  int side = wanted < 1 ? 1 : wanted;
  if (side > 128) side = (side + 15) / 16 * 16;
  return side < whole ? side : whole;
}

bool lm_image_has_part(const LmImage *image, LmPart part) {
  return image->whole.bytes && part.x >= 0 && part.y >= 0 && part.width > 0 && part.height > 0 &&
         part.width <= image->whole.width - part.x && part.height <= image->whole.height - part.y;
}

static uint64_t pair(int a, int b) {
  return (uint64_t)a << 16 | (uint64_t)b;
}

const LmSprite *lm_image_sprite(const LmImage *image, LmPart part, int width, int height) {
  width = kept_side(width, part.width);
  height = kept_side(height, part.height);
  if (width > lm_atlas_max_width()) width = lm_atlas_max_width();
  if (height > lm_atlas_max_height()) height = lm_atlas_max_height();
  LmSpriteKey key = {pair(part.x, part.y) << 32 | image->id,
                     pair(part.width, part.height) << 32 | pair(width, height)};
  const LmSprite *sprite = lm_atlas_find(key);
  if (sprite) return sprite;
  const LmPixels *from = &image->whole;
  if (image->half.bytes && width <= part.width / 2 && height <= part.height / 2) {
    from = &image->half;
    part = (LmPart){part.x / 2, part.y / 2, part.width / 2, part.height / 2};
  }
  lm_renderer_charge(part.width * part.height);
  LmPixels copy = shrink(from, part, width, height);
  if (copy.bytes) sprite = lm_atlas_add(key, width, height, copy.bytes);
  free(copy.bytes);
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
