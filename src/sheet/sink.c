#include "sheet/sink.h"

#include "sheet/alignment.h"
#include "support/byte_source.h"
#include "support/escape.h"

const struct format formats[FORMAT_COUNT] = {
	[FORMAT_CSV] = {"csv", "UTF-8, commas, decimal points, LF", .delimiter = ','},
	[FORMAT_TSV] = {"tsv", "the same with tabs", .delimiter = '\t'},
	[FORMAT_EXCEL] = {"excel", "CSV with a byte order mark and CRLF", .delimiter = ',',
                          .for_excel = true},
	[FORMAT_EXCEL_EU] = {"excel-eu", "the same with semicolons and decimal commas",
                             .delimiter = ';', .for_excel = true, .decimal_comma = true},
	[FORMAT_TABLE] = {"table", "aligned columns, for reading", .syntax = SYNTAX_TABLE,
                          .delimiter = TABLE_CELL_BREAK},
	[FORMAT_MARKDOWN] = {"markdown", "a Markdown table", .syntax = SYNTAX_MARKDOWN},
	[FORMAT_JSONL] = {"jsonl", "one JSON object for each row", .syntax = SYNTAX_JSON},
};

static void open_marked_up_cell(struct sink *sink)
{
	if (sink->format->syntax == SYNTAX_MARKDOWN) {
		text_add(sink->out, sink->column == 0 ? "| " : " | ");
		return;
	}
	text_put(sink->out, sink->column == 0 ? '{' : ',');
	escape_for_json(sink->out, sink->names[sink->column]);
	text_put(sink->out, ':');
}

static void open_cell(struct sink *sink)
{
	if (sink->column == 0)
		sink->row_start = sink->out->length;
	if (RARELY(!sink->format->delimiter))
		open_marked_up_cell(sink);
	else if (sink->column > 0)
		text_put(sink->out, sink->format->delimiter);
	sink->column++;
}

static bool needs_quotes(const char *text, size_t length, char delimiter)
{
	const char special[] = {delimiter, '"', '\r', '\n', '\0'};

	return length > 0 && (strpbrk(text, special) || strchr(" \t", text[0]) ||
	                      strchr(" \t", text[length - 1]));
}

static void add_delimited(struct sink *sink, const char *text, size_t length)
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

static void add_delimited_visibly(struct sink *sink, const char *text)
{
	struct text visible = {0};

	escape_for_terminal(&visible, text);
	add_delimited(sink, text_string(&visible), visible.length);
	text_free(&visible);
}

static void add_escaped(struct sink *sink, const struct cell *cell)
{
	switch (sink->format->syntax) {
	case SYNTAX_DELIMITED:
		if (sink->to_terminal)
			add_delimited_visibly(sink, cell->text);
		else
			add_delimited(sink, cell->text, cell->length);
		break;
	case SYNTAX_TABLE:
		escape_for_terminal(sink->out, cell->text);
		break;
	case SYNTAX_MARKDOWN:
		escape_for_markdown(sink->out, cell->text);
		break;
	case SYNTAX_JSON:
		if (cell->length == 0)
			text_add(sink->out, "null");
		else
			escape_for_json(sink->out, cell->text);
		break;
	}
}

/* Most cells are words that no delimited format has to quote or guard. */
static bool is_plain_word(const struct sink *sink, const struct cell *cell)
{
	return sink->format->syntax == SYNTAX_DELIMITED && !sink->to_terminal &&
	       cell->text[0] != '-' &&
	       cell->text[strcspn(cell->text, ",;\r\n" QUOTE_AND_BLANKS FORMULA_MARKS)] == '\0';
}

/* Spelt as the output spells numbers: no comma, no grouping, no foreign sign. */
static bool is_plain_number(const struct sink *sink, const struct cell *cell)
{
	return sink->format->syntax == SYNTAX_DELIMITED &&
	       strspn(cell->text, "0123456789.-+eE%") == cell->length &&
	       (cell->text[0] > '-' || number_spelling(cell->text) != SPELT_AS_TEXT);
}

