#include "support/byte_source.h"

#include "support/descriptor.h"
#include "support/platform.h"

#include <errno.h>

enum { READ_SIZE = 1 << 16 };

bool byte_source_open(struct byte_source *source, const char *path, const char *encoding,
                      struct diag *diag)
{
	*source = (struct byte_source){.descriptor = -1, .step = READ_SIZE};
	if (encoding) {
		source->converter = converter_open(encoding);
		if (!source->converter)
			return FAIL(diag, "unknown encoding " QUOTED "; %s", encoding,
			            how_to_name_an_encoding);
		source->encoding = encoding;
	}
	source->descriptor = descriptor_open(path);
	if (source->descriptor >= 0)
		return true;
	diag_set(diag, "%s", error_text(errno));
	byte_source_close(source);
	return false;
}

void byte_source_from_memory(struct byte_source *source, const char *bytes, size_t length,
                             size_t step)
{
	*source = (struct byte_source){
		.descriptor = -1, .memory = bytes, .memory_left = length, .step = step};
}

static void release_file(struct byte_source *source)
{
	if (source->descriptor >= 0)
		descriptor_close(source->descriptor);
	source->descriptor = -1;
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
	ptrdiff_t count =
		descriptor_read(source->descriptor, text_reserve(into, source->step), source->step);

	if (count < 0)
		return errno == EINTR || FAIL(diag, "%s", error_text(errno));
	into->length += (size_t)count;
	source->ended = count == 0;
	/* -o may name this file, and Windows does not replace one that is open. */
	if (source->ended)
		release_file(source);
	return true;
}

/* A character cut by the end of a read stays in `unconverted` for the next. */
static bool convert(struct byte_source *source, struct text *into, struct diag *diag)
{
	bool valid = converter_run(source->converter, &source->unconverted, into);
	bool is_cut_short = source->ended && source->unconverted.length > 0;

	return (valid && !is_cut_short) ||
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
	return source->descriptor >= 0 && descriptor_would_wait(source->descriptor);
}

void byte_source_close(struct byte_source *source)
{
	release_file(source);
	if (source->encoding)
		converter_close(source->converter);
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
