/* Stands in for a driver whose textures are the smallest that OpenGL 3.3 allows. */
#include <dlfcn.h>
#include <string.h>

#include "platform/window/glfw.h"

enum { MAX_TEXTURE_SIZE = 0x0D33, SIDE = 1024 };

static GLFWglproc real(const char *name) {
  return ((GLFWglproc(*)(const char *))dlsym(RTLD_NEXT, "glfwGetProcAddress"))(name);
}

#define GL(name, ...) ((void (*)(__VA_ARGS__))real("gl" #name))

static void get_integer(unsigned name, int *value) {
  GL(GetIntegerv, unsigned, int *)(name, value);
  if (name == MAX_TEXTURE_SIZE) *value = SIDE;
}

static void make_texture(unsigned target, int level, int inner, int width, int height, int border,
                         unsigned format, unsigned type, const void *pixels) {
  if (width > SIDE || height > SIDE) return;
  GL(TexImage2D, unsigned, int, int, int, int, int, unsigned, unsigned, const void *)
  (target, level, inner, width, height, border, format, type, pixels);
}

GLFWglproc glfwGetProcAddress(const char *name) {
  if (strcmp(name, "glGetIntegerv") == 0) return (GLFWglproc)get_integer;
  return strcmp(name, "glTexImage2D") == 0 ? (GLFWglproc)make_texture : real(name);
}
