#include "batch/stream.h"

#include "batch/column_review.h"
#include "support/memory.h"

#include <sched.h>
#include <stdlib.h>

enum {
	ROWS_AT_ONCE = 2048,
	ROWS_AMONG_THREADS = 4 * ROWS_AT_ONCE, /* so that many threads take little more memory */
	SLOW_ROWS_AT_ONCE = 8,
	/* A lone thread takes no turns, so it fills a parcel from batches that fit in the cache. */
	LONE_ROWS_AT_ONCE = 256,
	LONE_BATCHES = 16,
	SPILL_BYTES = 1 << 20,
	MOST_DEFAULT_THREADS = 32
};

/* How a run's rows are shared out. */
struct pace {
	size_t threads;
	size_t rows;    /* in a batch */
	size_t batches; /* at most, in a parcel */
};

struct stream {
	struct session *session;
	const struct job *job;
	struct relay relay;
	struct writer writer;
	struct pace pace;
	pthread_mutex_t read_lock; /* guards the input and the next two */
	bool input_ended;
	long next_ticket;
};

static void pack_warnings(struct worker *worker)
{
	struct warnings *warnings = &worker->complaints.warnings;

	for (; warnings->taken < warnings->count; warnings->taken++) {
		const struct warning *warning = &warnings->items[warnings->taken];

		parcel_add_notice(&worker->parcel,
		                  (struct notice){warning->is_note ? NOTICE_NOTE : NOTICE_WARNING,
		                                  warning->key, warning->message});
	}
}

void worker_say(struct worker *worker, const char *message)
{
	pack_warnings(worker);
	parcel_add_notice(&worker->parcel, (struct notice){.message = message});
}

void worker_spill(struct worker *worker)
{
	if (worker->parcel.out.length < SPILL_BYTES)
		return;
	pack_warnings(worker);
	if (!relay_send_early(&worker->stream->relay, worker->ticket, &worker->parcel))
		worker->complaints.failed = true;
}

/* A thread must not be left waiting on a pipe when an earlier batch turns out to end the run. */
static bool take_batch(struct worker *worker, enum read_status *status, struct diag *trouble)
{
	struct stream *stream = worker->stream;
	struct input *input = stream->job->input;

	batch_empty(&worker->batch);
	pthread_mutex_lock(&stream->read_lock);
	if (!stream->input_ended && input_would_wait(input))
		relay_wait_for_turn(&stream->relay, stream->next_ticket);
	bool taken = !stream->input_ended && !stream->relay.failed;

	if (taken) {
		worker->ticket = stream->next_ticket++;
		*status = input_read(input, &worker->batch, stream->pace.rows, trouble);
		stream->input_ended = *status != READ_OK;
	}
	pthread_mutex_unlock(&stream->read_lock);
	return taken;
}

static bool handle_rows(struct worker *worker)
{
	struct stream *stream = worker->stream;

	for (size_t i = 0; i < worker->batch.count; i++) {
		const struct row *row = &worker->batch.items[i];

		if (player_drops(&worker->player, row) && !stream->job->takes_events)
			continue;
		if (!stream->job->handle_row(worker, row)) {
			writer_abandon_row(&worker->writer);
			return false;
		}
		worker_spill(worker);
	}
	progress_add(&stream->relay.progress, (long)worker->batch.count, 0);
	return true;
}

