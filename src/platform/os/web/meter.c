#include "platform/os/web/meter.h"

#include <stddef.h>

#include "platform/os/system.h"

static void (*volatile on_poll)(int64_t);
static atomic_bool *volatile alarm_flag;
static volatile int64_t alarm_time;

void lm_meter_poll(void) {
  int64_t now = lm_system_now();
  if (alarm_flag && now >= alarm_time) *alarm_flag = true;
  if (on_poll) on_poll(now);
}

void lm_meter_listen(void (*listener)(int64_t)) {
  on_poll = listener;
}

void lm_meter_set_alarm(atomic_bool *flag, int64_t time) {
  alarm_time = time;
  alarm_flag = flag;
}
