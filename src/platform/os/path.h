#ifndef LM_PLATFORM_OS_PATH_H
#define LM_PLATFORM_OS_PATH_H

/* The room for a path, in bytes. */
enum { LM_MAX_PATH = 4096 };

#endif
