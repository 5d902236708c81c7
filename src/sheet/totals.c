#include "sheet/totals.h"

#include "support/names.h"

static const char *const labels[] = {
	"total",         "totals",         "grand total",  "subtotal",
	"sum",           "sum of",         "average",      "summe",
	"gesamt",        "gesamtergebnis", "total result", "total g\u00e9n\u00e9ral",
	"total general", "totaal",         "totale",       "\u0418\u0442\u043e\u0433\u043e",
	"\u5408\u8a08",  "\u603b\u8ba1",
};

/* "Total damage" is one; "Average knight" is a name. */
NEVER_INLINE static bool is_totals_label(const struct sheet *sheet, const char *text)
{
	if (*text >= '0' && *text <= '9')
		return false;
	for (size_t i = 0; i < COUNT_OF(labels); i++) {
		const char *rest = after_keyword(text, labels[i]);

		if (rest && (*rest == '\0' || strcmp(rest, ":") == 0))
			return true;
		for (size_t j = 0; rest && j < sheet->column_count; j++)
			if (same_keyword(rest, sheet->columns[j].name))
				return true;
	}
	return false;
}

/* Beyond ASCII, these are mostly dashes, blanks and currency signs, in UTF-8 or a code page. */
static bool is_word(const char *text)
{
	unsigned char first = (unsigned char)*text;
	bool is_sign =
		first <= 0xc2 || first == 0xe2 || first == 0xef || starts_with(text, "\xe3\x80");

	return starts_with_letter(text) || !is_sign;
}

/* As a spreadsheet names a group's subtotal: "zombie Total". */
static bool is_subtotal_label(const char *text)
{
	const char *space = strrchr(text, ' ');

	return space && strcmp(space, " Total") == 0;
}

enum totals find_totals(const struct sheet *sheet, const struct cell *cells, size_t count,
                        size_t *label)
{
	*label = 0;
	while (cells[*label].length == 0)
		++*label;
	/* The message that --keep-going left in the row does not count as a word. */
	for (size_t i = *label + 1; i < count; i++)
		if (is_word(cells[i].text) &&
		    (i + 1 != sheet->column_count || strcmp(sheet->columns[i].name, "error") != 0))
			return TOTALS_NONE;
	if (is_totals_label(sheet, cells[*label].text))
		return TOTALS_CERTAIN;
	return is_subtotal_label(cells[*label].text) ? TOTALS_LIKELY : TOTALS_NONE;
}
