#include "analysis/check.h"

#include "analysis/expectation.h"
#include "batch/layout.h"

struct check {
	const struct columns *columns;
	struct check_tally *tally;
	struct batch events; /* rows of an earlier log, waiting for the fight to make them again */
	size_t events_met;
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

/* `failed` is the outcome if its expectation did not hold, else NULL. */
static void record(const struct worker *worker, struct checked_cell *cell,
                   const struct field *failed, union value actual)
{
	const struct check *check = worker->context;
	struct text text = {0};

	if (failed) {
		field_write(failed, actual, worker->sink.precision, &text);
		cell->actual = text.length > 0 ? text_string(&text) : "none";
	}
	check->tally->record(cell, check->tally->context);
	cell->actual = NULL;
	text_free(&text);
}

/* `hit` is NULL for an event that did not happen. */
static bool check_cell(struct worker *worker, const struct row *row, size_t index,
                       const struct hit *hit)
{
	struct check *check = worker->context;
	const struct column *column = &check->columns->items[index];
	const union value actual = hit ? hit->out[column->field->slot] : NO_VALUE;
	const char *id = hit && !is_event(hit->action) ? input_text(hit, IN_ID) : "";
	struct diag why;
	enum verdict verdict =
		expectation_judge(column->field, actual, row->cells[index].text,
	                          column->assigned ? MARK_ASSUMED_POINT : row->mark, &why);

	if (verdict == UNREADABLE) {
		worker->diagnostics.row = row;
		hit_fail(&worker->evaluator.encounter.hit, column->name, "%s", why.message);
		return false;
	}
	check->tally->checked++;
	if (verdict == FAILS) {
		check->tally->failed++;
		write_failure(worker, row, id, column->field, &row->cells[index], actual);
	}
	if (check->tally->record) {
		struct checked_cell cell = {row, id, column->field->name,
		                            .expected = row->cells[index].text};

		record(worker, &cell, verdict == FAILS ? column->field : NULL, actual);
	}
	return true;
}

static bool check_row(struct worker *worker, const struct row *row, const struct hit *hit)
{
	const struct check *check = worker->context;
	const struct columns *columns = check->columns;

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
	if (worker->evaluator.play->mode->is_log)
		evaluator_watch(&worker->evaluator, check_event, worker);
}

static bool handle_row(struct worker *worker, const struct row *row)
{
	struct check *check = worker->context;

	if (evaluator_drops(&worker->evaluator, row)) {
		batch_add_copy(&check->events, row, check->columns->count);
		return true;
	}
	if (!evaluate_row(&worker->evaluator, row) || !miss_other_events(worker))
		return false;
	return check_row(worker, row, &worker->evaluator.encounter.hit);
}

static bool finish(void *context, struct sink *sink, struct diag *diag)
{
	const struct check *check = context;

	(void)sink;
	if (check->tally->checked > 0)
		return true;
	return FAIL(
		diag,
		"nothing to check: no expect.* cell is filled; `hitcalc run --expect` writes some");
}

static bool expects_what_exists(const struct workload *work)
{
	const struct columns *columns = &work->input->columns;
	struct diag *error = &work->messages->error;

	for (size_t i = 0; i < columns->count; i++) {
		const struct column *column = &columns->items[i];

		if (column->role != COLUMN_EXPECT || play_has_field(work->play, column->field))
			continue;
		diag_set(error, "this outcome needs --%s", stage_names[column->field->stage]);
		return column_locate(column, error);
	}
	return true;
}

bool check_rows(const struct workload *work, struct check_tally *tally)
{
	struct check check = {&work->input->columns, .tally = tally};
	const struct job job = {.header = header,
	                        .header_count = COUNT_OF(header),
	                        .header_only_with_rows = true,
	                        .takes_events = true,
	                        .serial = true,
	                        .context = &check,
	                        .start = start,
	                        .handle_row = handle_row,
	                        .end_rows = miss_other_events,
	                        .finish = finish};
	bool done = expects_what_exists(work) && stream_run(work, &job);

	batch_free(&check.events);
	return done;
}
