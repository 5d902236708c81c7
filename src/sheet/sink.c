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

static void open_marked_up_cell(struct writer *writer)
{
	if (writer->format->syntax == SYNTAX_MARKDOWN) {
		text_add(writer->out, writer->column == 0 ? "| " : " | ");
		return;
	}
	text_put(writer->out, writer->column == 0 ? '{' : ',');
	escape_for_json(writer->out, writer->names[writer->column]);
	text_put(writer->out, ':');
}

static void open_cell(struct writer *writer)
{
	if (writer->column == 0)
		writer->row_start = writer->out->length;
	if (RARELY(!writer->format->delimiter))
		open_marked_up_cell(writer);
	else if (writer->column > 0)
		text_put(writer->out, writer->format->delimiter);
	writer->column++;
}

static bool needs_quotes(const char *text, size_t length, char delimiter)
{
	const char special[] = {delimiter, '"', '\r', '\n', '\0'};

	return length > 0 && (strpbrk(text, special) || strchr(" \t", text[0]) ||
	                      strchr(" \t", text[length - 1]));
}

static void add_delimited(struct writer *writer, const char *text, size_t length)
{
	struct text *out = writer->out;
	bool quoted = needs_quotes(text, length, writer->format->delimiter);

	if (quoted)
		text_put(out, '"');
	if (!writer->raw && looks_like_formula(text))
		text_put(out, '\'');
	for (size_t i = 0; i < length; i++) {
		if (text[i] == '"')
			text_put(out, '"');
		text_put(out, text[i]);
	}
	if (quoted)
		text_put(out, '"');
}

static void add_delimited_visibly(struct writer *writer, const char *text)
{
	struct text visible = {0};

	escape_for_terminal(&visible, text);
	add_delimited(writer, text_string(&visible), visible.length);
	text_free(&visible);
}

static void add_escaped(struct writer *writer, const struct cell *cell)
{
	switch (writer->format->syntax) {
	case SYNTAX_DELIMITED:
		if (writer->to_terminal)
			add_delimited_visibly(writer, cell->text);
		else
			add_delimited(writer, cell->text, cell->length);
		break;
	case SYNTAX_TABLE:
		escape_for_terminal(writer->out, cell->text);
		break;
	case SYNTAX_MARKDOWN:
		escape_for_markdown(writer->out, cell->text);
		break;
	case SYNTAX_JSON:
		if (cell->length == 0)
			text_add(writer->out, "null");
		else
			escape_for_json(writer->out, cell->text);
		break;
	}
}

/* Most cells are words that no delimited format has to quote or guard. */
static bool is_plain_word(const struct writer *writer, const struct cell *cell)
{
	return writer->format->syntax == SYNTAX_DELIMITED && !writer->to_terminal &&
	       cell->text[0] != '-' &&
	       cell->text[strcspn(cell->text, ",;\r\n" QUOTE_AND_BLANKS FORMULA_MARKS)] == '\0';
}

/* Spelt as the output spells numbers: no comma, no grouping, no foreign sign. */
static bool is_plain_number(const struct writer *writer, const struct cell *cell)
{
	return writer->format->syntax == SYNTAX_DELIMITED &&
	       strspn(cell->text, "0123456789.-+eE%") == cell->length &&
	       (cell->text[0] > '-' || number_spelling(cell->text) != SPELT_AS_TEXT);
}

void write_cell(struct writer *writer, const struct cell *cell)
{
	open_cell(writer);
	if (is_plain_word(writer, cell))
		text_append(writer->out, cell->text, cell->length);
	else
		add_escaped(writer, cell);
}

void write_string(struct writer *writer, const char *string)
{
	write_cell(writer, &(struct cell){string, strlen(string)});
}

