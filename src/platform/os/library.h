/* Opens a shared library when it is first needed. libwebsockets, libpq and libzip bring OpenSSL
 * and more, which would slow the start of every command if the program were linked to them. */
#ifndef LM_PLATFORM_OS_LIBRARY_H
#define LM_PLATFORM_OS_LIBRARY_H

/* With a list of functions written as X(name), these make the members of a struct of pointers to
 * them, the names for lm_library_load, and the struct's value where the library is linked. */
#define LM_LIBRARY_MEMBER(name) __typeof__(name) *(name);
#define LM_LIBRARY_NAME(name) #name,
#define LM_LIBRARY_LINKED(name) name,

/* Fills in the struct `functions`. `names` ends with NULL. Returns NULL, or why it failed. */
const char *lm_library_load(const char *file, const char *const *names, void *functions);

#endif
