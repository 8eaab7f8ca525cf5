#include "platform/window/events.h"

#include <pthread.h>
#include <stdlib.h>

#include "platform/os/system.h"
#include "platform/os/wait.h"

typedef struct Node {
  LmEvent event;
  struct Node *next;
} Node;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t arrived = PTHREAD_COND_INITIALIZER;
static Node *first, *last;

static void append(LmEvent event) {
  Node *node = malloc(sizeof *node);
  if (!node) {
    free(event.text);
    return;
  }
  *node = (Node){.event = event};
  *(first ? &last->next : &first) = node;
  last = node;
}

void lm_events_push(LmEvent event) {
  pthread_mutex_lock(&lock);
  /* Stamped under the lock, so an empty queue means that nothing earlier is still to come. */
  event.at = lm_system_now();
  if (first && event.type == LM_EVENT_POINTER && last->event.type == LM_EVENT_POINTER) {
    last->event = event;
  } else {
    append(event);
  }
  pthread_mutex_unlock(&lock);
  pthread_cond_signal(&arrived);
}

bool lm_events_take(LmEvent *event) {
  pthread_mutex_lock(&lock);
  Node *node = first;
  if (node) first = node->next;
  pthread_mutex_unlock(&lock);
  if (!node) return false;
  *event = node->event;
  free(node);
  return true;
}

bool lm_events_wait(int64_t timeout) {
  int64_t end = lm_system_now() + timeout;
  pthread_mutex_lock(&lock);
  while (!first && lm_wait_until(&arrived, &lock, end)) continue;
  bool any = first != NULL;
  pthread_mutex_unlock(&lock);
  return any;
}
