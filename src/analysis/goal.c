#include "analysis/goal.h"

#include "analysis/expectation.h"
#include "batch/layout.h"
#include "support/arithmetic.h"

enum { SCAN_POINTS = 1000, SLOW_SCAN_POINTS = 100, MOST_STEPS = 1000000, MOST_DECIMALS = 9 };

/* As fine as the output, finer for a narrow range, and never past what a double counts exactly. */
static int decimals_for(const struct range *range, const struct field *field, int precision)
{
	double width = range->last - range->first;
	int decimals = precision < MOST_DECIMALS ? precision : MOST_DECIMALS;

	if (field->type == FIELD_WHOLE || field->type == FIELD_FLAG)
		return 0;
	while (decimals < MOST_DECIMALS &&
	       (range->has_step ? fabs(remainder(range->step * pow(10, decimals), 1)) > 1e-6
	                        : width > 0 && width * pow(10, decimals) < 10))
		decimals++;
	while (decimals > 0 &&
	       most(fabs(range->first), fabs(range->last)) * pow(10, decimals) > 1e14)
		decimals--;
	return decimals;
}

static bool read_candidates(struct candidates *candidates, const char *text,
                            const struct field *field, const struct options *options,
                            struct diag *diag)
{
	struct range range;

	if (!range_read(text, &range, diag))
		return false;
	*candidates =
		(struct candidates){.decimals = decimals_for(&range, field, options->precision),
	                            .percent = range.percent,
	                            .refine = !range.has_step};
	candidates->scale = pow(10, candidates->decimals);
	candidates->low = (int64_t)ceil(range.first * candidates->scale - 1e-6);
	candidates->high = (int64_t)floor(range.last * candidates->scale + 1e-6);
	if (candidates->low > candidates->high)
		return FAIL(diag, "the range " QUOTED " must go from low to high", text);
	int64_t points = options->mode == MODE_TTK ? SLOW_SCAN_POINTS : SCAN_POINTS;

	candidates->stride =
		range.has_step ? (int64_t)clamp(round(range.step * candidates->scale), 1, 1e15)
			       : (candidates->high - candidates->low) / points + 1;
	return (candidates->high - candidates->low) / candidates->stride <= MOST_STEPS ||
	       FAIL(diag, "the range has more steps than the limit of a million");
}

static bool read_searched(struct goal *goal, struct input *input, const struct rules *rules,
                          const struct options *options, struct diag *diag)
{
	size_t length = strcspn(options->solve_for, "=");
	struct column column;

	if (options->solve_for[length] == '\0')
		return FAIL(diag, QUOTED " is not COLUMN=LOW..HIGH, such as defender.armor=0..30",
		            options->solve_for);
	if (!column_classify_settable(
		    &column, arena_copy(&input->memory, options->solve_for, length), rules, diag))
		return false;
	if (column.role == COLUMN_EXPECT ||
	    (!field_is_numeric(column.field) && column.field->type != FIELD_FLAG))
		return FAIL(diag, QUOTED " is not a numeric input", column.name);
	goal->column = input_ensure_column(input, &column);
	if (input->columns.items[goal->column].assigned)
		return FAIL(diag, QUOTED " is assigned too", column.name);
	input->columns.items[goal->column].assigned = true;
	return read_candidates(&goal->candidates, options->solve_for + length + 1, column.field,
	                       options, diag);
}

static bool read_target(struct goal *goal, struct input *input, const struct rules *rules,
                        const struct options *options, struct diag *diag)
{
	size_t length = strcspn(options->target, "=<>");
	const char *wanted = options->target + length + (options->target[length] == '=');
	struct output_column placed;
	struct diag no_number;

	if (*wanted == '\0')
		return FAIL(diag, QUOTED " is not OUTCOME=VALUE, such as dealt=4", options->target);
	if (!layout_find(&placed, arena_copy(&input->memory, options->target, length),
	                 &input->columns, rules, options, diag))
		return false;
	goal->outcome = placed.outcome;
	if (!goal->outcome)
		return FAIL(diag, QUOTED " is not an outcome", placed.name);
	union value amount;

	if (field_is_numeric(goal->outcome) && field_read(goal->outcome, wanted, MARK_ASSUMED_POINT,
	                                                  &amount, &no_number) == FIELD_OK) {
		goal->amount = amount.number;
		return true;
	}
	goal->condition = wanted;
	return expectation_judge(goal->outcome, NO_VALUE, wanted, MARK_ASSUMED_POINT, diag) !=
	       UNREADABLE;
}

bool goal_read(struct goal *goal, struct input *input, const struct rules *rules,
               const struct options *options, struct diag *diag)
{
	if (!options->solve_for || !options->target)
		return FAIL(diag, "solve needs --for COLUMN=LOW..HIGH and --target OUTCOME=VALUE");
	if (!read_searched(goal, input, rules, options, diag))
		return FAIL_AT(diag, "--for: ");
	return read_target(goal, input, rules, options, diag) || FAIL_AT(diag, "--target: ");
}
