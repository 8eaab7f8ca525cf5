/* Many connections that one thread waits on together, through libwebsockets. A hub may listen for
 * WebSockets and plain HTTP on one port, and may connect to other servers. */
#ifndef LM_PLATFORM_NET_HUB_H
#define LM_PLATFORM_NET_HUB_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct LmHub LmHub;

/* Names a connection. An id whose connection has ended is ignored wherever it is given. */
typedef uintptr_t LmHubId;

enum { LM_HUB_MAX_CAUSE = 160 };

typedef struct {
  const char *host; /* the numeric address to listen on, or NULL for none */
  int port;         /* 0 takes a free one */
  bool has_tls;     /* whether it can connect to wss:// addresses, which takes a while to set up */
  int max_connections;
  size_t max_message;
  size_t max_queue; /* of bytes waiting to be sent on one connection */
  /* Past this many bytes in all the hub's buffers, a connection that wants more than a little is
   * dropped. */
  size_t max_buffered;
} LmHubOptions;

typedef enum {
  LM_HUB_ACCEPT,  /* a peer has connected; the bytes are its address */
  LM_HUB_REQUEST, /* it has asked for a page; the bytes are the fields below */
  LM_HUB_OPEN,    /* a WebSocket is open; the same fields, unless we made the connection */
  LM_HUB_MESSAGE,
  /* A message is too long. The bytes say why. Nothing more is received, and the connection is for
   * its owner to close. */
  LM_HUB_OVERFLOW,
  LM_HUB_CLOSE, /* the last event of every connection; the bytes are the reason */
} LmHubEventKind;

/* The fields of a request, in this order, each ending with a zero byte. */
#define LM_HUB_FIELDS "method", "path", "host", "origin", "forwarded_for", "if_none_match"

typedef struct LmHubEvent {
  struct LmHubEvent *next;
  LmHubEventKind kind;
  LmHubId id;
  size_t size;
  char bytes[];
} LmHubEvent;

/* Returns NULL and fills in `cause` on failure. */
LmHub *lm_hub_open(const LmHubOptions *options, char cause[LM_HUB_MAX_CAUSE]);
void lm_hub_free(LmHub *hub);

/* The port that it listens on. */
int lm_hub_port(const LmHub *hub);

/* Blocks while it looks up a host that is not numeric. Returns 0 if the hub is full. */
LmHubId lm_hub_connect(LmHub *hub, const char *host, int port, const char *path, bool is_secure);

/* Sends and receives what it can, and waits up to `milliseconds` if nothing has happened. Returns
 * whether anything did. */
bool lm_hub_wait(LmHub *hub, int milliseconds);

/* The next event that lm_hub_wait has found, or NULL. It is good until the next call. */
const LmHubEvent *lm_hub_next(LmHub *hub);

/* Queues a binary message. A connection whose queue would pass a limit is dropped. */
void lm_hub_send(LmHub *hub, LmHubId id, const char *bytes, size_t size);

/* Answers a request with these bytes, followed by those of the file at `path` unless that is NULL,
 * and closes the connection. */
void lm_hub_respond(LmHub *hub, LmHubId id, const char *bytes, size_t size, const char *path);

/* Closes a WebSocket once its queue has been sent, and tells the peer the reason. */
void lm_hub_close(LmHub *hub, LmHubId id, const char *reason);

/* Ends a connection of any kind at once. */
void lm_hub_drop(LmHub *hub, LmHubId id, const char *reason);

#endif
