#include "analysis/compared_outcomes.h"

#include "support/memory.h"

#include <stdlib.h>

bool tolerance_read(struct tolerance *tolerance, const char *text, int precision, struct diag *diag)
{

	*tolerance = (struct tolerance){.percent = strchr(text, '%'),
	                                .finest = 0.5 * pow(10, -precision)};
	if (!number_read(text, MARK_ASSUMED_POINT, PERCENT_AS_WRITTEN, &tolerance->amount, diag))
		return FAIL_AT(diag, "--tolerance: ");
	return tolerance->amount >= 0 || FAIL(diag, "--tolerance: " QUOTED " is negative", text);
}

static bool any_acts_over_time(const struct changes *changes)
{
	for (size_t i = 0; i < changes->count; i++)
		if (changes->items[i].use == USE_TIME)
			return true;
	return false;
}

/* The columns that `diff` writes anyway may be named too, and narrow nothing. */
static bool choose_named(const struct sides *sides, const struct layout_options *options,
                         struct outcome_list *chosen, struct diag *diag)
{
	const struct columns none = {0};
	char name[LIST_ITEM_SIZE];
	struct output_column placed;

	for (const char *names = options->columns; list_next(&names, ',', name);) {
		if (list_has("row|id", name))
			continue;
		if (field_by_name(sides->rules[NEW]->selection.catalog, INPUTS, name) &&
		    !field_by_name(sides->rules[NEW]->selection.catalog, OUTCOMES, name))
			return FAIL(diag,
			            "--columns: diff compares outcomes, and " QUOTED
			            " is an input; --format markdown names each row by its inputs",
			            name);
		if (!layout_find(&placed, name, &none, sides->rules[NEW], options, diag))
			return FAIL_AT(diag, "--columns: ");
		PUSH(chosen, placed.outcome);
	}
	return chosen->count > 0 || FAIL(diag, "--columns: no outcome is named");
}

static bool is_comparable(const struct sides *sides, const struct layout_options *options,
                          const struct field *outcome)
{
	if (options->columns)
		return true;
	if (options->play->mode->is_summary && !options->all && outcome->stage < HIT_STAGES)
		return false;
	return outcome->slot < MAIN_OUTCOMES ||
	       field_in_force(sides->rules[OLD], OUTCOMES, outcome);
}

bool choose_compared(const struct sides *sides, const struct layout_options *options,
                     struct outcome_list *single_hit, struct outcome_list *over_time,
                     struct diag *diag)
{
	const struct catalog *catalog = sides->rules[NEW]->selection.catalog;
	struct outcome_list all = {0};
	bool chosen = !options->columns || choose_named(sides, options, &all, diag);

	if (!options->columns)
		outcomes_in_force(sides->rules[NEW], options->play, &all);
	for (size_t i = 0; i < all.count; i++)
		if (is_comparable(sides, options, all.items[i]))
			PUSH(options->play->mode->is_summary ? over_time : single_hit,
			     all.items[i]);
	free(all.items);
	if (!options->play->mode->is_summary && !options->columns &&
	    any_acts_over_time(&sides->changes)) {
		PUSH(over_time, field_by_slot(catalog, OUTCOMES, OUT_HITS_TO_KILL));
		PUSH(over_time, field_by_slot(catalog, OUTCOMES, OUT_TIME_TO_KILL));
	}
	return chosen;
}
