/* run, the eight stages, fight and ttk: each input row, then some outcomes. */
#include "analysis/expectation.h"
#include "batch/fight_log.h"
#include "batch/layout.h"
#include "batch/stream.h"
#include "cli/commands.h"
#include "load/setup.h"

#include <stdlib.h>

struct run {
	const struct options *options;
	struct input input;
	struct layout layout;
	long bad_rows;
};

struct runner {
	struct batch scratch;
	long bad_rows;
};

static bool write_played(struct worker *worker, const struct row *row, const struct hit *hit)
{
	const struct run *run = worker->context;
	struct runner *runner = worker->own;

	if (run->options->mode == MODE_FIGHT)
		row = fight_log_row(&runner->scratch, &worker->evaluator, &run->input.columns, row,
		                    hit);
	return layout_write(&run->layout, &worker->sink, row, hit, NULL);
}

static void write_event(const struct hit *hit, void *context)
{
	struct worker *worker = context;

	if (write_played(worker, worker->diagnostics.row, hit))
		worker_flush_if_large(worker);
}

static void start(struct worker *worker)
{
	const struct run *run = worker->context;

	worker->evaluator.encounter.hit.main_only = run->layout.main_only;
	if (run->options->mode == MODE_FIGHT)
		evaluator_watch(&worker->evaluator, write_event, worker);
}

static bool reproduces(const struct worker *worker, const struct output_column *placed,
                       const struct row *row)
{
	const struct hit *hit = &worker->evaluator.encounter.hit;
	const struct cell *earlier = &row->cells[placed->column];
	union value value = hit->out[placed->outcome->slot];
	char digits[NUMBER_SIZE];
	struct diag unreadable;

	if (expectation_judge(placed->outcome, value, earlier->length ? earlier->text : "none",
	                      row->mark, &unreadable) == HOLDS)
		return true;
	if (!field_is_numeric(placed->outcome) || !has_value(value))
		return false;
	(placed->outcome->unit == UNIT_CHANCE ? number_write_chance : number_write)(
		digits, value.number, worker->sink.precision);
	value.number = strtod(digits, NULL);
	return expectation_judge(placed->outcome, value, earlier->text, row->mark, &unreadable) ==
	       HOLDS;
}

/* A stage works out the whole hit itself, so it can tell when the pipe before it disagrees. */
static bool compare_with_earlier_stages(struct worker *worker, const struct row *row)
{
	const struct run *run = worker->context;

	for (size_t i = 0; i < run->layout.count; i++) {
		const struct output_column *placed = &run->layout.items[i];

		if (placed->outcome && placed->column != NO_COLUMN &&
		    !reproduces(worker, placed, row))
			hit_warn(&worker->evaluator.encounter.hit, NULL,
			         "column \"%s\": the earlier result " QUOTED
			         " cannot be reproduced, so the "
			         "options differ or the row was edited; it is written afresh",
			         placed->outcome->name, row->cells[placed->column].text);
	}
	return !worker->diagnostics.failed;
}

static bool handle_row(struct worker *worker, const struct row *row)
{
	const struct run *run = worker->context;
	struct runner *runner = worker->own;

	if (evaluate_row(&worker->evaluator, row) &&
	    (!run->options->command->is_stage || compare_with_earlier_stages(worker, row)) &&
	    write_played(worker, row, &worker->evaluator.encounter.hit))
		return true;
	if (!run->options->keep_going)
		return false;
	runner->bad_rows++;
	worker_say(worker, worker->diagnostics.error.message);
	sink_abandon_row(&worker->sink);
	return layout_write(&run->layout, &worker->sink, row, NULL,
	                    worker->diagnostics.error.message);
}

static void stop(struct worker *worker)
{
	struct run *run = worker->context;
	struct runner *runner = worker->own;

	run->bad_rows += runner->bad_rows;
	batch_free(&runner->scratch);
}

static bool run_rows(struct session *session, struct run *run, const struct rules *rules)
{
	if (run->options->mode == MODE_FIGHT)
		fight_log_add_columns(&run->input, rules);
	if (!layout_plan(&run->layout, &run->input.columns, rules, run->options, NULL,
	                 &session->error))
		return false;
	if (run->options->expect && run->options->precision < USUAL_PRECISION &&
	    !run->options->quiet)
		say("note: check compares to %d decimals, so it may fail a baseline with fewer",
		    USUAL_PRECISION);
	const struct job job = {.input = &run->input,
	                        .rules = rules,
	                        .header = run->layout.header,
	                        .header_count = run->layout.count,
	                        .own_size = sizeof(struct runner),
	                        .context = run,
	                        .start = start,
	                        .handle_row = handle_row,
	                        .stop = stop};

	return stream_run(session, &job) &&
	       (run->bad_rows == 0 ||
	        FAIL(&session->error, "rows in error: %ld; see the error column", run->bad_rows));
}

enum status run_command(struct session *session)
{
	struct setup setup;
	struct run run = {.options = &session->options};
	bool done = setup_open(&setup, session) &&
	            input_open_operands(&run.input, session, setup.rules) &&
	            run_rows(session, &run, setup.rules);

	layout_free(&run.layout);
	input_close(&run.input);
	setup_close(&setup);
	return done ? STATUS_OK : STATUS_TROUBLE;
}
