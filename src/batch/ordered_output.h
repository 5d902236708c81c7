/* Puts out what threads made of their batches in the order of the batches, which count from 0. */
#ifndef BATCH_ORDERED_OUTPUT_H
#define BATCH_ORDERED_OUTPUT_H

#include "sheet/output.h"
#include "support/arena.h"
#include "support/messages.h"
#include "support/progress.h"

#include <pthread.h>
#include <stdatomic.h>

/* All that came of one batch. Ready for use when zeroed. */
struct batch_result {
	struct text out;
	struct {
		struct queued_message {
			enum { MESSAGE_ALWAYS, MESSAGE_WARNING, MESSAGE_NOTE } kind;
			uint64_t key; /* the last two are said once for each */
			const char *message;
		} * items;
		size_t count;
		size_t capacity;
	} messages;               /* for standard error */
	const struct diag *error; /* that ends the run after the rest is put out; or NULL */
	struct arena memory;
};

struct ordered_output {
	struct messages *messages;
	struct output output;
	struct text header; /* held back, so that a first row in error prints nothing */
	struct progress progress;
	bool to_terminal;
	atomic_bool failed;
	pthread_mutex_t lock; /* guards the rest */
	pthread_cond_t turn_changed;
	long turn; /* whoever puts out this batch's result owns the output and the messages */
	struct waiting_result {
		struct batch_result result;
		bool full;
	} * waiting; /* so that a thread need not wait for a slower one */
	size_t waiting_count;
};

void result_add_message(struct batch_result *result, struct queued_message queued);
void result_fail(struct batch_result *result, const struct diag *error);
void result_free(struct batch_result *result);

/* False, with the error set, if the output cannot be opened. */
bool ordered_open(struct ordered_output *ordered, const struct output_options *options,
                  struct messages *messages, size_t threads);

/* Until every earlier batch has been put out. */
void ordered_wait_for_turn(struct ordered_output *ordered, long batch_number);

/* Puts out what the result holds so far, in its turn. False if the run has failed. */
bool ordered_send_early(struct ordered_output *ordered, long batch_number,
                        struct batch_result *result);

/* Takes the finished result, and leaves an empty one in its place. */
void ordered_send(struct ordered_output *ordered, long batch_number, struct batch_result *result);

/* Whether the output is complete, which `complete` may deny. */
bool ordered_close(struct ordered_output *ordered, bool complete);

#endif
