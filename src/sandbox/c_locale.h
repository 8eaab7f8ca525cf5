/* Keeps the locale of a program that embeds us, or that a library sets, away from scripts. */
#ifndef LM_SANDBOX_C_LOCALE_H
#define LM_SANDBOX_C_LOCALE_H

/* Puts the calling thread in the C locale. Returns what to give lm_c_locale_leave. */
void *lm_c_locale_enter(void);
void lm_c_locale_leave(void *previous);

#endif
