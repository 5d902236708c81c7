/* check: the `expect.` cells that do not hold. */
#include "analysis/expectation.h"
#include "batch/layout.h"
#include "batch/stream.h"
#include "cli/commands.h"
#include "load/setup.h"
#include "report/junit.h"

#include <unistd.h>

struct check {
	const struct options *options;
	struct input input;
	struct junit junit;
	struct batch events; /* rows of an earlier log, waiting for the fight to make them again */
	size_t events_met;
	long checked;
	long failed;
};

static const char *const header[] = {"row", "id", "outcome", "expected", "actual", "file", "line"};

static void write_failure(struct worker *worker, const struct row *row, const char *id,
                          const struct field *outcome, const struct cell *expected,
                          union value actual)
{
	struct sink *sink = &worker->sink;

	sink_number(sink, (double)row->number);
	sink_string(sink, id);
	sink_string(sink, outcome->name);
	sink_typed_number(sink, expected, row->mark);
	write_outcome(sink, outcome, actual);
	sink_string(sink, row->file ? row->file : "");
	if (row->file)
		sink_number(sink, (double)row->line);
	else
		sink_string(sink, "");
	sink_end_row(sink);
}

/* `hit` is NULL for an event that did not happen. */
static bool check_cell(struct worker *worker, const struct row *row, size_t index,
                       const struct hit *hit)
{
	struct check *check = worker->context;
	const struct column *column = &check->input.columns.items[index];
	const union value actual = hit ? hit->out[column->field->slot] : NO_VALUE;
	const char *id = hit && hit->action < FIRST_EVENT ? input_text(hit, IN_ID) : "";
	struct text text = {0};
	struct diag why;
	enum verdict verdict =
		expectation_judge(column->field, actual, row->cells[index].text,
	                          column->assigned ? MARK_ASSUMED_POINT : row->mark, &why);

	if (verdict == UNREADABLE) {
		worker->diagnostics.row = row;
		hit_fail(&worker->evaluator.encounter.hit, column->name, "%s", why.message);
		return false;
	}
	check->checked++;
	check->failed += verdict == FAILS;
	if (verdict == FAILS) {
		write_failure(worker, row, id, column->field, &row->cells[index], actual);
		field_write(column->field, actual, check->options->precision, &text);
	}
	if (check->options->junit)
		junit_add(&check->junit, row, id, column->field->name, row->cells[index].text,
		          verdict == HOLDS ? NULL
		          : text.length    ? text_string(&text)
		                           : "none");
	text_free(&text);
	return true;
}

static bool check_row(struct worker *worker, const struct row *row, const struct hit *hit)
{
	const struct check *check = worker->context;
	const struct columns *columns = &check->input.columns;

	for (size_t i = 0; i < columns->count; i++)
		if (columns->items[i].role == COLUMN_EXPECT && !cell_is_blank(&row->cells[i]) &&
		    !check_cell(worker, row, i, hit))
			return false;
	return true;
}

static void check_event(const struct hit *event, void *context)
{
	struct worker *worker = context;
	struct check *check = worker->context;

	if (check->events_met < check->events.count)
		check_row(worker, &check->events.items[check->events_met++], event);
}

/* Those that are still waiting did not happen. */
static bool miss_other_events(struct worker *worker)
{
	struct check *check = worker->context;

	while (check->events_met < check->events.count)
		check_event(NULL, worker);
	batch_empty(&check->events);
	check->events_met = 0;
	return !worker->diagnostics.failed;
}

static void start(struct worker *worker)
{
	evaluator_watch(&worker->evaluator, check_event, worker);
}

static bool handle_row(struct worker *worker, const struct row *row)
{
	struct check *check = worker->context;

	if (evaluator_drops(&worker->evaluator, row)) {
		batch_add_copy(&check->events, row, check->input.columns.count);
		return true;
	}
	return evaluate_row(&worker->evaluator, row) && miss_other_events(worker) &&
	       check_row(worker, row, &worker->evaluator.encounter.hit);
}

static bool finish(struct session *session, void *context, struct text *out)
{
	struct check *check = context;

	(void)out;
	if (check->checked == 0)
		return FAIL(&session->error, "nothing to check: no expect.* cell is filled; "
		                             "`hitcalc run --expect` writes some");
	return !check->options->junit ||
	       junit_write(&check->junit, check->options->junit, &session->error);
}

static bool expects_what_exists(const struct check *check, struct diag *diag)
{
	const struct columns *columns = &check->input.columns;

	for (const struct column *column = columns->items; column < columns->items + columns->count;
	     column++) {
		if (column->role != COLUMN_EXPECT || outcome_in_mode(column->field, check->options))
			continue;
		diag_set(diag, "this outcome needs --%s", stage_names[column->field->stage]);
		return column_locate(column, diag);
	}
	return true;
}

enum status check_command(struct session *session)
{
	struct setup setup;
	struct check check = {.options = &session->options};
	bool done = setup_open(&setup, session) &&
	            input_open_operands(&check.input, session, setup.rules) &&
	            expects_what_exists(&check, &session->error) &&
	            stream_run(session, &(struct job){.input = &check.input,
	                                              .rules = setup.rules,
	                                              .header = header,
	                                              .header_count = COUNT_OF(header),
	                                              .header_only_with_rows = true,
	                                              .takes_events = true,
	                                              .serial = true,
	                                              .start = start,
	                                              .context = &check,
	                                              .handle_row = handle_row,
	                                              .end_rows = miss_other_events,
	                                              .finish = finish});

	if (done && !session->options.quiet && (check.failed > 0 || isatty(STDERR_FILENO)))
		say("%ld of %ld expectations hold", check.checked - check.failed, check.checked);
	text_free(&check.junit.cases);
	batch_free(&check.events);
	input_close(&check.input);
	setup_close(&setup);
	return !done ? STATUS_TROUBLE : check.failed > 0 ? STATUS_DIFFERENT : STATUS_OK;
}
