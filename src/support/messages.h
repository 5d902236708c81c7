/* A run's warnings and its error, and the one way to standard error. */
#ifndef SUPPORT_MESSAGES_H
#define SUPPORT_MESSAGES_H

#include "support/diag.h"

struct messages {
	bool strict; /* a warning is an error */
	bool quiet;
	struct warnings warnings;
	struct diag error; /* printed at the end of a run that failed, unless it is empty */
};

/* Prints a line after "hitcalc: ", with control characters spelt out. */
void say(const char *format, ...) PRINTF_LIKE(1);

/* Prints the warnings that are new. Fails if there were any under --strict. */
bool messages_tell(struct messages *messages);

#endif
