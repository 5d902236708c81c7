#include "batch/assignment.h"

#include "batch/groups.h"
#include "support/memory.h"
#include "support/text.h"

#include <math.h>
#include <stdlib.h>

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

struct items {
	struct list_item *items;
	size_t count;
	size_t capacity;
};

/* Enough for any combatant, and at least one. */
static size_t most_moves(const struct rules *rules)
{
	const struct name_map *all = &rules->roster.by_name;
	struct strings moves = {0};
	size_t most = 1;

	for (size_t i = 0; i <= all->count; i++) {
		moves.count = 0;
		group_moves(rules, i < all->count ? all->items[i].name : "", &moves);
		most = moves.count > most ? moves.count : most;
	}
	free(moves.items);
	return most;
}

static bool add_group(struct items *items, const struct column *column, const char *name,
                      const struct rules *rules, struct arena *memory, struct diag *diag)
{
	struct strings members = {0};

	if (column_move_owner(column) != ROLES && same_name(name, GROUP_OF_ALL)) {
		PUSH(items, (struct list_item){.is_moves = true, .count = most_moves(rules)});
		return true;
	}
	bool found = group_members(column, name, rules, &members, memory, diag);

	for (size_t i = 0; i < members.count; i++)
		PUSH(items, (struct list_item){members.items[i], .count = 1});
	free(members.items);
	return found;
}

static bool read_items(struct items *items, const struct column *column, char *rest,
                       const struct rules *rules, struct arena *memory, struct diag *diag)
{
	if (column->role == COLUMN_EXPECT) {
		PUSH(items, (struct list_item){rest, .count = 1});
		return true;
	}
	while (rest) {
		struct list_item item = {.text = take_item(&rest)};

		if (item.text[0] == GROUP_MARK && column_has_groups(column)) {
			if (!add_group(items, column, item.text + 1, rules, memory, diag))
				return false;
			continue;
		}
		if (!read_item(&item, column_is_numeric(column), diag))
			return false;
		PUSH(items, item);
	}
	return true;
}

bool assignment_read(struct assignment *assignment, const struct column *column, const char *text,
                     const struct rules *rules, struct arena *memory, struct diag *diag)
{
	struct items items = {0};
	bool read = read_items(&items, column, arena_string(memory, text), rules, memory, diag);

	*assignment = (struct assignment){
		.items = arena_allocate(memory, items.count, sizeof(*items.items)),
		.item_count = items.count,
		.move_owner = ROLES};
	for (size_t i = 0; i < items.count; i++) {
		assignment->items[i] = items.items[i];
		assignment->items[i].first = assignment->count;
		assignment->count += items.items[i].count;
		if (items.items[i].is_moves)
			assignment->move_owner = column_move_owner(column);
	}
	free(items.items);
	return read;
}

static const struct list_item *item_at(const struct assignment *assignment, size_t index)
{
	/* No item is empty, so the one that is wanted is no further on than this. */
	size_t at = index < assignment->item_count ? index : assignment->item_count - 1;

	while (assignment->items[at].first > index)
		at--;
	return &assignment->items[at];
}

size_t assignment_move_number(const struct assignment *assignment, size_t index)
{
	const struct list_item *item = item_at(assignment, index);

	return item->is_moves ? index - item->first : NO_MOVE;
}

struct cell assignment_value(const struct assignment *assignment, size_t index,
                             struct arena *memory)
{
	const struct list_item *item = item_at(assignment, index);
	char digits[NUMBER_SIZE];

	if (item->is_moves)
		return EMPTY_CELL;
	if (item->text)
		return (struct cell){item->text, strlen(item->text)};
	double value = item->range.first + (double)(index - item->first) * item->range.step;
	/* A double has some 15 digits in all; any more would be the noise of the sum. */
	int decimals = fabs(value) < 1e5 ? RANGE_DECIMALS : 13 - (int)log10(fabs(value));
	size_t length = number_write(digits, value, decimals);

	if (item->range.percent)
		digits[length++] = '%';
	return (struct cell){arena_copy(memory, digits, length), length};
}
