/*
 * Rows in, bytes out, on any number of threads. Each thread in turn reads a batch, works on it
 * alone, and hands the result to the ordered output. So bytes and messages come in input order.
 */
#ifndef BATCH_STREAM_H
#define BATCH_STREAM_H

#include "batch/evaluator.h"
#include "batch/input.h"
#include "batch/ordered_output.h"

/* The rows of a run, how they are played, and where the results go. */
struct workload {
	struct input *input;
	const struct rules *rules;
	const struct play_options *play;
	const struct output_options *output;
	long threads; /* 0 for one on each core */
	struct messages *messages;
};

struct stream;

struct worker {
	struct stream *stream;
	void *context; /* the job's, shared by all threads */
	void *own;     /* this thread's, zeroed at first */
	struct evaluator evaluator;
	struct diagnostics diagnostics;
	struct sink sink;
	struct batch_result result;
	struct batch batch;
	long batch_number;
};

/* What is done with each row. */
struct job {
	const struct rules *other; /* a diff's second side, or NULL */
	const char *const *header; /* NULL if the output is not a table */
	size_t header_count;
	bool is_silent; /* it writes nothing, so the output is not even opened */
	bool header_only_with_rows;
	bool takes_events; /* rows that an earlier fight made reach `handle_row` too */
	bool serial;       /* the rows must be handled in order, by one thread */
	bool slow_rows;    /* so that threads take few at a time */
	size_t own_size;   /* of each thread's `own` */
	void *context;
	/* Only `handle_row` is needed. It returns false to stop with `diagnostics`. */
	void (*start)(struct worker *worker);
	bool (*handle_row)(struct worker *worker, const struct row *row);
	bool (*end_rows)(struct worker *worker); /* like it, after a serial job's last row */
	void (*stop)(struct worker *worker);     /* one thread at a time */
	/* After the last row of a run that went well: more output, or false with an error. */
	bool (*finish)(void *context, struct sink *sink, struct diag *diag);
};

/* False on trouble, with the error set in the messages. */
bool stream_run(const struct workload *work, const struct job *job);

/* A message that goes to standard error in its place among the rows, and stops nothing. */
void worker_say(struct worker *worker, const char *message);

/* For a row that makes a great deal of output: writes what there is, if that is much. */
void worker_flush_if_large(struct worker *worker);

#endif
