#include "analysis/expectation.h"

#include "support/names.h"

/* How a cell is read, and how far a number may be from the one that it expects. */
struct reading {
	enum decimal_mark mark;
	double fixed_slack;
	double relative_slack;
};

static double slack_for(const struct reading *reading, double expected)
{
	return isfinite(expected) ? reading->fixed_slack + reading->relative_slack * fabs(expected)
	                          : 0;
}

static enum verdict verdict_of(bool holds)
{
	return holds ? HOLDS : FAILS;
}

static bool holds_all(const char *list, const char *items)
{
	char item[LIST_ITEM_SIZE];

	while (list_next(&items, '|', item))
		if (!list_has(list, item))
			return false;
	return true;
}

/* Order does not matter in a list. */
static enum verdict judge_text(const struct field *outcome, union value actual,
                               const char *expected, struct diag *diag)
{
	struct text text = {0};
	char item[LIST_ITEM_SIZE];
	union value word;

	for (const char *items = expected;
	     outcome->type == FIELD_SET && list_next(&items, '|', item);)
		if (field_read(&(struct field){.type = FIELD_WORD, .words = outcome->words}, item,
		               MARK_POINT, &word, diag) != FIELD_OK)
			return UNREADABLE;
	field_write(outcome, actual, 0, &text);
	bool same =
		holds_all(text_string(&text), expected) && holds_all(expected, text_string(&text));

	text_free(&text);
	return verdict_of(same);
}

static bool read_amount(const struct field *outcome, const char *text, size_t length,
                        enum decimal_mark mark, double *amount, struct diag *diag)
{
	char digits[NUMBER_SIZE] = "";
	union value value = {INFINITY};

	strncat(digits, text, length < sizeof(digits) ? length : sizeof(digits) - 1);
	static const struct field chance = {AMOUNT(UNIT_CHANCE), RANGE(0, 1)};

	/* Under exact odds, a flag is its chance. */
	if (outcome->type == FIELD_FLAG && number_spelling(digits) != SPELT_AS_TEXT)
		outcome = &chance;
	if (!same_keyword(digits, "never") &&
	    field_read(outcome, digits, mark, &value, diag) == FIELD_BAD)
		return false;
	*amount = value.number;
	return true;
}

static enum verdict judge_comparison(const struct field *outcome, double actual,
                                     const char *expected, const struct reading *reading,
                                     struct diag *diag)
{
	bool or_equal = expected[1] == '=';
	const char *number = expected + 1 + or_equal;
	double bound;

	if (!read_amount(outcome, number, strlen(number), reading->mark, &bound, diag))
		return UNREADABLE;
	/* Numbers that are equal within the slack satisfy <= and >=, and neither < nor >. */
	if (actual == bound || fabs(actual - bound) <= slack_for(reading, bound))
		return verdict_of(or_equal);
	return verdict_of(expected[0] == '<' ? actual < bound : actual > bound);
}

static enum verdict judge_number(const struct field *outcome, double actual, const char *expected,
                                 const struct reading *reading, struct diag *diag)
{
	const char *dots = strstr(expected, "..");
	const char *second = dots ? dots + 2 : expected;
	double low;
	double high;

	if (expected[0] == '<' || expected[0] == '>')
		return judge_comparison(outcome, actual, expected, reading, diag);
	if (!read_amount(outcome, expected, dots ? (size_t)(dots - expected) : strlen(expected),
	                 reading->mark, &low, diag) ||
	    !read_amount(outcome, second, strlen(second), reading->mark, &high, diag))
		return UNREADABLE;
	if (low <= high)
		return verdict_of(actual >= low - slack_for(reading, low) &&
		                  actual <= high + slack_for(reading, high));
	diag_set(diag, "the range " QUOTED " is backwards", expected);
	return UNREADABLE;
}

static enum verdict judge(const struct field *outcome, union value actual, const char *expected,
                          const struct reading *reading, struct diag *diag)
{
	union value word;

	expected += strspn(expected, " ");
	if (same_keyword(expected, "none")) {
		struct text text = {0};

		field_write(outcome, actual, 0, &text);
		bool is_none = text.length == 0 || strcmp(text_string(&text), "none") == 0;

		text_free(&text);
		return verdict_of(is_none);
	}
	if (outcome->type == FIELD_TEXT || outcome->type == FIELD_SET)
		return judge_text(outcome, actual, expected, diag);
	if (outcome->type != FIELD_WORD)
		return judge_number(outcome, actual.number, expected, reading, diag);
	if (field_read(outcome, expected, reading->mark, &word, diag) != FIELD_OK)
		return UNREADABLE;
	return verdict_of(word.number == actual.number);
}

enum verdict expectation_judge(const struct field *outcome, union value actual,
                               const char *expected, enum decimal_mark mark, struct diag *diag)
{
	return judge(outcome, actual, expected, &(struct reading){mark, 1e-4, 1e-6}, diag);
}

enum verdict expectation_judge_closely(const struct field *outcome, union value actual,
                                       const char *expected, struct diag *diag)
{
	return judge(outcome, actual, expected,
	             &(struct reading){MARK_ASSUMED_POINT, 0, FLOAT_NOISE}, diag);
}
