/* What is at the other end of standard input and output. */
#ifndef SUPPORT_TERMINAL_H
#define SUPPORT_TERMINAL_H

#include "support/descriptor.h"

bool is_terminal(int descriptor);
bool output_is_terminal(void);

/* A terminal, unless NO_COLOR is set. */
bool output_takes_colour(void);

/* The width of the terminal at standard output, or 0. Returns whether there is one. */
bool terminal_measure(int *columns);

/* Whether standard input has bytes waiting, and is no terminal. */
bool input_is_waiting(void);

#endif
