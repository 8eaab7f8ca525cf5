/* Notices the end of standard input, by which a parent on any system can ask its child to stop. */
#ifndef LM_PLATFORM_NET_INPUT_END_H
#define LM_PLATFORM_NET_INPUT_END_H

#include <stdbool.h>

/* Starts a thread that reads the input and throws it away. */
bool lm_input_end_watch(void);

bool lm_input_end_has_come(void);

#endif
