#include "sheet/workbook/cell_values.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
	SHOWN_DIGITS = 15,
	ESCAPE_LENGTH = 7,
	SECONDS_A_DAY = 86400,
	DAYS_1900_TO_1904 = 1462,
	DAYS_TO_YEAR_9999 = 2950000
};

enum number_style style_of_built_in(long id)
{
	static const struct {
		long first, last;
	} dates[] = {{14, 22}, {27, 36}, {45, 47}, {50, 58}, {71, 81}};

	for (size_t i = 0; i < COUNT_OF(dates); i++)
		if (id >= dates[i].first && id <= dates[i].last)
			return STYLE_DATE;
	return id == 9 || id == 10 ? STYLE_PERCENT : STYLE_PLAIN;
}

/* Quoted and escaped text is only shown, as in 0" ms" or 0\%. So is [Red], but not [h]. */
enum number_style style_of_code(const char *code)
{
	for (const char *at = code; *at; at++) {
		bool counts_time = *at == '[' && at[1 + strspn(at + 1, "hmsHMS")] == ']';

		if (counts_time || strchr("dmyhsDMYHS", *at))
			return STYLE_DATE;
		if (*at == '%')
			return STYLE_PERCENT;
		if (*at == '"' || *at == '[')
			at = strchr(at + 1, *at == '"' ? '"' : ']');
		else if (strchr("\\_*", *at))
			at++;
		if (!at || !*at)
			break;
	}
	return STYLE_PLAIN;
}

static int days_in_year(int year)
{
	bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);

	return is_leap ? 366 : 365;
}

/* Not by gmtime(), which on Windows knows no day before 1970. Day 0 is 30 December 1899. */
static void write_day(struct text *out, int day)
{
	int month_lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
	int year = 1899;
	int month = 0;

	day += days_in_year(year) - 2;
	while (day >= days_in_year(year))
		day -= days_in_year(year++);
	month_lengths[1] += days_in_year(year) - 365;
	while (day >= month_lengths[month])
		day -= month_lengths[month++];
	text_printf(out, "%d-%02d-%02d", year, month + 1, day + 1);
}

static void write_date(struct text *out, double days)
{
	double seconds = round(days * SECONDS_A_DAY);
	int time = (int)fmod(seconds, SECONDS_A_DAY);

	if (days >= 1)
		write_day(out, (int)(seconds / SECONDS_A_DAY));
	if (days < 1 || time != 0)
		text_printf(out, "%s%02d:%02d:%02d", days < 1 ? "" : "T", time / 3600,
		            time / 60 % 60, time % 60);
}

/* A spreadsheet shows 15 digits, and stores 17: its 0.1 is 0.10000000000000001. */
static void write_as_shown(struct text *out, double number)
{
	char shown[NUMBER_SIZE];

	snprintf(shown, sizeof(shown), "%.*g", SHOWN_DIGITS, number);
	out->length = number_write_exactly(text_reserve(out, NUMBER_SIZE), strtod(shown, NULL));
}

enum cell_kind respell_number(struct text *value, enum number_style style)
{
	const char *stored = text_string(value);
	size_t length = value->length;
	char *end;

	if (length == 0)
		return CELL_TEXT;
	if (style == STYLE_PLAIN && length <= SHOWN_DIGITS &&
	    strspn(stored, "0123456789") == length)
		return CELL_NUMBER;
	double number = strtod(stored, &end);

	if (end != stored + length || !(fabs(number) < 1e300))
		return CELL_ERROR;
	value->length = 0;
	if (style == STYLE_PLAIN || style == STYLE_PERCENT) {
		write_as_shown(value, style == STYLE_PERCENT ? 100 * number : number);
		text_repeat(value, '%', style == STYLE_PERCENT);
		return CELL_NUMBER;
	}
	if (number >= 0 && number < DAYS_TO_YEAR_9999)
		write_date(value, number + (style == STYLE_DATE_FROM_1904 && number >= 1
		                                    ? DAYS_1900_TO_1904
		                                    : 0));
	if (value->length == 0)
		write_as_shown(value, number);
	return CELL_DATE;
}

bool starts_with_escape(const char *text)
{
	if (text[0] != '_' || text[1] != 'x')
		return false;
	return strspn(text + 2, "0123456789abcdefABCDEF") == 4 && text[ESCAPE_LENGTH - 1] == '_';
}

/* Spreadsheets escape only the underscore and characters that XML cannot hold. */
void undo_escapes(struct text *text)
{
	size_t kept = 0;

	if (!strstr(text_string(text), "_x"))
		return;
	for (const char *at = text->bytes; *at; kept++) {
		long code = starts_with_escape(at) ? strtol(at + 2, NULL, 16) : 0;

		if (code > 0 && code < 0x80) {
			text->bytes[kept] = (char)code;
			at += ESCAPE_LENGTH;
		} else {
			text->bytes[kept] = *at++;
		}
	}
	text->length = kept;
}
