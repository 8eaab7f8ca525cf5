/* What a server needs of the operating system, beside its sockets. */
#ifndef LM_PLATFORM_NET_SERVICE_H
#define LM_PLATFORM_NET_SERVICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* From now on SIGTERM and Ctrl+C only make lm_service_is_stopping true. */
void lm_service_catch_stop(void);
bool lm_service_is_stopping(void);

/* Fills a buffer with bytes that nobody can predict. */
bool lm_service_random(void *bytes, size_t size);

/* Sets the limit on open files and sockets as near to `wanted` as it may, and returns it. */
int lm_service_allow_files(int wanted);

/* Calls `found` with each IPv4 address by which other machines may know this one. */
void lm_service_addresses(void (*found)(const char *address, void *data), void *data);

/* The root certificates that the system trusts, as PEM. NULL where the TLS library finds them
 * itself. */
const char *lm_service_roots(void);

/* Limits this process for good. It can take no more than `memory` bytes, and is killed after
 * `cpu_seconds`; 0 is no limit. It gives way to other processes, and more so with that limit.
 * It can start no process, and on Linux can write to no file and have few open. */
bool lm_service_confine(int64_t memory, int cpu_seconds);

#endif
