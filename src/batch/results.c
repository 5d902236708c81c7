#include "batch/results.h"

struct results {
	const struct layout_options *options;
	struct layout layout;
	row_review *review;
	atomic_long bad_rows;
};

static bool write_played(struct worker *worker, const struct row *row, const struct hit *hit)
{
	const struct results *results = worker->context;
	const struct row *shown = evaluator_shown_row(&worker->evaluator, row, hit);

	return layout_write(&results->layout, &worker->sink, shown, hit, NULL);
}

static void write_event(const struct hit *hit, void *context)
{
	struct worker *worker = context;

	if (write_played(worker, worker->diagnostics.row, hit))
		worker_flush_if_large(worker);
}

static bool is_written(const struct layout *layout, const struct field *outcome)
{
	for (size_t i = 0; i < layout->count; i++)
		if (layout->items[i].outcome && layout->items[i].outcome->slot == outcome->slot)
			return true;
	return false;
}

static void derive_only_what_is_written(struct encounter *encounter, const struct layout *layout)
{
	const struct field *const *all = encounter->hit.rules->derived_outcomes;
	const struct field **next =
		arena_allocate(&encounter->memory, layout->count + 1, sizeof(const struct field *));

	encounter->hit.derived_outcomes = next;
	for (; *all; all++)
		if (is_written(layout, *all))
			*next++ = *all;
}

static void start(struct worker *worker)
{
	const struct results *results = worker->context;

	/* A review may read any outcome. */
	if (!results->review)
		derive_only_what_is_written(&worker->evaluator.encounter, &results->layout);
	if (worker->evaluator.play->mode->is_log)
		evaluator_watch(&worker->evaluator, write_event, worker);
}

static bool play_and_write(struct worker *worker, const struct row *row)
{
	const struct results *results = worker->context;

	if (!evaluate_row(&worker->evaluator, row))
		return false;
	if (results->review)
		results->review(worker, &results->layout, row);
	if (worker->diagnostics.failed)
		return false;
	return write_played(worker, row, &worker->evaluator.encounter.hit);
}

static bool handle_row(struct worker *worker, const struct row *row)
{
	struct results *results = worker->context;
	const char *error = worker->diagnostics.error.message;

	if (play_and_write(worker, row))
		return true;
	if (!results->options->keep_going)
		return false;
	results->bad_rows++;
	worker_say(worker, error);
	sink_abandon_row(&worker->sink);
	return layout_write(&results->layout, &worker->sink, row, NULL, error);
}

static bool write_rows(const struct workload *work, struct results *results)
{
	const struct job job = {.header = results->layout.header,
	                        .header_count = results->layout.count,
	                        .context = results,
	                        .start = start,
	                        .handle_row = handle_row};

	layout_note_emptied(&results->layout, &work->messages->warnings);
	if (!stream_run(work, &job))
		return false;
	if (results->bad_rows > 0)
		return FAIL(&work->messages->error, "rows in error: %ld; see the error column",
		            (long)results->bad_rows);
	return true;
}

bool results_write(const struct workload *work, const struct layout_options *options,
                   row_review *review)
{
	struct results results = {options, .review = review};

	if (work->play->mode->add_columns)
		work->play->mode->add_columns(work->input, work->rules);
	bool written = layout_plan(&results.layout, &work->input->columns, work->rules, options,
	                           NULL, &work->messages->error);

	if (written)
		written = write_rows(work, &results);
	layout_free(&results.layout);
	return written;
}
