#include "batch/assignment.h"

#include "support/text.h"

#include <math.h>

enum { RANGE_DECIMALS = 9 };

static bool read_bound(const char *text, size_t length, struct range *range, double *number,
                       struct diag *diag)
{
	char digits[NUMBER_SIZE] = "";

	strncat(digits, text, length < sizeof(digits) ? length : sizeof(digits) - 1);
	range->percent |= ends_with(digits, "%");
	return number_read(digits, MARK_ASSUMED_POINT, PERCENT_AS_WRITTEN, number, diag);
}

bool range_read(const char *text, struct range *range, struct diag *diag)
{
	const char *dots = strstr(text, "..");

	*range = (struct range){.step = 1};
	if (!dots)
		return FAIL(diag, QUOTED " is not a range such as 0..20", text);
	const char *slash = strchrnul(dots, '/');

	range->has_step = *slash != '\0';
	if (dots[2] == '.' ||
	    !read_bound(text, (size_t)(dots - text), range, &range->first, diag) ||
	    !read_bound(dots + 2, (size_t)(slash - dots - 2), range, &range->last, diag) ||
	    (range->has_step &&
	     !read_bound(slash + 1, strlen(slash + 1), range, &range->step, diag)))
		return FAIL(diag,
		            QUOTED
		            " is not a range of numbers up to 1e12, such as 0..20 or 0..20/5",
		            text);
	if (fabs(range->step) < 1e-9 || (range->step < 0 && range->last > range->first))
		return FAIL(diag, "the step of " QUOTED " must be at least 1e-9", text);
	range->step = copysign(range->step, range->last - range->first);
	return true;
}

static bool read_item(struct list_item *item, bool may_be_range, struct diag *diag)
{
	struct range *range = &item->range;

	item->count = 1;
	if (!may_be_range || !strstr(item->text, ".."))
		return true;
	if (!range_read(item->text, range, diag))
		return false;
	/* The slack keeps the last value of 0..0.3/0.1, whose quotient is just under 3. */
	double steps = floor((range->last - range->first) / range->step + 1e-7);

	item->text = NULL;
	item->count = (size_t)fmin(steps, ASSIGNED_ROW_LIMIT) + 1;
	return true;
}

/* Cuts the next item off the front of `*rest`, which becomes NULL after the last. */
static const char *take_item(char **rest)
{
	char *item = *rest;
	char *end = item;
	char *at = item;

	for (; *at && *at != ','; at++) {
		at += at[0] == '\\' && at[1] == ',';
		*end++ = *at;
	}
	*rest = *at ? at + 1 : NULL;
	*end = '\0';
	return item;
}

bool assignment_read(struct assignment *assignment, const char *text, enum expansion expansion,
                     struct arena *memory, struct diag *diag)
{
	char *rest = arena_string(memory, text);
	size_t most_items = 1;

	for (const char *at = text; *at; at++)
		most_items += *at == ',';
	*assignment = (struct assignment){
		.items = arena_allocate(memory, most_items, sizeof(struct list_item))};
	while (rest) {
		struct list_item *item = &assignment->items[assignment->item_count++];

		item->text = expansion == AS_ONE_VALUE ? strsep(&rest, "") : take_item(&rest);
		if (!read_item(item, expansion == AS_LIST_OF_RANGES, diag))
			return false;
		assignment->count += item->count;
	}
	return true;
}

struct cell assignment_value(const struct assignment *assignment, size_t index,
                             struct arena *memory)
{
	const struct list_item *item = assignment->items;
	char digits[NUMBER_SIZE];

	for (; index >= item->count; item++)
		index -= item->count;
	if (item->text)
		return (struct cell){item->text, strlen(item->text)};
	double value = item->range.first + (double)index * item->range.step;
	/* A double has some 15 digits in all; any more would be the noise of the sum. */
	int decimals = fabs(value) < 1e5 ? RANGE_DECIMALS : 13 - (int)log10(fabs(value));
	size_t length = number_write(digits, value, decimals);

	if (item->range.percent)
		digits[length++] = '%';
	return (struct cell){arena_copy(memory, digits, length), length};
}
