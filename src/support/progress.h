/* A line on a terminal's standard error that shows long work going on. Any thread may call it. */
#ifndef SUPPORT_PROGRESS_H
#define SUPPORT_PROGRESS_H

#include <pthread.h>
#include <stdbool.h>

struct progress {
	bool wanted;
	bool showing;
	long long rows;
	long long trials;
	double next_update;
	pthread_mutex_t lock;
};

void progress_open(struct progress *progress, bool wanted);
void progress_add(struct progress *progress, long rows, long trials);

/* Before anything else is written to the terminal. */
void progress_hide(struct progress *progress);
void progress_close(struct progress *progress);

#endif
