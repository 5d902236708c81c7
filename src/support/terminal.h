/* What is at the other end of standard input and output. */
#ifndef SUPPORT_TERMINAL_H
#define SUPPORT_TERMINAL_H

#include <stdbool.h>

bool output_is_terminal(void);

/* A terminal, unless NO_COLOR is set. */
bool output_takes_colour(void);

/* Whether standard input has bytes waiting, and is no terminal. */
bool input_is_waiting(void);

#endif
