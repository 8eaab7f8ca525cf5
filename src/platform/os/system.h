/* Facts about this process: its streams, its clocks, its memory and where its files are. */
#ifndef LM_PLATFORM_OS_SYSTEM_H
#define LM_PLATFORM_OS_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

/* Makes the standard streams and all files pass bytes as they are, and a console read and show them
 * as UTF-8. A write past the limit on a file's size then fails as on a full disk, and does not end
 * the program. To be called before any file is used. */
void lm_system_prepare_files(void);

/* Whether standard input (0), output (1) or error (2) is a terminal. */
bool lm_system_is_terminal(int stream);

int lm_system_cores(void);
int64_t lm_system_process_id(void);
void lm_system_sleep(int64_t nanoseconds);

/* Nanoseconds on a clock that never goes back. Input events are stamped with it. */
int64_t lm_system_now(void);

/* Nanoseconds for which the calling thread has run. */
int64_t lm_system_cpu_time(void);

/* The most memory that has been resident, in bytes. */
int64_t lm_system_peak_memory(void);

/* The path of the running program, or "" if the system will not say. */
const char *lm_system_executable(void);

/* The folder that holds scripts/ and shaders/. It is found from where the program or the Lua module
 * is installed, so a prefix can be moved; failing that, it is the checkout that was built. NULL if
 * that is gone too. */
const char *lm_system_data_folder(void);

#endif
