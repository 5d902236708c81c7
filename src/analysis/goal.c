#include "analysis/goal.h"

#include "analysis/expectation.h"
#include "batch/layout.h"
#include "support/arithmetic.h"

enum { SCAN_POINTS = 1000, SLOW_SCAN_POINTS = 100, MOST_STEPS = 1000000, MOST_DECIMALS = 9 };

static bool needs_more_decimals(const struct range *range, int decimals)
{
	double scale = pow(10, decimals);
	double width = range->last - range->first;

	if (range->has_step)
		return fabs(remainder(range->step * scale, 1)) > 1e-6;
	return width > 0 && width * scale < 10;
}

/* As fine as the output, finer for a narrow range, and never past what a double counts exactly. */
static int decimals_for(const struct range *range, const struct field *field, int precision)
{

	int decimals = precision < MOST_DECIMALS ? precision : MOST_DECIMALS;

	if (field->type == FIELD_WHOLE || field->type == FIELD_FLAG)
		return 0;
	while (decimals < MOST_DECIMALS && needs_more_decimals(range, decimals))
		decimals++;
	while (decimals > 0 &&
	       most(fabs(range->first), fabs(range->last)) * pow(10, decimals) > 1e14)
		decimals--;
	return decimals;
}

static bool read_candidates(struct candidates *candidates, const char *text,
                            const struct field *field, const struct workload *work,
                            struct diag *diag)
{
	struct range range;

	if (!range_read(text, &range, diag))
		return false;
	*candidates = (struct candidates){
		.decimals = decimals_for(&range, field, work->output->precision),
		.percent = range.percent,
		.refine = !range.has_step};
	candidates->scale = pow(10, candidates->decimals);
	candidates->low = (int64_t)ceil(range.first * candidates->scale - 1e-6);
	candidates->high = (int64_t)floor(range.last * candidates->scale + 1e-6);
	if (candidates->low > candidates->high)
		return FAIL(diag, "the range " QUOTED " must go from low to high", text);
	int64_t points = work->play->mode->is_summary || play_gives_means(work->play)
	                         ? SLOW_SCAN_POINTS
	                         : SCAN_POINTS;

	candidates->stride =
		range.has_step ? (int64_t)clamp(round(range.step * candidates->scale), 1, 1e15)
			       : (candidates->high - candidates->low) / points + 1;
	return (candidates->high - candidates->low) / candidates->stride <= MOST_STEPS ||
	       FAIL(diag, "the range has more steps than the limit of a million");
}

static bool read_searched(struct goal *goal, const struct workload *work, struct diag *diag)
{
	struct input *input = work->input;
	const struct rules *rules = work->rules;
	size_t length = strcspn(goal->searched, "=");
	struct column column;

	if (goal->searched[length] == '\0')
		return FAIL(diag, QUOTED " is not COLUMN=LOW..HIGH, such as defender.armor=0..30",
		            goal->searched);
	if (!column_classify_settable(&column, arena_copy(&input->memory, goal->searched, length),
	                              rules, diag))
		return false;
	if (column.role == COLUMN_EXPECT ||
	    (!field_is_numeric(column.field) && column.field->type != FIELD_FLAG))
		return FAIL(diag, QUOTED " is not a numeric input", column.name);
	goal->column = input_ensure_column(input, &column);
	if (input->columns.items[goal->column].assigned)
		return FAIL(diag, QUOTED " is assigned too", column.name);
	input->columns.items[goal->column].assigned = true;
	return read_candidates(&goal->candidates, goal->searched + length + 1, column.field, work,
	                       diag);
}

static bool read_target(struct goal *goal, const struct workload *work,
                        const struct layout_options *options, struct diag *diag)
{
	struct input *input = work->input;
	const struct rules *rules = work->rules;
	size_t length = strcspn(goal->target, "=<>");
	const char *wanted = goal->target + length + (goal->target[length] == '=');
	struct output_column placed;
	struct diag no_number;

	if (*wanted == '\0')
		return FAIL(diag, QUOTED " is not OUTCOME=VALUE, such as dealt=4", goal->target);
	if (!layout_find(&placed, arena_copy(&input->memory, goal->target, length), &input->columns,
	                 rules, options, diag))
		return false;
	goal->outcome = placed.outcome;
	if (!goal->outcome)
		return FAIL(diag, QUOTED " is not an outcome", placed.name);
	union value amount;

	static const struct field chance = {AMOUNT(UNIT_CHANCE), RANGE(0, 1)};
	bool is_mean_flag = goal->outcome->type == FIELD_FLAG && play_gives_means(work->play);
	const struct field *wanted_as = is_mean_flag ? &chance : goal->outcome;

	if (field_is_numeric(wanted_as) &&
	    field_read(wanted_as, wanted, MARK_ASSUMED_POINT, &amount, &no_number) == FIELD_OK) {
		goal->amount = amount.number;
		return true;
	}
	goal->condition = wanted;
	return expectation_judge(goal->outcome, NO_VALUE, wanted, MARK_ASSUMED_POINT, diag) !=
	       UNREADABLE;
}

bool goal_read(struct goal *goal, const struct workload *work, const struct layout_options *options)
{
	struct diag *diag = &work->messages->error;

	if (!goal->searched || !goal->target)
		return FAIL(diag, "solve needs --for COLUMN=LOW..HIGH and --target OUTCOME=VALUE");
	if (!read_searched(goal, work, diag))
		return FAIL_AT(diag, "--for: ");
	if (!read_target(goal, work, options, diag))
		return FAIL_AT(diag, "--target: ");
	return true;
}
