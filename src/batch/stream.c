#include "batch/stream.h"

#include "batch/column_review.h"
#include "batch/passed_over.h"
#include "sheet/memory_table.h"
#include "support/escape.h"
#include "support/memory.h"
#include "support/threads.h"

#include <stdlib.h>

enum {
	ROWS_AT_ONCE = 2048,
	ROWS_AMONG_THREADS = 4 * ROWS_AT_ONCE, /* so that many threads take little more memory */
	SLOW_ROWS_AT_ONCE = 8,
	/* A lone thread takes no turns, so it fills a result from batches that fit in the cache. */
	LONE_ROWS_AT_ONCE = 256,
	LONE_BATCHES = 16,
	LARGE_RESULT_BYTES = 1 << 20
};

/* How a run's rows are shared out. */
struct sharing {
	size_t threads;
	size_t rows;    /* in a batch */
	size_t batches; /* at most, in a result */
};

struct stream {
	const struct workload *work;
	const struct job *job;
	struct ordered_output ordered;
	struct sink sink;
	struct sharing sharing;
	pthread_mutex_t read_lock; /* guards the input and the next two */
	bool input_ended;
	long next_batch_number;
};

static void queue_warnings(struct worker *worker)
{
	struct warnings *warnings = &worker->diagnostics.warnings;

	for (; warnings->taken < warnings->count; warnings->taken++) {
		const struct warning *warning = &warnings->items[warnings->taken];

		result_add_message(
			&worker->result,
			(struct queued_message){warning->is_note ? MESSAGE_NOTE : MESSAGE_WARNING,
		                                warning->key, warning->message});
	}
}

void worker_say(struct worker *worker, const char *message)
{
	queue_warnings(worker);
	result_add_message(&worker->result, (struct queued_message){.message = message});
}

void worker_flush_if_large(struct worker *worker)
{
	if (worker->result.out.length < LARGE_RESULT_BYTES)
		return;
	queue_warnings(worker);
	if (!ordered_send_early(&worker->stream->ordered, worker->batch_number, &worker->result))
		worker->diagnostics.failed = true;
}

/* A thread must not be left waiting on a pipe when an earlier batch turns out to end the run. */
static bool take_batch(struct worker *worker, enum read_status *status, struct diag *trouble)
{
	struct stream *stream = worker->stream;
	struct input *input = stream->work->input;

	batch_empty(&worker->batch);
	pthread_mutex_lock(&stream->read_lock);
	if (!stream->input_ended && input_would_wait(input))
		ordered_wait_for_turn(&stream->ordered, stream->next_batch_number);
	bool taken = !stream->input_ended && !stream->ordered.failed;

	if (taken) {
		worker->batch_number = stream->next_batch_number++;
		*status = input_read(input, &worker->batch, stream->sharing.rows, trouble);
		stream->input_ended = *status != READ_OK;
	}
	pthread_mutex_unlock(&stream->read_lock);
	return taken;
}

static bool check_utf8(struct worker *worker, const struct row *row)
{
	const struct columns *columns = worker->evaluator.columns;

	worker->diagnostics.row = row;
	worker->diagnostics.failed = false;
	for (size_t i = 0; i < columns->count; i++) {
		const char *name = columns->items[i].name;

		if (is_utf8(row->cells[i].text) && (row->number > 1 || is_utf8(name)))
			continue;
		hit_warn(&worker->evaluator.encounter.hit, NULL,
		         "column " QUOTED
		         ": this is not UTF-8, which --format %s must be; name the "
		         "sheet's own, as in --encoding WINDOWS-1252",
		         name, worker->sink.format->name);
	}
	return !worker->diagnostics.failed;
}

static bool handle_rows(struct worker *worker)
{
	struct stream *stream = worker->stream;

	for (size_t i = 0; i < worker->batch.count; i++) {
		const struct row *row = &worker->batch.items[i];

		if (evaluator_drops(&worker->evaluator, row) && !stream->job->takes_events)
			continue;
		if (RARELY(stream->sink.format->claims_utf8) && !check_utf8(worker, row))
			return false;
		if (!stream->job->handle_row(worker, row)) {
			sink_abandon_row(&worker->sink);
			return false;
		}
		worker_flush_if_large(worker);
	}
	progress_add(&stream->ordered.progress, (long)worker->batch.count, 0);
	return true;
}

/* The batch in hand, and for a lone thread any more that can be had without waiting. */
static bool handle_batches(struct worker *worker, enum read_status *status, struct diag *trouble)
{
	const struct sharing *sharing = &worker->stream->sharing;
	const struct job *job = worker->stream->job;
	struct input *input = worker->stream->work->input;

	for (size_t done = 1; handle_rows(worker); done++) {
		if (*status == READ_END && job->end_rows)
			return job->end_rows(worker);
		if (*status != READ_OK || done == sharing->batches || !input_is_at_hand(input))
			return true;
		batch_empty(&worker->batch);
		*status = input_read(input, &worker->batch, sharing->rows, trouble);
	}
	return false;
}

