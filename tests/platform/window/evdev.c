/* A preloaded stand-in for Linux's input devices. /dev/input becomes the folder that
 * LUAMINO_TEST_INPUT names, and a FIFO in it is an Xbox 360 pad that reports whatever
 * `struct input_event`s are written to it. Making and removing a FIFO plugs and unplugs the pad.
 * LUAMINO_TEST_MODEL may give it another maker, product and version, as in "045e:028e:0114". */
#undef _FILE_OFFSET_BITS
#undef _FORTIFY_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/syscall.h>
#include <unistd.h>

static const char DEVICES[] = "/dev/input";
static const int KEYS[] = {BTN_A,      BTN_B,     BTN_X,    BTN_Y,      BTN_TL,     BTN_TR,
                           BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR, -1};
static const int AXES[] = {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y, -1};
static const int TYPES[] = {EV_SYN, EV_KEY, EV_ABS, -1};

/* The pad, and where its axes are: after each report, GLFW asks for them all again. */
static _Atomic int device = -1;
static int positions[ABS_CNT];

/* Returns `path` itself unless it is in /dev/input. */
static const char *redirect(const char *path, char moved[PATH_MAX]) {
  if (strncmp(path, DEVICES, strlen(DEVICES)) != 0) return path;
  snprintf(moved, PATH_MAX, "%s%s", getenv("LUAMINO_TEST_INPUT"), path + strlen(DEVICES));
  return moved;
}

DIR *opendir(const char *path) {
  char moved[PATH_MAX];
  DIR *(*real)(const char *) = dlsym(RTLD_NEXT, "opendir");
  return real(redirect(path, moved));
}

int inotify_add_watch(int watcher, const char *path, uint32_t mask) {
  char moved[PATH_MAX];
  return (int)syscall(SYS_inotify_add_watch, watcher, redirect(path, moved), mask);
}

/* Opened for writing too, a FIFO has no end, as a device has none. */
int open(const char *path, int flags, ...) {
  char moved[PATH_MAX];
  va_list rest;
  va_start(rest, flags);
  /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it misses va_start after another file */
  int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
  va_end(rest);
  path = redirect(path, moved);
  if (path != moved) return openat(AT_FDCWD, path, flags, mode);
  memset(positions, 0, sizeof positions);
  device = openat(AT_FDCWD, path, flags | O_RDWR);
  return device;
}

ssize_t read(int file, void *bytes, size_t size) {
  ssize_t (*real)(int, void *, size_t) = dlsym(RTLD_NEXT, "read");
  ssize_t got = real(file, bytes, size);
  const struct input_event *event = bytes;
  if (file == device && got == sizeof *event && event->type == EV_ABS && event->code < ABS_CNT) {
    positions[event->code] = event->value;
  }
  return got;
}

int open64(const char *path, int flags, ...) __attribute__((alias("open")));

static void set_bits(unsigned char *bits, const int *numbers) {
  for (; *numbers >= 0; numbers++) bits[*numbers / 8] |= 1 << *numbers % 8;
}

static struct input_absinfo describe_axis(unsigned axis) {
  bool is_hat = axis >= ABS_HAT0X, is_trigger = axis == ABS_Z || axis == ABS_RZ;
  int most = is_hat ? 1 : is_trigger ? 255 : 32767;
  return (struct input_absinfo){
      .value = positions[axis], .minimum = is_trigger ? 0 : -most, .maximum = most};
}

static struct input_id identify(void) {
  char *model = getenv("LUAMINO_TEST_MODEL");
  if (!model) return (struct input_id){BUS_USB, 0x045e, 0x028e, 0x0114};
  struct input_id id = {.bustype = BUS_USB, .vendor = (uint16_t)strtoul(model, &model, 16)};
  id.product = (uint16_t)strtoul(model + 1, &model, 16);
  id.version = (uint16_t)strtoul(model + 1, NULL, 16);
  return id;
}

static void answer(unsigned number, void *reply, size_t size) {
  memset(reply, 0, size);
  if (number == _IOC_NR(EVIOCGID)) {
    *(struct input_id *)reply = identify();
  } else if (number == _IOC_NR(EVIOCGNAME(0))) {
    snprintf(reply, size, "Stand-in pad");
  } else if (number == _IOC_NR(EVIOCGBIT(0, 0))) {
    set_bits(reply, TYPES);
  } else if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
    set_bits(reply, KEYS);
  } else if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
    set_bits(reply, AXES);
  } else if (number >= _IOC_NR(EVIOCGABS(0))) {
    *(struct input_absinfo *)reply = describe_axis(number - _IOC_NR(EVIOCGABS(0)));
  }
}

int ioctl(int file, unsigned long request, ...) {
  va_list rest;
  va_start(rest, request);
  void *reply = va_arg(rest, void *);
  va_end(rest);
  if (file != device || _IOC_TYPE(request) != 'E') {
    return (int)syscall(SYS_ioctl, file, request, reply);
  }
  answer(_IOC_NR(request), reply, _IOC_SIZE(request));
  return 0;
}
