#include "support/threads.h"

#include "support/memory.h"
#include "support/platform.h"

#include <pthread.h>
#include <stdlib.h>

enum { MOST_DEFAULT_THREADS = 32 };

size_t threads_to_use(long wanted)
{
	if (wanted > 0)
		return (size_t)wanted;
	size_t count = core_count();

	return count < MOST_DEFAULT_THREADS ? count : MOST_DEFAULT_THREADS;
}

void threads_run(size_t count, void *(*work)(void *context), void *context)
{
	pthread_t *threads = allocate(count, sizeof(*threads));
	size_t started = 0;

	/* Where a thread cannot be had, the others do its share. */
	while (started + 1 < count && pthread_create(&threads[started], NULL, work, context) == 0)
		started++;
	work(context);
	for (size_t i = 0; i < started; i++)
		pthread_join(threads[i], NULL);
	free(threads);
}
