/* One WebSocket to a server. It does no more than a browser's can, so that one of those can stand
 * behind it. Nothing here blocks, not even looking up the server's name. */
#ifndef LM_PLATFORM_NET_WEBSOCKET_H
#define LM_PLATFORM_NET_WEBSOCKET_H

#include <stddef.h>

typedef struct LmWebSocket LmWebSocket;

/* A longer message ends the connection, as does twice as much waiting to be sent or received. */
enum { LM_WEBSOCKET_MAX_MESSAGE = 16 << 20 };

typedef enum { LM_WEBSOCKET_NOTHING, LM_WEBSOCKET_MESSAGE, LM_WEBSOCKET_CLOSED } LmWebSocketNews;

/* Starts to connect to a ws:// or wss:// address. Returns NULL and sets `cause` if the address is
 * not one. Any later failure is reported by lm_websocket_receive. */
LmWebSocket *lm_websocket_connect(const char *url, const char **cause);

/* Queues a binary message, even before the connection is open. */
void lm_websocket_send(LmWebSocket *socket, const char *bytes, size_t size);

/* Waits up to `milliseconds` for a message. Once all messages have been taken from a connection
 * that has ended, it gives the reason in their place. `bytes` is good until the next call. */
LmWebSocketNews lm_websocket_receive(LmWebSocket *socket, int milliseconds, const char **bytes,
                                     size_t *size);

/* Sends what can be sent without waiting, closes the connection, and frees it. */
void lm_websocket_close(LmWebSocket *socket);

#endif