/* Returns whether there may be more to do. */
static bool work_once(struct worker *worker)
{
	enum read_status status;
	struct diag trouble;

	if (!take_batch(worker, &status, &trouble))
		return false;
	bool handled = handle_batches(worker, &status, &trouble);

	queue_warnings(worker);
	if (!handled || status == READ_FAILED)
		result_fail(&worker->result, handled ? &trouble : &worker->diagnostics.error);
	ordered_send(&worker->stream->ordered, worker->batch_number, &worker->result);
	return handled && status == READ_OK;
}

static struct worker *open_worker(struct stream *stream)
{
	const struct job *job = stream->job;
	const struct workload *work = stream->work;
	struct worker *worker = allocate(1, sizeof(*worker));

	worker->stream = stream;
	worker->context = job->context;
	worker->own = allocate(job->own_size, 1);
	worker->diagnostics.strict = work->messages->strict;
	worker->sink = stream->sink;
	worker->sink.out = &worker->result.out;
	evaluator_open(&worker->evaluator, work->play, &work->input->columns, work->rules,
	               &worker->diagnostics);
	worker->evaluator.observer.progress = &stream->ordered.progress;
	if (job->start)
		job->start(worker);
	return worker;
}

static void close_worker(struct worker *worker)
{
	if (worker->stream->job->stop)
		worker->stream->job->stop(worker);
	evaluator_close(&worker->evaluator);
	warnings_free(&worker->diagnostics.warnings);
	result_free(&worker->result);
	batch_free(&worker->batch);
	free(worker->own);
	free(worker);
}

static void *work_until_done(void *worker)
{
	while (work_once(worker))
		continue;
	return NULL;
}

static size_t count_threads(const struct workload *work, const struct job *job)
{

	if (job->serial || work->play->mode->is_log)
		return 1;
	return threads_to_use(work->threads);
}

static struct sharing choose_sharing(const struct workload *work, const struct job *job)
{
	size_t threads = count_threads(work, job);

	if (work->play->plan.trials > 0 || (work->play->plan.exact && work->play->mode->is_summary))
		return (struct sharing){threads, 1, 1};
	if (job->slow_rows || work->play->mode->is_summary || work->play->plan.exact)
		return (struct sharing){threads, SLOW_ROWS_AT_ONCE, 1};
	if (threads == 1)
		return (struct sharing){1, LONE_ROWS_AT_ONCE, LONE_BATCHES};
	size_t share = 1 + ROWS_AMONG_THREADS / threads;

	return (struct sharing){threads, share < ROWS_AT_ONCE ? share : ROWS_AT_ONCE, 1};
}

/* Other threads start only if there is more than one batch, and quick rows wait to see. */
static void run_workers(struct stream *stream)
{
	struct worker *first = open_worker(stream);
	bool more = stream->work->play->mode->is_summary || work_once(first);
	size_t wanted = more ? stream->sharing.threads - 1 : 0;
	struct helper {
		struct worker *worker;
		pthread_t thread;
		bool started;
	} *helpers = allocate(wanted, sizeof(*helpers));

	for (size_t i = 0; i < wanted; i++) {
		helpers[i].worker = open_worker(stream);
		helpers[i].started = pthread_create(&helpers[i].thread, NULL, work_until_done,
		                                    helpers[i].worker) == 0;
	}
	if (more)
		work_until_done(first);
	for (size_t i = 0; i < wanted; i++) {
		if (helpers[i].started)
			pthread_join(helpers[i].thread, NULL);
		close_worker(helpers[i].worker);
	}
	close_worker(first);
	free(helpers);
}

static bool finish(struct stream *stream)
{
	const struct job *job = stream->job;
	struct ordered_output *ordered = &stream->ordered;
	struct diag *error = &stream->work->messages->error;

	if (ordered->failed)
		return false;
	if (job->header_only_with_rows)
		ordered->header.length = 0;
	if (job->finish && !job->finish(job->context, &stream->sink, error))
		return false;
	return output_write(&ordered->output, &ordered->header, error);
}

/* Tells what is amiss with the columns. `other` is as in a job. */
static bool review_columns_of(const struct workload *work, const struct rules *other)
{
	columns_review(&work->input->columns, work->rules, other, &work->messages->warnings);
	note_passed_over(work->input, &work->messages->warnings);
	return messages_tell(work->messages);
}

bool stream_run(const struct workload *work, const struct job *job)
{
	struct stream stream = {.work = work,
	                        .job = job,
	                        .sharing = choose_sharing(work, job),
	                        .read_lock = PTHREAD_MUTEX_INITIALIZER};
	struct ordered_output *ordered = &stream.ordered;
	struct text nothing = {0};
	const struct output_options nowhere = {
		.format = &memory_format, .precision = work->output->precision, .memory = &nothing};
	const struct output_options *output = job->is_silent ? &nowhere : work->output;

	if (!review_columns_of(work, job->other))
		return false;
	if (!ordered_open(ordered, output, work->messages, stream.sharing.threads))
		return false;
	stream.sink = output_sink(&ordered->output, output, &ordered->header);
	if (job->header)
		sink_header(&stream.sink, job->header, job->header_count);
	else
		ordered->output.aligned = false;
	run_workers(&stream);
	progress_close(&ordered->progress);
	return ordered_close(ordered, finish(&stream));
}
