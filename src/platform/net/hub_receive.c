/* Turns what a hub receives into events. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/net/hub_private.h"

static void post(LmHub *hub, LmHubEvent *event) {
  event->next = NULL;
  *(hub->first ? &hub->last->next : &hub->first) = event;
  hub->last = event;
}

bool lm_hub_report(LmHub *hub, LmHubEventKind kind, LmHubId id, const char *bytes, size_t size) {
  LmHubEvent *event = malloc(sizeof *event + size);
  if (!event) return false;
  *event = (LmHubEvent){.kind = kind, .id = id, .size = size};
  memcpy(event->bytes, bytes, size);
  hub->buffered += size;
  post(hub, event);
  return true;
}

const LmHubEvent *lm_hub_next(LmHub *hub) {
  free(hub->taken);
  hub->taken = hub->first;
  if (!hub->taken) return NULL;
  hub->first = hub->taken->next;
  hub->buffered -= hub->taken->size;
  return hub->taken;
}

bool lm_hub_report_request(LmHub *hub, Connection *connection, LmHubEventKind kind) {
  struct lws *wsi = connection->wsi;
  bool is_get = lm_lws.lws_hdr_total_length(wsi, WSI_TOKEN_GET_URI) > 0;
  bool is_head = lm_lws.lws_hdr_total_length(wsi, WSI_TOKEN_HEAD_URI) > 0;
  const enum lws_token_indexes tokens[] = {is_get ? WSI_TOKEN_GET_URI : WSI_TOKEN_HEAD_URI,
                                           WSI_TOKEN_HOST, WSI_TOKEN_ORIGIN,
                                           WSI_TOKEN_X_FORWARDED_FOR, WSI_TOKEN_HTTP_IF_NONE_MATCH};
  enum { COUNT = sizeof tokens / sizeof *tokens };
  char fields[(COUNT + 1) * MAX_FIELD];
  char *at = fields + snprintf(fields, MAX_FIELD, "%s", is_get ? "GET" : is_head ? "HEAD" : "") + 1;
  for (int i = 0; i < COUNT; i++) {
    if (lm_lws.lws_hdr_copy(wsi, at, MAX_FIELD, tokens[i]) < 0) return false;
    at += strlen(at) + 1;
  }
  return lm_hub_report(hub, kind, connection->id, fields, (size_t)(at - fields));
}

static void forget_partial(LmHub *hub, Connection *connection) {
  hub->buffered -= connection->capacity;
  connection->partial = NULL;
  connection->capacity = 0;
}

void lm_hub_discard_partial(LmHub *hub, Connection *connection) {
  free(connection->partial);
  forget_partial(hub, connection);
}

static void overflow(LmHub *hub, Connection *connection, const char *reason) {
  connection->is_deaf = true;
  lm_hub_report(hub, LM_HUB_OVERFLOW, connection->id, reason, strlen(reason));
}

/* The buffer grows with what has come, and not with what is promised. */
void lm_hub_receive(LmHub *hub, Connection *connection, const char *bytes, size_t size) {
  size_t held = connection->partial ? connection->partial->size : 0;
  size_t promised = lm_lws.lws_remaining_packet_payload(connection->wsi);
  size_t most = hub->options.max_message;
  if (promised > most || held + size > most - promised) {
    char reason[MAX_REASON];
    snprintf(reason, sizeof reason, "a message is over the limit of %u KB",
             (unsigned)(most / 1024));
    overflow(hub, connection, reason);
    return;
  }
  if (!connection->partial || held + size > connection->capacity) {
    size_t capacity = held + size + held / 2, more = capacity - connection->capacity;
    LmHubEvent *grown = lm_hub_has_room(hub, connection->capacity, more, true)
                            ? realloc(connection->partial, sizeof *grown + capacity)
                            : NULL;
    if (!grown) {
      overflow(hub, connection, "there is no room for so large a message just now");
      return;
    }
    hub->buffered += more;
    connection->partial = grown;
    connection->capacity = capacity;
  }
  LmHubEvent *message = connection->partial;
  message->kind = LM_HUB_MESSAGE;
  message->id = connection->id;
  message->size = held + size;
  if (size > 0) memcpy(message->bytes + held, bytes, size);
  if (promised > 0 || !lm_lws.lws_is_final_fragment(connection->wsi)) return;
  forget_partial(hub, connection);
  hub->buffered += message->size;
  post(hub, message);
}
