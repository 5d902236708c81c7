#include "analysis/earlier_stages.h"

#include "analysis/expectation.h"

#include <stdlib.h>

static double as_written(const struct field *outcome, double number, int precision)
{
	char digits[NUMBER_SIZE];

	if (field_is_chance(outcome))
		number_write_chance(digits, number, precision);
	else
		number_write(digits, number, precision);
	return strtod(digits, NULL);
}

static bool reproduces(const struct worker *worker, const struct output_column *output,
                       const struct row *row)
{
	const struct field *outcome = output->outcome;
	const struct cell *cell = &row->cells[output->column];
	const char *earlier = cell->length > 0 ? cell->text : "none";
	union value value = worker->evaluator.encounter.hit.out[outcome->slot];
	struct diag unreadable;

	if (expectation_judge(outcome, value, earlier, row->mark, &unreadable) == HOLDS)
		return true;
	if (!(field_is_numeric(outcome) || field_is_chance(outcome)) || !has_value(value))
		return false;
	value.number = as_written(outcome, value.number, worker->sink.precision);
	return expectation_judge(outcome, value, earlier, row->mark, &unreadable) == HOLDS;
}

void compare_with_earlier_stages(struct worker *worker, const struct layout *layout,
                                 const struct row *row)
{
	for (size_t i = 0; i < layout->count; i++) {
		const struct output_column *output = &layout->items[i];

		if (!output->outcome || output->column == NO_COLUMN ||
		    reproduces(worker, output, row))
			continue;
		hit_warn(&worker->evaluator.encounter.hit, NULL,
		         "column \"%s\": the earlier result " QUOTED
		         " cannot be reproduced, so the "
		         "options differ or the row was edited; it is written afresh",
		         output->outcome->name, row->cells[output->column].text);
	}
}
