#include "support/number.h"
#include "support/text.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 320, EXPONENT_LIMIT = 9999 };

/* A number taken apart. `body` holds its digits and marks, with each grouping blank as a space. */
struct parts {
	bool negative;
	char body[MOST_DIGITS + 1];
	bool has_exponent;
	int exponent;
	bool percent;
};

static bool is_digit(char byte)
{
	return byte >= '0' && byte <= '9';
}

/* The length of the blank at `text`: a space, a tab, or a no-break or thin space. */
static size_t blank_length(const char *text)
{
	if (*text == ' ' || *text == '\t')
		return 1;
	if (starts_with(text, "\u00a0"))
		return 2;
	return starts_with(text, "\u202f") || starts_with(text, "\u2009") ? 3 : 0;
}

static const char *skip_blanks(const char *text)
{
	for (size_t length = blank_length(text); length; length = blank_length(text))
		text += length;
	return text;
}

static const char *take_sign(const char *text, bool *negative)
{
	static const char minus_sign[] = "\u2212";

	*negative = *text == '-' || starts_with(text, minus_sign);
	if (*text == '-' || *text == '+')
		return text + 1;
	return *negative ? text + strlen(minus_sign) : text;
}

static const char *take_body(const char *text, char body[static MOST_DIGITS + 1])
{
	size_t length = 0;

	while (length < MOST_DIGITS) {
		size_t gap = *text == '\'' ? 1 : blank_length(text);

		if (is_digit(*text) || *text == '.' || *text == ',') {
			body[length++] = *text++;
		} else if (gap && length > 0 && is_digit(text[gap])) {
			body[length++] = ' ';
			text += gap;
		} else {
			break;
		}
	}
	body[length] = '\0';
	return text;
}

static const char *take_exponent(const char *text, struct parts *parts)
{
	bool negative;

	if (*text != 'e' && *text != 'E')
		return text;
	const char *digit = take_sign(text + 1, &negative);

	if (!is_digit(*digit))
		return text;
	for (; is_digit(*digit); digit++)
		if (parts->exponent < EXPONENT_LIMIT)
			parts->exponent = 10 * parts->exponent + (*digit - '0');
	parts->has_exponent = true;
	if (negative)
		parts->exponent = -parts->exponent;
	return digit;
}

static bool take_apart(const char *text, struct parts *parts)
{
	parts->has_exponent = false;
	parts->exponent = 0;
	text = take_sign(skip_blanks(text), &parts->negative);
	text = take_body(text, parts->body);
	text = skip_blanks(take_exponent(text, parts));
	parts->percent = *text == '%';
	return *skip_blanks(text + parts->percent) == '\0' && strpbrk(parts->body, "0123456789");
}

/* Whether `length` bytes are one to three digits and then groups of three, all split alike. */
static bool is_grouped(const char *body, size_t length)
{
	size_t lead = strcspn(body, "., ");

	if (lead < 1 || lead > 3 || body[0] == '0' || length <= lead || (length - lead) % 4 != 0)
		return false;
	for (size_t i = lead; i < length; i++)
		if ((i - lead) % 4 == 0 ? body[i] != body[lead] : !is_digit(body[i]))
			return false;
	return true;
}

static enum spelling classify(const struct parts *parts)
{
	const char *body = parts->body;
	size_t length = strlen(body);
	size_t first = strcspn(body, "., ");
	size_t last = length - 1;

	if (first == length)
		return SPELT_WITHOUT_MARK;
	while (is_digit(body[last]))
		last--;
	bool point = body[last] == '.';

	if (is_grouped(body, length) && !parts->has_exponent) {
		if (body[last] == ' ')
			return SPELT_WITHOUT_MARK;
		if (first == last)
			return point ? SPELT_DOUBTFUL_POINT : SPELT_DOUBTFUL_COMMA;
		return point ? SPELT_WITH_COMMA : SPELT_WITH_POINT;
	}
	if (body[last] == ' ' || (!point && last == length - 1))
		return SPELT_AS_TEXT;
	if (first != last && (body[first] == body[last] || !is_grouped(body, last)))
		return SPELT_AS_TEXT;
	return point ? SPELT_WITH_POINT : SPELT_WITH_COMMA;
}

enum spelling number_spelling(const char *text)
{
	struct parts parts;

	return take_apart(text, &parts) ? classify(&parts) : SPELT_AS_TEXT;
}

/* The byte that is the decimal mark in a number so spelt, or 0 if that cannot be told. */
static char decimal_byte(enum spelling spelling, enum decimal_mark mark)
{
	switch (spelling) {
	case SPELT_WITHOUT_MARK:
	case SPELT_WITH_POINT:
		return '.';
	case SPELT_WITH_COMMA:
		return ',';
	case SPELT_DOUBTFUL_POINT:
		if (point_is_decimal(mark))
			return '.';
		return mark == MARK_COMMA ? ',' : '\0';
	case SPELT_DOUBTFUL_COMMA:
		if (comma_is_decimal(mark))
			return ',';
		return mark == MARK_POINT ? '.' : '\0';
	case SPELT_AS_TEXT:
		break;
	}
	return '\0';
}

