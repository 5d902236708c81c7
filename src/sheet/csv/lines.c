#include "sheet/csv/lines.h"

#include "support/escape.h"

/* The first bytes of a no-break or thin space and of the minus sign U+2212. */
#define ODD_NUMBER_LEADS "\xc2\xe2"

enum { SIGNATURE_SIZE = 4 };

static const struct {
	const char *bytes;
	const char *problem;
} foreign_signatures[] = {
	{"PK\x03\x04", "an .xlsx or .ods workbook cannot come on standard input or a pipe; name "
                       "its file, or save the sheet as CSV"},
	{"\xd0\xcf\x11\xe0", "this is an old .xls workbook, or an encrypted one; save it as .xlsx "
                             "without a password, or as CSV"},
	{"\x1f\x8b", "this file is compressed; pipe it in through zcat"},
};

/* Keeps the buffer terminated, so that string functions can scan it. */
static bool fill(struct lines *lines, struct diag *diag)
{
	struct text *buffer = &lines->buffer;
	size_t spent = lines->keep_from - lines->buffer_offset;

	if (spent > 0) {
		buffer->length -= spent;
		memmove(buffer->bytes, buffer->bytes + spent, buffer->length);
		lines->buffer_offset = lines->keep_from;
	}
	bool read = byte_source_read(&lines->source, buffer, diag);

	text_string(buffer);
	return read;
}

bool lines_start(struct lines *lines, struct diag *diag)
{
	lines->next.number = 1;
	while (lines->buffer.length < SIGNATURE_SIZE && !lines->source.ended)
		if (!fill(lines, diag))
			return false;
	const char *start = text_string(&lines->buffer);

	for (size_t i = 0; i < COUNT_OF(foreign_signatures); i++)
		if (starts_with(start, foreign_signatures[i].bytes))
			return FAIL(diag, "%s", foreign_signatures[i].problem);
	if (starts_as_utf16(start))
		return FAIL(diag, "this is UTF-16 text; pass --encoding UTF-16");
	lines->next.offset = (size_t)(after_byte_order_mark(start) - start);
	return true;
}

static char *unread(const struct lines *lines)
{
	return lines->buffer.bytes + (lines->next.offset - lines->buffer_offset);
}

static size_t unread_length(const struct lines *lines)
{
	return lines->buffer_offset + lines->buffer.length - lines->next.offset;
}

void lines_skip(struct lines *lines, size_t length, long count)
{
	lines->next.after_cr = unread(lines)[length - 1] == '\r';
	lines->next.offset += length;
	lines->next.number += count;
}

static enum read_status take(struct lines *lines, size_t length, struct line *line)
{
	*line = (struct line){unread(lines), length};
	if (length == 0)
		return READ_END;
	bool rest_of_crlf = lines->next.after_cr && line->bytes[0] == '\n';

	lines_skip(lines, length, !rest_of_crlf);
	return READ_OK;
}

enum read_status lines_next(struct lines *lines, struct line *line, struct diag *diag)
{
	for (size_t length = 0;;) {
		const char *start = unread(lines);

		length += strcspn(start + length, "\r\n");
		if (length > ROW_LIMIT) {
			diag_set(diag, "the row is longer than the limit of 1 MiB");
			return READ_FAILED;
		}
		if (start[length] != '\0')
			return take(lines, length + 1, line);
		if (length < unread_length(lines)) {
			diag_set(diag, "a NUL byte: this is not a CSV file, or it needs "
			               "--encoding UTF-16LE");
			return READ_FAILED;
		}
		if (lines->source.ended)
			return take(lines, length, line);
		if (!fill(lines, diag))
			return READ_FAILED;
	}
}

struct line lines_peek_plain(struct lines *lines, size_t most)
{
	char *start = unread(lines);
	char *limit = start + (most < unread_length(lines) ? most : unread_length(lines));
	char covered = *limit;

	*limit = '\0';
	size_t length = strcspn(start, QUOTE_AND_BLANKS FORMULA_MARKS ODD_NUMBER_LEADS);

	*limit = covered;
	while (length > 0 && start[length - 1] != '\n' && start[length - 1] != '\r')
		length--;
	return (struct line){start, length};
}

bool lines_ready(const struct lines *lines)
{
	const char *start = unread(lines);

	if (lines->source.ended || unread_length(lines) > 4096)
		return true;
	return strpbrk(start + strspn(start, "\r\n \t,;|"), "\r\n") != NULL;
}

void lines_close(struct lines *lines)
{
	byte_source_close(&lines->source);
	text_free(&lines->buffer);
}