void sink_cell(struct sink *sink, const struct cell *cell)
{
	open_cell(sink);
	if (is_plain_word(sink, cell))
		text_append(sink->out, cell->text, cell->length);
	else
		add_escaped(sink, cell);
}

void sink_string(struct sink *sink, const char *string)
{
	sink_cell(sink, &(struct cell){string, strlen(string)});
}

/* Ends the cell with the number just put past the end of `out`. */
static void keep_number(struct sink *sink, char *digits, size_t length)
{
	sink->out->length += length;
	if (!RARELY(sink->format->decimal_comma || sink->pads_point))
		return;
	char *point = memchr(digits, '.', length);

	if (!point)
		return;
	/* 1,234 could be read back as a thousand and more; 1,2340 cannot. */
	bool doubtful = number_spelling(digits) == SPELT_DOUBTFUL_POINT;

	if (sink->format->decimal_comma)
		*point = ',';
	if (doubtful) {
		memmove(point + 5, point + 4, length - (size_t)(point + 4 - digits));
		point[4] = '0';
		sink->out->length++;
	}
}

void sink_number(struct sink *sink, double value)
{
	open_cell(sink);
	char *digits = text_reserve(sink->out, NUMBER_SIZE);

	keep_number(sink, digits, number_write(digits, value, sink->precision));
}

void write_verbatim(struct sink *sink, const struct cell *line, size_t count)
{
	sink->row_start = sink->out->length;
	sink->column = count;
	text_append(sink->out, line->text, line->length);
}

void sink_chance(struct sink *sink, double chance)
{
	open_cell(sink);
	char *digits = text_reserve(sink->out, NUMBER_SIZE);

	keep_number(sink, digits, number_write_chance(digits, chance, sink->precision));
}

static bool add_respelt(struct sink *sink, const struct cell *cell, enum decimal_mark mark)
{
	char *digits = text_reserve(sink->out, NUMBER_SIZE + 1);
	struct diag unused;
	double value;

	if (sink->format->syntax == SYNTAX_JSON) {
		if (!number_read(cell->text, mark, PERCENT_REFUSED, &value, &unused))
			return false;
		number_write_exactly(digits, value);
	} else if (!number_respell(cell->text, mark, digits)) {
		return false;
	}
	keep_number(sink, digits, strlen(digits));
	return true;
}

void sink_typed_number(struct sink *sink, const struct cell *cell, enum decimal_mark mark)
{
	bool same_mark = !sink->format->decimal_comma && !sink->pads_point && mark != MARK_COMMA;

	open_cell(sink);
	if (same_mark && is_plain_number(sink, cell))
		text_append(sink->out, cell->text, cell->length);
	else if (!add_respelt(sink, cell, mark))
		add_escaped(sink, cell);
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
	cell[0] = cell[length + 1] = '"';
	out->length += 2;
}

void sink_end_row(struct sink *sink)
{
	const struct format *format = sink->format;

	if (format->syntax == SYNTAX_MARKDOWN)
		text_add(sink->out, " |");
	else if (format->syntax == SYNTAX_JSON)
		text_put(sink->out, '}');
	else if (format->syntax == SYNTAX_DELIMITED && sink->column == 1)
		quote_lone_cell(sink);
	if (format->for_excel)
		text_put(sink->out, '\r');
	text_put(sink->out, '\n');
	sink->column = 0;
}

void sink_abandon_row(struct sink *sink)
{
	if (sink->column > 0)
		sink->out->length = sink->row_start;
	sink->column = 0;
}

void sink_header(struct sink *sink, const char *const *names, size_t count)
{
	sink->names = names;
	sink->plain =
		sink->format == &formats[FORMAT_CSV] && !sink->to_terminal && !sink->pads_point;
	if (sink->format->syntax == SYNTAX_JSON)
		return;
	if (sink->format->for_excel)
		text_add(sink->out, BYTE_ORDER_MARK);
	for (size_t i = 0; i < count; i++)
		sink_string(sink, names[i]);
	sink_end_row(sink);
	if (sink->format->syntax != SYNTAX_MARKDOWN)
		return;
	for (size_t i = 0; i < count; i++)
		sink_string(sink, "---");
	sink_end_row(sink);
}
