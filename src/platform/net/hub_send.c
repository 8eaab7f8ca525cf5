/* The queues of what a hub is to send. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/net/hub_private.h"

enum { OVERHEAD = 64 }; /* the memory that a queued message takes beside its bytes */

/* Queues share a large message, as when a mod goes to everyone in a room. */
struct Payload {
  size_t size, users;
  char bytes[];
};

struct Outgoing {
  Outgoing *next;
  Payload *payload;
  size_t sent;
};

static void dequeue(LmHub *hub, Connection *connection) {
  Outgoing *done = connection->first;
  Payload *payload = done->payload;
  connection->first = done->next;
  connection->queued -= OVERHEAD + payload->size;
  free(done);
  if (--payload->users > 0) return;
  for (int i = 0; i < SHARED; i++) {
    if (hub->large[i] == payload) hub->large[i] = NULL;
  }
  hub->buffered -= OVERHEAD + payload->size;
  free(payload);
}

void lm_hub_discard_queue(LmHub *hub, Connection *connection) {
  while (connection->first) dequeue(hub, connection);
  if (connection->file) fclose(connection->file);
  connection->file = NULL;
}

/* Finds or makes a payload of these bytes. NULL if there is no room. */
static Payload *payload_of(LmHub *hub, size_t held, const char *bytes, size_t size) {
  for (int i = 0; size > A_LITTLE && i < SHARED; i++) {
    Payload *known = hub->large[i];
    if (known && known->size == size && memcmp(known->bytes, bytes, size) == 0) return known;
  }
  Payload *made =
      lm_hub_has_room(hub, held, OVERHEAD + size, false) ? malloc(sizeof *made + size) : NULL;
  if (!made) return NULL;
  *made = (Payload){.size = size};
  memcpy(made->bytes, bytes, size);
  hub->buffered += OVERHEAD + size;
  if (size > A_LITTLE) hub->large[hub->large_count++ % SHARED] = made;
  return made;
}

static void enqueue(LmHub *hub, Connection *connection, const char *bytes, size_t size) {
  size_t cost = OVERHEAD + size;
  bool fits = connection->queued + cost <= hub->options.max_queue;
  Outgoing *outgoing = fits ? malloc(sizeof *outgoing) : NULL;
  Payload *payload = outgoing ? payload_of(hub, connection->queued, bytes, size) : NULL;
  if (!payload) {
    free(outgoing);
    lm_hub_drop_connection(connection, "too much is waiting to be sent");
    return;
  }
  *outgoing = (Outgoing){.payload = payload};
  payload->users++;
  if (!connection->first && connection->stage != SHAKING_HANDS) {
    lm_lws.lws_callback_on_writable(connection->wsi);
  }
  *(connection->first ? &connection->last->next : &connection->first) = outgoing;
  connection->last = outgoing;
  connection->queued += cost;
}

/* Writes the next piece of the queue, or else of the file. A long message goes in fragments, so
 * that pings can pass between them. */
static bool write_chunk(LmHub *hub, Connection *connection) {
  unsigned char buffer[LWS_PRE + CHUNK], *chunk = buffer + LWS_PRE;
  Outgoing *outgoing = connection->first;
  int kind = LWS_WRITE_HTTP;
  size_t size;
  if (outgoing) {
    size_t left = outgoing->payload->size - outgoing->sent;
    bool is_last = left <= CHUNK;
    size = is_last ? left : CHUNK;
    memcpy(chunk, outgoing->payload->bytes + outgoing->sent, size);
    if (connection->stage == WEBSOCKET) {
      kind = lws_write_ws_flags(LWS_WRITE_BINARY, outgoing->sent == 0, is_last);
    }
    outgoing->sent += size;
    if (is_last) dequeue(hub, connection);
  } else {
    size = fread(chunk, 1, CHUNK, connection->file);
    if (size < CHUNK) {
      fclose(connection->file);
      connection->file = NULL;
    }
    if (size == 0) return true;
    lm_lws.lws_set_timeout(connection->wsi, PENDING_TIMEOUT_USER_OK, 3 * PATIENCE_SECONDS);
  }
  return lm_lws.lws_write(connection->wsi, chunk, size, (enum lws_write_protocol)kind) >= 0;
}

bool lm_hub_take_turn(LmHub *hub, Connection *connection) {
  enum { CHUNKS_A_TURN = 16 };
  if (connection->fate == DROPPED) return false;
  if (!connection->first && !connection->file) {
    if (!connection->is_quiet) return true;
    if (connection->stage == WEBSOCKET) {
      lm_lws.lws_close_reason(connection->wsi, LWS_CLOSE_STATUS_NORMAL,
                              (unsigned char *)connection->reason, strlen(connection->reason));
    }
    return false;
  }
  bool has_more;
  int chunks = 0;
  do {
    if (!write_chunk(hub, connection)) return false;
    has_more = connection->first || connection->file;
  } while (has_more && ++chunks < CHUNKS_A_TURN && !lm_lws.lws_send_pipe_choked(connection->wsi));
  if (has_more || connection->fate == CLOSING) lm_lws.lws_callback_on_writable(connection->wsi);
  return true;
}

void lm_hub_send(LmHub *hub, LmHubId id, const char *bytes, size_t size) {
  Connection *connection = lm_hub_find(hub, id);
  if (connection && connection->fate == LIVE && connection->stage != HTTP) {
    enqueue(hub, connection, bytes, size);
  }
}

void lm_hub_respond(LmHub *hub, LmHubId id, const char *bytes, size_t size, const char *path) {
  Connection *connection = lm_hub_find(hub, id);
  if (!connection || connection->fate != LIVE || connection->stage != HTTP) return;
  lm_hub_close_after_queue(connection, "answered");
  enqueue(hub, connection, bytes, size);
  if (path) connection->file = fopen(path, "rb");
}
