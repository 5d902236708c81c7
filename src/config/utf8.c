#include "config/utf8.h"

#include <stdbool.h>
#include <stdint.h>

size_t utf8_character_length(const char *text)
{
	static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
	const unsigned char *bytes = (const unsigned char *)text;

	if (bytes[0] < 0x80)
		return 1;
	if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
		return 0;
	size_t length = 2U + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
	uint32_t code = bytes[0] & (0x7fU >> length);

	for (size_t i = 1; i < length; i++) {
		if ((bytes[i] & 0xc0) != 0x80)
			return 0;
		code = code << 6 | (bytes[i] & 0x3fU);
	}
	bool is_surrogate = code >= 0xd800 && code < 0xe000;

	return code < smallest[length] || code > 0x10ffff || is_surrogate ? 0 : length;
}

long first_line_not_utf8(const char *text)
{
	long line = 1;

	while (*text) {
		size_t length = utf8_character_length(text);

		if (length == 0)
			return line;
		line += *text == '\n';
		text += length;
	}
	return 0;
}
