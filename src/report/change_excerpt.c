#include "report/change_excerpt.h"

#define ELLIPSIS "\u2026"

/* Enough to hold the key of a value that changed. */
enum { BYTES_BEFORE = 24 };

static size_t back_to_character(const char *text, size_t at)
{
	while (at > 0 && (text[at] & 0xc0) == 0x80)
		at--;
	return at;
}

static size_t excerpt_start(const struct change *change, size_t longest)
{
	const char *older = change->text[OLD];
	const char *newer = change->text[NEW];
	size_t alike = 0;

	if (strlen(older) <= longest && strlen(newer) <= longest)
		return 0;
	while (older[alike] && older[alike] == newer[alike])
		alike++;
	if (alike <= BYTES_BEFORE)
		return 0;
	return back_to_character(older, alike - BYTES_BEFORE);
}

void change_excerpt_write(const struct change *change, enum version side, size_t longest,
                          struct text *out)
{
	size_t start = excerpt_start(change, longest);
	const char *rest = change->text[side] + start;
	size_t length = back_to_character(rest, strnlen(rest, longest));

	text_add(out, start > 0 ? ELLIPSIS : "");
	text_append(out, rest, length);
	text_add(out, rest[length] ? ELLIPSIS : "");
}
