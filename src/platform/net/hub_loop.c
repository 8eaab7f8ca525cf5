/* Opens a hub, waits on it, and frees it. */
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/net/hub_private.h"
#include "platform/net/service.h"

enum { OWN_SOCKETS = 8 }; /* of the library, beside the connections */

/* A browser sends the cookies of all sites on the same host or domain, which can pass the library's
 * own limit of 4 KB. */
enum { MAX_HEADERS = 16384 };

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
                                                    .callback = lm_hub_on_event,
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
      .max_http_header_data = MAX_HEADERS,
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
    if (hub->connections[i].id != 0) lm_hub_finish(hub, &hub->connections[i], "");
  }
  while (lm_hub_next(hub)) {
  }
  free(hub);
}
