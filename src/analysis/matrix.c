#include "analysis/matrix.h"

#include "analysis/matrix_axes.h"
#include "analysis/matrix_sums.h"
#include "support/memory.h"

#include <stdlib.h>

const char *const reduction_names[REDUCTIONS] = {"mean", "min", "max"};

struct computation {
	const struct matrix_options *options;
	struct output_column axes[MATRIX_AXES];
	struct matrix_sums sums;
};

/* One thread's. */
struct share {
	struct matrix_sums sums;
	struct text place;
	struct text text;
	struct {
		struct cell_odds *items;
		size_t count;
		size_t capacity;
	} odds; /* of the row in hand */
};

static void write_label(const struct worker *worker, const struct output_column *axis,
                        const struct row *row, const struct hit *hit, struct text *out)
{
	char digits[NUMBER_SIZE];

	if (axis->outcome) {
		field_write(axis->outcome, hit->out[axis->outcome->slot], worker->sink.precision,
		            out);
		return;
	}
	const struct cell *cell = &row->cells[axis->column];
	const struct column *column = &worker->evaluator.columns->items[axis->column];
	bool may_have_comma = axis->source == FROM_NUMBER_CELL && !axis->assigned;

	if (may_have_comma && number_respell(cell->text, row->mark, digits))
		text_add(out, digits);
	else if (cell->length == 0 && column->role == COLUMN_INPUT &&
	         column->field->slot == IN_DEFENDER)
		text_add(out, hit->defender->name);
	else
		text_append(out, cell->text, cell->length);
}

static void read_value(struct worker *worker, const struct row *row, const struct hit *hit,
                       struct cell_sum *sum)
{
	const struct computation *computation = worker->context;
	const struct output_column *y = &computation->axes[AXIS_Y];
	struct share *share = worker->own;
	struct diag no_number;
	double value = NAN;

	if (y->outcome && (field_is_numeric(y->outcome) || y->outcome->type == FIELD_FLAG)) {
		value = outcome_of(hit, y->outcome->slot);
	} else {
		share->text.length = 0;
		write_label(worker, y, row, hit, &share->text);
		const char *text = text_string(&share->text);

		if (y->outcome ||
		    !number_read(text, MARK_POINT, PERCENT_REFUSED, &value, &no_number))
			sum->cell.text = text;
	}
	sum->numbers = !sum->cell.text && !isnan(value);
	sum->sum = sum->least = sum->greatest = value;
}

static void add_hit(const struct hit *hit, void *context)
{
	struct worker *worker = context;
	const struct computation *computation = worker->context;
	struct share *share = worker->own;
	const struct row *row =
		evaluator_shown_row(&worker->evaluator, worker->diagnostics.row, hit);
	struct cell_sum sum = {.cell = {.rows = 1,
	                                .first_row = row->number,
	                                .is_sampled = worker->evaluator.rolls.sampled,
	                                .odds = share->odds.items,
	                                .odds_count = share->odds.count}};

	share->place.length = 0;
	write_label(worker, &computation->axes[AXIS_BY], row, hit, &share->place);
	text_put(&share->place, '\0');
	write_label(worker, &computation->axes[AXIS_X], row, hit, &share->place);
	read_value(worker, row, hit, &sum);
	sums_add(&share->sums, sums_at(&share->sums, share->place.bytes, share->place.length),
	         &sum);
	if (share->sums.count > MATRIX_CELL_LIMIT)
		hit_fail(hit, NULL, TOO_MANY_CELLS);
}

static void weigh(const struct hit *hit, double weight, void *context)
{
	struct worker *worker = context;
	const struct computation *computation = worker->context;
	struct share *share = worker->own;
	double value = outcome_of(hit, computation->axes[AXIS_Y].outcome->slot);
	size_t at = 0;

	if (isnan(value))
		return;
	while (at < share->odds.count && share->odds.items[at].value < value)
		at++;
	if (at == share->odds.count || share->odds.items[at].value != value) {
		PUSH(&share->odds, (struct cell_odds){0});
		struct cell_odds *place = &share->odds.items[at];

		memmove(place + 1, place, (share->odds.count - at - 1) * sizeof(*place));
		*place = (struct cell_odds){.value = value};
	}
	share->odds.items[at].chance += weight;
}

