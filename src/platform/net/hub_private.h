/* What the files of the hub share. */
#ifndef LM_PLATFORM_NET_HUB_PRIVATE_H
#define LM_PLATFORM_NET_HUB_PRIVATE_H

#include <stdio.h>

#include "platform/net/hub.h"
#include "platform/net/lws.h"

enum {
  CHUNK = 16384,    /* the most that is written at a time */
  A_LITTLE = 65536, /* what a connection may buffer however full the hub is */
  MAX_REASON = 123, /* as much as a closing frame holds */
  MAX_FIELD = 1024,
  PATIENCE_SECONDS = 10, /* for a handshake, or for a peer to take its last bytes */
  SHARED = 8,
};

typedef struct Payload Payload;
typedef struct Outgoing Outgoing;

typedef struct {
  LmHubId id; /* 0 if the place is free */
  struct lws *wsi;
  enum { SHAKING_HANDS, WEBSOCKET, HTTP } stage;
  enum { LIVE, CLOSING, DROPPED } fate;
  bool is_ours;  /* we made it */
  bool is_deaf;  /* what it sends is thrown away */
  bool is_quiet; /* it is closing, and has sent nothing for a moment */
  Outgoing *first, *last;
  size_t queued;
  FILE *file;
  LmHubEvent *partial; /* the message that is arriving */
  size_t capacity;     /* of its bytes */
  char reason[MAX_REASON + 1];
} Connection;

struct LmHub {
  LmHubOptions options;
  struct lws_context *context;
  struct lws_vhost *vhost;
  lws_sorted_usec_list_t alarm;
  LmHubEvent *first, *last, *taken;
  size_t buffered;
  Payload *large[SHARED]; /* the latest such messages, while they are queued */
  unsigned large_count;
  LmHubId last_id;
  bool has_moved;
  char host[64];
  Connection connections[]; /* each at its id modulo their number */
};

/* What is arriving may fill only half of the hub, so that it cannot keep out what is to be sent. */
static inline bool lm_hub_has_room(const LmHub *hub, size_t held, size_t more, bool is_arriving) {
  return held + more <= A_LITTLE ||
         hub->buffered + more <= hub->options.max_buffered / (is_arriving ? 2 : 1);
}

/* hub_connection.c */

/* NULL if the connection has ended. */
Connection *lm_hub_find(LmHub *hub, LmHubId id);

void lm_hub_drop_connection(Connection *connection, const char *reason);
void lm_hub_close_after_queue(Connection *connection, const char *reason);

/* Reports the end of a connection, and frees its buffers and its place. */
void lm_hub_finish(LmHub *hub, Connection *connection, const char *reason);

/* The library calls this for all that happens to a socket. */
int lm_hub_on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size);

/* hub_receive.c */

/* Queues an event for lm_hub_next. Fails if memory runs out. */
bool lm_hub_report(LmHub *hub, LmHubEventKind kind, LmHubId id, const char *bytes, size_t size);

/* Queues an event with the fields of the request. Fails if a field is too long. */
bool lm_hub_report_request(LmHub *hub, Connection *connection, LmHubEventKind kind);

/* Takes the next piece of a message, and reports the message once it is whole. */
void lm_hub_receive(LmHub *hub, Connection *connection, const char *bytes, size_t size);
void lm_hub_discard_partial(LmHub *hub, Connection *connection);

/* hub_send.c */

/* Writes some of the queue, and returns false if the connection is to end. A turn is short, so that
 * the others get theirs. */
bool lm_hub_take_turn(LmHub *hub, Connection *connection);
void lm_hub_discard_queue(LmHub *hub, Connection *connection);

#endif
