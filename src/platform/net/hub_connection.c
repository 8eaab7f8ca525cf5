/* The life of a hub's connection, from its handshake to its end. */
#include <stdio.h>
#include <string.h>

#include "platform/net/hub_private.h"

enum { QUIET_MICROSECONDS = 200000 };

Connection *lm_hub_find(LmHub *hub, LmHubId id) {
  Connection *connection = &hub->connections[id % (LmHubId)hub->options.max_connections];
  return id != 0 && connection->id == id ? connection : NULL;
}

static Connection *add(LmHub *hub) {
  for (int tried = 0; tried < hub->options.max_connections; tried++) {
    Connection *place = &hub->connections[++hub->last_id % (LmHubId)hub->options.max_connections];
    if (place->id != 0) continue;
    *place = (Connection){.id = hub->last_id};
    return place;
  }
  return NULL;
}

static void *as_pointer(LmHubId id) {
  return (void *)id; /* NOLINT(performance-no-int-to-ptr): it is only ever turned back */
}

/* The first reason stands. It is cut between two characters. */
static void set_reason(Connection *connection, const char *reason, size_t size) {
  if (connection->reason[0]) return;
  if (size > MAX_REASON) {
    for (size = MAX_REASON; size > 0 && (reason[size] & 0xC0) == 0x80;) size--;
  }
  memcpy(connection->reason, reason, size);
  connection->reason[size] = '\0';
}

