/* Stands in for a driver that has two buffers and swaps them: after a swap, the back buffer has the
 * frame before last. */
#include <dlfcn.h>

#include "platform/window/glfw.h"

enum { FRAMEBUFFER = 0x8D40, READ = 0x8CA8, DRAW = 0x8CA9, RENDERBUFFER = 0x8D41 };
enum { COLOR_ATTACHMENT = 0x8CE0, RGBA8 = 0x8058, COLOR_BIT = 0x4000, NEAREST = 0x2600 };
enum { WIDTH = 640, HEIGHT = 480 };

#define GL(name, ...) ((void (*)(__VA_ARGS__))glfwGetProcAddress("gl" #name))

static unsigned new_buffer(void) {
  unsigned pixels, buffer;
  GL(GenRenderbuffers, int, unsigned *)(1, &pixels);
  GL(BindRenderbuffer, unsigned, unsigned)(RENDERBUFFER, pixels);
  GL(RenderbufferStorage, unsigned, unsigned, int, int)(RENDERBUFFER, RGBA8, WIDTH, HEIGHT);
  GL(GenFramebuffers, int, unsigned *)(1, &buffer);
  GL(BindFramebuffer, unsigned, unsigned)(FRAMEBUFFER, buffer);
  GL(FramebufferRenderbuffer, unsigned, unsigned, unsigned, unsigned)
  (FRAMEBUFFER, COLOR_ATTACHMENT, RENDERBUFFER, pixels);
  return buffer;
}

static void copy(unsigned from, unsigned to) {
  GL(BindFramebuffer, unsigned, unsigned)(READ, from);
  GL(BindFramebuffer, unsigned, unsigned)(DRAW, to);
  GL(BlitFramebuffer, int, int, int, int, int, int, int, int, unsigned, unsigned)
  (0, 0, WIDTH, HEIGHT, 0, 0, WIDTH, HEIGHT, COLOR_BIT, NEAREST);
  GL(BindFramebuffer, unsigned, unsigned)(FRAMEBUFFER, 0);
}

void glfwSwapBuffers(GLFWwindow *window) {
  static unsigned buffers[2], swaps;
  if (swaps < 2) buffers[swaps] = new_buffer();
  copy(0, buffers[swaps++ % 2]);
  ((void (*)(GLFWwindow *))dlsym(RTLD_NEXT, "glfwSwapBuffers"))(window);
  if (swaps >= 2) copy(buffers[swaps % 2], 0);
}
