#include "support/converter.h"

#include "support/memory.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>

enum { MOST_UTF8_PER_BYTE = 4 };

struct converter {
	iconv_t state;
};

struct converter *converter_open(const char *encoding)
{
	iconv_t state = iconv_open("UTF-8", encoding);

	if ((intptr_t)state == -1)
		return NULL;
	struct converter *converter = allocate(1, sizeof(*converter));

	converter->state = state;
	return converter;
}

bool converter_run(struct converter *converter, struct text *raw, struct text *into)
{
	char *in = raw->bytes;
	size_t room = MOST_UTF8_PER_BYTE * raw->length;
	char *out = text_reserve(into, room);
	bool stuck = iconv(converter->state, &in, &raw->length, &out, &room) == (size_t)-1;
	bool invalid = stuck && errno == EILSEQ;

	into->length = (size_t)(out - into->bytes);
	memmove(raw->bytes, in, raw->length);
	return !invalid;
}

void converter_close(struct converter *converter)
{
	iconv_close(converter->state);
	free(converter);
}
