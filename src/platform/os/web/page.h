/* The web page that runs the program. web/imports.js supplies these functions. */
#ifndef LM_PLATFORM_OS_WEB_PAGE_H
#define LM_PLATFORM_OS_WEB_PAGE_H

#include <stdbool.h>
#include <stddef.h>

/* On the clock that stamps the browser's events. */
double lm_page_milliseconds(void);

/* Calls one of the page's services, with JSON for its argument. Returns JSON, for the caller to
 * free, or NULL if the service has nothing to say. */
char *lm_page_call(const char *service, const char *argument);

/* Whether an open file may have a lock, in view of the other tabs. */
typedef enum { LM_UNLOCK, LM_LOCK_TO_READ, LM_LOCK_TO_WRITE, LM_CLAIM } LmLock;
bool lm_page_lock(int file, LmLock lock);

/* Turns text into UTF-8, without its byte-order mark. Returns the length, or -1 if it is invalid.
 */
ptrdiff_t lm_page_decode(const char *encoding, const char *bytes, size_t size, char *utf8,
                         size_t room);

/* A WebSocket is known by a number, which is 0 if it cannot be opened. */
int lm_page_socket_open(const char *url, size_t max_message);
void lm_page_socket_send(int socket, const char *bytes, size_t size);
void lm_page_socket_close(int socket);

/* Returns a message or why the connection has ended, for the caller to free, or else NULL. */
char *lm_page_socket_receive(int socket, size_t *size, bool *has_ended);

/* Makes the canvas the target of OpenGL's functions. */
void lm_page_use_canvas(void);

#endif