/* The batch in hand, and for a lone thread any more that can be had without waiting. */
static bool handle_batches(struct worker *worker, enum read_status *status, struct diag *trouble)
{
	const struct pace *pace = &worker->stream->pace;
	const struct job *job = worker->stream->job;

	for (size_t done = 1; handle_rows(worker); done++) {
		if (*status == READ_END && job->end_rows)
			return job->end_rows(worker);
		if (*status != READ_OK || done == pace->batches || !input_is_at_hand(job->input))
			return true;
		batch_empty(&worker->batch);
		*status = input_read(job->input, &worker->batch, pace->rows, trouble);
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

	pack_warnings(worker);
	if (!handled || status == READ_FAILED)
		parcel_fail(&worker->parcel, handled ? &trouble : &worker->complaints.error);
	relay_send(&worker->stream->relay, worker->ticket, &worker->parcel);
	return handled && status == READ_OK;
}

static void count_trial(void *context)
{
	progress_add(context, 0, 1);
}

static struct worker *open_worker(struct stream *stream)
{
	const struct job *job = stream->job;
	const struct options *options = &stream->session->options;
	struct worker *worker = allocate(1, sizeof(*worker));

	worker->stream = stream;
	worker->context = job->context;
	worker->own = allocate(job->own_size, 1);
	worker->complaints.strict = options->strict;
	worker->writer = stream->writer;
	worker->writer.out = &worker->parcel.out;
	player_open(&worker->player, options, &job->input->columns, job->rules,
	            &worker->complaints);
	worker->player.ttk.after_trial = count_trial;
	worker->player.ttk.after_trial_context = &stream->relay.progress;
	if (job->start)
		job->start(worker);
	return worker;
}

static void close_worker(struct worker *worker)
{
	if (worker->stream->job->stop)
		worker->stream->job->stop(worker);
	player_close(&worker->player);
	warnings_free(&worker->complaints.warnings);
	parcel_free(&worker->parcel);
	batch_free(&worker->batch);
	free(worker->own);
	free(worker);
}

static void *work(void *worker)
{
	while (work_once(worker))
		continue;
	return NULL;
}

static size_t count_threads(const struct options *options, const struct job *job)
{
	cpu_set_t cores;

	if (job->serial || options->mode == MODE_FIGHT)
		return 1;
	if (options->threads > 0)
		return (size_t)options->threads;
	int count = sched_getaffinity(0, sizeof(cores), &cores) == 0 ? CPU_COUNT(&cores) : 1;

	return (size_t)(count < MOST_DEFAULT_THREADS ? count : MOST_DEFAULT_THREADS);
}

static struct pace choose_pace(const struct options *options, const struct job *job)
{
	size_t threads = count_threads(options, job);

	if (options->plan.trials > 0)
		return (struct pace){threads, 1, 1};
	if (job->slow_rows || options->mode == MODE_TTK)
		return (struct pace){threads, SLOW_ROWS_AT_ONCE, 1};
	if (threads == 1)
		return (struct pace){1, LONE_ROWS_AT_ONCE, LONE_BATCHES};
	size_t share = 1 + ROWS_AMONG_THREADS / threads;

	return (struct pace){threads, share < ROWS_AT_ONCE ? share : ROWS_AT_ONCE, 1};
}

/* Other threads start only if there is more than one batch, and quick rows wait to see. */
static void run_workers(struct stream *stream)
{
	struct worker *first = open_worker(stream);
	bool more = stream->session->options.mode == MODE_TTK || work_once(first);
	size_t wanted = more ? stream->pace.threads - 1 : 0;
	struct helper {
		struct worker *worker;
		pthread_t thread;
		bool started;
	} *helpers = allocate(wanted, sizeof(*helpers));

	for (size_t i = 0; i < wanted; i++) {
		helpers[i].worker = open_worker(stream);
		helpers[i].started =
			pthread_create(&helpers[i].thread, NULL, work, helpers[i].worker) == 0;
	}
	if (more)
		work(first);
	for (size_t i = 0; i < wanted; i++) {
		if (helpers[i].started)
			pthread_join(helpers[i].thread, NULL);
		close_worker(helpers[i].worker);
	}
	close_worker(first);
	free(helpers);
}

static bool finish(struct relay *relay, const struct job *job)
{
	struct session *session = relay->session;

	if (job->header_only_with_rows)
		relay->header.length = 0;
	return (!job->finish || job->finish(session, job->context, &relay->header)) &&
	       output_write(&relay->output, &relay->header, &session->error);
}

bool stream_run(struct session *session, const struct job *job)
{
	struct stream stream = {.session = session,
	                        .job = job,
	                        .pace = choose_pace(&session->options, job),
	                        .read_lock = PTHREAD_MUTEX_INITIALIZER};
	struct relay *relay = &stream.relay;

	columns_review(&job->input->columns, job->rules, job->other, &session->warnings);
	if (!session_tell_warnings(session) || !relay_open(relay, session, stream.pace.threads))
		return false;
	relay->output.aligned &= job->header != NULL;
	stream.writer = session_writer(session, &relay->output, &relay->header);
	if (job->header)
		write_header(&stream.writer, job->header, job->header_count);
	run_workers(&stream);
	progress_close(&relay->progress);
	return relay_close(relay, !relay->failed && finish(relay, job));
}
