/* The functions of libwebsockets that we call. */
#ifndef LM_PLATFORM_NET_LWS_H
#define LM_PLATFORM_NET_LWS_H

#include <libwebsockets.h>

#include "platform/os/library.h"

// clang-format off
#define LM_LWS_FUNCTIONS(X) \
  X(lws_callback_on_writable) X(lws_client_connect_via_info) X(lws_close_reason) \
  X(lws_context_destroy) X(lws_context_user) X(lws_create_context) X(lws_create_vhost) \
  X(lws_get_context) X(lws_get_opaque_user_data) X(lws_get_peer_simple) \
  X(lws_get_vhost_listen_port) X(lws_hdr_copy) X(lws_hdr_total_length) X(lws_is_final_fragment) \
  X(lws_remaining_packet_payload) X(lws_send_pipe_choked) X(lws_service) X(lws_set_log_level) \
  X(lws_set_opaque_user_data) X(lws_set_timeout) X(lws_sul_schedule) X(lws_write) \
  X(lws_set_timer_usecs)
// clang-format on

typedef struct {
  LM_LWS_FUNCTIONS(LM_LIBRARY_MEMBER)
} LmLws;

extern LmLws lm_lws;

/* Makes lm_lws usable, from any thread. Returns NULL, or why it failed. */
const char *lm_lws_load(void);

/* The last error that the library has logged on this thread. Reading it clears it. */
const char *lm_lws_take_error(void);

#endif
