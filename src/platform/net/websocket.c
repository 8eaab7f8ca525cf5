/* Each socket is a hub of one. A thread does the slow first steps, which are loading the library,
 * reading the root certificates and looking up the name, and then hands the hub over. */
#include "platform/net/websocket.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/net/hub.h"
#include "platform/os/system.h"

enum { MAX_HOST = 256, MAX_PATH_BYTES = 1024, MILLISECOND = 1000000 };
enum { MAX_BUFFERED = 2 * LM_WEBSOCKET_MAX_MESSAGE };
enum { STARTING, STARTED, ABANDONED };

struct LmWebSocket {
  char host[MAX_HOST], path[MAX_PATH_BYTES];
  int port;
  bool is_secure;
  atomic_int stage;
  /* These three belong to the thread while it is STARTING. */
  LmHub *hub;
  LmHubId id;
  char reason[LM_HUB_MAX_CAUSE];

  bool is_closed, has_overflowed;
  char *early; /* what was sent meanwhile, each message after its size */
  size_t early_size;
};

static bool parse(LmWebSocket *socket, const char *url) {
  socket->is_secure = strncmp(url, "wss://", 6) == 0;
  if (!socket->is_secure && strncmp(url, "ws://", 5) != 0) return false;
  const char *host = url + (socket->is_secure ? 6 : 5);
  bool is_bracketed = *host == '[';
  host += is_bracketed;
  size_t length = strspn(host, is_bracketed ? "0123456789abcdefABCDEF:."
                                            : "0123456789abcdefghijklmnopqrstuvwxyz"
                                              "ABCDEFGHIJKLMNOPQRSTUVWXYZ-_.");
  const char *rest = host + length;
  if (length == 0 || length >= MAX_HOST || (is_bracketed && *rest++ != ']')) return false;
  memcpy(socket->host, host, length);
  socket->port = socket->is_secure ? 443 : 80;
  if (*rest == ':') {
    size_t digits = strspn(++rest, "0123456789");
    if (digits == 0 || digits > 5) return false;
    socket->port = (int)strtol(rest, NULL, 10);
    rest += digits;
  }
  if (socket->port < 1 || socket->port > 65535 || (*rest && *rest != '/')) return false;
  for (const char *at = rest; *at; at++) {
    if (*at <= ' ' || *at > '~') return false;
  }
  return snprintf(socket->path, MAX_PATH_BYTES, "%s", *rest ? rest : "/") < MAX_PATH_BYTES;
}

static void release(LmWebSocket *socket) {
  if (socket->hub) lm_hub_free(socket->hub);
  free(socket->early);
  free(socket);
}

static void *start(void *data) {
  LmWebSocket *socket = data;
  LmHubOptions options = {.has_tls = socket->is_secure,
                          .max_connections = 1,
                          .max_message = LM_WEBSOCKET_MAX_MESSAGE,
                          .max_queue = MAX_BUFFERED,
                          .max_buffered = (size_t)2 * MAX_BUFFERED};
  socket->hub = lm_hub_open(&options, socket->reason);
  if (socket->hub) {
    socket->id =
        lm_hub_connect(socket->hub, socket->host, socket->port, socket->path, socket->is_secure);
  }
  if (atomic_exchange(&socket->stage, STARTED) == ABANDONED) release(socket);
  return NULL;
}

LmWebSocket *lm_websocket_connect(const char *url, const char **cause) {
  LmWebSocket *socket = calloc(1, sizeof *socket);
  pthread_t thread;
  *cause = "out of memory";
  if (socket && !parse(socket, url)) {
    *cause = "the address is not like ws://HOST:PORT/ROOM or wss://HOST/ROOM";
  } else if (socket && pthread_create(&thread, NULL, start, socket) == 0) {
    pthread_detach(thread);
    return socket;
  }
  free(socket);
  return NULL;
}

/* Whether the thread is done. If so, the early messages are passed on. */
static bool has_started(LmWebSocket *socket) {
  if (atomic_load(&socket->stage) != STARTED) return false;
  if (!socket->hub) socket->is_closed = true;
  for (size_t at = 0, size; socket->hub && at < socket->early_size; at += sizeof size + size) {
    memcpy(&size, socket->early + at, sizeof size);
    lm_hub_send(socket->hub, socket->id, socket->early + at + sizeof size, size);
  }
  if (socket->hub && socket->has_overflowed) {
    lm_hub_drop(socket->hub, socket->id, "too much is waiting to be sent");
  }
  free(socket->early);
  socket->early = NULL;
  socket->early_size = 0;
  return true;
}

void lm_websocket_send(LmWebSocket *socket, const char *bytes, size_t size) {
  if (has_started(socket)) {
    if (socket->is_closed) return;
    lm_hub_send(socket->hub, socket->id, bytes, size);
    lm_hub_wait(socket->hub, 0);
    return;
  }
  size_t total = socket->early_size + sizeof size + size;
  char *grown = total <= MAX_BUFFERED ? realloc(socket->early, total) : NULL;
  if (!grown) {
    socket->has_overflowed = true;
    return;
  }
  memcpy(grown + socket->early_size, &size, sizeof size);
  memcpy(grown + total - size, bytes, size);
  socket->early = grown;
  socket->early_size = total;
}

static const LmHubEvent *next_message(LmWebSocket *socket) {
  for (const LmHubEvent *event; !socket->is_closed && (event = lm_hub_next(socket->hub));) {
    if (event->kind == LM_HUB_MESSAGE) return event;
    if (event->kind != LM_HUB_CLOSE && event->kind != LM_HUB_OVERFLOW) continue;
    snprintf(socket->reason, sizeof socket->reason, "%.*s", (int)event->size, event->bytes);
    socket->is_closed = true;
  }
  return NULL;
}

LmWebSocketNews lm_websocket_receive(LmWebSocket *socket, int milliseconds, const char **bytes,
                                     size_t *size) {
  /* The library reads 4 KB at a time, so even a call that may not wait gives it many turns. */
  enum { TURNS = 256 };
  int64_t deadline = lm_system_now() + (int64_t)milliseconds * MILLISECOND;
  while (!has_started(socket)) {
    if (lm_system_now() >= deadline) return LM_WEBSOCKET_NOTHING;
    lm_system_sleep(MILLISECOND);
  }
  const LmHubEvent *message = next_message(socket);
  for (int turns = 0; !message && !socket->is_closed; turns++) {
    int64_t left = (deadline - lm_system_now()) / MILLISECOND;
    bool has_moved = lm_hub_wait(socket->hub, left > 0 ? (int)left : 0);
    message = next_message(socket);
    if (left <= 0 && (!has_moved || turns >= TURNS)) break;
  }
  if (!message && !socket->is_closed) return LM_WEBSOCKET_NOTHING;
  *bytes = message ? message->bytes : socket->reason;
  *size = message ? message->size : strlen(socket->reason);
  return message ? LM_WEBSOCKET_MESSAGE : LM_WEBSOCKET_CLOSED;
}

void lm_websocket_close(LmWebSocket *socket) {
  if (atomic_exchange(&socket->stage, ABANDONED) == STARTING) return;
  if (socket->hub && !socket->is_closed) {
    lm_hub_close(socket->hub, socket->id, "");
    /* A turn each for the queue, the decision to close, and the closing frame. */
    for (int turn = 0; turn < 3; turn++) lm_hub_wait(socket->hub, 0);
  }
  release(socket);
}
