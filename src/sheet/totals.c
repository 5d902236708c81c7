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

static bool is_statistic_label(const char *text)
{
	return text[0] >= 'A' &&
	       list_has("mean|median|avg|averages|count|maximum|minimum|mittelwert|moyenne", text);
}

/* "#3" is more likely a row's number. */
static bool is_comment(const char *text)
{
	return starts_with(text, "//") || (text[0] == '#' && (text[1] < '0' || text[1] > '9'));
}

static bool has_later_word(const struct sheet *sheet, const struct cell *cells, size_t count,
                           size_t label)
{
	for (size_t i = label + 1; i < count; i++) {
		/* The message that --keep-going left in the row does not count. */
		bool is_error = i + 1 == sheet->column_count &&
		                strcmp(sheet->columns[i].name, "error") == 0;

		if (!is_error && is_word(cells[i].text))
			return true;
	}
	return false;
}

enum totals find_totals(const struct sheet *sheet, const struct cell *cells, size_t count,
                        size_t *label)
{
	*label = 0;
	while (cells[*label].length == 0)
		++*label;
	const char *text = cells[*label].text;

	if (is_comment(text))
		return COMMENT_LIKELY;
	if (is_totals_label(sheet, text))
		return has_later_word(sheet, cells, count, *label) ? TOTALS_LIKELY : TOTALS_CERTAIN;
	return is_statistic_label(text) || is_subtotal_label(text) ? TOTALS_LIKELY : TOTALS_NONE;
}

const char *totals_doubt(enum totals totals)
{
	if (totals == TOTALS_LIKELY)
		return "this looks like a total or subtotal row, but it is read like any other; if "
		       "it is one, delete it";
	if (totals == COMMENT_LIKELY)
		return "this looks like a comment, but it is read like any other row; to leave it "
		       "out, delete it";
	return NULL;
}
