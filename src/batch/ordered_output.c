#include "batch/ordered_output.h"

#include "support/memory.h"
#include "support/terminal.h"

#include <stdlib.h>

enum { SPARE_PLACES = 3 };

void result_add_message(struct batch_result *result, struct queued_message queued)
{
	queued.message = arena_string(&result->memory, queued.message);
	PUSH(&result->messages, queued);
}

void result_fail(struct batch_result *result, const struct diag *error)
{
	result->error = memcpy(arena_take(&result->memory, sizeof(*error)), error, sizeof(*error));
}

static void result_empty(struct batch_result *result)
{
	result->out.length = 0;
	result->messages.count = 0;
	result->error = NULL;
	arena_reset(&result->memory);
}

void result_free(struct batch_result *result)
{
	text_free(&result->out);
	free(result->messages.items);
	arena_free(&result->memory);
}

bool ordered_open(struct ordered_output *ordered, const struct output_options *options,
                  struct messages *messages, size_t threads)
{
	*ordered = (struct ordered_output){.messages = messages,
	                                   .lock = PTHREAD_MUTEX_INITIALIZER,
	                                   .turn_changed = PTHREAD_COND_INITIALIZER,
	                                   .waiting_count = threads + SPARE_PLACES};
	if (!output_open_for(&ordered->output, options, &messages->error))
		return false;
	ordered->to_terminal = is_terminal(ordered->output.file.descriptor);
	ordered->waiting = allocate(ordered->waiting_count, sizeof(*ordered->waiting));
	progress_open(&ordered->progress, !messages->quiet);
	return true;
}

static void tell(struct ordered_output *ordered, const struct queued_message *queued)
{
	struct messages *messages = ordered->messages;

	if (queued->kind == MESSAGE_ALWAYS) {
		progress_hide(&ordered->progress);
		say("%s", queued->message);
	} else if (warnings_want(&messages->warnings, queued->key)) {
		progress_hide(&ordered->progress);
		warnings_add(&messages->warnings, queued->key, queued->kind == MESSAGE_NOTE,
		             queued->message);
		messages_tell(messages);
	}
}

static bool write_result(struct ordered_output *ordered, struct batch_result *result)
{
	struct diag *error = &ordered->messages->error;

	for (size_t i = 0; i < result->messages.count; i++)
		tell(ordered, &result->messages.items[i]);
	if (ordered->to_terminal)
		progress_hide(&ordered->progress);
	if (result->out.length > 0 && (!output_write(&ordered->output, &ordered->header, error) ||
	                               !output_write(&ordered->output, &result->out, error)))
		return false;
	if (result->error)
		*error = *result->error;
	return !result->error;
}

static void deliver(struct ordered_output *ordered, struct batch_result *result)
{
	if (!ordered->failed && !write_result(ordered, result))
		ordered->failed = true;
	result_empty(result);
}

void ordered_wait_for_turn(struct ordered_output *ordered, long batch_number)
{
	pthread_mutex_lock(&ordered->lock);
	while (ordered->turn < batch_number)
		pthread_cond_wait(&ordered->turn_changed, &ordered->lock);
	pthread_mutex_unlock(&ordered->lock);
}

bool ordered_send_early(struct ordered_output *ordered, long batch_number,
                        struct batch_result *result)
{
	ordered_wait_for_turn(ordered, batch_number);
	deliver(ordered, result);
	return !ordered->failed;
}

static struct waiting_result *waiting_place(const struct ordered_output *ordered, long batch_number)
{
	return &ordered->waiting[(size_t)batch_number % ordered->waiting_count];
}

/* With the lock held. Whoever's turn it is also delivers the results that were left for later. */
static void deliver_in_turn(struct ordered_output *ordered, struct batch_result *result)
{
	while (result) {
		pthread_mutex_unlock(&ordered->lock);
		deliver(ordered, result);
		pthread_mutex_lock(&ordered->lock);
		waiting_place(ordered, ordered->turn)->full = false;
		struct waiting_result *next = waiting_place(ordered, ++ordered->turn);

		result = next->full ? &next->result : NULL;
		pthread_cond_broadcast(&ordered->turn_changed);
	}
}

void ordered_send(struct ordered_output *ordered, long batch_number, struct batch_result *result)
{
	struct waiting_result *place = waiting_place(ordered, batch_number);

	ordered_wait_for_turn(ordered, batch_number + 1 - (long)ordered->waiting_count);
	pthread_mutex_lock(&ordered->lock);
	if (ordered->turn == batch_number) {
		deliver_in_turn(ordered, result);
	} else {
		const struct batch_result empty = place->result;

		*place = (struct waiting_result){*result, true};
		*result = empty;
	}
	pthread_mutex_unlock(&ordered->lock);
}

bool ordered_close(struct ordered_output *ordered, bool complete)
{
	for (size_t i = 0; i < ordered->waiting_count; i++)
		result_free(&ordered->waiting[i].result);
	free(ordered->waiting);
	text_free(&ordered->header);
	return output_close(&ordered->output, complete, &ordered->messages->error);
}
