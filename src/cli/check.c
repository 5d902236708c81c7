/* check: the `expect.` cells that do not hold. */
#include "cli/commands.h"
#include "cli/expectation.h"
#include "cli/junit.h"
#include "cli/layout.h"
#include "cli/setup.h"
#include "cli/stream.h"

#include <unistd.h>

struct check {
	const struct options *options;
	struct input input;
	struct junit junit;
	long checked;
	long failed;
};

static const char *const header[] = {"row", "id", "outcome", "expected", "actual", "file", "line"};

static void write_failure(struct worker *worker, const struct row *row, const struct field *outcome,
                          const struct cell *expected)
{
	const struct hit *hit = &worker->player.scene.hit;
	struct writer *writer = &worker->writer;

	write_number(writer, (double)row->number);
	write_string(writer, input_text(hit, IN_ID));
	write_string(writer, outcome->name);
	write_typed_number(writer, expected, row->mark);
	write_outcome(writer, outcome, hit->out[outcome->slot]);
	write_string(writer, row->file ? row->file : "");
	if (row->file)
		write_number(writer, (double)row->line);
	else
		write_string(writer, "");
	write_row_end(writer);
}

static bool check_cell(struct worker *worker, const struct row *row, size_t index)
{
	struct check *check = worker->context;
	const struct column *column = &check->input.columns.items[index];
	const struct hit *hit = &worker->player.scene.hit;
	const union value actual = hit->out[column->field->slot];
	struct text text = {0};
	struct diag why;
	enum verdict verdict =
		expectation_judge(column->field, actual, row->cells[index].text,
	                          column->assigned ? MARK_ASSUMED_POINT : row->mark, &why);

	if (verdict == UNREADABLE) {
		hit_fail(hit, column->name, "%s", why.message);
		return false;
	}
	check->checked++;
	check->failed += verdict == FAILS;
	if (verdict == FAILS) {
		write_failure(worker, row, column->field, &row->cells[index]);
		field_write(column->field, actual, check->options->precision, &text);
	}
	if (check->options->junit)
		junit_add(&check->junit, row, input_text(hit, IN_ID), column->field->name,
		          row->cells[index].text,
		          verdict == HOLDS ? NULL
		          : text.length    ? text_string(&text)
		                           : "none");
	text_free(&text);
	return true;
}

static bool handle_row(struct worker *worker, const struct row *row)
{
	const struct check *check = worker->context;
	const struct columns *columns = &check->input.columns;

	if (!player_play(&worker->player, row))
		return false;
	for (size_t i = 0; i < columns->count; i++)
		if (columns->items[i].role == COLUMN_EXPECT && !cell_is_blank(&row->cells[i]) &&
		    !check_cell(worker, row, i))
			return false;
	return true;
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
		return column_blame(column, diag);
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
	                                              .serial = true,
	                                              .context = &check,
	                                              .handle_row = handle_row,
	                                              .finish = finish});

	if (done && !session->options.quiet && (check.failed > 0 || isatty(STDERR_FILENO)))
		say("%ld of %ld expectations hold", check.checked - check.failed, check.checked);
	text_free(&check.junit.cases);
	input_close(&check.input);
	setup_close(&setup);
	return !done ? STATUS_TROUBLE : check.failed > 0 ? STATUS_DIFFERENT : STATUS_OK;
}
