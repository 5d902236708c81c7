/* A source cut into numbered lines, which libcsv does not count, with a way back to a mark. */
#ifndef SHEET_CSV_LINES_H
#define SHEET_CSV_LINES_H

#include "sheet/sheet.h"
#include "support/byte_source.h"

enum { ROW_LIMIT = 1 << 20 };

struct line_position {
	size_t offset; /* from the start of the source */
	long number;   /* of the line that starts there */
	bool after_cr;
};

/* Zero it, open `source` and call lines_start(). */
struct lines {
	struct byte_source source;
	struct text buffer;
	size_t buffer_offset;
	struct line_position next;
	size_t keep_from; /* the earliest offset that `next` may be set back to */
};

/* With its line end. The LF of a CRLF comes as a line of its own, which is not counted. */
struct line {
	const char *bytes;
	size_t length;
};

/* Steps over a byte order mark, and refuses workbooks and UTF-16 by name. */
bool lines_start(struct lines *lines, struct diag *diag);

/* The line is valid until the next call. */
enum read_status lines_next(struct lines *lines, struct line *line, struct diag *diag);

/*
 * The plain lines that come next, as one piece of at most `most` bytes, without waiting or moving
 * on. They are whole, and have nothing to unquote, trim, respell or guard but a minus.
 */
struct line lines_peek_plain(struct lines *lines, size_t most);

/* Moves on past that piece, which held `count` lines. */
void lines_skip(struct lines *lines, size_t length, long count);

/* Whether a line with something on it can be had without waiting for the source. */
bool lines_ready(const struct lines *lines);
void lines_close(struct lines *lines);

#endif
