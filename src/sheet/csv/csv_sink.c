/* The delimited formats: csv, tsv, excel and excel-eu. */
#include "sheet/csv/fast_write.h"
#include "sheet/formats.h"
#include "support/byte_source.h"
#include "support/escape.h"

static void write_header(struct sink *sink, size_t count)
{
	bool is_plain = sink->format == &formats[FORMAT_CSV];

	if (is_plain && !sink->to_terminal && !sink->pads_point)
		sink->planned_cells = csv_write_planned_cells;
	if (sink->format->for_excel)
		text_add(sink->out, BYTE_ORDER_MARK);
	sink_names_as_row(sink, count);
}

static void write_delimiter(struct sink *sink)
{
	if (sink->column > 0)
		text_put(sink->out, sink->format->delimiter);
}

static bool needs_quotes(const char *text, size_t length, char delimiter)
{
	const char special[] = {delimiter, '"', '\r', '\n', '\0'};

	if (length == 0)
		return false;
	return strpbrk(text, special) || strchr(" \t", text[0]) || strchr(" \t", text[length - 1]);
}

static void write_guarded(struct sink *sink, const char *text, size_t length)
{
	struct text *out = sink->out;
	bool quoted = needs_quotes(text, length, sink->format->delimiter);

	if (quoted)
		text_put(out, '"');
	if (!sink->raw && looks_like_formula(text))
		text_put(out, '\'');
	for (size_t i = 0; i < length; i++) {
		if (text[i] == '"')
			text_put(out, '"');
		text_put(out, text[i]);
	}
	if (quoted)
		text_put(out, '"');
}

static void write_visibly(struct sink *sink, const char *text)
{
	struct text visible = {0};

	escape_for_terminal(&visible, text);
	write_guarded(sink, text_string(&visible), visible.length);
	text_free(&visible);
}

/* Most cells are words that no delimited format has to quote or guard. */
static bool is_plain_word(const char *text)
{
	size_t plain = strcspn(text, ",;\r\n" QUOTE_AND_BLANKS FORMULA_MARKS);

	return text[0] != '-' && text[plain] == '\0';
}

static void write_text(struct sink *sink, const struct cell *cell)
{
	write_delimiter(sink);
	if (sink->to_terminal)
		write_visibly(sink, cell->text);
	else if (is_plain_word(cell->text))
		text_append(sink->out, cell->text, cell->length);
	else
		write_guarded(sink, cell->text, cell->length);
}

static bool keeps_point(const struct sink *sink)
{
	return !sink->format->decimal_comma && !sink->pads_point;
}

static void write_number(struct sink *sink, const struct cell *digits)
{
	const char *point = keeps_point(sink) ? NULL : strchr(digits->text, '.');

	write_delimiter(sink);
	if (!point) {
		text_append(sink->out, digits->text, digits->length);
		return;
	}
	const char *decimals = point + 1;

	text_append(sink->out, digits->text, (size_t)(point - digits->text));
	text_put(sink->out, sink->format->decimal_comma ? ',' : '.');
	/* 1,234 could be read back as a thousand and more; 1,2340 cannot. */
	if (strspn(decimals, "0123456789") == 3 &&
	    number_spelling(digits->text) == SPELT_DOUBTFUL_POINT) {
		text_append(sink->out, decimals, 3);
		text_put(sink->out, '0');
		decimals += 3;
	}
	text_add(sink->out, decimals);
}

/* Spelt as the output spells numbers: no comma, no grouping, no foreign sign. */
static bool is_plain_number(const struct cell *cell)
{
	if (strspn(cell->text, "0123456789.-+eE%") != cell->length)
		return false;
	return cell->text[0] > '-' || number_spelling(cell->text) != SPELT_AS_TEXT;
}

static bool write_typed_number(struct sink *sink, const struct cell *cell, enum decimal_mark mark)
{
	char digits[NUMBER_SIZE];

	if (keeps_point(sink) && mark != MARK_COMMA && is_plain_number(cell)) {
		write_number(sink, cell);
		return true;
	}
	if (!number_respell(cell->text, mark, digits))
		return false;
	write_number(sink, &(struct cell){digits, strlen(digits)});
	return true;
}

/* Alone in its row, an empty cell would be no row at all, and 2,5 would be two cells. */
static void quote_lone_cell(struct sink *sink)
{
	struct text *out = sink->out;
	size_t length = out->length - sink->row_start;
	char *cell = text_reserve(out, 2) - length;

	if (length > 0 && (cell[0] == '"' || !memchr(cell, ',', length)))
		return;
	memmove(cell + 1, cell, length);
	cell[0] = '"';
	cell[length + 1] = '"';
	out->length += 2;
}

static void end_row(struct sink *sink)
{
	if (sink->column == 1)
		quote_lone_cell(sink);
	if (sink->format->for_excel)
		text_put(sink->out, '\r');
	text_put(sink->out, '\n');
}

const struct sink_type csv_sink = {
	.header = write_header,
	.text = write_text,
	.number = write_number,
	.typed_number = write_typed_number,
	.end_row = end_row,
};
