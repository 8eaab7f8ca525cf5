/* The queue that carries events from the thread that receives them to the thread that plays. */
#ifndef LM_PLATFORM_WINDOW_EVENTS_H
#define LM_PLATFORM_WINDOW_EVENTS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
  LM_EVENT_KEY,
  LM_EVENT_TEXT,
  LM_EVENT_POINTER,
  LM_EVENT_BUTTON,
  LM_EVENT_SCROLL,
  LM_EVENT_FOCUS,
  LM_EVENT_REFRESH,
  LM_EVENT_DROP,
  LM_EVENT_CLOSE,
  LM_EVENT_PAD,
  LM_EVENT_PAD_LINK,
  LM_EVENT_JOYSTICK,
} LmEventType;

typedef struct {
  LmEventType type;
  int64_t at;       /* on the clock of lm_system_now */
  const char *name; /* of a key, button or control; static */
  char *text;       /* a key's label, a path or a pad's name; whoever takes the event frees it */
  int number;       /* a code point, or a pad from 1 */
  int modifiers;    /* GLFW_MOD_ bits */
  int index;        /* of a joystick's button, axis or hat, from 0 */
  bool on, repeated;
  bool mapped;   /* whether GLFW knows a joystick as a gamepad */
  char guid[33]; /* a joystick's model */
  double x, y;
} LmEvent;

/* Stamps an event and queues it. Of pointer moves in a row, only the last is kept. */
void lm_events_push(LmEvent event);

/* Takes the oldest event, if there is one. */
bool lm_events_take(LmEvent *event);

/* Waits up to `timeout` nanoseconds for an event. Returns whether there is one. */
bool lm_events_wait(int64_t timeout);

#endif
