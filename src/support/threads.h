/* Work on several cores. */
#ifndef SUPPORT_THREADS_H
#define SUPPORT_THREADS_H

#include <stddef.h>

/* `wanted`, or if that is 0, one for each core. */
size_t threads_to_use(long wanted);

/* Runs `work` on that many threads, this one among them, and waits for them all. */
void threads_run(size_t count, void *(*work)(void *context), void *context);

#endif
