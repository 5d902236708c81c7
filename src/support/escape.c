#include "support/escape.h"

#include "support/number.h"

#include <ctype.h>
#include <stdint.h>

struct character {
	const char *bytes;
	size_t length;
	uint32_t code;
	bool valid;
};

bool looks_like_formula(const char *text)
{
	text += strspn(text, "'");
	if (*text == '+' || *text == '-')
		return number_spelling(text) == SPELT_AS_TEXT;
	return *text == '=' || *text == '@' || *text == '\t' || *text == '\r';
}

/* Takes one UTF-8 character, or one stray byte, off the front of `*text`. */
static struct character next_character(const char **text)
{
	static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
	const unsigned char *bytes = (const unsigned char *)*text;
	struct character stray = {(*text)++, 1, bytes[0], bytes[0] < 0x80};
	size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
	uint32_t code = bytes[0] & (0x7fU >> length);

	if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
		return stray;
	for (size_t i = 1; i < length; i++) {
		if ((bytes[i] & 0xc0) != 0x80)
			return stray;
		code = code << 6 | (bytes[i] & 0x3fU);
	}
	if (code < smallest[length] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000))
		return stray;
	*text = stray.bytes + length;
	return (struct character){stray.bytes, length, code, true};
}

bool is_utf8(const char *text)
{
	while (*text)
		if (!next_character(&text).valid)
			return false;
	return true;
}

static void add_visibly(struct text *out, const struct character *character)
{
	uint32_t code = character->code;

	if (code == '\n' || code == '\r' || code == '\t')
		text_add(out, code == '\n' ? "\\n" : code == '\r' ? "\\r" : "\\t");
	else if (!character->valid || code < ' ' || (code >= 0x7f && code < 0xa0))
		text_printf(out, "\\x%02x", (unsigned)code);
	else
		text_append(out, character->bytes, character->length);
}

void escape_for_terminal(struct text *out, const char *text)
{
	while (*text) {
		struct character character = next_character(&text);

		add_visibly(out, &character);
	}
}

/* Between two letters or digits, as in `left_arm`, an underscore is no emphasis. */
static bool is_inside_word(const char *start, const char *at)
{
	return at > start && isalnum((unsigned char)at[-1]) && isalnum((unsigned char)at[1]);
}

static bool is_markup(const char *start, const char *at)
{
	if (*at == '_')
		return !is_inside_word(start, at);
	if (*at == ':')
		return at[1] == '/';
	if (*at == '.')
		return at - start >= 3 && strncmp(at - 3, "www", 3) == 0;
	return strchr("\\`*[]|~#!$", *at) != NULL;
}

static const char *entity_for(char byte)
{
	return byte == '<' ? "&lt;" : byte == '>' ? "&gt;" : byte == '&' ? "&amp;" : NULL;
}

void escape_for_markdown(struct text *out, const char *text)
{
	for (const char *start = text; *text;) {
		struct character character = next_character(&text);
		char byte = character.bytes[0];

		if (is_markup(start, character.bytes))
			text_put(out, '\\');
		if (entity_for(byte))
			text_add(out, entity_for(byte));
		else if (byte == '@') /* a forge finds mentions even after a backslash */
			text_add(out, "@&#8203;");
		else
			add_visibly(out, &character);
	}
}

void escape_for_json(struct text *out, const char *text)
{
	text_put(out, '"');
	while (*text) {
		struct character character = next_character(&text);
		uint32_t code = character.code;

		if (!character.valid)
			text_add(out, "\\ufffd");
		else if (code == '"' || code == '\\')
			text_printf(out, "\\%c", (char)code);
		else if (code < ' ' || (code >= 0x7f && code < 0xa0))
			text_printf(out, "\\u%04x", (unsigned)code);
		else
			text_append(out, character.bytes, character.length);
	}
	text_put(out, '"');
}

void escape_for_xml(struct text *out, const char *text)
{
	while (*text) {
		struct character character = next_character(&text);

		if (entity_for(character.bytes[0]))
			text_add(out, entity_for(character.bytes[0]));
		else if (character.code == '"')
			text_add(out, "&quot;");
		else if (character.code == 0xfffe || character.code == 0xffff)
			text_add(out, "\ufffd");
		else
			add_visibly(out, &character);
	}
}

/* Combining accents take no column, and East Asian scripts and emoji take two. */
static size_t width_of(uint32_t code)
{
	if (code >= 0x300 && code < 0x370)
		return 0;
	bool wide = (code >= 0x2e80 && code < 0xa4d0) || (code >= 0xac00 && code < 0xd7a4) ||
	            (code >= 0xff01 && code < 0xff61) || (code >= 0x1f300 && code < 0x1fb00);

	return wide ? 2 : 1;
}

size_t display_width(const char *text, size_t length)
{
	size_t width = 0;

	for (const char *end = text + length; text < end;)
		width += width_of(next_character(&text).code);
	return width;
}

void escape_for_shell(struct text *out, const char *text)
{
	static const char plain[] =
		"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@%";

	if (*text && text[strspn(text, plain)] == '\0') {
		text_add(out, text);
		return;
	}
	text_put(out, '\'');
	for (; *text; text++) {
		if (*text == '\'')
			text_add(out, "'\\''");
		else
			text_put(out, *text);
	}
	text_put(out, '\'');
}