static size_t write_mantissa(const struct parts *parts, char decimal, char *plain)
{
	size_t length = 0;

	if (parts->negative)
		plain[length++] = '-';
	for (const char *at = parts->body; *at; at++) {
		if (is_digit(*at))
			plain[length++] = *at;
		else if (*at == decimal)
			plain[length++] = '.';
	}
	return length;
}

bool number_respell(const char *text, enum decimal_mark mark, char plain[static NUMBER_SIZE])
{
	struct parts parts;

	if (!take_apart(text, &parts))
		return false;
	char decimal = decimal_byte(classify(&parts), mark);

	if (!decimal)
		return false;
	size_t length = write_mantissa(&parts, decimal, plain);

	if (parts.has_exponent)
		length += (size_t)snprintf(plain + length, NUMBER_SIZE - length, "E%+d",
		                           parts.exponent);
	if (parts.percent)
		plain[length++] = '%';
	plain[length] = '\0';
	return true;
}

static bool looks_like_date(const char *text)
{
	size_t day = strspn(text, "0123456789");

	if (day == 0)
		return strlen(text) > 4 && text[3] == '-' && is_digit(text[4]); /* Jan-05 */
	return text[day] != '\0' && strchr("/-.:", text[day]) && text[day + 1] != '\0' &&
	       (text[day] != '.' || strchr(text + day + 1, '.') || text[day + 1] == ' ');
}

static const char *cure_for(const char *text)
{
	if (*text == '#' || starts_with(text, "Err:"))
		return "mend the formula in the spreadsheet";
	if (*text == '=')
		return "save the sheet's values, not its formulas";
	if (looks_like_date(text))
		return "it looks like a date: format the column as numbers and type it again";
	if (strpbrk(text, "0123456789"))
		return "write one number, without a unit";
	return "write one or leave the cell empty, and delete any units or totals row";
}

NEVER_INLINE static bool read_any(const char *text, enum decimal_mark mark,
                                  enum percent_reading percent, double *value, struct diag *diag)
{
	struct parts parts;
	char plain[NUMBER_SIZE];
	enum spelling spelling = take_apart(text, &parts) ? classify(&parts) : SPELT_AS_TEXT;
	char decimal = decimal_byte(spelling, mark);

	if (spelling == SPELT_AS_TEXT)
		return FAIL(diag, QUOTED " is not a number; %s", text, cure_for(text));
	if (!decimal)
		return FAIL(diag,
		            QUOTED " is ambiguous: its mark may be a decimal mark or group "
		                   "thousands; pass --decimal point or --decimal comma",
		            text);
	if (parts.percent && percent == PERCENT_REFUSED)
		return FAIL(diag,
		            QUOTED " is a percentage, but this is neither a percent nor a "
		                   "fraction; write the plain number",
		            text);
	size_t length = write_mantissa(&parts, decimal, plain);
	int shift = parts.percent && percent == PERCENT_AS_FRACTION ? 2 : 0;

	snprintf(plain + length, NUMBER_SIZE - length, "e%d", parts.exponent - shift);
	*value = strtod(plain, NULL);
	if (fabs(*value) > NUMBER_LIMIT)
		return FAIL(diag, QUOTED " is too large: the limit is 1e12", text);
	return true;
}

/* Up to 15 digits are exact in a double, as is the power of ten, so the division rounds well. */
static bool read_plain(const char *text, enum decimal_mark mark, double *value)
{
	const char *start = text + (*text == '-');
	const char *at = start;
	uint64_t digits = 0;
	double divisor = *text == '-' ? -1 : 1;

	for (; is_digit(*at); at++)
		digits = 10 * digits + (uint64_t)(*at - '0');
	size_t wholes = (size_t)(at - start);

	at += *at == '.';
	for (start = at; is_digit(*at); at++) {
		digits = 10 * digits + (uint64_t)(*at - '0');
		divisor *= 10;
	}
	size_t decimals = (size_t)(at - start);

	if (*at != '\0' || wholes == 0 || wholes > 12 || wholes + decimals > 15 ||
	    (!point_is_decimal(mark) && decimals == 3))
		return false;
	*value = (double)digits / divisor;
	return true;
}

bool number_read(const char *text, enum decimal_mark mark, enum percent_reading percent,
                 double *value, struct diag *diag)
{
	return read_plain(text, mark, value) || read_any(text, mark, percent, value, diag);
}
