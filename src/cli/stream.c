#include "cli/stream.h"

#include "support/memory.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
	ROWS_AT_ONCE = 2048,
	SLOW_ROWS_AT_ONCE = 8,
	SPILL_BYTES = 1 << 20,
	MOST_DEFAULT_THREADS = 32
};

struct stream {
	struct session *session;
	const struct job *job;
	struct output output;
	struct text header; /* held back, so that a first row in error prints nothing */
	struct writer writer;
	struct progress progress;
	pthread_mutex_t read_lock; /* guards the input and the next two */
	bool input_ended;
	long next_ticket;
	pthread_mutex_t
		write_lock; /* guards `turn`, whose holder owns the output and the session */
	pthread_cond_t turn_changed;
	long turn;
	atomic_bool failed;
};

static void wait_for_turn(struct stream *stream, long ticket)
{
	pthread_mutex_lock(&stream->write_lock);
	while (stream->turn != ticket)
		pthread_cond_wait(&stream->turn_changed, &stream->write_lock);
	pthread_mutex_unlock(&stream->write_lock);
}

static void end_turn(struct stream *stream)
{
	pthread_mutex_lock(&stream->write_lock);
	stream->turn++;
	pthread_cond_broadcast(&stream->turn_changed);
	pthread_mutex_unlock(&stream->write_lock);
}

void worker_say(struct worker *worker, const char *message)
{
	text_append(&worker->messages, message, strlen(message) + 1);
}

static bool write_out(struct worker *worker)
{
	struct stream *stream = worker->stream;
	struct session *session = stream->session;

	warnings_pass_on(&worker->complaints.warnings, &session->warnings);
	if (worker->writer.to_terminal || worker->messages.length > 0 ||
	    session->warnings.taken < session->warnings.count)
		progress_hide(&stream->progress);
	session_tell_warnings(session);
	for (size_t at = 0; at < worker->messages.length;
	     at += strlen(worker->messages.bytes + at) + 1)
		say("%s", worker->messages.bytes + at);
	worker->messages.length = 0;
	return worker->out.length == 0 ||
	       (output_write(&stream->output, &stream->header, &session->error) &&
	        output_write(&stream->output, &worker->out, &session->error));
}

void worker_spill(struct worker *worker)
{
	struct stream *stream = worker->stream;

	if (worker->out.length < SPILL_BYTES)
		return;
	wait_for_turn(stream, worker->ticket);
	if (stream->failed || !write_out(worker))
		stream->failed = worker->complaints.failed = true;
	worker->out.length = 0;
}

/* A thread must not be left waiting on a pipe when an earlier batch turns out to end the run. */
static bool take_batch(struct worker *worker, enum read_status *status, struct diag *trouble)
{
	struct stream *stream = worker->stream;
	const struct job *job = stream->job;
	bool slow = job->slow_rows || stream->session->options.mode == MODE_TTK;
	size_t wanted = stream->session->options.plan.trials > 0 ? 1
	                : slow                                   ? SLOW_ROWS_AT_ONCE
	                                                         : ROWS_AT_ONCE;

	batch_empty(&worker->batch);
	pthread_mutex_lock(&stream->read_lock);
	if (!stream->input_ended && input_would_wait(job->input))
		wait_for_turn(stream, stream->next_ticket);
	bool taken = !stream->input_ended && !stream->failed;

	if (taken) {
		worker->ticket = stream->next_ticket++;
		*status = input_read(job->input, &worker->batch, wanted, trouble);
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
	progress_add(&stream->progress, (long)worker->batch.count, 0);
	return true;
}

/* Returns whether there may be more to do. */
static bool work_once(struct worker *worker)
{
	struct stream *stream = worker->stream;
	enum read_status status;
	struct diag trouble;

	if (!take_batch(worker, &status, &trouble))
		return false;
	bool handled = handle_rows(worker);

	wait_for_turn(stream, worker->ticket);
	if (!stream->failed && !write_out(worker))
		stream->failed = true;
	if (!stream->failed && (!handled || status == READ_FAILED)) {
		stream->session->error = handled ? trouble : worker->complaints.error;
		stream->failed = true;
	}
	end_turn(stream);
	return status == READ_OK && !stream->failed;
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
	worker->writer.out = &worker->out;
	player_open(&worker->player, options, &job->input->columns, job->rules,
	            &worker->complaints);
	worker->player.ttk.after_trial = count_trial;
	worker->player.ttk.after_trial_context = &stream->progress;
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
	text_free(&worker->out);
	text_free(&worker->messages);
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

static size_t thread_count(const struct stream *stream)
{
	const struct options *options = &stream->session->options;
	cpu_set_t cores;

	if (stream->job->serial || options->mode == MODE_FIGHT)
		return 1;
	if (options->threads > 0)
		return (size_t)options->threads;
	int count = sched_getaffinity(0, sizeof(cores), &cores) == 0 ? CPU_COUNT(&cores) : 1;

	return (size_t)(count < MOST_DEFAULT_THREADS ? count : MOST_DEFAULT_THREADS);
}

/* Other threads start only if there is more than one batch, and quick rows wait to see. */
static void run_workers(struct stream *stream)
{
	struct worker *first = open_worker(stream);
	bool more = stream->session->options.mode == MODE_TTK || work_once(first);
	size_t wanted = more ? thread_count(stream) - 1 : 0;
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
	work(first);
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
	struct session *session = stream->session;

	if (job->header_only_with_rows)
		stream->header.length = 0;
	return (!job->finish || job->finish(session, job->context, &stream->header)) &&
	       output_write(&stream->output, &stream->header, &session->error);
}

bool stream_run(struct session *session, const struct job *job)
{
	struct stream stream = {.session = session,
	                        .job = job,
	                        .read_lock = PTHREAD_MUTEX_INITIALIZER,
	                        .write_lock = PTHREAD_MUTEX_INITIALIZER,
	                        .turn_changed = PTHREAD_COND_INITIALIZER};

	columns_review(&job->input->columns, job->rules, job->other, &session->warnings);
	if (!session_tell_warnings(session) || !session_open_output(session, &stream.output))
		return false;
	stream.output.aligned &= job->header != NULL;
	stream.writer = session_writer(session, &stream.output, &stream.header);
	if (job->header)
		write_header(&stream.writer, job->header, job->header_count);
	progress_open(&stream.progress, !session->options.quiet);
	run_workers(&stream);
	progress_close(&stream.progress);
	bool complete = !stream.failed && finish(&stream);

	text_free(&stream.header);
	return output_close(&stream.output, complete, &session->error);
}
