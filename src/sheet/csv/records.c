#include "sheet/csv/records.h"

#include "support/escape.h"
#include "support/memory.h"

#include <stdlib.h>

enum { PARSER_GROWTH = 4096 };

void records_open(struct records *records, struct lines *lines)
{
	*records = (struct records){.lines = lines};
	/* With one of these alone, an unclosed quote swallows the rest of the file in silence. */
	csv_init(&records->parser, CSV_STRICT | CSV_STRICT_FINI);
	csv_set_blk_size(&records->parser, PARSER_GROWTH);
	records->cells = reallocate(NULL, COLUMN_LIMIT, sizeof(*records->cells));
}

void records_set_delimiter(struct records *records, char delimiter)
{
	csv_set_delim(&records->parser, (unsigned char)delimiter);
}

static void note_fault(struct records *records, enum record_fault fault)
{
	if (records->fault != FAULT_NONE)
		return;
	records->fault = fault;
	records->fault_cell = records->count;
	records->fault_line = records->cell_line;
}

static void take_cell(void *bytes, size_t length, void *context)
{
	struct records *records = context;

	if (RARELY(length > CELL_LIMIT)) {
		note_fault(records, FAULT_LONG_CELL);
		length = CELL_LIMIT;
	}
	if (RARELY(records->count == COLUMN_LIMIT)) {
		if (length > 0)
			note_fault(records, FAULT_WIDE);
		return;
	}
	struct cell cell = EMPTY_CELL;

	if (length > 0)
		cell = (struct cell){arena_copy(records->memory, bytes, length), length};
	if (RARELY(cell.text[0] == '\'') && looks_like_formula(cell.text))
		cell = (struct cell){cell.text + 1, length - 1};
	records->cells[records->count++] = cell;
	records->cell_line = records->parsed_line;
}

static void end_record(int terminator, void *context)
{
	struct records *records = context;

	(void)terminator;
	records->complete = true;
}

static bool feed(struct records *records, const struct line *line)
{
	struct csv_parser *parser = &records->parser;

	if (csv_parse(parser, line->bytes, line->length, take_cell, end_record, records) ==
	    line->length)
		return true;
	if (csv_error(parser) != CSV_EPARSE)
		out_of_memory();
	return false;
}

static void reset_parser(struct records *records)
{
	csv_set_opts(&records->parser, 0);
	csv_fini(&records->parser, NULL, NULL, NULL);
	csv_set_opts(&records->parser, CSV_STRICT | CSV_STRICT_FINI);
}

/* Reads the record's first line again with quotes as plain text, so that none of it is lost. */
static enum read_status salvage(struct records *records, enum record_fault fault, struct diag *diag)
{
	struct line line;

	note_fault(records, fault);
	reset_parser(records);
	records->lines->next = records->start;
	if (lines_next(records->lines, &line, diag) == READ_FAILED)
		return READ_FAILED;
	records->count = 0;
	csv_set_quote(&records->parser, '\0');
	feed(records, &line);
	csv_fini(&records->parser, take_cell, end_record, records);
	csv_set_quote(&records->parser, CSV_QUOTE);
	return READ_OK;
}

static enum read_status finish(struct records *records, struct diag *diag)
{
	if (csv_fini(&records->parser, take_cell, end_record, records) != 0)
		return salvage(records, FAULT_OPEN_QUOTE, diag);
	return records->complete ? READ_OK : READ_END;
}

static bool is_blank_line(const struct line *line)
{
	return (unsigned char)line->bytes[0] <= ' ' &&
	       strspn(line->bytes, " \t\r\n") >= line->length;
}

static enum read_status first_line(struct records *records, struct line *line, struct diag *diag)
{
	struct lines *lines = records->lines;
	bool may_forget = lines->keep_from == lines->next.offset;
	enum read_status status;

	do {
		records->start = lines->next;
		if (may_forget)
			lines->keep_from = lines->next.offset;
		status = lines_next(lines, line, diag);
	} while (status == READ_OK && is_blank_line(line));
	return status;
}

enum read_status records_next(struct records *records, struct arena *memory, struct diag *diag)
{
	struct lines *lines = records->lines;
	struct line line;
	enum read_status status = first_line(records, &line, diag);

	records->memory = memory;
	records->count = 0;
	records->complete = false;
	records->fault = FAULT_NONE;
	records->cell_line = records->parsed_line = records->start.number;
	while (status == READ_OK) {
		if (!feed(records, &line))
			return salvage(records,
			               records->parsed_line > records->cell_line
			                       ? FAULT_OPEN_QUOTE
			                       : FAULT_STRAY_QUOTE,
			               diag);
		if (records->complete)
			return READ_OK;
		if (lines->next.offset - records->start.offset > ROW_LIMIT)
			return salvage(records, FAULT_LONG_ROW, diag);
		records->parsed_line = lines->next.number;
		status = lines_next(lines, &line, diag);
	}
	return status == READ_END ? finish(records, diag) : READ_FAILED;
}

void records_set(struct records *records, const struct cell *cells, size_t count, long line,
                 struct arena *memory)
{
	memcpy(records->cells, cells, count * sizeof(*cells));
	records->count = count;
	records->start.number = records->parsed_line = line;
	records->memory = memory;
	records->fault = FAULT_NONE;
}

const char *record_fault_text(enum record_fault fault)
{
	static const char *const texts[] = {
		[FAULT_NONE] = "",
		[FAULT_STRAY_QUOTE] = "a quote inside a cell; double it and put the cell in quotes",
		[FAULT_OPEN_QUOTE] = "unclosed quote; close it on this line, or remove it",
		[FAULT_LONG_ROW] = "unclosed quote, or a row longer than the limit of 1 MiB",
		[FAULT_LONG_CELL] = "the cell is longer than the limit of 64 KiB",
		[FAULT_WIDE] = "the row has more than the limit of 4,096 columns",
	};

	return texts[fault];
}

bool record_is_blank(const struct records *records)
{
	for (size_t i = 0; i < records->count; i++)
		if (!cell_is_blank(&records->cells[i]))
			return false;
	return records->fault == FAULT_NONE;
}

void records_close(struct records *records)
{
	csv_free(&records->parser);
	free(records->cells);
}
