#include "support/progress.h"

#include "support/terminal.h"

#include <stdio.h>
#include <time.h>

#define FIRST_UPDATE_SECONDS 0.5
#define UPDATE_SECONDS 0.2

static double seconds_now(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void progress_open(struct progress *progress, bool wanted)
{
	*progress = (struct progress){.wanted = wanted && is_terminal(STANDARD_ERROR),
	                              .next_update = seconds_now() + FIRST_UPDATE_SECONDS,
	                              .lock = PTHREAD_MUTEX_INITIALIZER};
}

void progress_add(struct progress *progress, long rows, long trials)
{
	if (!progress->wanted)
		return;
	pthread_mutex_lock(&progress->lock);
	progress->rows += rows;
	progress->trials += trials;
	if (seconds_now() >= progress->next_update) {
		fprintf(stderr, "\rhitcalc: %lld rows done", progress->rows);
		if (progress->trials > progress->rows)
			fprintf(stderr, ", %lld trials", progress->trials);
		progress->showing = true;
		progress->next_update = seconds_now() + UPDATE_SECONDS;
	}
	pthread_mutex_unlock(&progress->lock);
}

void progress_hide(struct progress *progress)
{
	pthread_mutex_lock(&progress->lock);
	if (progress->showing)
		fputs("\r\033[K", stderr);
	progress->showing = false;
	pthread_mutex_unlock(&progress->lock);
}

void progress_close(struct progress *progress)
{
	progress_hide(progress);
	pthread_mutex_destroy(&progress->lock);
}