static void forget_odds(void *context)
{
	struct worker *worker = context;
	struct share *share = worker->own;

	share->odds.count = 0;
}

static void start(struct worker *worker)
{
	const struct computation *computation = worker->context;
	struct observer *observer = &worker->evaluator.observer;

	observer->context = worker;
	if (worker->evaluator.play->mode->is_log)
		observer->see = add_hit;
	if (computation->options->keeps_odds && computation->axes[AXIS_Y].outcome) {
		observer->weigh = weigh;
		observer->forget = forget_odds;
	}
}

static bool handle_row(struct worker *worker, const struct row *row)
{
	struct share *share = worker->own;
	double total = 0;

	forget_odds(worker);
	if (!evaluate_row(&worker->evaluator, row))
		return false;
	for (size_t i = 0; i < share->odds.count; i++)
		total += share->odds.items[i].chance;
	for (size_t i = 0; i < share->odds.count; i++)
		share->odds.items[i].chance /= total;
	add_hit(&worker->evaluator.encounter.hit, worker);
	return !worker->diagnostics.failed;
}

static void stop(struct worker *worker)
{
	struct computation *computation = worker->context;
	struct share *share = worker->own;

	if (computation->sums.count == 0) {
		sums_free(&computation->sums);
		computation->sums = share->sums;
	} else {
		sums_merge(&computation->sums, &share->sums);
		sums_free(&share->sums);
	}
	text_free(&share->place);
	text_free(&share->text);
	free(share->odds.items);
}

static void note_shared_cells(const struct matrix *matrix, struct warnings *warnings)
{
	for (size_t i = 0; i < matrix->rows.count * matrix->columns.count; i++) {
		if (matrix->cells[i].rows > 1 && !matrix->cells[i].text) {
			add_note(warnings,
			         "rows that share a cell are combined by their mean; see --reduce");
			return;
		}
	}
}

bool matrix_compute(struct matrix *matrix, const struct workload *work,
                    const struct matrix_options *options, const struct layout_options *layout)
{
	struct computation computation = {.options = options};
	const struct job job = {.is_silent = true,
	                        .own_size = sizeof(struct share),
	                        .context = &computation,
	                        .start = start,
	                        .handle_row = handle_row,
	                        .stop = stop};

	*matrix = (struct matrix){0};
	if (work->play->mode->add_columns)
		work->play->mode->add_columns(work->input, work->rules);
	if (!matrix_find_axes(computation.axes, work, &options->axes, layout))
		return false;
	matrix->by_name = arena_string(&matrix->memory, computation.axes[AXIS_BY].name);
	matrix->x_name = arena_string(&matrix->memory, computation.axes[AXIS_X].name);
	matrix->y_name = arena_string(&matrix->memory, computation.axes[AXIS_Y].name);
	matrix->by_is_numeric = computation.axes[AXIS_BY].source != FROM_CELL;
	matrix->x_is_numeric = computation.axes[AXIS_X].source != FROM_CELL;
	matrix->by_is_defenders = axis_is_defenders(&computation.axes[AXIS_BY], work->input);
	matrix->x_is_defenders = axis_is_defenders(&computation.axes[AXIS_X], work->input);
	matrix->outcome = computation.axes[AXIS_Y].outcome;
	bool done = stream_run(work, &job) && sums_fill(&computation.sums, options->reduction,
	                                                matrix, &work->messages->error);

	sums_free(&computation.sums);
	if (!done)
		return false;
	if (options->sort)
		matrix_sort(matrix);
	if (!options->reduction_stated)
		note_shared_cells(matrix, &work->messages->warnings);
	return messages_tell(work->messages);
}

bool matrix_has_sampled(const struct matrix *matrix)
{
	for (size_t i = 0; i < matrix->rows.count * matrix->columns.count; i++)
		if (matrix->cells[i].is_sampled)
			return true;
	return false;
}

void matrix_free(struct matrix *matrix)
{
	free(matrix->rows.items);
	free(matrix->columns.items);
	arena_free(&matrix->memory);
}
