#include "analysis/matchup_reading.h"

#include "support/memory.h"

enum { MOST_NAMES = 3 };

struct reading reading_of(const struct matchup *matchup, const struct matrix *matrix,
                          struct findings *findings)
{
	struct reading reading = {matchup, matrix, .findings = findings};

	reading.has_two_sides = matrix->by_is_defenders != matrix->x_is_defenders;
	reading.strikers_run_across = reading.has_two_sides && matrix->by_is_defenders;
	reading.strikers = reading.strikers_run_across ? &matrix->columns : &matrix->rows;
	reading.targets = reading.strikers_run_across ? &matrix->rows : &matrix->columns;
	const char *targets = reading.strikers_run_across ? matrix->by_name : matrix->x_name;

	reading.targets_are_armor =
		reading.has_two_sides && same_name(targets, "defender.armor_set");
	return reading;
}

const struct matrix_cell *reading_cell(const struct reading *reading, size_t striker, size_t target)
{
	if (reading->strikers_run_across)
		return matrix_at(reading->matrix, target, striker);
	return matrix_at(reading->matrix, striker, target);
}

double reading_value(const struct reading *reading, size_t striker, size_t target)
{
	return reading_cell(reading, striker, target)->value;
}

/* A number says nothing without its column, and nor does a name whose side is not plain. */
static const char *name_in(const struct reading *reading, bool is_across, const char *label)
{
	const char *column = is_across ? reading->matrix->x_name : reading->matrix->by_name;

	if (!*label)
		return arena_printf(reading->findings->memory, "no %s", column);
	if (reading->has_two_sides && number_spelling(label) == SPELT_AS_TEXT)
		return label;
	return arena_printf(reading->findings->memory, "%s %s", column, label);
}

const char *striker_name(const struct reading *reading, size_t striker)
{
	return name_in(reading, reading->strikers_run_across, reading->strikers->items[striker]);
}

const char *target_name(const struct reading *reading, size_t target)
{
	const char *label = reading->targets->items[target];

	if (!reading->targets_are_armor)
		return name_in(reading, !reading->strikers_run_across, label);
	return arena_printf(reading->findings->memory, "%s armor",
	                    !*label || same_name(label, "none") ? "no" : label);
}

const char *pair_words(const struct reading *reading, size_t striker, const char *targets)
{
	return arena_printf(reading->findings->memory, "%s %s %s", striker_name(reading, striker),
	                    reading->has_two_sides ? "against" : "with", targets);
}

const char *targets_noun(const struct reading *reading)
{
	if (reading->matchup->targets)
		return reading->matchup->targets;
	if (reading->targets_are_armor)
		return "armor sets";
	return reading->strikers_run_across ? "rows" : "columns";
}

const char *cell_words(const struct reading *reading, size_t striker, size_t target)
{
	const struct matrix_cell *cell = reading_cell(reading, striker, target);
	struct text words = {0};

	if (cell->is_sampled)
		text_add(&words, "about ");
	field_write(reading->matrix->outcome, (union value){cell->value},
	            reading->matchup->question.precision, &words);
	return arena_adopt(reading->findings->memory, &words);
}

const char *names_in_words(const struct reading *reading, const struct strings *names)
{
	size_t shown = names->count <= MOST_NAMES + 1 ? names->count : MOST_NAMES;
	struct text words = {0};

	for (size_t i = 0; i < shown; i++)
		text_join(&words, i + 1 == names->count ? " and " : ", ", names->items[i]);
	if (shown < names->count)
		text_printf(&words, " and %zu more", names->count - shown);
	return arena_adopt(reading->findings->memory, &words);
}

void add_sentence(struct findings *findings, const char *format, ...)
{
	struct text sentence = {0};
	va_list arguments;

	va_start(arguments, format);
	text_vprintf(&sentence, format, arguments);
	va_end(arguments);
	PUSH(&findings->sentences, arena_adopt(findings->memory, &sentence));
}
