#include "platform/net/input_end.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

static atomic_bool has_come;

static void *watch(void *unused) {
  char bytes[256];
  while (read(STDIN_FILENO, bytes, sizeof bytes) > 0) {
  }
  has_come = true;
  return unused;
}

bool lm_input_end_watch(void) {
  pthread_t thread;
  return pthread_create(&thread, NULL, watch, NULL) == 0 && pthread_detach(thread) == 0;
}

bool lm_input_end_has_come(void) {
  return has_come;
}
