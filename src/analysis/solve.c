#include "analysis/solve.h"

#include "analysis/expectation.h"
#include "support/arithmetic.h"

struct solve {
	const struct goal *goal;
	struct layout layout;
	atomic_long unsolved;
};

/* The search for one row. */
struct search {
	struct evaluator *evaluator;
	const struct goal *goal;
	struct row *row;
	char digits[NUMBER_SIZE];
	int side; /* on which the outcome started: -1 below the target, 1 above, 0 not known yet */
	double lowest, highest;
};

static int side_of(double outcome, double target)
{
	if (fabs(outcome - target) <= FLOAT_NOISE * fabs(target))
		return 0;
	return outcome < target ? -1 : 1;
}

/* A number is reached once the outcome is at it or has crossed it: outcomes jump. */
static bool reaches(struct search *search, int64_t candidate)
{
	const struct goal *goal = search->goal;
	size_t length = number_write(search->digits, (double)candidate / goal->candidates.scale,
	                             goal->candidates.decimals);
	struct diag cannot_fail;

	if (goal->candidates.percent)
		length = (size_t)(stpcpy(search->digits + length, "%") - search->digits);
	search->row->cells[goal->column] = (struct cell){search->digits, length};
	if (!evaluate_row(search->evaluator, search->row))
		return true;
	union value outcome = search->evaluator->encounter.hit.out[goal->outcome->slot];

	if (goal->condition)
		return expectation_judge_closely(goal->outcome, outcome, goal->condition,
		                                 &cannot_fail) == HOLDS;
	if (!has_value(outcome))
		return false;
	int side = side_of(outcome.number, goal->amount);

	search->lowest = least(search->lowest, outcome.number);
	search->highest = most(search->highest, outcome.number);
	if (search->side == 0)
		search->side = side;
	return side == 0 || side != search->side;
}

/* Scans, then bisects. On success the row has been played with the answer. */
static bool find_lowest(struct search *search)
{
	const struct candidates *candidates = &search->goal->candidates;
	int64_t short_of = candidates->low;
	int64_t found = candidates->low;

	while (!reaches(search, found)) {
		short_of = found;
		found += candidates->stride;
		if (found > candidates->high &&
		    (!candidates->refine || short_of == candidates->high))
			return false;
		found = found < candidates->high ? found : candidates->high;
	}
	while (candidates->refine && found - short_of > 1 &&
	       !search->evaluator->diagnostics->failed) {
		int64_t middle = short_of + (found - short_of) / 2;

		if (reaches(search, middle))
			found = middle;
		else
			short_of = middle;
	}
	return search->evaluator->diagnostics->failed || reaches(search, found);
}

static void explain_failure(struct worker *worker, const struct search *search)
{
	int precision = worker->sink.precision;
	const struct field *outcome = search->goal->outcome;
	struct text span = {0};
	struct diag message;

	if (search->lowest <= search->highest) {
		text_printf(&span, "; %s stays within ", outcome->name);
		field_write(outcome, (union value){search->lowest}, precision, &span);
		text_add(&span, "..");
		field_write(outcome, (union value){search->highest}, precision, &span);
	}
	diag_set(&message, "no value of %s reaches %s%s", search->goal->searched,
	         search->goal->target, text_string(&span));
	row_locate(search->row, NULL, &message);
	worker_say(worker, message.message);
	text_free(&span);
}

static bool handle_row(struct worker *worker, const struct row *row)
{
	struct solve *solve = worker->context;
	struct batch *scratch = worker->own;
	struct search search = {&worker->evaluator, solve->goal, .lowest = INFINITY,
	                        .highest = -INFINITY};

	const struct column *searched = &worker->evaluator.columns->items[solve->goal->column];

	if (searched->role == COLUMN_ATTACKER)
		worker->evaluator.encounter.hit.varied_stat = searched->field;
	batch_empty(scratch);
	search.row = batch_add_copy(scratch, row, worker->evaluator.columns->count);
	bool found = find_lowest(&search);

	if (worker->diagnostics.failed)
		return false;
	if (!found) {
		solve->unsolved++;
		explain_failure(worker, &search);
		search.row->cells[solve->goal->column] = EMPTY_CELL;
	}
	return layout_write(&solve->layout, &worker->sink, search.row,
	                    found ? &worker->evaluator.encounter.hit : NULL, NULL);
}

static void stop(struct worker *worker)
{
	batch_free(worker->own);
}

bool solve_rows(const struct workload *work, const struct goal *goal,
                const struct layout_options *options, long *unsolved)
{
	struct solve solve = {.goal = goal};
	bool done = layout_plan(&solve.layout, &work->input->columns, work->rules, options,
	                        goal->outcome, &work->messages->error);
	const struct job job = {.header = solve.layout.header,
	                        .header_count = solve.layout.count,
	                        .slow_rows = true,
	                        .own_size = sizeof(struct batch),
	                        .context = &solve,
	                        .handle_row = handle_row,
	                        .stop = stop};

	if (done)
		done = stream_run(work, &job);
	*unsolved = solve.unsolved;
	layout_free(&solve.layout);
	return done;
}
