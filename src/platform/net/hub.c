#include "platform/net/hub.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/net/lws.h"
#include "platform/net/service.h"

enum {
  CHUNK = 16384,    /* the most that is written at a time */
  A_LITTLE = 65536, /* what a connection may buffer however full the hub is */
  MAX_REASON = 123, /* as much as a closing frame holds */
  MAX_FIELD = 1024,
  PATIENCE_SECONDS = 10, /* for a handshake, or for a peer to take its last bytes */
  SHARED = 8,
  OVERHEAD = 64, /* the memory that a queued message takes beside its bytes */
  QUIET_MICROSECONDS = 200000,
  OWN_SOCKETS = 8, /* of the library, beside the connections */
};

/* Queues share a large message, as when a mod goes to everyone in a room. */
typedef struct {
  size_t size, users;
  char bytes[];
} Payload;

typedef struct Outgoing {
  struct Outgoing *next;
  Payload *payload;
  size_t sent;
} Outgoing;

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

static Connection *find(LmHub *hub, LmHubId id) {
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

static void drop(Connection *connection, const char *reason) {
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

static void close_after_queue(Connection *connection, const char *reason) {
  set_reason(connection, reason, strlen(reason));
  connection->fate = CLOSING;
  connection->is_deaf = true;
  await_quiet(connection);
  lm_lws.lws_set_timeout(connection->wsi, PENDING_TIMEOUT_USER_OK, PATIENCE_SECONDS);
  lm_lws.lws_callback_on_writable(connection->wsi);
}

/* What is arriving may fill only half of the hub, so that it cannot keep out what is to be sent. */
static bool has_room(const LmHub *hub, size_t held, size_t more, bool is_arriving) {
  return held + more <= A_LITTLE ||
         hub->buffered + more <= hub->options.max_buffered / (is_arriving ? 2 : 1);
}

/* Events */

static void post(LmHub *hub, LmHubEvent *event) {
  event->next = NULL;
  *(hub->first ? &hub->last->next : &hub->first) = event;
  hub->last = event;
}

static bool report(LmHub *hub, LmHubEventKind kind, LmHubId id, const char *bytes, size_t size) {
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

/* Fails if a field is too long. */
static bool report_request(LmHub *hub, Connection *connection, LmHubEventKind kind) {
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
  return report(hub, kind, connection->id, fields, (size_t)(at - fields));
}

static void forget_partial(LmHub *hub, Connection *connection) {
  hub->buffered -= connection->capacity;
  connection->partial = NULL;
  connection->capacity = 0;
}

static void overflow(LmHub *hub, Connection *connection, const char *reason) {
  connection->is_deaf = true;
  report(hub, LM_HUB_OVERFLOW, connection->id, reason, strlen(reason));
}

/* Gathers a message. Its buffer grows with what has come, and not with what is promised. */
static void receive(LmHub *hub, Connection *connection, const char *bytes, size_t size) {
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
    LmHubEvent *grown = has_room(hub, connection->capacity, more, true)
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

/* Sending */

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

/* Finds or makes a payload of these bytes. NULL if there is no room. */
static Payload *payload_of(LmHub *hub, size_t held, const char *bytes, size_t size) {
  for (int i = 0; size > A_LITTLE && i < SHARED; i++) {
    Payload *known = hub->large[i];
    if (known && known->size == size && memcmp(known->bytes, bytes, size) == 0) return known;
  }
  Payload *made = has_room(hub, held, OVERHEAD + size, false) ? malloc(sizeof *made + size) : NULL;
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
    drop(connection, "too much is waiting to be sent");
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

/* Returns false if the connection is to end. A turn is short, so that the others get theirs. */
static bool take_turn(LmHub *hub, Connection *connection) {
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
  Connection *connection = find(hub, id);
  if (connection && connection->fate == LIVE && connection->stage != HTTP) {
    enqueue(hub, connection, bytes, size);
  }
}

void lm_hub_respond(LmHub *hub, LmHubId id, const char *bytes, size_t size, const char *path) {
  Connection *connection = find(hub, id);
  if (!connection || connection->fate != LIVE || connection->stage != HTTP) return;
  close_after_queue(connection, "answered");
  enqueue(hub, connection, bytes, size);
  if (path) connection->file = fopen(path, "rb");
}

void lm_hub_close(LmHub *hub, LmHubId id, const char *reason) {
  Connection *connection = find(hub, id);
  if (!connection || connection->fate != LIVE) return;
  (connection->stage == WEBSOCKET ? close_after_queue : drop)(connection, reason);
}

void lm_hub_drop(LmHub *hub, LmHubId id, const char *reason) {
  Connection *connection = find(hub, id);
  if (connection && connection->fate != DROPPED) drop(connection, reason);
}

/* The life of a connection */

static void finish(LmHub *hub, Connection *connection, const char *reason) {
  set_reason(connection, reason, strlen(reason));
  while (connection->first) dequeue(hub, connection);
  if (connection->file) fclose(connection->file);
  free(connection->partial);
  forget_partial(hub, connection);
  report(hub, LM_HUB_CLOSE, connection->id, connection->reason, strlen(connection->reason));
  connection->id = 0;
}

static bool admit(LmHub *hub, struct lws *wsi) {
  Connection *connection = add(hub);
  if (!connection) return false;
  connection->wsi = wsi;
  lm_lws.lws_set_opaque_user_data(wsi, as_pointer(connection->id));
  char address[64] = "";
  lm_lws.lws_get_peer_simple(wsi, address, sizeof address);
  return report(hub, LM_HUB_ACCEPT, connection->id, address, strlen(address));
}

/* Puts the library's account of a failure to connect in plain words. */
static const char *explain(const char *detail) {
  static const char *const causes[][2] = {
      {"server's cert", "the server's certificate is not trusted"}, /* as Mbed TLS puts it */
      {"getaddrinfo", "cannot connect: no server has that name"},
      {"SSL", "cannot connect: the TLS handshake failed"},
      {"SYSCALL", "cannot connect: the TLS handshake failed"},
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
  finish(hub, connection, reason);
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
    return report_request(hub, connection, LM_HUB_REQUEST);
  case LWS_CALLBACK_ESTABLISHED:
    connection->stage = WEBSOCKET;
    return connection->fate == LIVE && report_request(hub, connection, LM_HUB_OPEN);
  case LWS_CALLBACK_CLIENT_ESTABLISHED:
    connection->stage = WEBSOCKET;
    lm_lws.lws_callback_on_writable(connection->wsi);
    return report(hub, LM_HUB_OPEN, connection->id, "", 0);
  case LWS_CALLBACK_RECEIVE:
  case LWS_CALLBACK_CLIENT_RECEIVE:
    if (connection->fate == CLOSING) await_quiet(connection);
    if (!connection->is_deaf) receive(hub, connection, in, size);
    return true;
  case LWS_CALLBACK_TIMER:
    connection->is_quiet = true;
    lm_lws.lws_callback_on_writable(connection->wsi);
    return true;
  case LWS_CALLBACK_HTTP_WRITEABLE:
  case LWS_CALLBACK_SERVER_WRITEABLE:
  case LWS_CALLBACK_CLIENT_WRITEABLE: return take_turn(hub, connection);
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
      finish(hub, connection, "the connection was lost");
    }
    return true;
  default: return true;
  }
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size) {
  (void)user;
  if (!wsi) return 0;
  LmHub *hub = lm_lws.lws_context_user(lm_lws.lws_get_context(wsi));
  LmHubId id = (LmHubId)lm_lws.lws_get_opaque_user_data(wsi);
  /* It says this of the connections that we make too, but those have their ids. */
  if (reason == LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED && id == 0) {
    return admit(hub, wsi) ? 0 : -1;
  }
  Connection *connection = find(hub, id);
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
  if (!find(hub, id)) return id;
  connection->wsi = wsi;
  if (!wsi) fail_to_connect(hub, connection, NULL);
  return id;
}

/* The hub */

/* The library waits until its next timer, whatever limit it is given. It runs the timers that are
 * due before it waits, so one that is due must leave another behind. */
static void on_alarm(lws_sorted_usec_list_t *alarm) {
  LmHub *hub = lws_container_of(alarm, LmHub, alarm);
  lm_lws.lws_sul_schedule(hub->context, 0, alarm, on_alarm, 1);
}

bool lm_hub_wait(LmHub *hub, int milliseconds) {
  /* It rounds the wait down to whole milliseconds. */
  lws_usec_t wait = hub->first || milliseconds == 0 ? 1 : (lws_usec_t)milliseconds * 1000 + 500;
  lm_lws.lws_sul_schedule(hub->context, 0, &hub->alarm, on_alarm, wait);
  hub->has_moved = false;
  lm_lws.lws_service(hub->context, 0);
  return hub->has_moved;
}

static bool start(LmHub *hub) {
  static const struct lws_protocols protocols[] = {{.name = "luamino",
                                                    .callback = on_event,
                                                    .rx_buffer_size = 4096,
                                                    .tx_packet_size = 2 * CHUNK},
                                                   {0}};
  static const lws_retry_bo_t pings = {.secs_since_valid_ping = 10, .secs_since_valid_hangup = 30};
  /* Setting TLS up again would spoil the handshakes that other hubs have under way. */
  static atomic_flag is_tls_set_up = ATOMIC_FLAG_INIT;
  const LmHubOptions *options = &hub->options;
  struct lws_context_creation_info info = {
      .user = hub,
      .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS,
      .port = options->host ? options->port : CONTEXT_PORT_NO_LISTEN,
      .protocols = protocols,
      .gid = -1,
      .uid = -1,
      .timeout_secs = PATIENCE_SECONDS,
      .timeout_secs_ah_idle = PATIENCE_SECONDS,
      .retry_and_idle_policy = &pings,
      .http_proxy_address = "", /* or it would send even loopback through $http_proxy */
      /* With a limit, sockets are found by a search. Without, there is a table for all numbers. */
      .fd_limit_per_thread = options->max_connections == 1 ? OWN_SOCKETS : 0,
  };
  if (options->has_tls && !atomic_flag_test_and_set(&is_tls_set_up)) {
    info.options |= LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT;
  }
  hub->context = lm_lws.lws_create_context(&info);
  if (!hub->context) return false;
  if (options->has_tls) info.options |= LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT;
  info.client_ssl_ca_mem = options->has_tls ? lm_service_roots() : NULL;
  if (info.client_ssl_ca_mem) info.client_ssl_ca_mem_len = (unsigned)strlen(info.client_ssl_ca_mem);
  if (options->host) {
    snprintf(hub->host, sizeof hub->host, "%s", options->host);
    info.options |= LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND;
    if (!strchr(hub->host, ':')) info.options |= LWS_SERVER_OPTION_DISABLE_IPV6;
    if (strcmp(hub->host, "0.0.0.0") != 0 && strcmp(hub->host, "::") != 0) info.iface = hub->host;
  }
  hub->vhost = lm_lws.lws_create_vhost(hub->context, &info);
  return hub->vhost;
}

LmHub *lm_hub_open(const LmHubOptions *options, char cause[LM_HUB_MAX_CAUSE]) {
  const char *failure = lm_lws_load();
  LmHub *hub = failure
                   ? NULL
                   : calloc(1, sizeof *hub + (size_t)options->max_connections * sizeof(Connection));
  if (hub) {
    hub->options = *options;
    if (start(hub)) return hub;
    failure = hub->context && options->host
                  ? "the port is taken or not allowed, or the address is not this machine's"
                  : "the network cannot be set up";
    lm_hub_free(hub);
  }
  snprintf(cause, LM_HUB_MAX_CAUSE, "%s", failure ? failure : "out of memory");
  return NULL;
}

int lm_hub_port(const LmHub *hub) {
  return lm_lws.lws_get_vhost_listen_port(hub->vhost);
}

void lm_hub_free(LmHub *hub) {
  if (hub->context) {
    lm_lws.lws_sul_schedule(hub->context, 0, &hub->alarm, NULL, LWS_SET_TIMER_USEC_CANCEL);
    lm_lws.lws_context_destroy(hub->context);
  }
  for (int i = 0; i < hub->options.max_connections; i++) {
    if (hub->connections[i].id != 0) finish(hub, &hub->connections[i], "");
  }
  while (lm_hub_next(hub)) {
  }
  free(hub);
}
