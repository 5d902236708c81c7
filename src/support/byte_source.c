#include "support/byte_source.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdint.h>
#include <unistd.h>

enum { READ_SIZE = 1 << 16, MOST_UTF8_PER_BYTE = 4 };

bool byte_source_open(struct byte_source *source, const char *path, const char *encoding,
                      struct diag *diag)
{
	*source = (struct byte_source){.descriptor = -1, .step = READ_SIZE};
	if (encoding) {
		source->converter = iconv_open("UTF-8", encoding);
		if ((intptr_t)source->converter == -1)
			return FAIL(diag, "unknown encoding " QUOTED "; `iconv -l` lists them",
			            encoding);
		source->encoding = encoding;
	}
	source->descriptor = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
	if (source->descriptor >= 0)
		return true;
	diag_set(diag, "%s", strerror(errno));
	byte_source_close(source);
	return false;
}

void byte_source_from_memory(struct byte_source *source, const char *bytes, size_t length,
                             size_t step)
{
	*source = (struct byte_source){
		.descriptor = -1, .memory = bytes, .memory_left = length, .step = step};
}

static bool read_bytes(struct byte_source *source, struct text *into, struct diag *diag)
{
	if (source->descriptor < 0) {
		size_t count =
			source->memory_left < source->step ? source->memory_left : source->step;

		source->ended = count == 0;
		if (count > 0) {
			text_append(into, source->memory, count);
			source->memory += count;
			source->memory_left -= count;
		}
		return true;
	}
	ssize_t count = read(source->descriptor, text_reserve(into, source->step), source->step);

	if (count < 0)
		return errno == EINTR || FAIL(diag, "%s", strerror(errno));
	into->length += (size_t)count;
	source->ended = count == 0;
	return true;
}

/* A character cut by the end of a read stays in `unconverted` for the next. */
static bool convert(struct byte_source *source, struct text *into, struct diag *diag)
{
	struct text *raw = &source->unconverted;
	char *in = raw->bytes;
	size_t room = MOST_UTF8_PER_BYTE * raw->length;
	char *out = text_reserve(into, room);
	bool stuck = iconv(source->converter, &in, &raw->length, &out, &room) == (size_t)-1;
	bool invalid = stuck && (errno == EILSEQ || source->ended);

	into->length = (size_t)(out - into->bytes);
	memmove(raw->bytes, in, raw->length);
	return !invalid ||
	       FAIL(diag, "the file is not %s text; check --encoding", source->encoding);
}

bool byte_source_read(struct byte_source *source, struct text *into, struct diag *diag)
{
	if (!source->encoding)
		return read_bytes(source, into, diag);
	return read_bytes(source, &source->unconverted, diag) && convert(source, into, diag);
}

bool byte_source_would_wait(const struct byte_source *source)
{
	struct pollfd input = {.fd = source->descriptor, .events = POLLIN};

	return input.fd >= 0 && poll(&input, 1, 0) == 0;
}

void byte_source_close(struct byte_source *source)
{
	if (source->descriptor >= 0)
		close(source->descriptor);
	if (source->encoding)
		iconv_close(source->converter);
	text_free(&source->unconverted);
	*source = (struct byte_source){.descriptor = -1};
}

const char *after_byte_order_mark(const char *text)
{
	return starts_with(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text;
}

bool starts_as_utf16(const char *text)
{
	return starts_with(text, "\xff\xfe") || starts_with(text, "\xfe\xff");
}
