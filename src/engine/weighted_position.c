#include "engine/weighted_position.h"

#include "engine/trace.h"

enum { POSITION_LIMIT = 32 };

struct positions {
	int count;
	int heaviest; /* the first, of equals */
	char places[POSITION_LIMIT][LIST_ITEM_SIZE];
	double weights[POSITION_LIMIT];
};

static char *trimmed(char *text)
{
	size_t length = strlen(text);

	while (length > 0 && text[length - 1] == ' ')
		text[--length] = '\0';
	return text + strspn(text, " ");
}

/* Cuts the weight off the item. */
static bool read_weight(char *item, double *weight, struct diag *why)
{
	char *colon = strrchr(item, ':');

	if (!colon || colon == item)
		return FAIL(why, QUOTED " needs a place and a weight, as in head:20|chest:80",
		            item);
	*colon = '\0';
	const char *number = trimmed(colon + 1);
	enum decimal_mark mark = strchr(number, ',') ? MARK_COMMA : MARK_POINT;

	if (!number_read(number, mark, PERCENT_AS_WRITTEN, weight, why))
		return FAIL_AT(why, "the weight of " QUOTED ": ", trimmed(item));
	if (*weight < 0)
		return FAIL(why, "the weight of " QUOTED " must be 0 or more", trimmed(item));
	trimmed(item);
	return true;
}

static bool read_positions(const char *text, struct positions *positions, struct diag *why)
{
	char item[LIST_ITEM_SIZE];

	positions->count = 0;
	positions->heaviest = 0;
	positions->weights[0] = 0;
	while (list_next(&text, '|', item)) {
		int at = positions->count++;

		if (at == POSITION_LIMIT)
			return FAIL(why, "it has more places than the limit of %d", POSITION_LIMIT);
		if (!read_weight(item, &positions->weights[at], why))
			return false;
		memcpy(positions->places[at], item, sizeof(item));
		if (positions->weights[at] > positions->weights[positions->heaviest])
			positions->heaviest = at;
	}
	if (positions->weights[positions->heaviest] == 0)
		return FAIL(why, "at least one place needs a weight above 0");
	return true;
}

/* The locating system sees a row that names only this place. */
static void locate_at(struct hit *hit, const char *place)
{
	const struct values_view row = hit->inputs;
	union value inputs[INPUT_SLOTS];

	memcpy(inputs, row.at, sizeof(inputs));
	inputs[IN_POSITION].text = place;
	hit->inputs.at = inputs;
	hit->rules->locator->locate(hit);
	hit->inputs = row;
}

/* A misspelt place is an error however the dice fall. */
static void check_places(struct hit *hit, const struct positions *positions)
{
	const struct dice dice = hit->dice;
	struct trace *trace = hit->trace;

	hit->dice = (struct dice){.mode = DICE_OFF};
	hit->trace = NULL;
	for (int i = 0; i < positions->count; i++)
		locate_at(hit, positions->places[i]);
	hit->dice = dice;
	hit->trace = trace;
}

void locate_by_weights(struct hit *hit)
{
	struct positions positions;
	struct diag why;

	if (!read_positions(input_text(hit, IN_POSITION), &positions, &why)) {
		hit_fail(hit, "position", "%s", why.message);
		return;
	}
	check_places(hit, &positions);
	int drawn = positions.heaviest;

	if (positions.count > 1)
		drawn = dice_pick_weighted(&hit->dice, "position", positions.weights,
		                           positions.count, positions.heaviest);
	TRACE(hit, STAGE_LOCATE, "of the row's weighted positions, %s is %s",
	      dice_are_on(&hit->dice) ? "the one drawn" : "the heaviest", positions.places[drawn]);
	locate_at(hit, positions.places[drawn]);
}
