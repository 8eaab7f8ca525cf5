#include "platform/net/lws.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "config.h"

#ifdef LM_LWS_FILE
LmLws lm_lws;
#else
LmLws lm_lws = {LM_LWS_FUNCTIONS(LM_LIBRARY_LINKED)};
#endif

static char failure[160];
static _Thread_local char logged[160], taken[160];

static void keep_error(int level, const char *line) {
  (void)level;
  snprintf(logged, sizeof logged, "%.*s", (int)strcspn(line, "\n"), line);
}

static void load(void) {
#ifdef LM_LWS_FILE
  static const char *const names[] = {LM_LWS_FUNCTIONS(LM_LIBRARY_NAME) NULL};
  const char *cause = lm_library_load(LM_LWS_FILE, names, &lm_lws);
  if (cause) {
    snprintf(failure, sizeof failure, "online play needs libwebsockets: %s", cause);
    return;
  }
#endif
  lm_lws.lws_set_log_level(LLL_ERR, keep_error);
}

const char *lm_lws_load(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  return failure[0] ? failure : NULL;
}

const char *lm_lws_take_error(void) {
  memcpy(taken, logged, sizeof taken);
  logged[0] = '\0';
  return taken;
}
