#include "analysis/matrix_axes.h"

static bool is_taken(const struct output_column *other, size_t column)
{
	return other->name && !other->outcome && other->column == column;
}

static size_t count_varying(const struct input *input, size_t *only)
{
	size_t count = 0;

	for (size_t i = 0; i < input->assignment_count; i++) {
		if (input->assignments[i].count > 1) {
			*only = input->assignments[i].column;
			count++;
		}
	}
	return count;
}

/* The first assignment with several values, else the attacker or the defender. */
static size_t usual_column(const struct workload *work, const struct output_column *other,
                           bool skips_assignments)
{
	struct input *input = work->input;

	for (size_t i = 0; i < input->assignment_count; i++) {
		const struct assignment *assignment = &input->assignments[i];

		if (!skips_assignments && assignment->count > 1 &&
		    !is_taken(other, assignment->column))
			return assignment->column;
	}
	size_t attacker = input_ensure_input(input, work->rules, IN_ATTACKER);

	return is_taken(other, attacker) ? input_ensure_input(input, work->rules, IN_DEFENDER)
	                                 : attacker;
}

static bool find_axis(struct output_column *axis, const char *name, const char *option,
                      const struct workload *work, const struct layout_options *layout)
{
	struct diag *error = &work->messages->error;

	/* These two have a meaning even where no sheet has them. */
	if (same_keyword(name, "attacker"))
		input_ensure_input(work->input, work->rules, IN_ATTACKER);
	if (same_keyword(name, "defender"))
		input_ensure_input(work->input, work->rules, IN_DEFENDER);
	if (!layout_find(axis, name, &work->input->columns, work->rules, layout, error))
		return FAIL_AT(error, "%s: ", option);
	return true;
}

bool matrix_find_axes(struct output_column axes[MATRIX_AXES], const struct workload *work,
                      const struct axis_names *names, const struct layout_options *layout)
{
	const struct field *headline =
		field_by_slot(work->rules->selection.catalog, OUTCOMES, work->play->mode->headline);
	const struct columns *columns = &work->input->columns;
	size_t only = NO_COLUMN;
	/* A lone list runs across, so that the attackers still run down. */
	bool is_lone_list = count_varying(work->input, &only) == 1 && !names->x;

	memset(axes, 0, MATRIX_AXES * sizeof(*axes));
	if (names->by && !find_axis(&axes[AXIS_BY], names->by, "--by", work, layout))
		return false;
	if (names->x && !find_axis(&axes[AXIS_X], names->x, "-x", work, layout))
		return false;
	if (!names->by)
		axes[AXIS_BY] = layout_input_column(
			columns, usual_column(work, &axes[AXIS_X], is_lone_list));
	if (!names->x)
		axes[AXIS_X] =
			layout_input_column(columns, usual_column(work, &axes[AXIS_BY], false));
	return find_axis(&axes[AXIS_Y], names->y ? names->y : headline->name, "-y", work, layout);
}
