#include "sheet/csv/plain_spelling.h"

static const char *skip_digits(const char *text)
{
	while (*text >= '0' && *text <= '9')
		text++;
	return text;
}

/* Only an empty cell, or one such as -12 or 1,5. */
static bool respell_number(char *copy, const struct cell *cell)
{
	const char *digits = cell->text + (cell->text[0] == '-');
	const char *comma = skip_digits(digits);

	if (comma == digits)
		return cell->length == 0;
	if (*comma != ',')
		return *comma == '\0';
	copy[comma - cell->text] = '.';
	return comma[1] != '\0' && *skip_digits(comma + 1) == '\0';
}

/* Beside decimal commas, a flag such as 1.000 is no longer what it says. */
static bool stays_as_it_is(const struct cell *cell, enum decimal_mark mark)
{
	bool may_be_number = cell->text[0] <= '9';

	if (mark == MARK_COMMA && may_be_number)
		return *skip_digits(cell->text) == '\0';
	return !memchr(cell->text, ',', cell->length);
}

bool respell_as_plain_csv(char *line, const struct sheet *sheet, const struct cell *cells,
                          enum decimal_mark mark)
{
	for (size_t i = 0; i < sheet->column_count; i++) {
		char *copy = line + (cells[i].text - cells[0].text);
		bool has_decimal_comma = sheet->columns[i].numeric && comma_is_decimal(mark);
		bool is_plain = has_decimal_comma ? respell_number(copy, &cells[i])
		                                  : stays_as_it_is(&cells[i], mark);

		if (!is_plain)
			return false;
		if (i > 0)
			copy[-1] = ',';
	}
	return true;
}