/* Ends the cell with the number just put past the end of `out`. */
static void keep_number(struct writer *writer, char *digits, size_t length)
{
	writer->out->length += length;
	if (!RARELY(writer->format->decimal_comma || writer->pads_point))
		return;
	char *point = memchr(digits, '.', length);

	if (!point)
		return;
	/* 1,234 could be read back as a thousand and more; 1,2340 cannot. */
	bool doubtful = number_spelling(digits) == SPELT_DOUBTFUL_POINT;

	if (writer->format->decimal_comma)
		*point = ',';
	if (doubtful) {
		memmove(point + 5, point + 4, length - (size_t)(point + 4 - digits));
		point[4] = '0';
		writer->out->length++;
	}
}

void write_number(struct writer *writer, double value)
{
	open_cell(writer);
	char *digits = text_reserve(writer->out, NUMBER_SIZE);

	keep_number(writer, digits, number_write(digits, value, writer->precision));
}

void write_verbatim(struct writer *writer, const struct cell *line, size_t count)
{
	writer->row_start = writer->out->length;
	writer->column = count;
	text_append(writer->out, line->text, line->length);
}

void write_chance(struct writer *writer, double chance)
{
	open_cell(writer);
	char *digits = text_reserve(writer->out, NUMBER_SIZE);

	keep_number(writer, digits, number_write_chance(digits, chance, writer->precision));
}

static bool add_respelt(struct writer *writer, const struct cell *cell, enum decimal_mark mark)
{
	char *digits = text_reserve(writer->out, NUMBER_SIZE + 1);
	struct diag unused;
	double value;

	if (writer->format->syntax == SYNTAX_JSON) {
		if (!number_read(cell->text, mark, PERCENT_REFUSED, &value, &unused))
			return false;
		number_write_exactly(digits, value);
	} else if (!number_respell(cell->text, mark, digits)) {
		return false;
	}
	keep_number(writer, digits, strlen(digits));
	return true;
}

void write_typed_number(struct writer *writer, const struct cell *cell, enum decimal_mark mark)
{
	bool same_mark =
		!writer->format->decimal_comma && !writer->pads_point && mark != MARK_COMMA;

	open_cell(writer);
	if (same_mark && is_plain_number(writer, cell))
		text_append(writer->out, cell->text, cell->length);
	else if (!add_respelt(writer, cell, mark))
		add_escaped(writer, cell);
}

/* Alone in its row, an empty cell would be no row at all, and 2,5 would be two cells. */
static void quote_lone_cell(struct writer *writer)
{
	struct text *out = writer->out;
	size_t length = out->length - writer->row_start;
	char *cell = text_reserve(out, 2) - length;

	if (length > 0 && (cell[0] == '"' || !memchr(cell, ',', length)))
		return;
	memmove(cell + 1, cell, length);
	cell[0] = cell[length + 1] = '"';
	out->length += 2;
}

void write_row_end(struct writer *writer)
{
	const struct format *format = writer->format;

	if (format->syntax == SYNTAX_MARKDOWN)
		text_add(writer->out, " |");
	else if (format->syntax == SYNTAX_JSON)
		text_put(writer->out, '}');
	else if (format->syntax == SYNTAX_DELIMITED && writer->column == 1)
		quote_lone_cell(writer);
	if (format->for_excel)
		text_put(writer->out, '\r');
	text_put(writer->out, '\n');
	writer->column = 0;
}

void writer_abandon_row(struct writer *writer)
{
	if (writer->column > 0)
		writer->out->length = writer->row_start;
	writer->column = 0;
}

void write_header(struct writer *writer, const char *const *names, size_t count)
{
	writer->names = names;
	writer->plain = writer->format == &formats[FORMAT_CSV] && !writer->to_terminal &&
	                !writer->pads_point;
	if (writer->format->syntax == SYNTAX_JSON)
		return;
	if (writer->format->for_excel)
		text_add(writer->out, BYTE_ORDER_MARK);
	for (size_t i = 0; i < count; i++)
		write_string(writer, names[i]);
	write_row_end(writer);
	if (writer->format->syntax != SYNTAX_MARKDOWN)
		return;
	for (size_t i = 0; i < count; i++)
		write_string(writer, "---");
	write_row_end(writer);
}
