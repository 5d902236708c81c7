#include "report/heat_scale.h"

#include "support/arithmetic.h"

static const struct heat_scale scale_of_hits = {{1.5, 2.5, 3.5, 5.5, 9.5, 19.5},
                                                .counts_hits = true};
static const struct heat_scale scale_of_chances = {{0.05, 0.25, 0.45, 0.55, 0.75, 0.95},
                                                   .high_is_deadly = true};

/* Whether more of it is better for the defender. */
static bool is_what_is_left(const struct field *outcome)
{
	return outcome && (outcome->stage >= HIT_STAGES || ends_with(outcome->name, "_after")) &&
	       outcome->slot != OUT_DPS;
}

struct heat_scale heat_scale_for(const struct matrix *matrix)
{
	const struct field *outcome = matrix->outcome;
	struct heat_scale scale = {.high_is_deadly = !is_what_is_left(outcome)};
	double low = INFINITY;
	double high = -INFINITY;

	if (outcome && starts_with(outcome->name, "hits_") && outcome->slot != OUT_HITS_SE)
		return scale_of_hits;
	if (outcome && field_is_chance(outcome))
		return scale_of_chances;
	for (size_t i = 0; i < matrix->rows.count * matrix->columns.count; i++) {
		if (isfinite(matrix->cells[i].value)) {
			low = least(low, matrix->cells[i].value);
			high = most(high, matrix->cells[i].value);
		}
	}
	/* Where all are alike, they take the middle step. */
	if (!(low < high)) {
		low = isfinite(low) ? low - 1 : 0;
		high = low + 2;
	}
	for (int i = 1; i < HEAT_STEPS; i++)
		scale.bounds[i - 1] = low + (high - low) * i / HEAT_STEPS;
	return scale;
}

int heat_step(const struct heat_scale *scale, double value)
{
	int step = 0;

	if (isnan(value))
		return NO_HEAT;
	if (value == NEVER)
		return HEAT_NEVER;
	while (step < HEAT_STEPS - 1 && value >= scale->bounds[step])
		step++;
	return scale->high_is_deadly ? HEAT_STEPS - 1 - step : step;
}

static void add_number(struct text *out, double number)
{
	out->length +=
		number_write(text_reserve(out, NUMBER_SIZE), number, fabs(number) < 1 ? 2 : 1);
}

void heat_step_describe(const struct heat_scale *scale, int step, struct text *out)
{
	int rising = scale->high_is_deadly ? HEAT_STEPS - 1 - step : step;
	double inset = scale->counts_hits ? 0.5 : 0;

	if (rising == HEAT_STEPS - 1) {
		add_number(out, scale->bounds[rising - 1] + inset);
		text_add(out, "+");
		return;
	}
	double high = scale->bounds[rising] - inset;

	if (rising == 0 && !scale->counts_hits)
		text_add(out, "under ");
	if (rising > 0 && scale->bounds[rising - 1] + inset < high) {
		add_number(out, scale->bounds[rising - 1] + inset);
		text_add(out, "\u2013");
	}
	add_number(out, high);
}