void lm_hub_drop_connection(Connection *connection, const char *reason) {
  set_reason(connection, reason, strlen(reason));
  connection->fate = DROPPED;
  connection->is_deaf = true;
  if (connection->wsi) {
    lm_lws.lws_set_timeout(connection->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
  }
}

/* A socket that is closed while bytes arrive is reset, and its peer may then never read why. So the
 * closing frame waits for a quiet moment. */
static void await_quiet(Connection *connection) {
  connection->is_quiet = connection->is_ours || connection->stage == HTTP;
  if (!connection->is_quiet) lm_lws.lws_set_timer_usecs(connection->wsi, QUIET_MICROSECONDS);
}

void lm_hub_close_after_queue(Connection *connection, const char *reason) {
  set_reason(connection, reason, strlen(reason));
  connection->fate = CLOSING;
  connection->is_deaf = true;
  await_quiet(connection);
  lm_lws.lws_set_timeout(connection->wsi, PENDING_TIMEOUT_USER_OK, PATIENCE_SECONDS);
  lm_lws.lws_callback_on_writable(connection->wsi);
}

void lm_hub_close(LmHub *hub, LmHubId id, const char *reason) {
  Connection *connection = lm_hub_find(hub, id);
  if (!connection || connection->fate != LIVE) return;
  (connection->stage == WEBSOCKET ? lm_hub_close_after_queue : lm_hub_drop_connection)(connection,
                                                                                       reason);
}

void lm_hub_drop(LmHub *hub, LmHubId id, const char *reason) {
  Connection *connection = lm_hub_find(hub, id);
  if (connection && connection->fate != DROPPED) lm_hub_drop_connection(connection, reason);
}

void lm_hub_finish(LmHub *hub, Connection *connection, const char *reason) {
  set_reason(connection, reason, strlen(reason));
  lm_hub_discard_queue(hub, connection);
  lm_hub_discard_partial(hub, connection);
  lm_hub_report(hub, LM_HUB_CLOSE, connection->id, connection->reason, strlen(connection->reason));
  connection->id = 0;
}

static bool admit(LmHub *hub, struct lws *wsi) {
  Connection *connection = add(hub);
  if (!connection) return false;
  connection->wsi = wsi;
  lm_lws.lws_set_opaque_user_data(wsi, as_pointer(connection->id));
  char address[64] = "";
  lm_lws.lws_get_peer_simple(wsi, address, sizeof address);
  return lm_hub_report(hub, LM_HUB_ACCEPT, connection->id, address, strlen(address));
}

/* Puts the library's account of a failure to connect in plain words. */
static const char *explain(const char *detail) {
  static const char no_handshake[] = "cannot connect: the TLS handshake failed";
  static const char *const causes[][2] = {
      {"server's cert", "the server's certificate is not trusted"}, /* as Mbed TLS puts it */
      {"getaddrinfo", "cannot connect: no server has that name"},
      {"SSL", no_handshake},
      {"SYSCALL", no_handshake},
      {"mbedtls", no_handshake},
      {"no peer cert", no_handshake},
      {"HS:", "cannot connect: the server does not take a WebSocket there"},
  };
  for (size_t i = 0; i < sizeof causes / sizeof *causes; i++) {
    if (strstr(detail, causes[i][0])) return causes[i][1];
  }
  return "cannot connect: nothing answers at that address";
}

static void fail_to_connect(LmHub *hub, Connection *connection, const char *detail) {
  const char *logged = lm_lws_take_error();
  char reason[2 * MAX_REASON];
  if (strncmp(logged, "SSL error: ", 11) == 0) {
    snprintf(reason, sizeof reason, "the server's certificate is not trusted: %.*s",
             (int)strcspn(logged + 11, "(") - 1, logged + 11);
  } else {
    snprintf(reason, sizeof reason, "%s", explain(detail ? detail : ""));
  }
  lm_hub_finish(hub, connection, reason);
}

/* Returns false to end the connection. */
static bool handle(LmHub *hub, Connection *connection, enum lws_callback_reasons reason,
                   const char *in, size_t size) {
  switch (reason) {
  case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE: /* HTTP/2 would put many requests on one connection */
    return (in[0] | 0x20) == 'w';
  case LWS_CALLBACK_HTTP:
    if (connection->stage != SHAKING_HANDS) return false;
    connection->stage = HTTP;
    return lm_hub_report_request(hub, connection, LM_HUB_REQUEST);
  case LWS_CALLBACK_ESTABLISHED:
    connection->stage = WEBSOCKET;
    return connection->fate == LIVE && lm_hub_report_request(hub, connection, LM_HUB_OPEN);
  case LWS_CALLBACK_CLIENT_ESTABLISHED:
    connection->stage = WEBSOCKET;
    lm_lws.lws_callback_on_writable(connection->wsi);
    return lm_hub_report(hub, LM_HUB_OPEN, connection->id, "", 0);
  case LWS_CALLBACK_RECEIVE:
  case LWS_CALLBACK_CLIENT_RECEIVE:
    if (connection->fate == CLOSING) await_quiet(connection);
    if (!connection->is_deaf) lm_hub_receive(hub, connection, in, size);
    return true;
  case LWS_CALLBACK_TIMER:
    connection->is_quiet = true;
    lm_lws.lws_callback_on_writable(connection->wsi);
    return true;
  case LWS_CALLBACK_HTTP_WRITEABLE:
  case LWS_CALLBACK_SERVER_WRITEABLE:
  case LWS_CALLBACK_CLIENT_WRITEABLE: return lm_hub_take_turn(hub, connection);
  case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
    if (size > 2) set_reason(connection, in + 2, size - 2);
    set_reason(connection, "closed", strlen("closed"));
    return true;
  case LWS_CALLBACK_CLIENT_CONNECTION_ERROR: fail_to_connect(hub, connection, in); return true;
  case LWS_CALLBACK_CLOSED:
  case LWS_CALLBACK_CLIENT_CLOSED:
  case LWS_CALLBACK_WSI_DESTROY:
    /* On Windows this is all that is heard of a closed port. */
    if (connection->stage == SHAKING_HANDS && !hub->options.host) {
      fail_to_connect(hub, connection, NULL);
    } else {
      lm_hub_finish(hub, connection, "the connection was lost");
    }
    return true;
  default: return true;
  }
}

int lm_hub_on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size) {
  (void)user;
  if (!wsi) return 0;
  LmHub *hub = lm_lws.lws_context_user(lm_lws.lws_get_context(wsi));
  LmHubId id = (LmHubId)lm_lws.lws_get_opaque_user_data(wsi);
  /* It says this of the connections that we make too, but those have their ids. */
  if (reason == LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED && id == 0) {
    return admit(hub, wsi) ? 0 : -1;
  }
  Connection *connection = lm_hub_find(hub, id);
  if (!connection) return 0;
  hub->has_moved = true;
  return handle(hub, connection, reason, in, size) ? 0 : -1;
}

LmHubId lm_hub_connect(LmHub *hub, const char *host, int port, const char *path, bool is_secure) {
  Connection *connection = add(hub);
  if (!connection) return 0;
  LmHubId id = connection->id;
  connection->is_ours = true;
  char authority[MAX_FIELD];
  int length =
      snprintf(authority, sizeof authority - 8, strchr(host, ':') ? "[%.255s]" : "%.255s", host);
  if (port != (is_secure ? 443 : 80)) snprintf(authority + length, 8, ":%hu", (unsigned short)port);
  lm_lws_take_error();
  struct lws *wsi = lm_lws.lws_client_connect_via_info(&(struct lws_client_connect_info){
      .context = hub->context,
      .vhost = hub->vhost,
      .address = host,
      .port = port,
      .host = authority,
      .path = path,
      .alpn = "http/1.1",
      .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT | (is_secure ? LCCSCF_USE_SSL : 0),
      .opaque_user_data = as_pointer(id),
  });
  if (!lm_hub_find(hub, id)) return id;
  connection->wsi = wsi;
  if (!wsi) fail_to_connect(hub, connection, NULL);
  return id;
}
