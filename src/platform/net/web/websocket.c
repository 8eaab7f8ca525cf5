/* A browser's own WebSocket, which web/program/sockets.js keeps. It cannot wait for a message. */
#include "platform/net/websocket.h"

#include <stdlib.h>

#include "platform/os/web/page.h"

struct LmWebSocket {
  int number;
  char *received;
};

LmWebSocket *lm_websocket_connect(const char *url, const char **cause) {
  LmWebSocket *socket = calloc(1, sizeof *socket);
  if (socket) socket->number = lm_page_socket_open(url, LM_WEBSOCKET_MAX_MESSAGE);
  if (socket && socket->number) return socket;
  *cause = socket
               ? "this page may not connect to that address; a page that came by HTTPS needs wss://"
               : "not enough memory";
  free(socket);
  return NULL;
}

void lm_websocket_send(LmWebSocket *socket, const char *bytes, size_t size) {
  lm_page_socket_send(socket->number, bytes, size);
}

LmWebSocketNews lm_websocket_receive(LmWebSocket *socket, int milliseconds, const char **bytes,
                                     size_t *size) {
  (void)milliseconds;
  bool has_ended = false;
  free(socket->received);
  *bytes = socket->received = lm_page_socket_receive(socket->number, size, &has_ended);
  if (!socket->received) return LM_WEBSOCKET_NOTHING;
  return has_ended ? LM_WEBSOCKET_CLOSED : LM_WEBSOCKET_MESSAGE;
}

void lm_websocket_close(LmWebSocket *socket) {
  lm_page_socket_close(socket->number);
  free(socket->received);
  free(socket);
}
