#include "sheet/csv/header.h"

#include <strings.h>

enum { MOST_LINES_ABOVE = 200, LINES_TO_CONFIRM = 30 };

/* One reading of one line as the header. */
struct candidate {
	struct line_position start;
	char delimiter;
	size_t known;       /* how many of its cells are known names */
	size_t filled;      /* how many hold anything */
	size_t first_known; /* where the first of them is */
	enum record_fault fault;
};

struct scan {
	struct records *records;
	const struct header_search *search;
	char stated_delimiter; /* or 0 */
	struct arena memory;
	struct candidate best;
	long first_known_line;
	struct candidate first; /* the first line with anything on it */
	struct diag *diag;
};

static enum read_status read_at(struct scan *scan, struct line_position start, char delimiter)
{
	scan->records->lines->next = start;
	records_set_delimiter(scan->records, delimiter);
	arena_reset(&scan->memory);
	return records_next(scan->records, &scan->memory, scan->diag);
}

static bool judge(struct scan *scan, struct candidate *candidate)
{
	const struct records *records = scan->records;

	if (read_at(scan, candidate->start, candidate->delimiter) == READ_FAILED)
		return false;
	candidate->fault = records->fault;
	/* A lone # heads a column of row numbers; anything more after it is a comment. */
	if (records->count == 0 ||
	    (records->cells[0].text[0] == '#' && records->cells[0].length > 1))
		return true;
	for (size_t i = records->count; i-- > 0;) {
		const struct cell *cell = &records->cells[i];

		candidate->filled += cell->length > 0;
		if (cell->length > 0 && scan->search->is_known(cell->text, scan->search->context)) {
			candidate->known++;
			candidate->first_known = i;
		}
	}
	return true;
}

/* The reading of the line at `start` that finds the most known names. */
static bool judge_line(struct scan *scan, struct line_position start, struct candidate *best)
{
	const char stated_first[] = {scan->stated_delimiter, ',', ';', '\t', '|', '\0'};
	const char *delimiters = stated_first + !stated_first[0];

	for (const char *delimiter = delimiters; *delimiter; delimiter++) {
		struct candidate candidate = {.start = start, .delimiter = *delimiter};

		if (!judge(scan, &candidate))
			return false;
		if (delimiter == delimiters || candidate.known > best->known)
			*best = candidate;
	}
	return true;
}

/* Excel's `sep=;` line. */
static bool take_separator_line(struct scan *scan, const struct line *line)
{
	static const char key[] = "sep=";
	const char *text = line->bytes + (line->bytes[0] == '"');

	if (strncasecmp(text, key, strlen(key)) != 0 || strchr("\r\n\"", text[strlen(key)]))
		return false;
	if (!scan->stated_delimiter)
		scan->stated_delimiter = text[strlen(key)];
	return true;
}

/*
 * Whether a line without known names shows that the best line so far is the header. One known
 * name could be a title ("Damage"), so that takes two more names, a number under it or many more
 * lines.
 */
static bool confirms(struct scan *scan, struct line_position start)
{
	const struct candidate *best = &scan->best;
	const struct records *records = scan->records;

	if (best->known != 1 || best->filled >= 3)
		return best->known > 0;
	if (start.number - best->start.number > LINES_TO_CONFIRM)
		return true;
	return read_at(scan, start, best->delimiter) == READ_OK &&
	       best->first_known < records->count &&
	       number_spelling(records->cells[best->first_known].text) != SPELT_AS_TEXT;
}

/* READ_END once no later line can be the header. */
static enum read_status consider_line(struct scan *scan)
{
	struct lines *lines = scan->records->lines;
	const struct line_position start = lines->next;
	struct candidate candidate = {0};
	struct line line;
	enum read_status status = lines_next(lines, &line, scan->diag);
	const struct line_position after = lines->next;

	if (status != READ_OK || strspn(line.bytes, " \t\r\n,;|") >= line.length ||
	    take_separator_line(scan, &line))
		return status;
	if (!judge_line(scan, start, &candidate))
		return READ_FAILED;
	if (!scan->first.delimiter)
		scan->first = candidate;
	if (candidate.known > 0 && scan->first_known_line == 0)
		scan->first_known_line = start.number;
	if (candidate.known > scan->best.known)
		scan->best = candidate;
	else if (confirms(scan, start))
		return READ_END;
	lines->next = after;
	return READ_OK;
}

static bool refuse(struct scan *scan)
{
	const struct candidate *first = &scan->first;

	if (!first->delimiter)
		return FAIL(scan->diag, "the file is empty; it needs a header row, with %s",
		            scan->search->expected);
	bool has_cell = read_at(scan, first->start, first->delimiter) == READ_OK;

	scan->records->lines->next = first->start;
	if (first->fault != FAULT_NONE)
		return FAIL(scan->diag, "%s", record_fault_text(first->fault));
	return FAIL(scan->diag,
	            "no known column in " QUOTED " or below; the header row needs %s, split by "
	            "comma, semicolon, tab, bar or --delimiter",
	            has_cell ? scan->records->cells[0].text : "", scan->search->expected);
}

bool header_find(struct records *records, const struct header_search *search, char *delimiter,
                 long *skipped_line, struct diag *diag)
{
	struct lines *lines = records->lines;
	struct scan scan = {
		.records = records, .search = search, .stated_delimiter = *delimiter, .diag = diag};
	enum read_status status = READ_OK;

	while (status == READ_OK && lines->next.number <= MOST_LINES_ABOVE &&
	       lines->next.offset <= (size_t)2 * ROW_LIMIT)
		status = consider_line(&scan);
	bool found = status != READ_FAILED && (scan.best.known > 0 || refuse(&scan));

	arena_free(&scan.memory);
	if (!found)
		return false;
	if (scan.first_known_line < scan.best.start.number)
		*skipped_line = scan.first_known_line;
	*delimiter = scan.best.delimiter;
	records_set_delimiter(records, *delimiter);
	lines->next = scan.best.start;
	return true;
}
