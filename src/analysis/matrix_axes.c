#include "analysis/matrix_axes.h"

static bool is_taken(const struct output_column *other, size_t column)
{
	return other->name && !other->outcome && other->column == column;
}

static size_t count_lists(const struct input *input)
{
	size_t count = 0;

	for (size_t i = 0; i < input->assignment_count; i++)
		count += input->assignments[i].count > 1;
	return count;
}

static size_t first_free_list(const struct input *input, const struct output_column *other)
{
	for (size_t i = 0; i < input->assignment_count; i++) {
		const struct assignment *assignment = &input->assignments[i];

		if (assignment->count > 1 && !is_taken(other, assignment->column))
			return assignment->column;
	}
	return NO_COLUMN;
}

/* That list; or with none, the combatant `slot`, unless the other axis has taken it. */
static struct output_column usual_axis(const struct workload *work, size_t list, int slot,
                                       const struct output_column *other)
{
	struct input *input = work->input;
	size_t column = list == NO_COLUMN ? input_ensure_input(input, work->rules, slot) : list;

	if (is_taken(other, column))
		column = input_ensure_input(input, work->rules,
		                            slot == IN_ATTACKER ? IN_DEFENDER : IN_ATTACKER);
	return layout_input_column(&input->columns, column);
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
	const struct input *input = work->input;
	/* A lone list runs across, so that the attackers still run down. */
	bool is_lone_list = count_lists(input) == 1 && !names->x;

	memset(axes, 0, MATRIX_AXES * sizeof(*axes));
	if (names->by && !find_axis(&axes[AXIS_BY], names->by, "--by", work, layout))
		return false;
	if (names->x && !find_axis(&axes[AXIS_X], names->x, "-x", work, layout))
		return false;
	if (!names->by)
		axes[AXIS_BY] = usual_axis(
			work, is_lone_list ? NO_COLUMN : first_free_list(input, &axes[AXIS_X]),
			IN_ATTACKER, &axes[AXIS_X]);
	if (!names->x)
		axes[AXIS_X] = usual_axis(work, first_free_list(input, &axes[AXIS_BY]), IN_DEFENDER,
		                          &axes[AXIS_BY]);
	return find_axis(&axes[AXIS_Y], names->y ? names->y : headline->name, "-y", work, layout);
}

bool axis_is_defenders(const struct output_column *axis, const struct input *input)
{
	if (axis->outcome)
		return false;
	const struct column *column = &input->columns.items[axis->column];

	if (column->role == COLUMN_INPUT)
		return column->field->slot == IN_DEFENDER;
	return column->role == COLUMN_DEFENDER;
}
